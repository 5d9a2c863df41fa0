### The Mods screen.

mods-add = Add a mod
mods-continue = Continue modded run
mods-faulty = Not loaded
mods-collides = On · collides
mods-set-aside = The game was started with tables of its own, so these mods wait for the next launch.
mods-on-modded-profile = You are playing on the modded profile, which has its own coins, records and runs. Your own profile is untouched, and comes back when these mods are off.
mods-on-own-profile = You are playing on your own profile. Mods that change the rules play on a separate one, which begins as a copy of yours.
mods-none = No mods yet
mods-invitation = A mod can bring drones, guns, enemies, bosses and rooms, with their own art and sound. It holds no code.
mods-how = Drop a mod's zip here, or choose Add a mod.
mods-how-without-dropping = Choose Add a mod, and find its zip.
mods-fault = Not loaded: { $cause }
mods-version = Version { $version }
mods-author = by { $author }
mods-needs = Needs { $list }.
mods-stand-ins = It has no art for { $n ->
    [one] { $n } thing
   *[other] { $n } things
}, so stand-ins show.
mods-replaces = Replaces all of the game's tables.
mods-adds = Adds { $list }.
mods-changes = Changes { $list }.
mods-has = Has { $list }.
mods-sprites = { $n ->
    [one] { $n } sprite
   *[other] { $n } sprites
}
mods-tunes = { $n ->
    [one] { $n } tune
   *[other] { $n } tunes
}
mods-sounds = { $n ->
    [one] { $n } sound
   *[other] { $n } sounds
}
mods-texts = { $n ->
    [one] { $n } text
   *[other] { $n } texts
}
mods-looks = { $n ->
    [one] { $n } look
   *[other] { $n } looks
}
mods-and-more = { $list } and { $n } more
mods-all-tables = all tables
mods-overrides = Overrides { $name } in { $list }.
mods-overridden = { $name } overrides it in { $list }.
mods-installed = { $name } is installed.
mods-left-out = The mod { $name } is not loaded. Mods says why.

## Finding a file

files-drop = Drop the file on this window.
files-none = There is no such file and no folder here.
files-up = Up
files-this-folder = Add this folder

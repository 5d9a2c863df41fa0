mods-add = Neue Mod
mods-continue = Mod-Lauf fortsetzen
mods-faulty = Ladefehler
mods-collides = An · Konflikt
mods-set-aside = Das Spiel läuft mit eigenen Tabellen, daher warten diese Mods auf den nächsten Start.
mods-on-modded-profile = Du spielst im Mod-Profil, mit eigenen Münzen, Rekorden und Läufen. Dein eigenes Profil bleibt unberührt und kehrt zurück, wenn diese Mods aus sind.
mods-on-own-profile = Du spielst in deinem eigenen Profil. Mods, die Regeln ändern, nutzen ein zweites, das als Kopie von deinem beginnt.
mods-none = Keine Mods
mods-invitation = Mods bringen Drohnen, Waffen, Gegner, Bosse und Räume, mit eigener Grafik und Ton. Sie enthalten keinen Code.
mods-how = Zieh ein Mod-Zip hierher oder wähle Neue Mod.
mods-how-without-dropping = Wähle Neue Mod und such ihr Zip.
mods-fault = Ladefehler: { $cause }
mods-version = Version { $version }
mods-author = von { $author }
mods-needs = Braucht { $list }.
mods-stand-ins = Für { $n ->
    [one] { $n } Objekt
   *[other] { $n } Objekte
} fehlt Grafik, du siehst Platzhalter.
mods-replaces = Ersetzt alle Tabellen des Spiels.
mods-adds = Neu: { $list }.
mods-changes = Ändert { $list }.
mods-has = Hat { $list }.
mods-sprites = { $n ->
    [one] { $n } Sprite
   *[other] { $n } Sprites
}
mods-tunes = { $n ->
    [one] { $n } Melodie
   *[other] { $n } Melodien
}
mods-sounds = { $n ->
    [one] { $n } Sound
   *[other] { $n } Sounds
}
mods-texts = { $n ->
    [one] { $n } Text
   *[other] { $n } Texte
}
mods-looks = { $n ->
    [one] { $n } Look
   *[other] { $n } Looks
}
mods-and-more = { $list } und { $n } mehr
mods-all-tables = alle Tabellen
mods-overrides = Überschreibt { $name }: { $list }.
mods-overridden = { $name } überschreibt sie: { $list }.
mods-installed = { $name } ist installiert.
mods-left-out = Die Mod { $name } ist nicht geladen. Siehe Mods.
files-drop = Zieh die Datei in dieses Fenster.
files-none = Hier ist keine passende Datei und kein Ordner.
files-up = Hoch
files-this-folder = Ordner hinzufügen

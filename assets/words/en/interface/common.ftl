### Words that many screens share.

# In the language itself.
language-name = English
number-thousands = ,
number-decimal = .
list-and = { $first } and { $second }
list-or = { $first } or { $second }

## Counts that stand alone

count-attempts = { $n ->
    [one] { $n } attempt
   *[other] { $n } attempts
}
count-bullets = { $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
}
count-coins = { $n ->
    [one] { $n } coin
   *[other] { $n } coins
}
count-monoliths = { $n ->
    [one] { $n } monolith
   *[other] { $n } monoliths
}
count-relics = { $n ->
    [one] { $n } relic
   *[other] { $n } relics
}
count-rerolls = { $n ->
    [one] { $n } reroll
   *[other] { $n } rerolls
}
count-sectors = { $n ->
    [one] { $n } sector
   *[other] { $n } sectors
}
count-trials = { $n ->
    [one] { $n } trial
   *[other] { $n } trials
}
count-wins = { $n ->
    [one] { $n } win
   *[other] { $n } wins
}
count-worlds = { $n ->
    [one] { $n } world
   *[other] { $n } worlds
}
count-of = { $done } of { $all }

## Ways to play

mode-trial = Trial
mode-campaign = Campaign
mode-endless = Endless
mode-daily = Daily
mode-stage = Stage

## What the player upgrades, and what enemies with a mutation of it are

attribute-health = Health
attribute-damage = Damage
attribute-speed = Speed
mutation-health = Plated
mutation-damage = Spiked
mutation-speed = Finned

## Kinds of card

kind-weapon = Weapon
kind-building = Building
kind-relic = Relic
kind-spell = Spell
kind-perk = Perk
kind-drone = Drone
kind-fusion = Fusion
kind-evolution = Evolution
kind-curse = Curse
kind-companion = Companion
kind-active-spell = { $school } · active
kind-passive-spell = { $school } · passive

## Buttons and headings

back = Back
shop = Shop
campaign = Campaign
new-run = New run
records = Records
settings = Settings
loadout = Loadout
codex = Codex
mods = Mods
feats = Feats
pacts = Pacts
modes = Ways to play
hangar = Hangar
stages = Stages
download-replay = Download replay
resume = Resume
leave = Leave
save-and-leave = Save and leave
on = On
off = Off
page = Page { $page } of { $pages }
world-won = World won
sector = Sector { $sector }
room = Room { $room }
number = { $n }
percent = { $n }%
first-room-forfeit = Room 1 will pay no coins until you die or reach room 3
par-met = Par met: { $score } against { $par }
par-missed = Par missed: { $score } against { $par }
par-is-set = { $verdict }, as set by the tables

## Where a suspended run is, as in "Continue · room 4"

at-room = room { $room }
at-sector = sector { $sector }

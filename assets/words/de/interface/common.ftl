language-name = Deutsch
number-thousands = .
number-decimal = ,
list-and = { $first } und { $second }
list-or = { $first } oder { $second }
count-attempts = { $n ->
    [one] { $n } Versuch
   *[other] { $n } Versuche
}
count-bullets = { $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
}
count-coins = { $n ->
    [one] { $n } Münze
   *[other] { $n } Münzen
}
count-monoliths = { $n ->
    [one] { $n } Monolith
   *[other] { $n } Monolithen
}
count-relics = { $n ->
    [one] { $n } Relikt
   *[other] { $n } Relikte
}
count-rerolls = { $n }-mal mischen
count-sectors = { $n ->
    [one] { $n } Sektor
   *[other] { $n } Sektoren
}
count-trials = { $n ->
    [one] { $n } Prüfung
   *[other] { $n } Prüfungen
}
count-wins = { $n ->
    [one] { $n } Sieg
   *[other] { $n } Siege
}
count-worlds = { $n ->
    [one] { $n } Welt
   *[other] { $n } Welten
}
count-of = { $done } von { $all }
mode-trial = Prüfung
mode-campaign = Kampagne
mode-endless = Endlos
mode-daily = Tageslauf
mode-stage = Etappe
attribute-health = Leben
attribute-damage = Schaden
attribute-speed = Tempo
mutation-health = Zäh
mutation-damage = Stachlig
mutation-speed = Flink
kind-weapon = Waffe
kind-building = Bau
kind-relic = Relikt
kind-spell = Zauber
kind-perk = Vorteil
kind-drone = Drohne
kind-fusion = Fusion
kind-evolution = Evolution
kind-curse = Fluch
kind-companion = Begleiter
kind-active-spell = { $school } · aktiv
kind-passive-spell = { $school } · passiv
back = Zurück
shop = Shop
campaign = Kampagne
new-run = Neuer Lauf
records = Archiv
settings = Optionen
loadout = Ausrüsten
codex = Kodex
mods = Mods
feats = Erfolge
pacts = Pakte
modes = Spielmodi
hangar = Hangar
stages = Etappen
download-replay = Replay speichern
resume = Weiter
leave = Gehen
save-and-leave = Unterbrechen
on = An
off = Aus
page = Seite { $page } von { $pages }
world-won = Weltsieg
sector = Sektor { $sector }
room = Raum { $room }
number = { $n }
percent = { $n }%
first-room-forfeit = Raum 1 ohne Münzen, bis du stirbst oder Raum 3 erreichst
par-met = Soll erfüllt: { $score } von { $par }
par-missed = Soll verfehlt: { $score } von { $par }
par-is-set = { $verdict }, laut den Tabellen
at-room = Raum { $room }
at-sector = Sektor { $sector }

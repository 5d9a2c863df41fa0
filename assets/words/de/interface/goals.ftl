terms-enemies = Gegner: { $figures }
terms-most-enemies = Gegner meist: { $figures }
terms-bosses = Bosse: { $figures }
terms-price = Upgrades kosten { $percent }% mehr
terms-elites = Elitegegner in { $percent }% der Rudel
terms-cards = Der Tresor bietet { $n ->
    [one] { $n } Karte
   *[other] { $n } Karten
} weniger
terms-traits = +{ $n ->
    [one] { $n } Merkmal
   *[other] { $n } Merkmale
} ab Raum 2
terms-attacks = Gegnerangriffe wie auf { $tier }
goal-a-room = ein Raum geschafft
goal-in-a-room = { $amount } in einem Raum
goal-in-a-run = { $amount } in einem Lauf
goal-and-cleared = und Raum geschafft
goal-from-room = ab Raum { $room }
goal-from-level = ab Paktgrad { $level }
goal-at-least = mindestens { $amount }
goal-at-most = höchstens { $amount }
goal-none = dabei { $amount }
goal-card = mit { $name }
goal-tier = ab Stufe { $tier }
goal-drone = mit Drohne { $name }
goal-modes = im Modus { $modes }
tally-room = Raum { $n }
tally-pact_level = Paktgrad { $n }
tally-score = { $n ->
    [one] { $n } Punkt
   *[other] { $n } Punkte
}
tally-damage_taken = { $n ->
    [0] kein
   *[other] { $n }
} Schaden erlitten
tally-hit_percent = { $n }% Trefferquote
tally-health_percent = { $n }% Leben übrig
tally-ram_percent = { $n }% Schaden durch Rammstöße
tally-building_percent = { $n }% Schaden durch Bauten
tally-spell_percent = { $n }% Schaden durch Zauber und Götter
tally-relic_percent = { $n }% Schaden durch Relikte
tally-rooms_cleared = { $n ->
    [one] { $n } Raum
   *[other] { $n } Räume
} geschafft
tally-rooms_at_par = { $n ->
    [one] { $n } Raum
   *[other] { $n } Räume
} mit erfülltem Soll
tally-rooms_cleared_dry = { $n ->
    [one] { $n } Raum
   *[other] { $n } Räume
} mit leerer Waffe beendet
tally-seconds = { $n ->
    [one] { $n } Sekunde
   *[other] { $n } Sekunden
} Kampf
tally-hot_seconds = { $n ->
    [0] keine Sekunde
    [one] { $n } Sekunde
   *[other] { $n } Sekunden
} heiß gelaufen
tally-coins = { $n ->
    [one] { $n } Münze
   *[other] { $n } Münzen
} verdient
tally-kills = { $n ->
    [0] keine Kills
    [one] { $n } Kill
   *[other] { $n } Kills
}
tally-volley_kills = { $n ->
    [one] { $n } Kill
   *[other] { $n } Kills
} mit einer Salve
tally-longest_chain = { $n ->
    [one] { $n } Kill
   *[other] { $n } Kills
} in einer heißen Kette
tally-shots = { $n ->
    [0] kein Schuss
    [one] { $n } Schuss
   *[other] { $n } Schüsse
} gefeuert
tally-rams = { $n ->
    [0] kein Rammstoß
    [one] { $n } Rammstoß
   *[other] { $n } Rammstöße
}
tally-shutdowns = { $n ->
    [0] kein Notaus
    [one] { $n } Notaus
   *[other] { $n }-mal Notaus
}
tally-bullets = { $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
} am Kampfende übrig
tally-casts = { $n ->
    [0] kein Zauber
   *[other] { $n } Zauber
} gewirkt
tally-releases = { $n ->
    [one] { $n } Göttermacht
   *[other] { $n } Göttermächte
} gerufen
tally-built = { $n ->
    [0] kein Bau
    [one] { $n } Bau
   *[other] { $n } Bauten
} errichtet
tally-cards = { $n ->
    [0] keine Karte
    [one] { $n } Karte
   *[other] { $n } Karten
} gewählt
tally-weapons = { $n ->
    [0] keine Waffe
    [one] { $n } Waffe
   *[other] { $n } Waffen
} gewählt
tally-fusions = { $n ->
    [one] { $n } Fusion
   *[other] { $n } Fusionen
} gewählt
tally-evolutions = { $n ->
    [one] { $n } Evolution
   *[other] { $n } Evolutionen
} gewählt
tally-curses = { $n ->
    [0] kein Fluch
    [one] { $n } Fluch
   *[other] { $n } Flüche
} gewählt
tally-companions = { $n } Begleiter gewählt
tally-kin = { $n ->
    [one] { $n } Karte
   *[other] { $n } Karten
} einer Familie
tally-families = { $n ->
    [one] { $n } Karte
   *[other] { $n } Karten
} verschiedener Familien
tally-drones_won = { $n ->
    [one] { $n } Drohne
   *[other] { $n } Drohnen
} zum Sieg geflogen
tally-pars_met = insgesamt { $n ->
    [one] { $n } Raum
   *[other] { $n } Räume
} im Soll
tally-stages_cleared = { $n ->
    [one] { $n } Etappe
   *[other] { $n } Etappen
} geschafft
tally-bosses_met = { $n ->
    [one] { $n } Bossart
   *[other] { $n } Bossarten
} entdeckt
tally-recipes_found = { $n ->
    [one] { $n } Rezept
   *[other] { $n } Rezepte
} gefunden
tally-sectors_won = { $n ->
    [one] { $n } Sektorsieg
   *[other] { $n } Sektorsiege
} in einer Kampagne
tally-campaigns_won = { $n ->
    [one] { $n } Kampagne
   *[other] { $n } Kampagnen
} gewonnen

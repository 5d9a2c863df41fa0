cleared-room = Raum { $room } geschafft
cleared-pay = +{ $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
} für den Raum
cleared-monolith = Monolith zerstört
cleared-monoliths-left = Noch { $standing } von { $all }
cleared-monolith-pay = +{ $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
} für den Monolithen
cleared-no-prize = Keine Prämie
vault-title = Der Tresor
vault-mission = Nimm eine. Ein Missionssieg sichert sie
vault-at-par = Soll erfüllt, also mehr Karten. Nimm eine für den Lauf
vault-below-par = Nimm eine. Erfüllst du das Soll, gibt es mehr Auswahl
vault-reroll = Mischen · { $n }
vault-hint = Zeig auf eine Karte für eine Vorschau.
card-flavour = „{ $flavour }“
card-replaces = Ersetzt { $name }
card-completes = Danach im Angebot
card-completes-these = Damit bringt das nächste Angebot: { $more ->
    [0] { $names }
   *[other] { $names } und mehr
}
card-leads-to = Später im Angebot: { $more ->
    [0] { $names }
   *[other] { $names } und mehr
}
compare-damage = Schaden/s
compare-per-bullet = Pro Kugel
compare-range = Distanz
compare-free = gratis
upgrade-title = Upgrade
upgrade-note = Kostet Kugeln und gilt für den Lauf
upgrade-skip = Kugeln behalten
upgrade-heals = Heilt dich auch voll
upgrade-spare = Restschaden fliegt weiter
upgrade-rams = Rammen macht { $damage } Schaden
upgrade-price = Kostet { $n }
upgrade-too-dear = Zu wenig Kugeln
budget-left = { $n } übrig
budget-needed = nächster Raum: ~{ $n }
kill-same = { $enemy }: { $n ->
    [one] { $n } Schuss
   *[other] { $n } Schüsse
} nötig
kill-changed = { $enemy }: { $n ->
    [one] { $n } Schuss
   *[other] { $n } Schüsse
} statt { $before }
budget-both = { $n } übrig; nächster Raum: ~{ $needed }
seat-ready = Bereit
doors-title = Türen zu Raum { $room }
doors-next = Wahl folgt
doors-installed = { $attribute } verbessert
doors-no-upgrade = Kein Upgrade
doors-stays = Die Mutation der Tür bleibt
doors-lasts = Die Mutation der Tür gilt einen Raum
doors-short = Zu wenig Kugeln? Ramm Gegner und Kisten
door-blow = { $enemy }: { $after } Schaden statt { $before }
door-speed = { $enemy }: Tempo { $after } statt { $before }
bounty-coins = +{ $n } bei Erfolg
bounty-bullets = +{ $n } jetzt
door-plain = Normaler Kampf
door-enemies = Gegner: { $mutation }
door-plain-detail = Keine Sonderregel und keine Prämie.
door-hunt = { $name } ({ $enemy }, { LOWER($traits) }) hinterlässt ein Relikt.
door-prize = Prämie: { $prize }
door-repair = { $percent }% Heilung
door-family = öfter „{ $family }“

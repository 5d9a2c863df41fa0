turn-the-phone = Dreh dein Handy zum Spielen quer.
thumb-move = { $side ->
    [left] Links
   *[right] Rechts
} ziehen
thumb-aim = { $side ->
    [left] Links
   *[right] Rechts
} halten
thumb-thrust = Über den Ring ziehen
thumb-flame = Flammentaste
thumb-button = Taste { $side ->
    [left] links
   *[right] rechts
}
touch-take = Nehmen
touch-enter = Hinein
touch-choose = Wählen
touch-switch = Wechseln
touch-next-rank = Rang höher
touch-watch = Ansehen
touch-race = Rennen
touch-plan = Mission planen
touch-copy-seed = Seed kopieren
touch-tier = Stufe
touch-you = Du
touch-add-bot = Neuer Bot

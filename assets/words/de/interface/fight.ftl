banner-restart = Halten: Neustart
banner-for-you = { $bonus } für dich
banner-for-everyone = { $bonus } für alle
banner-monoliths = { $n ->
    [one] { $n } Monolith
   *[other] { $n } Monolithen
} zerstören
banner-mutation = Gegner { LOWER($mutation) }: { $gain }
banner-final = Letzter Raum
banner-pad = Zum Startfeld
victory = Sieg
sector-won = Sektorsieg
banner-cleared = Raum geschafft
banner-shutdown = Kern-Notaus
banner-shutdown-detail = Schub und Waffen sind aus, bis er abkühlt
banner-overtime = Überzeit
banner-overtime-warning = Triff einen Gegner, sonst verletzt dich die Arena
banner-overtime-hurting = Ein Treffer beendet sie
banner-online = Kern bereit
banner-online-detail = Die Waffen fahren hoch
banner-overheating = Überhitzung
banner-overheating-detail = Lass den Schub los
banner-unpaid = Hier keine Münzen
banner-unpaid-detail = Erst wieder, wenn du im Lauf stirbst oder Raum 3 erreichst
banner-boss = Warnung
core-cool = Kern
core-hot = Heiß
core-down = Aus
core-boot = Start
core-chain = Kette { $n }
hud-dry = Kugeln knapp · ramm!
hud-set-par = { $score } fest
race-ahead = { $seconds } s vorn
race-behind = { $seconds } s hinten
race-score = { $sign }{ $n } Punkte
race-outlasted = Geist überlebt
viewer-rate = { $rate }x
viewer-menu = Menü
viewer-take-over = Übernehmen
lesson-move = Flieg aufs Startfeld, und es geht los
lesson-fire = Schieß, aber ziel gut: Auch Upgrades kosten Kugeln
lesson-thrust = Gib Schub, aber lass los, ehe der Kern überhitzt
lesson-ram = Ramm Gegner: Das spart Kugeln, kostet aber Hitze
lesson-hot = Gib Schub, bis der Kern heiß läuft: Du schießt stärker
lesson-chain = Verkette Kills mit heißem Kern für Punkte und Kugeln
lesson-salvage = Kugeln knapp: Jeder Rammstoß bringt eine
lesson-cast = Wirke einen Zauber. Er kostet Hitze
lesson-orbs = Jeder Zauber füllt eine Sphäre. Alle voll: Eine Göttermacht wirkt
lesson-build = Errichte deinen Bau. Er kostet Kugeln
lesson-monolith = Such die Monolithen auf dem Plan. Jeder bringt Kugeln und eine Karte
lesson-guard = Der Monolith ist versiegelt. Töte erst seine Wache
lesson-block = Zerstör Blöcke: Upgrades für die ganze Mission
lesson-par = Schnelle Kills erfüllen das Soll oben rechts: mehr Karten
lesson-bonus = Fang den Goldenen, ehe er flieht: Er bringt Kugeln und Punkte
lesson-avoid = Schieß nicht auf den Grünen: Lass ihn durch, und er heilt dich
lesson-shield = Schilde stoppen Schüsse von vorn. Ramm sie
lesson-orb = Eine grüne Lebenssphäre liegt in einer Nische. Hol sie dir
pause-title = Pause
pause-leave-unsaved = Ohne Sichern
pause-quit = Beenden
pause-abandon = Lauf aufgeben
pause-race = Geistrennen
pause-seats = Plätze
sheet-title = Status
sheet-hint = Zeig auf einen Wert oder eine Karte, um mehr zu erfahren.
sheet-healing = noch +{ $n }
sheet-base = Basis
sheet-shop = Shop
sheet-run = Lauf
sheet-cards = Karten
sheet-total = Summe
sheet-ram = Rammen
sheet-before-cards = { $amount } ohne Karten
sheet-not-now = { $source } (inaktiv)
end-recording = Aufnahme endet
end-recording-stops = Sie endet { $place }.
end-last-sector = Das war der letzte Sektor der Kampagne.
end-no-monolith = Kein Monolith steht { $place }.
end-linked = Die Nachbarsektoren sind offen.
end-par-met = Im Soll
end-par-missed = Unter Soll
end-stage = Raum { $room } geschafft, mit { $score } bei Soll { $par }.
end-stage-tip = Kills direkt beim Erscheinen zählen mehr.
end-rooms = Alle { $n } Räume geschafft
end-rooms-on-tier = Alle { $n } Räume auf { $tier } geschafft
end-all-cleared = { $level ->
    [0] { $cleared }.
   *[other] { $cleared }, mit Paktgrad { $level }.
}
end-silence = Die Maschinengötter schweigen.
end-abandoned = Aufgegeben
end-left = Abbruch { $place }.
end-destroyed = Zerstört
end-killed = Dein Ende { $place }: { $killer }.
killer-own_doing = eigene Schuld
killer-overtime = Überzeit
killer-abandoned = aufgegeben
end-overtime-tip = Die Arena verschont dich, solange du Schaden machst.
place-room = in Raum { $room }
place-room-of = in Raum { $room } von { $rooms }
place-sector = in Sektor { $sector }
total-coins = Münzen
total-banked = Münzen dazu
total-unsaved = Münzen, ungesichert
total-score = Punkte
total-kills = Kills
total-time = im Kampf
end-again = Noch mal
end-same-seed = Seed erneut
end-new-seed = Neuer Seed
end-map = Welt
end-watch-again = Wiederholen
end-ending = Ende
chart-room = Raum
chart-bullets = Kugeln
chart-health = Leben
chart-mutation = Mutation
chart-cards = Karten
dealt-title = Schaden
dealt-nothing = Keiner gezählt.
dealt-rams = Rammen
dealt-gods = Götter
dealt-other = Sonstiges
film-rooms = { $n ->
    [one] { $n } Raum
   *[other] { $n } Räume
} geschafft
film-pacts = Paktgrad { $level }
film-sectors = { $n ->
    [one] { $n } Sektor
   *[other] { $n } Sektoren
} in { $attempts ->
    [one] { $attempts } Versuch
   *[other] { $attempts } Versuchen
} erobert
film-skip = Weiter
film-onward = Vorwärts

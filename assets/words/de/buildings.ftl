building-turret = Geschütz
    .sentence = Baut ein Geschütz, das von selbst auf Gegner schießt.

building-tesla_coil = Teslaspule
    .sentence = Baut eine Spule, deren Strahl Gegner <shock>schockt</shock>.

building-mine = Mine
    .sentence = Legt eine Mine, die explodiert, wenn ein Gegner naht.

building-barricade = Barrikade
    .sentence = Baut eine Stachelwand, die Schüsse und Gegner aufhält.

building-coolant_pylon = Kühlturm
    .sentence = Baut einen Turm, der deine <heat>Hitze</heat> senkt und Gegner <slow>bremst</slow>.

building-decoy = Köder
    .sentence = Baut einen Köder, der Gegner von dir weglockt und sticht.

building-sentry = Wachposten
    .sentence = Ein Geschütz, das eine andere Karte für dich baut.

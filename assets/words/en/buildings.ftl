### Buildings.

building-turret = Turret
    .sentence = Build a gun that shoots enemies by itself.

building-tesla_coil = Tesla coil
    .sentence = Build a coil whose beam <shock>shocks</shock> enemies.

building-mine = Mine
    .sentence = Lay a mine that explodes when an enemy comes near.

building-barricade = Barricade
    .sentence = Build a spiked wall that blocks shots and enemies.

building-coolant_pylon = Coolant pylon
    .sentence = Build a pylon that drains your <heat>heat</heat> and <slow>slows</slow> enemies.

building-decoy = Decoy
    .sentence = Build a lure that draws enemies away from you and stings them.

building-sentry = Sentry
    .sentence = A gun that another card builds for you.

### Spells.

spell-mend = Mend
    .sentence = <health>Heals</health> you at once.

spell-smite = Smite
    .sentence = Strikes the spot that you aim at with light.

spell-grace = Grace
    .sentence = Kills may <health>heal</health> you a little.

spell-cleave = Cleave
    .sentence = Slashes the enemies in front of you.

spell-quake = Quake
    .sentence = Throws back and <slow>slows</slow> the enemies around you.

spell-berserk = Berserk
    .sentence = Wounds raise your damage, and <ram>rams</ram> speed up your gun.

spell-fireball = Fireball
    .sentence = Throws a ball of fire that explodes and <burn>burns</burn>.

spell-meteor = Meteor
    .sentence = Drops a meteor on the spot that you aim at.

spell-attunement = Attunement
    .sentence = Each <spell>spell</spell> raises your damage for a while.

spell-dash = Dash
    .sentence = You dart ahead, and nothing can hurt you on the way.

spell-blink = Blink
    .sentence = You jump to where you aim and arrive with a blast.

spell-slipstream = Slipstream
    .sentence = You fly faster, gain <heat>heat</heat> slower and lose it faster.

spell-barrier = Barrier
    .sentence = Blocks every hit for a moment.

spell-repulse = Repulse
    .sentence = Throws back enemies and wipes out their shots.

spell-plating = Plating
    .sentence = Now and then, a hit hurts you less.

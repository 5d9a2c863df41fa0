### Weapons. docs/words.md says how a card is written.

## Built into drones

weapon-slug_gun = Slug gun
    .sentence = Fires heavy, accurate slugs.
    .flavour = Every shot is money.

weapon-popgun = Popgun
    .sentence = Fires weak shots over a short distance.

weapon-long_rifle = Long rifle
    .sentence = Fires slow, heavy rounds that pierce and fly far.

## From the vault

weapon-scatter_gun = Scatter gun
    .sentence = Fires a fan of pellets that is deadly up close.

weapon-mortar = Mortar
    .sentence = Fires shells that explode where they land and wipe out enemy shots.

weapon-ricochet = Ricochet
    .sentence = Shots bounce off walls, and from one enemy to the next.

weapon-seeker = Seeker
    .sentence = Shots steer themselves toward enemies.

weapon-railgun = Railgun
    .sentence = Fires a heavy bolt through a whole line of enemies.

weapon-heat_lance = Heat lance
    .sentence = Fires a short stream that costs <heat>heat</heat> instead of <bullets>bullets</bullets>.

weapon-flamer = Flamer
    .sentence = Sprays flames that <burn>burn</burn> enemies up close.

weapon-needler = Needler
    .sentence = Fires a fast stream of needles that <poison>poison</poison>.

weapon-arc_gun = Arc gun
    .sentence = Shots <shock>shock</shock> an enemy, and the shock leaps to others.

weapon-frost_gun = Frost gun
    .sentence = Shots burst into frost that <slow>slows</slow> enemies.

weapon-charge_cannon = Charge cannon
    .sentence = Hold to charge a huge ball that ploughs through enemies.

weapon-buzzsaw = Buzzsaw
    .sentence = Saw blades circle you and wipe out shots, then fly at enemies.

weapon-glaive = Glaive
    .sentence = Throws a blade that cuts on its way out and on its way back.

weapon-laser = Laser
    .sentence = Fires a steady beam that hits at once.

weapon-storm_coil = Storm coil
    .sentence = Fires short lightning that leaps from enemy to enemy.

weapon-cluster_lobber = Cluster lobber
    .sentence = Lobs a shell over walls, which bursts into bomblets.

## Evolutions

weapon-thunderclap = Thunderclap
    .sentence = Fires a wall of pellets and a blast that wipes out enemy shots.
    .flavour = First the flash, then the quiet.

weapon-pinball = Pinball
    .sentence = Fires a steel ball that bounces on and on, exploding each time.
    .flavour = The room is the table.

weapon-hornet_nest = Hornet nest
    .sentence = Fires a swarm of homing hornets, and each kill hatches more.
    .flavour = Do not knock.

weapon-horizon = Horizon
    .sentence = Cuts a line of explosions across the whole room at once.
    .flavour = It ends where the room does.

weapon-dragon = Dragon
    .sentence = Breathes a long jet that <burn>burns</burn>, and what it kills explodes.
    .flavour = Mind the curtains.

weapon-singularity = Singularity
    .sentence = Charges a slow black hole that drags enemies in and implodes.
    .flavour = Everything comes to it in the end.

weapon-saturn = Saturn
    .sentence = Rings you with planets that wipe out shots and throw sparks.
    .flavour = You are the centre of something.

weapon-blizzard = Blizzard
    .sentence = Throws a fan of returning blades whose frost <slow>slows</slow> enemies.
    .flavour = Winter always comes back.

weapon-spectrum = Spectrum
    .sentence = Fires a fan of piercing beams.
    .flavour = One light, taken apart.

weapon-tempest = Tempest
    .sentence = Fires forked lightning, and each kill calls a bolt that <shock>shocks</shock>.
    .flavour = The forecast is short.

weapon-firework = Firework
    .sentence = Lobs rockets that burst into rings of stars.
    .flavour = Stand well back.

weapon-decimator = Decimator
    .sentence = Fires a huge slug, and each kill bursts into a ring of slugs.
    .flavour = One round, spent well.

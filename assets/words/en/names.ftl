### What has only a name.

tier-easy = Easy
tier-normal = Normal
tier-hard = Hard
tier-brutal = Brutal

biome-icehouse = Icehouse
biome-foundry = Foundry
biome-dynamo = Dynamo
biome-sanctum = Sanctum
biome-overgrowth = Overgrowth

terrain-archipelago = Archipelago
terrain-island = Island
terrain-inner_sea = Inner sea
terrain-river = River
terrain-crags = Crags
terrain-open_plain = Open plain

trait-splitting = Splitting
trait-volatile = Volatile
trait-shielded = Shielded
trait-regenerating = Regenerating
trait-spiteful = Spiteful
trait-blazing = Blazing
trait-venomous = Venomous
trait-chilling = Chilling
trait-galvanic = Galvanic
trait-searing = Searing
trait-frenzied = Frenzied
trait-warded = Warded
trait-vengeful = Vengeful
trait-anchored = Anchored

school-holy = Holy
school-melee = Melee
school-magic = Magic
school-support = Support
school-defense = Defense

status-snared = Snared
status-boon_damage = Damage boon
status-boon_hull = Hull boon
status-boon_speed = Speed boon
status-boon_coolant = Coolant boon
status-boon_ammo = Ammo boon
status-tempered = Tempered
status-tide = Tide
status-frozen = Frozen
status-momentum = Momentum
status-focus = Focus
status-braced = Braced
status-wings = Wings
status-holy_orb = Holy orb
status-fury = Fury
status-melee_orb = Melee orb
status-berserk = Berserk
status-arcana = Arcana
status-magic_orb = Magic orb
status-attuned = Attuned
status-stillness = Stillness
status-support_orb = Support orb
status-afterimage = Afterimage
status-aegis = Aegis
status-defense_orb = Defense orb
status-barrier = Barrier
status-burn = Burn
status-poison = Poison
status-slow = Slow
status-shock = Shock
status-rage = Rage

prize-magazine = Magazine
prize-stockpile = Stockpile
prize-patch = Patch
prize-overhaul = Overhaul
prize-reroll = Reroll
prize-leaning = Leaning

companion-wingman = Wingman
companion-warden = Warden
companion-hound = Hound
companion-stoker = Stoker

paint-crimson = Crimson
paint-ember = Ember
paint-venom = Venom
paint-amethyst = Amethyst
paint-bone = Bone
paint-obsidian = Obsidian
paint-brass = Brass
paint-gold = Gold
paint-jade = Jade

family-ram = Ramming
family-heat = Running hot
family-precision = Never missing
family-turret = Turrets
family-status = Statuses
family-gods = God powers

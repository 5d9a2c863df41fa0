### Relics, with the curses and companions among them.

## Shots

relic-twin_feed = Twin feed
    .sentence = Your gun fires extra shots for free, but each is weaker.

relic-tail_gun = Tail gun
    .sentence = Your gun also fires backward, for free.

relic-splinter = Splinter
    .sentence = A shot that kills splits into more shots.

relic-rubber_rounds = Rubber rounds
    .sentence = Your shots bounce off walls and enemies.

relic-lodestone = Lodestone
    .sentence = Your shots curve toward enemies.

relic-snowball = Snowball
    .sentence = Your shots grow bigger and stronger as they fly.

relic-big_bore = Big bore
    .sentence = Your shots are huge, hit harder and knock enemies back.

relic-gravity_well = Gravity well
    .sentence = Your shots pull enemies in and crush them.

relic-flak_rounds = Flak rounds
    .sentence = Your shots explode when they hit.

relic-napalm = Napalm
    .sentence = Your hits leave pools of fire that <burn>burn</burn> enemies.

relic-live_wire = Live wire
    .sentence = Your shots zap the enemies that they pass.

relic-point_defence = Point defence
    .sentence = Your shots wipe out the enemy shots that they pass.

## Ramming

relic-spiked_prow = Spiked prow
    .sentence = Your <ram>rams</ram> hit harder, and hits from the front hurt less.

relic-shockwave = Shockwave
    .sentence = A <ram>ram</ram> sets off a blast that <slow>slows</slow> enemies.

relic-momentum = Momentum
    .sentence = Each <ram>ram</ram> or kill makes you faster and your <ram>rams</ram> harder for a while.

relic-scrap_magnet = Scrap magnet
    .sentence = Enemies that you <ram>ram</ram> to death drop <bullets>bullets</bullets>.

relic-impact_sink = Impact sink
    .sentence = A <ram>ram</ram>, or a hit on you, sheds <heat>heat</heat> and shields you for a moment.

relic-crumple_zone = Crumple zone
    .sentence = You take less damage while you <ram>thrust</ram>.

relic-slingshot = Slingshot
    .sentence = The faster you fly, the more damage you deal.

relic-bow_wave = Bow wave
    .sentence = While you <ram>thrust</ram>, a wave ahead of you hurts enemies.

## Running hot

relic-redline = Redline
    .sentence = You deal more damage while you run <heat>hot</heat>.

relic-boiler = Boiler
    .sentence = While you run <heat>hot</heat>, your gun fires faster and costs less.

relic-meltdown = Meltdown
    .sentence = While you run <heat>hot</heat>, you scorch every enemy near you.

relic-thermal_armour = Thermal armour
    .sentence = You take less damage while you run <heat>hot</heat>.

relic-radiator = Radiator
    .sentence = While you run <heat>hot</heat>, you gain <heat>heat</heat> slower and lose it faster.

relic-heat_exchanger = Heat exchanger
    .sentence = Kills shed <heat>heat</heat> when you have a lot of it.

relic-afterburner = Afterburner
    .sentence = Your <ram>thrust</ram> leaves a trail that <burn>burns</burn> and <slow>slows</slow> enemies.

relic-thermocouple = Thermocouple
    .sentence = While you run <heat>hot</heat>, firing spends heat on a beam that <shock>shocks</shock>.

relic-chain_drive = Chain drive
    .sentence = Each kill in a <heat>hot chain</heat> raises your damage.

relic-flashover = Flashover
    .sentence = As you begin to run <heat>hot</heat>, a ring of fire <burn>burns</burn> enemies.

relic-blowout = Blowout
    .sentence = A <heat>shutdown</heat> sets off a huge blast and shields you.
    .flavour = Failure is an option.

## Never missing

relic-keen_optics = Keen optics
    .sentence = More of your hits are <critical>critical</critical>, for extra damage.

relic-shrapnel = Shrapnel
    .sentence = Your <critical>critical hits</critical> explode.

relic-tungsten_core = Tungsten core
    .sentence = Your shots hit harder and pierce enemies.

relic-steady_hand = Steady hand
    .sentence = Each shot that hits raises your damage, until you miss.

relic-patience = Patience
    .sentence = Stay unhurt for a while, and more of your hits are <critical>critical</critical>.

relic-brass_catcher = Brass catcher
    .sentence = Enemies that you shoot dead may drop <bullets>bullets</bullets>.

relic-last_round = Last round
    .sentence = You deal more damage while you are low on <bullets>bullets</bullets>.

## Buildings

relic-prefab = Prefab
    .sentence = Your <building>buildings</building> cost fewer <bullets>bullets</bullets>.

relic-overclock = Overclock
    .sentence = Your <building>buildings</building> act faster.

relic-spare_parts = Spare parts
    .sentence = More of your <building>buildings</building> can stand at once, and they cost less.

relic-demolition = Demolition
    .sentence = Your <building>buildings</building> explode when they fall.

relic-fortify = Fortify
    .sentence = Your <building>buildings</building> last longer, and placing one shields you.

relic-field_link = Field link
    .sentence = Near one of your <building>buildings</building>, you deal more damage and take less.

## Ailments

relic-tinder = Tinder
    .sentence = Your hits may <burn>burn</burn> enemies.

relic-ember_heart = Ember heart
    .sentence = Enemies that you kill may explode and <burn>burn</burn> others.

relic-venom_tips = Venom tips
    .sentence = Your hits may <poison>poison</poison> enemies.

relic-contagion = Contagion
    .sentence = <poison>Poisoned</poison> enemies spread their <poison>poison</poison> when they die.

relic-cold_snap = Cold snap
    .sentence = Your hits may <slow>slow</slow> enemies.

relic-brittle = Brittle
    .sentence = Your hits do extra damage to <slow>slowed</slow> enemies.

relic-static_charge = Static charge
    .sentence = Your hits may <shock>shock</shock> an enemy, and the shock leaps to others.

relic-catalyst = Catalyst
    .sentence = Your <poison>ailments</poison> last longer, and <burn>burning</burn> enemies take extra damage.

## Spells and gods

relic-prayer_wheel = Prayer wheel
    .sentence = Your hits bring <spell>spells</spell> back sooner and shed <heat>heat</heat>.

relic-zeal = Zeal
    .sentence = A <spell>god's power</spell> blasts enemies, sheds <heat>heat</heat> and brings <spell>spells</spell> back.

relic-reliquary = Reliquary
    .sentence = A <spell>god's power</spell> lasts longer, and shields and heals you as it begins.

relic-tithe = Tithe
    .sentence = Calling a <spell>god's power</spell> pays <bullets>bullets</bullets>.

relic-cold_ritual = Cold ritual
    .sentence = <spell>Spells</spell> cost less <heat>heat</heat> and <slow>slow</slow> the enemies around you.

relic-echo = Echo
    .sentence = Each <spell>spell</spell> also sends out homing wisps.

relic-halo = Halo
    .sentence = Each <spell>spell</spell> also sends blades circling around you.

## For any build

relic-bandolier = Bandolier
    .sentence = Clearing a room pays more <bullets>bullets</bullets>.

relic-nanites = Nanites
    .sentence = Clearing a room <health>heals</health> you.

relic-reactive_armour = Reactive armour
    .sentence = When you are hurt, a blast throws back enemies and wipes out their shots.

relic-hoarder = Hoarder
    .sentence = The more <bullets>bullets</bullets> you carry, the more damage you deal.

relic-interest = Interest
    .sentence = Clearing a room pays you a share of the <bullets>bullets</bullets> that you carry.

relic-last_stand = Last stand
    .sentence = The less <health>health</health> you have, the more damage you deal.

relic-leech_rounds = Leech rounds
    .sentence = Now and then, a kill drops <health>health</health>.

relic-deflector = Deflector
    .sentence = A shield in front of you turns enemy shots back.

relic-carousel = Carousel
    .sentence = Now and then, your gun fires a free ring of shots.

## Companions

relic-wingman = Wingman
    .sentence = A small fighter follows you and shoots at enemies.

relic-warden = Warden
    .sentence = An orb circles you, wiping out shots and bumping enemies.

relic-hound = Hound
    .sentence = A robot dog hunts down enemies and bites them.
    .flavour = Good dog.

relic-stoker = Stoker
    .sentence = A helper throws fire while you run <heat>hot</heat>, and cools you near <heat>shutdown</heat>.

## Curses

relic-sealed_core = Sealed core
    .sentence = You deal more damage, but <cost>your core no longer cools</cost> until you kill or shut down.
    .flavour = No vents, no doubts.

relic-siege_rounds = Siege rounds
    .sentence = Your shots are exploding shells, but <cost>slower to fire and more costly</cost>.

relic-glass_hull = Glass hull
    .sentence = You deal far more damage, but <cost>have far less health</cost>.
    .flavour = Handle with care.

relic-leaky_magazine = Leaky magazine
    .sentence = Your gun fires faster and cheaper, but <cost>your bullets drain away</cost>.

relic-anchor = Anchor
    .sentence = You shoot and <ram>ram</ram> much harder, but <cost>fly slower</cost>.

relic-war_drum = War drum
    .sentence = Kills may drop <bullets>bullets</bullets>, but <cost>enemies move faster</cost>.
    .flavour = They hear it too.

relic-sawn_off = Sawn-off
    .sentence = Your gun fires extra shots, but <cost>they are weaker and fall short</cost>.

relic-fever = Fever
    .sentence = More <heat>heat</heat> means more damage, but <cost>firing heats your core</cost>.

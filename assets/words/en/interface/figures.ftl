### The clauses of a card's figures. The first letter of each sentence becomes a capital.

figure-while = { $condition }: { $bonus }
figure-per = { $bonus } per { $step }, up to { $n ->
    [one] { $n } time
   *[other] { $n } times
}
figure-solid = blocks shots and bodies
figure-lures = enemies go for it instead of you
# Its price, how long it stands, and how many may.
figure-building = { $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
}, { $seconds } s, { $most } at once
figure-spell = { $heat } heat, every { $seconds } s
figure-comes-with = comes with the { LOWER($name) }
figure-plain-drone = good at everything, best at nothing

## The $step of `figure-per`

per-bullets = { $n } bullets carried
per-heat = { $n } heat
per-speed = { $n } speed
per-link = kill in a hot chain
per-chain = { $n } kills in a hot chain
per-wounds = { $n }% health lost

## Damage, which is a $payload or a part of one

amount-plain = { $n } damage
amount-damage = { $percent }% damage
amount-health = { $percent }% of health
amount-ram_damage = { $percent }% ram damage
amount-heat = { $percent }% of your heat as damage
amount-shot = { $percent }% shot damage
amount-bullets = { $percent }% of your bullets as damage
amount-speed = { $percent }% of your speed as damage

## A $condition

when-both = { $first } { $second }
when-wounded = below { $percent }% health
when-unhurt = after { $seconds } s unhurt
when-moving = while moving
when-still = after { $seconds } s still
when-status = with { LOWER($status) }
when-stacks = with { $n } { LOWER($status) }
when-ailing = with an ailment
when-hot = while hot
when-of-a-wave = (not summons)
when-heat-above = above { $heat } heat
when-bullets-below = below { $n } bullets
when-bullets-above = above { $n } bullets
when-bullets-multiple = at a multiple of { $n } bullets
when-thrusting = while thrusting
when-near-building = near a building

## The $means of a hit

means-any = hit
means-shot = shot
means-ram = ram
means-melee = melee
means-blast = blast
means-status = status

## Guards, as in "blocks one shot from the front every 4 s"

guard-every = every { $means }
guard-one = one { $means }
guard-front = { $hits } from the front
guard-cooldown = { $hits } every { $seconds } s
guard-blocks = { $percent ->
    [100] blocks { $hits }
   *[other] blocks { $percent }% of { $hits }
}
guard-reflects = { $percent ->
    [100] turns back { $hits }
   *[other] turns back { $percent }% of { $hits }
}

## Guns, as in "3 shots for 60% damage, homing, pierces 2"

gun-shots = { $n ->
    [one] { $n } shot
   *[other] { $n } shots
} for { $payload }
path-orbit = orbiting
path-return = returning
path-lob = lobbed
path-instant = instant
gun-charged = at full charge
gun-homing = homing
gun-short = short range
gun-pierces = pierces { $n }
gun-bounces = { $n ->
    [one] { $n } bounce
   *[other] { $n } bounces
}
gun-muzzle = at the muzzle { $effects }
gun-trail = in flight { $effects }
gun-bounce = on a bounce { $effects }
gun-kill = on a kill { $effects }
gun-burst = then { $effects }
gun-costs-bullets = Costs { $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
}, every { $seconds } s
gun-costs-heat = Costs { $heat } heat, every { $seconds } s
gun-costs-both = Costs { $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
} and { $heat } heat, every { $seconds } s
gun-costs-nothing = Costs nothing, every { $seconds } s

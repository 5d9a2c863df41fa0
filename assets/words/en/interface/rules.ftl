### A card's rules, as in "On ram kill while hot, 30% chance: heal 5 (once in 2 s)".

rule = { $trigger }: { $effects }
rule-at-attacker = { $rule } at the attacker
rule-at-nearest = { $rule } to the nearest foe in reach
rule-per-stack = { $rule } for each stack
rule-cooldown = { $rule } (once in { $seconds } s)
rule-most = { $rule } ({ $n ->
    [one] { $n } time
   *[other] { $n } times
} a room)

## A $trigger

trigger-near = when a foe is near
trigger-if = { $trigger } { $condition }
trigger-if-foe = { $trigger } of a foe { $condition }
trigger-chance = { $trigger }, { $percent }% chance
trigger-buildings = { $trigger }, from each building
on-pulse = every { $seconds } s
on-start = at first
on-expire = at the end
on-hit = on hit
on-kill = on kill
on-hurt = on taking damage
on-death = on death
on-critical = on a critical hit
on-miss = on a miss
on-cast = on casting
on-release = on a god's power
on-build = on building
on-collapse = when a building falls
on-clear = on clearing a room
on-run_hot = on running hot
on-shutdown = on a shutdown
on-fire = on firing
on-shot_flight = as a shot flies
on-shot_hit = on shot hit
on-shot_kill = on shot kill
on-shot_bounce = on a bounce
on-shot_end = where a shot ends
by-hit = on { $means } hit
by-kill = on { $means } kill
by-hurt = on taking { $means } damage
by-death = on { $means } death

## Effects. A $payload is damage, other effects, or both

effect-beam = a beam for { $payload }
effect-blast = { $payload } to { $whom ->
    [you] you
    [others] other enemies
    [allies] allies
    [all] all
   *[foes] foes
} nearby
effect-cone = { $payload } to { $whom ->
    [you] you
    [others] other enemies
    [allies] allies
    [all] all
   *[foes] foes
} in front
effect-shove = throw { $whom ->
    [you] you
    [others] other enemies
    [allies] allies
    [all] all
   *[foes] foes
} back
effect-chain = { $payload } leaps to { $n ->
    [one] { $n } foe
   *[other] { $n } foes
}
effect-delayed = after { $seconds } s, { $payload }
effect-patch = a { $seconds } s patch of { $payload }
effect-zones = { $zone }, in { $n } places
effect-summon = { $n ->
    [one] { $n } { LOWER($enemy) }
   *[other] { $n } { LOWER($enemy) }s
}
effect-heal = heal { $n }
effect-heal-amount = heal { $amount }
effect-repair = heal { $percent }%
effect-heat = { $sign }{ $n } heat
effect-ailment = { LOWER($status) }
effect-cure = cure { LOWER($status) }
effect-for-a-time = { $bonus } for { $seconds } s
effect-for-the-room = { $bonus } for the room
effect-stacking = { $effect }, stacking to { $n }
effect-lose = lose it all
effect-dash = dash unharmed for { $seconds } s
effect-erase = wipe out shots
effect-recharge = spells return { $seconds } s sooner
effect-bullets = +{ $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
}
effect-spend = −{ $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
}
effect-interest = +{ $percent }% of your bullets
effect-teleport = teleport to your aim
effect-vanish = it is gone
effect-split = splits into { $n ->
    [one] { $n } shot
   *[other] { $n } shots
} at { $percent }% damage
effect-volleys = { $n ->
    [one] { $n } free volley
   *[other] { $n } free volleys
}
effect-weak-volleys = { $n ->
    [one] { $n } free volley
   *[other] { $n } free volleys
} at { $percent }% damage
effect-pull = pull foes in
effect-build = a free { LOWER($name) }

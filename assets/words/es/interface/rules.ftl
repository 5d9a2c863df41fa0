rule = { $trigger }: { $effects }
rule-at-attacker = { $rule } al atacante
rule-at-nearest = { $rule } al enemigo más cercano a tiro
rule-per-stack = { $rule } por acumulación
rule-cooldown = { $rule } (1 vez cada { $seconds } s)
rule-most = { $rule } ({ $n ->
    [one] { $n } vez
   *[other] { $n } veces
} por sala)
trigger-near = con un enemigo cerca
trigger-if = { $trigger } { $condition }
trigger-if-foe = { $trigger } a un enemigo { $condition }
trigger-chance = { $trigger }, { $percent }% de prob.
trigger-buildings = { $trigger }, desde cada estructura
on-pulse = cada { $seconds } s
on-start = al inicio
on-expire = al final
on-hit = al impactar
on-kill = al matar
on-hurt = al recibir daño
on-death = al morir
on-critical = al dar un crítico
on-miss = al fallar
on-cast = al lanzar hechizos
on-release = al usar poder divino
on-build = al construir
on-collapse = al caer una estructura
on-clear = al despejar una sala
on-run_hot = al ponerte al rojo
on-shutdown = al sufrir apagón
on-fire = al disparar
on-shot_flight = al volar un disparo
on-shot_hit = al acertar un disparo
on-shot_kill = al matar a disparos
on-shot_bounce = al rebotar
on-shot_end = donde acaba un disparo
by-hit = al herir con { $means }
by-kill = al matar con { $means }
by-hurt = al recibir daño de { $means }
by-death = al morir por { $means }
effect-beam = un haz con { $payload }
effect-blast = { $payload } a { $whom ->
    [you] ti
    [others] otros enemigos cerca
    [allies] aliados cerca
    [all] todos alrededor
   *[foes] enemigos cerca
}
effect-cone = { $payload } a { $whom ->
    [you] ti
    [others] otros enemigos delante
    [allies] aliados delante
    [all] todos por delante
   *[foes] enemigos delante
}
effect-shove = { $whom ->
    [you] te repele
    [others] repele a otros enemigos
    [allies] repele aliados
    [all] repele a todos
   *[foes] repele enemigos
}
effect-chain = { $payload } salta a { $n ->
    [one] { $n } enemigo
   *[other] { $n } enemigos
}
effect-delayed = tras { $seconds } s, { $payload }
effect-patch = un charco de { $seconds } s con { $payload }
effect-zones = { $zone }, en { $n ->
    [one] { $n } lugar
   *[other] { $n } lugares
}
effect-summon = { $n ->
    [one] { $n } { LOWER($enemy) }
   *[other] { LOWER($enemy) } x{ $n }
}
effect-heal = cura { $n }
effect-heal-amount = cura { $amount }
effect-repair = cura { $percent }%
effect-heat = { $sign }{ $n } de calor
effect-ailment = { LOWER($status) }
effect-cure = quita { LOWER($status) }
effect-for-a-time = { $bonus } por { $seconds } s
effect-for-the-room = { $bonus } toda la sala
effect-stacking = { $effect }, acumula hasta { $n }
effect-lose = pierdes todo
effect-dash = acelerón inmune de { $seconds } s
effect-erase = anula disparos
effect-recharge = −{ $seconds } s de recarga de hechizos
effect-bullets = +{ $n ->
    [one] { $n } bala
   *[other] { $n } balas
}
effect-spend = −{ $n ->
    [one] { $n } bala
   *[other] { $n } balas
}
effect-interest = +{ $percent }% de tus balas
effect-teleport = saltas adonde apuntas
effect-vanish = desaparece
effect-split = se divide en { $n ->
    [one] { $n } disparo
   *[other] { $n } disparos
} al { $percent }% de daño
effect-volleys = { $n ->
    [one] { $n } salva
   *[other] { $n } salvas
} gratis
effect-weak-volleys = { $n ->
    [one] { $n } salva
   *[other] { $n } salvas
} gratis al { $percent }% de daño
effect-pull = atrae enemigos
effect-build = { LOWER($name) } gratis

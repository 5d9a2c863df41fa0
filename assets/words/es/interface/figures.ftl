figure-while = { $condition }: { $bonus }
figure-per = { $bonus } por cada { $step }, hasta { $n ->
    [one] { $n } vez
   *[other] { $n } veces
}
figure-solid = bloquea disparos y cuerpos
figure-lures = atrae a los enemigos en tu lugar
figure-building = { $n ->
    [one] { $n } bala
   *[other] { $n } balas
}, { $seconds } s, { $most } a la vez
figure-spell = { $heat } de calor, cada { $seconds } s
figure-comes-with = incluye { LOWER($name) }
figure-plain-drone = bueno en todo, el mejor en nada
per-bullets = { $n ->
    [one] { $n } bala que llevas
   *[other] { $n } balas que llevas
}
per-heat = { $n } de calor
per-speed = { $n } de rapidez
per-link = baja en cadena al rojo
per-chain = { $n ->
    [one] { $n } baja
   *[other] { $n } bajas
} en cadena al rojo
per-wounds = { $n }% de salud perdida
amount-plain = { $n } de daño
amount-damage = { $percent }% de daño
amount-health = { $percent }% de la salud
amount-ram_damage = { $percent }% de daño de embestida
amount-heat = { $percent }% de tu calor como daño
amount-shot = { $percent }% de daño de disparo
amount-bullets = { $percent }% de tus balas como daño
amount-speed = { $percent }% de tu rapidez como daño
when-both = { $first } { $second }
when-wounded = bajo el { $percent }% de salud
when-unhurt = tras { $seconds } s ileso
when-moving = en movimiento
when-still = tras { $seconds } s inmóvil
when-status = con { LOWER($status) }
when-stacks = con { LOWER($status) } x{ $n }
when-ailing = con una aflicción
when-hot = al rojo
when-of-a-wave = (no invocados)
when-heat-above = con más de { $heat } de calor
when-bullets-below = con menos de { $n ->
    [one] { $n } bala
   *[other] { $n } balas
}
when-bullets-above = con más de { $n ->
    [one] { $n } bala
   *[other] { $n } balas
}
when-bullets-multiple = con un múltiplo de { $n } balas
when-thrusting = con turbo
when-near-building = junto a una estructura
means-any = golpe
means-shot = disparo
means-ram = embestida
means-melee = golpe cercano
means-blast = explosión
means-status = estado
guard-every = cada { $means }
guard-one = 1 { $means }
guard-front = { $hits } frontal
guard-cooldown = { $hits } cada { $seconds } s
guard-blocks = { $percent ->
    [100] bloquea { $hits }
   *[other] bloquea el { $percent }% de { $hits }
}
guard-reflects = { $percent ->
    [100] devuelve { $hits }
   *[other] devuelve el { $percent }% de { $hits }
}
gun-shots = { $n ->
    [one] { $n } disparo
   *[other] { $n } disparos
} con { $payload }
path-orbit = en órbita
path-return = con retorno
path-lob = en arco
path-instant = al instante
gun-charged = a plena carga
gun-homing = rastreador
gun-short = corto alcance
gun-pierces = perfora { $n }
gun-bounces = { $n ->
    [one] { $n } rebote
   *[other] { $n } rebotes
}
gun-muzzle = al salir, { $effects }
gun-trail = en vuelo, { $effects }
gun-bounce = al rebotar, { $effects }
gun-kill = al matar, { $effects }
gun-burst = luego { $effects }
gun-costs-bullets = Cuesta { $n ->
    [one] { $n } bala
   *[other] { $n } balas
}, cada { $seconds } s
gun-costs-heat = Cuesta { $heat } de calor, cada { $seconds } s
gun-costs-both = Cuesta { $n ->
    [one] { $n } bala
   *[other] { $n } balas
} y { $heat } de calor, cada { $seconds } s
gun-costs-nothing = Gratis, cada { $seconds } s

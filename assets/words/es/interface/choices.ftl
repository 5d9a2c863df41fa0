cleared-room = Sala { $room } despejada
cleared-pay = +{ $n ->
    [one] { $n } bala
   *[other] { $n } balas
} por despejarla
cleared-monolith = Monolito destruido
cleared-monoliths-left = { $standing } de { $all } en pie
cleared-monolith-pay = +{ $n ->
    [one] { $n } bala
   *[other] { $n } balas
} por el monolito
cleared-no-prize = Premio perdido
vault-title = La bóveda
vault-mission = Toma una. Gana la misión y será tuya
vault-at-par = Meta lograda: hay más cartas. Toma una para la partida
vault-below-par = Toma una. Alcanza la meta y habrá más para elegir
vault-reroll = Barajar · { $n }
vault-hint = Señala una carta para verla en acción.
card-flavour = “{ $flavour }”
card-replaces = Sustituye: { LOWER($name) }
card-completes = Saldrá en la próxima oferta
card-completes-these = Con esta, la próxima oferta trae { $more ->
    [0] { $names }
   *[other] { $names } y más
}
card-leads-to = Luego podrá salir: { $more ->
    [0] { $names }
   *[other] { $names } y más
}
compare-damage = Daño/s
compare-per-bullet = Por bala
compare-range = Alcance
compare-free = gratis
upgrade-title = Mejora
upgrade-note = Se paga en balas y dura toda la partida
upgrade-skip = Guardar las balas
upgrade-heals = También te cura del todo
upgrade-spare = El daño sobrante sigue
upgrade-rams = Embestir hará { $damage } de daño
upgrade-price = Cuesta { $n }
upgrade-too-dear = Faltan balas
budget-left = { $n ->
    [one] Queda { $n }
   *[other] Quedan { $n }
}
budget-needed = próxima sala: ~{ $n }
kill-same = { $enemy }: cae con { $n ->
    [one] { $n } disparo
   *[other] { $n } disparos
}
kill-changed = { $enemy }: { $n ->
    [one] { $n } disparo
   *[other] { $n } disparos
} en vez de { $before }
budget-both = { $n ->
    [one] Queda { $n }
   *[other] Quedan { $n }
}; la próxima sala pide ~{ $needed }
seat-ready = Listo
doors-title = Puertas a sala { $room }
doors-next = Luego eliges una
doors-installed = Mejora: { $attribute }
doors-no-upgrade = Sin mejora
doors-stays = La mutación es permanente
doors-lasts = La mutación dura una sala
doors-short = ¿Faltan balas? Embiste enemigos y cajas
door-blow = { $enemy }: te quita { $after }, no { $before }
door-speed = { $enemy }: corre a { $after }, no a { $before }
bounty-coins = +{ $n } al despejar
bounty-bullets = +{ $n } ahora
door-plain = Combate normal
door-enemies = Rival { LOWER($mutation) }
door-plain-detail = Sin sorpresas ni premio.
door-hunt = { $name } ({ LOWER($enemy) }: { LOWER($traits) }) suelta una reliquia.
door-prize = Premio: { $prize }
door-repair = repara un { $percent }%
door-family = más cartas de «{ $family }»

banner-restart = Mantén: reiniciar
banner-for-you = { $bonus } para ti
banner-for-everyone = { $bonus } para todos
banner-monoliths = Destruye { $n ->
    [one] { $n } monolito
   *[other] { $n } monolitos
}
banner-mutation = Enemigos { LOWER($mutation) }: { $gain }
banner-final = Última sala
banner-pad = A la plataforma
victory = Victoria
sector-won = Sector tuyo
banner-cleared = Sala despejada
banner-shutdown = Apagón
banner-shutdown-detail = Sin turbo ni armas hasta que el núcleo se enfríe
banner-overtime = Prórroga
banner-overtime-warning = Daña a un enemigo o la arena te dañará
banner-overtime-hurting = Daña a un enemigo y parará
banner-online = Núcleo activo
banner-online-detail = Las armas se reactivan
banner-overheating = Calor crítico
banner-overheating-detail = Suelta el turbo
banner-unpaid = Sala sin monedas
banner-unpaid-detail = Volverá a darlas tras morir o llegar a la sala 3
banner-boss = Peligro
core-cool = Núcleo
core-hot = Rojo
core-down = Apagón
core-boot = Inicio
core-chain = Cadena { $n }
hud-dry = Pocas balas · ¡embiste!
hud-set-par = { $score } fija
race-ahead = { $seconds } s delante
race-behind = { $seconds } s detrás
race-score = { $sign }{ $n } puntos
race-outlasted = Fantasma superado
viewer-rate = { $rate }x
viewer-menu = Menú
viewer-take-over = Pilotar
lesson-move = Vuela a la plataforma para empezar
lesson-fire = Apunta y dispara. Las balas también pagan mejoras
lesson-thrust = Usa el turbo, pero suéltalo antes del apagón
lesson-ram = Embiste: ahorra balas, pero calienta el núcleo
lesson-hot = Usa el turbo hasta estar al rojo: tus disparos dañan más
lesson-chain = Mata al rojo para hacer una cadena. Da puntos y balas
lesson-salvage = Con pocas balas, cada embestida suelta una
lesson-cast = Lanza un hechizo. Se paga con calor
lesson-orbs = Cada hechizo suma un orbe. Con todos llega el poder de un dios
lesson-build = Construye tu estructura. Se paga con balas
lesson-monolith = Busca los monolitos en el mapa. Cada uno da balas y una carta
lesson-guard = Monolito sellado. Mata a su guardia para abrirlo
lesson-block = Rompe bloques: dan mejoras para toda la misión
lesson-par = Mata rápido y logra la meta (arriba): da más cartas
lesson-bonus = Caza al dorado antes de que se vaya: da balas y puntos
lesson-avoid = No dispares al verde: déjalo pasar y te curará
lesson-shield = Los escudos paran disparos de frente. Embístelos
lesson-orb = Hay un orbe verde de salud en un rincón. Ve a por él
pause-title = Pausa
pause-leave-unsaved = Salir sin guardar
pause-quit = Cerrar
pause-abandon = Abandonar
pause-race = Retar partida
pause-seats = Puestos
sheet-title = Estado
sheet-hint = Señala un valor para ver su origen, o una carta para leerla.
sheet-healing = +{ $n } más
sheet-base = Base
sheet-shop = Tienda
sheet-run = Partida
sheet-cards = Cartas
sheet-total = Total
sheet-ram = Embestida
sheet-before-cards = { $amount } sin cartas
sheet-not-now = { $source } (ahora no)
end-recording = Fin de grabación
end-recording-stops = Termina { $place }.
end-last-sector = Era el último sector de la campaña.
end-no-monolith = No quedan monolitos { $place }.
end-linked = Se abren los sectores vecinos.
end-par-met = Meta lograda
end-par-missed = Meta fallida
end-stage = Sala { $room } despejada con { $score } de { $par }.
end-stage-tip = Cuanto antes mates, más puntos ganas.
end-rooms = Despejaste las { $n } salas
end-rooms-on-tier = Despejaste las { $n } salas en { LOWER($tier) }
end-all-cleared = { $level ->
    [0] { $cleared }.
   *[other] { $cleared }, con nivel de pacto { $level }.
}
end-silence = Los dioses máquina callan.
end-abandoned = Abandono
end-left = Te fuiste { $place }.
end-destroyed = Destruido
end-killed = Caíste { $place }: { $killer }.
killer-own_doing = culpa tuya
killer-overtime = prórroga
killer-abandoned = abandono
end-overtime-tip = La arena no te ataca mientras hagas daño.
place-room = en la sala { $room }
place-room-of = en la sala { $room } de { $rooms }
place-sector = en el sector { $sector }
total-coins = monedas
total-banked = monedas tuyas
total-unsaved = monedas sin guardar
total-score = puntos
total-kills = bajas
total-time = de combate
end-again = Otra más
end-same-seed = Misma semilla
end-new-seed = Otra semilla
end-map = Mapa
end-watch-again = Ver de nuevo
end-ending = Final
chart-room = Sala
chart-bullets = Balas
chart-health = Salud
chart-mutation = Mutación
chart-cards = Cartas
dealt-title = Daño
dealt-nothing = No se registró.
dealt-rams = Embestir
dealt-gods = Dioses
dealt-other = Lo demás
film-rooms = { $n ->
    [one] { $n } sala despejada
   *[other] { $n } salas despejadas
}
film-pacts = Nivel de pacto { $level }
film-sectors = { $n ->
    [one] { $n } sector ganado
   *[other] { $n } sectores ganados
} en { $attempts ->
    [one] { $attempts } intento
   *[other] { $attempts } intentos
}
film-skip = Saltar
film-onward = Adelante

terms-enemies = Enemigos: { $figures }
terms-most-enemies = Casi todo enemigo: { $figures }
terms-bosses = Jefes: { $figures }
terms-price = Mejoras un { $percent }% más caras
terms-elites = { $percent }% de los grupos con élite
terms-cards = La bóveda ofrece { $n ->
    [one] { $n } carta
   *[other] { $n } cartas
} menos
terms-traits = +{ $n ->
    [one] { $n } rasgo
   *[other] { $n } rasgos
} desde la sala 2
terms-attacks = Ataques como en { LOWER($tier) }
goal-a-room = una sala despejada
goal-in-a-room = { $amount } en una sala
goal-in-a-run = { $amount } en una partida
goal-and-cleared = y la sala despejada
goal-from-room = desde la sala { $room }
goal-from-level = con nivel de pacto { $level } o más
goal-at-least = con al menos { $amount }
goal-at-most = con un máximo de { $amount }
goal-none = con { $amount }
goal-card = con { $name }
goal-tier = en { LOWER($tier) } o más
goal-drone = con el dron { $name }
goal-modes = en { $modes }
tally-room = sala { $n }
tally-pact_level = nivel de pacto { $n }
tally-score = { $n ->
    [one] { $n } punto
   *[other] { $n } puntos
}
tally-damage_taken = { $n ->
    [0] cero daño
   *[other] { $n } de daño
} recibido
tally-hit_percent = { $n }% de disparos acertados
tally-health_percent = { $n }% de salud restante
tally-ram_percent = { $n }% del daño por embestidas
tally-building_percent = { $n }% del daño por estructuras
tally-spell_percent = { $n }% del daño por hechizos y dioses
tally-relic_percent = { $n }% del daño por reliquias
tally-rooms_cleared = { $n ->
    [one] { $n } sala despejada
   *[other] { $n } salas despejadas
}
tally-rooms_at_par = { $n ->
    [one] { $n } sala
   *[other] { $n } salas
} con meta alcanzada
tally-rooms_cleared_dry = { $n ->
    [one] { $n } sala despejada
   *[other] { $n } salas despejadas
} tras quedar sin balas
tally-seconds = { $n ->
    [one] { $n } segundo
   *[other] { $n } segundos
} de combate
tally-hot_seconds = { $n ->
    [0] cero segundos
    [one] { $n } segundo
   *[other] { $n } segundos
} al rojo
tally-coins = { $n ->
    [one] { $n } moneda ganada
   *[other] { $n } monedas ganadas
}
tally-kills = { $n ->
    [0] cero bajas
    [one] { $n } baja
   *[other] { $n } bajas
}
tally-volley_kills = { $n ->
    [one] { $n } baja
   *[other] { $n } bajas
} con un toque de gatillo
tally-longest_chain = { $n ->
    [one] { $n } baja
   *[other] { $n } bajas
} en una cadena al rojo
tally-shots = { $n ->
    [0] cero disparos
    [one] { $n } disparo
   *[other] { $n } disparos
}
tally-rams = { $n ->
    [0] cero embestidas
    [one] { $n } embestida
   *[other] { $n } embestidas
}
tally-shutdowns = { $n ->
    [0] cero apagones
    [one] { $n } apagón
   *[other] { $n } apagones
}
tally-bullets = { $n ->
    [one] { $n } bala
   *[other] { $n } balas
} al final de un combate
tally-casts = { $n ->
    [0] cero hechizos lanzados
    [one] { $n } hechizo lanzado
   *[other] { $n } hechizos lanzados
}
tally-releases = { $n ->
    [one] { $n } poder divino invocado
   *[other] { $n } poderes divinos invocados
}
tally-built = { $n ->
    [0] cero estructuras creadas
    [one] { $n } estructura creada
   *[other] { $n } estructuras creadas
}
tally-cards = { $n ->
    [0] cero cartas tomadas
    [one] { $n } carta tomada
   *[other] { $n } cartas tomadas
}
tally-weapons = { $n ->
    [0] cero armas tomadas
    [one] { $n } arma tomada
   *[other] { $n } armas tomadas
}
tally-fusions = { $n ->
    [one] { $n } fusión tomada
   *[other] { $n } fusiones tomadas
}
tally-evolutions = { $n ->
    [one] { $n } evolución tomada
   *[other] { $n } evoluciones tomadas
}
tally-curses = { $n ->
    [0] cero maldiciones tomadas
    [one] { $n } maldición tomada
   *[other] { $n } maldiciones tomadas
}
tally-companions = { $n ->
    [one] { $n } compañero reclutado
   *[other] { $n } compañeros reclutados
}
tally-kin = { $n ->
    [one] { $n } carta
   *[other] { $n } cartas
} de una familia
tally-families = { $n ->
    [one] { $n } carta
   *[other] { $n } cartas
} de familias distintas
tally-drones_won = { $n ->
    [one] { $n } dron
   *[other] { $n } drones
} con victoria
tally-pars_met = { $n ->
    [one] { $n } sala
   *[other] { $n } salas
} en total con meta alcanzada
tally-stages_cleared = { $n ->
    [one] { $n } escenario despejado
   *[other] { $n } escenarios despejados
}
tally-bosses_met = { $n ->
    [one] { $n } tipo de jefe visto
   *[other] { $n } tipos de jefe vistos
}
tally-recipes_found = { $n ->
    [one] { $n } receta hallada
   *[other] { $n } recetas halladas
}
tally-sectors_won = { $n ->
    [one] { $n } sector ganado
   *[other] { $n } sectores ganados
} en una campaña
tally-campaigns_won = { $n ->
    [one] { $n } campaña ganada
   *[other] { $n } campañas ganadas
}

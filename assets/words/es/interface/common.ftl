language-name = Español
number-thousands = .
number-decimal = ,
list-and = { $first } y { $second }
list-or = { $first } o { $second }
count-attempts = { $n ->
    [one] { $n } intento
   *[other] { $n } intentos
}
count-bullets = { $n ->
    [one] { $n } bala
   *[other] { $n } balas
}
count-coins = { $n ->
    [one] { $n } moneda
   *[other] { $n } monedas
}
count-monoliths = { $n ->
    [one] { $n } monolito
   *[other] { $n } monolitos
}
count-relics = { $n ->
    [one] { $n } reliquia
   *[other] { $n } reliquias
}
count-rerolls = { $n ->
    [one] { $n } barajada
   *[other] { $n } barajadas
}
count-sectors = { $n ->
    [one] { $n } sector
   *[other] { $n } sectores
}
count-trials = { $n ->
    [one] { $n } prueba
   *[other] { $n } pruebas
}
count-wins = { $n ->
    [one] { $n } victoria
   *[other] { $n } victorias
}
count-worlds = { $n ->
    [one] { $n } mundo
   *[other] { $n } mundos
}
count-of = { $done } de { $all }
mode-trial = Prueba
mode-campaign = Campaña
mode-endless = Sin fin
mode-daily = Reto diario
mode-stage = Escenario
attribute-health = Salud
attribute-damage = Daño
attribute-speed = Rapidez
mutation-health = Con placas
mutation-damage = Con púas
mutation-speed = Con aletas
kind-weapon = Arma
kind-building = Estructura
kind-relic = Reliquia
kind-spell = Hechizo
kind-perk = Ventaja
kind-drone = Dron
kind-fusion = Fusión
kind-evolution = Evolución
kind-curse = Maldición
kind-companion = Compañero
kind-active-spell = { $school } · activo
kind-passive-spell = { $school } · pasivo
back = Volver
shop = Tienda
campaign = Campaña
new-run = Empezar
records = Récords
settings = Ajustes
loadout = Equipo
codex = Códice
mods = Mods
feats = Hazañas
pacts = Pactos
modes = Modos de juego
hangar = Hangar
stages = Escenarios
download-replay = Bajar repetición
resume = Reanudar
leave = Salir
save-and-leave = Guardar y salir
on = Sí
off = No
page = Página { $page } de { $pages }
world-won = Mundo tuyo
sector = Sector { $sector }
room = Sala { $room }
number = { $n }
percent = { $n }%
first-room-forfeit = La sala 1 no dará monedas hasta morir o llegar a la sala 3
par-met = Meta alcanzada: { $score } de { $par }
par-missed = Meta fallida: { $score } de { $par }
par-is-set = { $verdict }, según las tablas
at-room = sala { $room }
at-sector = sector { $sector }

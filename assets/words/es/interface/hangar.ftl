title-motto = Todo problema se paga con balas o con calor.
title-play = Jugar
title-together = En grupo
title-quit = Salir
title-continue = Continuar · { $place }
title-continue-mode = Continuar { $mode } · { $place }
title-pact-level = Pactos · { $level }
title-pacts-locked = Gana una prueba y podrás hacer pactos.
title-tier-locked = gana antes en { LOWER($tier) }
title-tier-traits = +{ $n ->
    [one] { $n } rasgo
   *[other] { $n } rasgos
}
title-tier-coins = { $percent }% monedas
modes-trial = Despeja todas las salas, una a una.
modes-campaign = Toma un mundo y conserva lo que ganes.
modes-endless = Tras el final, mutaciones sin fin.
modes-daily = Misma semilla y equipo para todos. Sin monedas.
modes-stage = Una sala, a puntos. Sin monedas.
modes-day = Reto diario · { $day }
modes-sectors = { $won } de { $all } sectores
modes-continue = Continuar
modes-race = Bate tu récord diario
seed-title = Tu semilla
stages-note = Una sala a puntos, con combinación fija y sin monedas. Alcanza su meta y abrirás la siguiente.
stages-race = Reta al fantasma de tu récord.
stages-locked = Meta en { $room }
stages-no-score = Sin puntos
seed-note = Sirve cualquier texto. La misma semilla da las mismas oleadas, ofertas y mundo.
seed-erase = Borrar
seed-paste = Pegar
seed-copy = Copiar
seed-no-text = No hay texto en el portapapeles.
seed-too-long = No se pegó: la semilla admite hasta { $n } caracteres.
seed-none = No hay semilla que copiar.
seed-copied = Semilla copiada.
shop-refunds = Devolver
shop-ranks = Rangos
shop-spells = Hechizos
shop-perks = Ventajas
shop-drones = Drones
shop-refund = Devolver
shop-done = Listo
shop-no-refunds = No hay devoluciones con una partida suspendida.
shop-feat = Hazaña
shop-chosen = En uso
shop-own = Tuyo
shop-max = Máx.
shop-slot = Ranura
shop-slot-help = Cada hechizo activo ocupa una ranura. Puedes llevar un pasivo sin ella. Cámbialos en Equipo.
shop-slots = Tienes { $owned } de { $most }
shop-buy = Comprar
shop-short = { $n ->
    [one] Falta { $n }
   *[other] Faltan { $n }
}
trade-earn = Logra { $feat }: { $goal }.
trade-next-run = Es para tu próxima partida, no para la suspendida.
trade-replaced = Devuelves { $old }, y { $new } ocupa su lugar.
trade-slot-empty = Devuelves { $old } y su ranura queda vacía.
trade-not-replaced = Devuelves { $old } y nada ocupa su lugar.
trade-swap = Ya tienes { $name }. Actívalo en Equipo.
trade-needs-slot = Necesitas una ranura para lanzar { $name }.
loadout-no-slots = Compra una ranura para hechizos activos
loadout-slots = Ranuras: { $filled } de { $slots }. El pasivo no usa ranura
loadout-god = Dios: { $school }
loadout-release = Acude tras { $n } hechizos
loadout-orbs = Como primer orbe, por { $seconds } s: { $power }. Como orbe posterior: { $orb }.
pacts-hint = Los pactos endurecen una prueba o partida Sin fin. Pulsa uno para subir su rango.
pacts-clear = Quitar
pacts-level = Nivel { $level } de { $highest }
pacts-best = Mejor nivel: { $level }
pacts-prize = por ganar en este nivel
pacts-no-prize = Sin premio si repites
pacts-taken = Activo · { $n ->
    [one] { $n } nivel
   *[other] { $n } niveles
}
pacts-not-taken = Inactivo · { $n ->
    [one] { $n } nivel
   *[other] { $n } niveles
}
pacts-rank = Rango { $rank } de { $ranks }
pacts-each-rank = Cada rango suma { $n ->
    [one] { $n } nivel
   *[other] { $n } niveles
}: { $figures }
feats-tally = { $earned } de { $all } logradas
feats-collect = Cobrar { $coins }
feats-earned = Lograda
feats-paint = Pintura
feats-no-paint = Nada
codex-enemies = Enemigos
codex-traits = Rasgos
codex-technologies = Tecnologías
codex-recipes = Recetas
codex-hint = Elige algo que ya conozcas para leer su ficha.
codex-tally = Visto: { $met }/{ $all }
codex-unknown = Incógnita
codex-not-met = Aún no lo has encontrado.
codex-bonus = Blanco extra
codex-avoid = No atacar
codex-monolith = Monolito
codex-enemy = { $health } salud · { $score } puntos
codex-trait = Rasgo
records-history = Historial
records-best = Marcas
records-teams = Grupos
records-worlds = Mundos
records-no-worlds = Aquí verás las campañas que ganes.
records-no-pacts = Aquí verás el mayor nivel de pacto ganado con cada dron.
records-no-teams = Aquí verás partidas con amigos o bots.
records-no-runs = Aquí verás partidas acabadas y sus repeticiones.
records-pact-level = Cada nuevo nivel que gane este dron paga una vez.
records-race = Reta a su fantasma, con la misma semilla y el mismo inicio.
records-no-replay = Ya no tiene repetición · { $details }
records-cause = causa: { LOWER($killer) }
records-seed = semilla { $seed }
records-pin = Una partida fijada queda en el historial, y su repetición nunca se borra.
records-pin-unsaved = Sin guardado, lo fijado no se conserva.
records-pin-no-replay = Una partida fijada queda en el historial, pero esta ya no tiene repetición.
result-sector-won = Sector { $sector } ganado
result-sector-lost = Sector { $sector } perdido
result-won = Éxito
confirm-keep = Conservar
confirm-new-run = ¿Nueva partida?
confirm-run-ends = Acabará tu partida suspendida en la sala { $room }.
confirm-mission-ends = Acabará tu partida suspendida en el sector { $sector }.
confirm-daily-ends = Acabará tu Reto diario del { $day }, suspendido en la sala { $room }.
confirm-coins-kept = Conservas las monedas ganadas.
confirm-coins-lost = Las monedas ganadas no se guardan.
confirm-endless = ¿Seguir en Sin fin?
go-on = Seguir
confirm-campaign = ¿Nueva campaña?
confirm-won-campaign = Se perderá el mapa actual. Su victoria queda en Récords.
confirm-open-campaign = Se perderán los sectores y tecnologías actuales. No cuesta monedas.
confirm-anew = Reiniciar
confirm-abandon-run = ¿Abandonar partida?
confirm-defeat = Cuenta como derrota.
confirm-abandon = Abandonar
confirm-remove-mod = ¿Quitar este mod?
confirm-mod-gone = Para reponerlo necesitas su archivo. El perfil con mods y sus partidas se conservan.
confirm-remove = Quitar

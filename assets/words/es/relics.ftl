relic-twin_feed = Doble cañón
    .sentence = Tu arma lanza disparos extra gratis, pero todos son más débiles.

relic-tail_gun = Cañón de cola
    .sentence = Tu arma también dispara hacia atrás, gratis.

relic-splinter = Astillas
    .sentence = Un disparo que mata se divide en más disparos.

relic-rubber_rounds = Balas de goma
    .sentence = Tus disparos rebotan en muros y enemigos.

relic-lodestone = Magnetita
    .sentence = Tus disparos se curvan hacia los enemigos.

relic-snowball = Bola de nieve
    .sentence = Tus disparos ganan tamaño y fuerza mientras vuelan.

relic-big_bore = Grueso calibre
    .sentence = Tus disparos son enormes, pegan más fuerte y repelen a los enemigos.

relic-gravity_well = Pozo gravitatorio
    .sentence = Tus disparos atraen a los enemigos y los aplastan.

relic-flak_rounds = Balas explosivas
    .sentence = Tus disparos explotan al impactar.

relic-napalm = Napalm
    .sentence = Tus impactos dejan charcos de fuego que <burn>queman</burn> a los enemigos.

relic-live_wire = Cable pelado
    .sentence = Tus disparos dan un chispazo a los enemigos al pasar.

relic-point_defence = Interceptor
    .sentence = Tus disparos anulan los disparos enemigos al pasar.

relic-spiked_prow = Espolón
    .sentence = Tus <ram>embestidas</ram> pegan más fuerte, y los golpes de frente te duelen menos.

relic-shockwave = Onda expansiva
    .sentence = Cada <ram>embestida</ram> causa una explosión que <slow>ralentiza</slow> a los enemigos.

relic-momentum = Inercia
    .sentence = Cada <ram>embestida</ram> o baja te acelera y potencia tus <ram>embestidas</ram> por un tiempo.

relic-scrap_magnet = Imán de chatarra
    .sentence = Los enemigos que matas a <ram>embestidas</ram> sueltan <bullets>balas</bullets>.

relic-impact_sink = Amortiguador
    .sentence = <ram>Embestir</ram> o recibir un golpe disipa <heat>calor</heat> y te blinda un instante.

relic-crumple_zone = Bolsa de aire
    .sentence = Recibes menos daño mientras usas el <ram>turbo</ram>.

relic-slingshot = Catapulta
    .sentence = Cuanto más rápido vuelas, más daño haces.

relic-bow_wave = Ola de proa
    .sentence = Mientras usas el <ram>turbo</ram>, una ola va delante de ti y daña a los enemigos.

relic-redline = A toda máquina
    .sentence = Haces más daño mientras estás <heat>al rojo</heat>.

relic-boiler = Caldera
    .sentence = Si estás <heat>al rojo</heat>, tu arma dispara más rápido y gasta menos.

relic-meltdown = Reactor desbocado
    .sentence = Si estás <heat>al rojo</heat>, abrasas a todos los enemigos cercanos.

relic-thermal_armour = Blindaje térmico
    .sentence = Recibes menos daño mientras estás <heat>al rojo</heat>.

relic-radiator = Radiador
    .sentence = Si estás <heat>al rojo</heat>, ganas <heat>calor</heat> más despacio y lo pierdes más rápido.

relic-heat_exchanger = Válvula de escape
    .sentence = Las bajas disipan <heat>calor</heat> cuando tienes mucho.

relic-afterburner = Poscombustión
    .sentence = Tu <ram>turbo</ram> deja una estela que <burn>quema</burn> y <slow>ralentiza</slow> a los enemigos.

relic-thermocouple = Termopar
    .sentence = <heat>Al rojo</heat>, disparar convierte el calor en un haz que <shock>electrocuta</shock>.

relic-chain_drive = Reacción en cadena
    .sentence = Cada baja de una <heat>cadena al rojo</heat> aumenta tu daño.

relic-flashover = Llamarada
    .sentence = Al ponerte <heat>al rojo</heat>, un anillo de fuego <burn>quema</burn> a los enemigos.

relic-blowout = Reventón
    .sentence = Un <heat>apagón</heat> causa una explosión enorme y te blinda.
    .flavour = No hay mal que por bien no venga.

relic-keen_optics = Ojo de lince
    .sentence = Logras más <critical>críticos</critical>, que hacen daño extra.

relic-shrapnel = Metralla
    .sentence = Tus <critical>críticos</critical> explotan.

relic-tungsten_core = Alma de tungsteno
    .sentence = Tus disparos pegan más fuerte y perforan a los enemigos.

relic-steady_hand = Pulso firme
    .sentence = Cada disparo que acierta aumenta tu daño, hasta que fallas.

relic-patience = Paciencia
    .sentence = Pasa un tiempo sin recibir daño y lograrás más <critical>críticos</critical>.

relic-brass_catcher = Juntacasquillos
    .sentence = Los enemigos que matas a disparos pueden soltar <bullets>balas</bullets>.

relic-last_round = Último cartucho
    .sentence = Haces más daño cuando te quedan pocas <bullets>balas</bullets>.

relic-prefab = Prefabricados
    .sentence = Tus <building>estructuras</building> cuestan menos <bullets>balas</bullets>.

relic-overclock = A destajo
    .sentence = Tus <building>estructuras</building> actúan más rápido.

relic-spare_parts = Repuestos
    .sentence = Puedes tener más <building>estructuras</building> a la vez, y cuestan menos.

relic-demolition = Demolición
    .sentence = Tus <building>estructuras</building> explotan al caer.

relic-fortify = Fortificación
    .sentence = Tus <building>estructuras</building> duran más, y colocar una te blinda.

relic-field_link = Jugar en casa
    .sentence = Cerca de una de tus <building>estructuras</building>, haces más daño y recibes menos.

relic-tinder = Yesca
    .sentence = Tus impactos pueden <burn>quemar</burn> a los enemigos.

relic-ember_heart = Corazón de brasa
    .sentence = Los enemigos que matas pueden explotar y <burn>quemar</burn> a otros.

relic-venom_tips = Puntas venenosas
    .sentence = Tus impactos pueden <poison>envenenar</poison> a los enemigos.

relic-contagion = Contagio
    .sentence = Los enemigos <poison>envenenados</poison> propagan su <poison>veneno</poison> al morir.

relic-cold_snap = Ola de frío
    .sentence = Tus impactos pueden <slow>ralentizar</slow> a los enemigos.

relic-brittle = Picahielos
    .sentence = Tus impactos hacen daño extra a los enemigos <slow>ralentizados</slow>.

relic-static_charge = Carga estática
    .sentence = Tus impactos pueden <shock>electrocutar</shock> a un enemigo, y la descarga salta a otros.

relic-catalyst = Catalizador
    .sentence = Las <poison>aflicciones</poison> que causas duran más, y los enemigos <burn>quemados</burn> reciben daño extra.

relic-prayer_wheel = Rueda de plegarias
    .sentence = Tus impactos recargan antes los <spell>hechizos</spell> y disipan <heat>calor</heat>.

relic-zeal = Fervor
    .sentence = Un <spell>poder divino</spell> causa una explosión, disipa <heat>calor</heat> y recarga los <spell>hechizos</spell>.

relic-reliquary = Relicario
    .sentence = Un <spell>poder divino</spell> dura más, y al empezar te blinda y te cura.

relic-tithe = Diezmo
    .sentence = Invocar un <spell>poder divino</spell> da <bullets>balas</bullets>.

relic-cold_ritual = Ritual gélido
    .sentence = Los <spell>hechizos</spell> cuestan menos <heat>calor</heat> y <slow>ralentizan</slow> a los enemigos cercanos.

relic-echo = Eco
    .sentence = Cada <spell>hechizo</spell> lanza además fuegos fatuos rastreadores.

relic-halo = Aureola
    .sentence = Cada <spell>hechizo</spell> hace además girar cuchillas a tu alrededor.

relic-bandolier = Canana
    .sentence = Despejar una sala da más <bullets>balas</bullets>.

relic-nanites = Nanobots
    .sentence = Despejar una sala te <health>cura</health>.

relic-reactive_armour = Blindaje reactivo
    .sentence = Al recibir daño, una explosión repele a los enemigos y anula sus disparos.

relic-hoarder = Acaparador
    .sentence = Cuantas más <bullets>balas</bullets> llevas, más daño haces.

relic-interest = Intereses
    .sentence = Despejar una sala te da un porcentaje de las <bullets>balas</bullets> que llevas.

relic-last_stand = Fiera herida
    .sentence = Cuanta menos <health>salud</health> tienes, más daño haces.

relic-leech_rounds = Balas vampiro
    .sentence = De vez en cuando, una baja suelta <health>salud</health>.

relic-deflector = Deflector
    .sentence = Un escudo frontal devuelve los disparos enemigos.

relic-carousel = Carrusel
    .sentence = De vez en cuando, tu arma lanza gratis un anillo de disparos.

relic-wingman = Escolta
    .sentence = Un pequeño caza te sigue y dispara a los enemigos.

relic-warden = Guardián
    .sentence = Un orbe gira a tu alrededor, anula disparos y golpea a los enemigos.

relic-hound = Sabueso
    .sentence = Un perro robot persigue a los enemigos y los muerde.
    .flavour = ¿Quién es un buen chico?

relic-stoker = Fogonero
    .sentence = Un ayudante lanza fuego si estás <heat>al rojo</heat> y te enfría al borde del <heat>apagón</heat>.

relic-sealed_core = Núcleo sellado
    .sentence = Haces más daño, pero <cost>tu núcleo no se enfría</cost> hasta que matas o sufres un apagón.
    .flavour = Sin válvulas y sin dudas.

relic-siege_rounds = Balas de asedio
    .sentence = Tus disparos son obuses explosivos, pero <cost>tardan más en salir y cuestan más</cost>.

relic-glass_hull = Casco de cristal
    .sentence = Haces mucho más daño, pero <cost>tienes mucha menos salud</cost>.
    .flavour = Frágil: este lado arriba.

relic-leaky_magazine = Cargador con fugas
    .sentence = Tu arma dispara más rápido y gasta menos, pero <cost>vas perdiendo balas</cost>.

relic-anchor = Ancla
    .sentence = Disparas y <ram>embistes</ram> mucho más fuerte, pero <cost>vuelas más despacio</cost>.

relic-war_drum = Tambor de guerra
    .sentence = Las bajas pueden soltar <bullets>balas</bullets>, pero <cost>los enemigos se mueven más rápido</cost>.
    .flavour = Ellos también lo oyen.

relic-sawn_off = Recortada
    .sentence = Tu arma lanza disparos extra, pero <cost>son más débiles y se quedan cortos</cost>.

relic-fever = Fiebre
    .sentence = A más <heat>calor</heat>, más daño, pero <cost>disparar calienta tu núcleo</cost>.

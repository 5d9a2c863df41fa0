weapon-slug_gun = Escupeplomo
    .sentence = Dispara plomos pesados y precisos.
    .flavour = El plomo es oro.

weapon-popgun = Pistolita
    .sentence = Lanza disparos débiles de corto alcance.

weapon-long_rifle = Fusil largo
    .sentence = Dispara sin prisa proyectiles pesados que perforan y llegan lejos.

weapon-scatter_gun = Escopeta
    .sentence = Dispara un abanico de perdigones, letal de cerca.

weapon-mortar = Mortero
    .sentence = Dispara obuses que explotan al caer y anulan los disparos enemigos.

weapon-ricochet = Rebotadora
    .sentence = Sus disparos rebotan en los muros y de enemigo en enemigo.

weapon-seeker = Rastreadora
    .sentence = Sus disparos buscan solos a los enemigos.

weapon-railgun = Cañón de riel
    .sentence = Dispara un proyectil pesado que perfora toda una fila de enemigos.

weapon-heat_lance = Lanza térmica
    .sentence = Dispara un chorro corto que cuesta <heat>calor</heat> en vez de <bullets>balas</bullets>.

weapon-flamer = Lanzallamas
    .sentence = Escupe llamas que <burn>queman</burn> a los enemigos cercanos.

weapon-needler = Lanzaagujas
    .sentence = Dispara una ráfaga veloz de agujas que <poison>envenenan</poison>.

weapon-arc_gun = Arco voltaico
    .sentence = Sus disparos <shock>electrocutan</shock> a un enemigo, y la descarga salta a otros.

weapon-frost_gun = Escarchadora
    .sentence = Sus disparos estallan en escarcha que <slow>ralentiza</slow> a los enemigos.

weapon-charge_cannon = Cañón de carga
    .sentence = Mantén el gatillo para cargar una bola enorme que arrolla a los enemigos.

weapon-buzzsaw = Sierra circular
    .sentence = Sus discos giran a tu alrededor, anulan disparos y luego vuelan hacia los enemigos.

weapon-glaive = Bumerán
    .sentence = Lanza una cuchilla que corta a la ida y a la vuelta.

weapon-laser = Láser
    .sentence = Dispara un haz continuo que impacta al instante.

weapon-storm_coil = Bobina de rayos
    .sentence = Dispara rayos cortos que saltan de enemigo en enemigo.

weapon-cluster_lobber = Lanzarracimos
    .sentence = Lanza por encima de los muros un obús que estalla en bombas pequeñas.

weapon-thunderclap = Trueno
    .sentence = Dispara un muro de perdigones y una explosión que anula los disparos enemigos.
    .flavour = Primero el fogonazo, luego el silencio.

weapon-pinball = Pinball
    .sentence = Dispara una bola de acero que rebota sin parar y explota en cada rebote.
    .flavour = La sala es el tablero.

weapon-hornet_nest = Avispero
    .sentence = Dispara un enjambre de avispones rastreadores, y de cada baja nacen más.
    .flavour = Se ruega no alborotar.

weapon-horizon = Horizonte
    .sentence = Traza al instante una línea de explosiones por toda la sala.
    .flavour = Termina donde termina la sala.

weapon-dragon = Dragón
    .sentence = Exhala un largo chorro que <burn>quema</burn>, y lo que mata explota.
    .flavour = Ojo con las cortinas.

weapon-singularity = Singularidad
    .sentence = Carga un lento agujero negro que atrae a los enemigos e implosiona.
    .flavour = Todos los caminos llevan a ella.

weapon-saturn = Saturno
    .sentence = Te rodea de planetas que anulan disparos y sueltan chispas.
    .flavour = Por fin algo gira en torno a ti.

weapon-blizzard = Ventisca
    .sentence = Lanza un abanico de cuchillas que regresan y cuya escarcha <slow>ralentiza</slow> a los enemigos.
    .flavour = El invierno siempre vuelve.

weapon-spectrum = Arcoíris
    .sentence = Dispara un abanico de haces perforantes.
    .flavour = Una sola luz, por piezas.

weapon-tempest = Tempestad
    .sentence = Dispara rayos ramificados, y cada baja invoca otro que <shock>electrocuta</shock>.
    .flavour = Pronóstico reservado.

weapon-firework = Pirotecnia
    .sentence = Lanza cohetes que estallan en anillos de estrellas.
    .flavour = Encender y alejarse.

weapon-decimator = Aniquiladora
    .sentence = Dispara un plomo enorme, y cada baja estalla en un anillo de plomos.
    .flavour = Una bala bien invertida.

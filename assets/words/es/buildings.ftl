building-turret = Torreta
    .sentence = Construye un arma que dispara sola a los enemigos.

building-tesla_coil = Bobina de Tesla
    .sentence = Construye una bobina cuyo haz <shock>electrocuta</shock> a los enemigos.

building-mine = Mina
    .sentence = Coloca una mina que explota cuando se acerca un enemigo.

building-barricade = Barricada
    .sentence = Construye un muro con púas que bloquea disparos y enemigos.

building-coolant_pylon = Torre refrigerante
    .sentence = Construye una torre que absorbe tu <heat>calor</heat> y <slow>ralentiza</slow> a los enemigos.

building-decoy = Señuelo
    .sentence = Construye un cebo que aleja de ti a los enemigos y los hiere.

building-sentry = Centinela
    .sentence = Un arma que otra carta construye por ti.

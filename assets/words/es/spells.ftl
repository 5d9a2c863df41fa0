spell-mend = Remiendo
    .sentence = Te <health>cura</health> al instante.

spell-smite = Castigo
    .sentence = Fulmina con luz el punto al que apuntas.

spell-grace = Gracia
    .sentence = Las bajas pueden <health>curarte</health> un poco.

spell-cleave = Tajo
    .sentence = Corta a los enemigos que tienes delante.

spell-quake = Terremoto
    .sentence = Repele y <slow>ralentiza</slow> a los enemigos cercanos.

spell-berserk = Frenesí
    .sentence = Las heridas aumentan tu daño, y las <ram>embestidas</ram> aceleran tu arma.

spell-fireball = Bola de fuego
    .sentence = Lanza una bola de fuego que explota y <burn>quema</burn>.

spell-meteor = Meteorito
    .sentence = Hace caer un meteorito donde apuntas.

spell-attunement = Sintonía
    .sentence = Cada <spell>hechizo</spell> aumenta tu daño por un tiempo.

spell-dash = Acelerón
    .sentence = Te lanzas hacia delante y nada puede dañarte por el camino.

spell-blink = Parpadeo
    .sentence = Saltas adonde apuntas y llegas con una explosión.

spell-slipstream = Viento en popa
    .sentence = Vuelas más rápido, ganas <heat>calor</heat> más despacio y lo pierdes antes.

spell-barrier = Barrera
    .sentence = Bloquea todos los golpes por un instante.

spell-repulse = Repulsión
    .sentence = Repele a los enemigos y anula sus disparos.

spell-plating = Coraza
    .sentence = De vez en cuando, un golpe te hace menos daño.

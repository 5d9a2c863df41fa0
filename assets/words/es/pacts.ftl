pact-lean_times = Vacas flacas
    .sentence = Cada sala da menos <bullets>balas</bullets>, así que embiste más y sáltate alguna mejora.

pact-thin_hull = Casco de papel
    .sentence = Cada golpe te quita más <health>salud</health>.

pact-small_core = Núcleo pequeño
    .sentence = El turbo, las embestidas y los hechizos generan más <heat>calor</heat>.

pact-quick_march = Paso ligero
    .sentence = Los enemigos son tan rápidos que de nada sirve retroceder.

pact-champions = Campeones
    .sentence = Llegan enemigos de élite con las oleadas normales.

pact-short_reach = Corto alcance
    .sentence = Tus disparos se quedan cortos, así que toca luchar de cerca.

pact-last_words = Últimas palabras
    .sentence = Los caídos se despiden con un disparo, así que no te pares tras una baja.

pact-eggshells = Cascarones
    .sentence = Los enemigos resisten algún que otro disparo, pero nunca una <ram>embestida</ram>.

pact-cold_iron = Hierro frío
    .sentence = Tu arma es débil si no estás <heat>al rojo</heat>.

pact-rising_tide = Sube la marea
    .sentence = Cuanto más dura una sala, más peligrosa se vuelve.

pact-torn_pockets = Bolsillos rotos
    .sentence = Con cada golpe que recibes se te caen <bullets>balas</bullets>.

pact-open_wounds = Heridas abiertas
    .sentence = Salvo la mejora, casi nada te devuelve <health>salud</health>.

pact-usury = Usura
    .sentence = Las mejoras cuestan más <bullets>balas</bullets>.

pact-bare_shelves = Estantes vacíos
    .sentence = En la bóveda hay menos donde elegir.

pact-strange_blood = Sangre extraña
    .sentence = Los enemigos de cada sala tienen un rasgo más.

pact-no_quarter = Sin cuartel
    .sentence = Los jefes atacan más rápido y tienen otra fase al final.

drone-wasp = Avispa
    .sentence = Un dron sencillo y sin puntos débiles.

drone-bull = Toro
    .sentence = Un dron robusto, hecho para <ram>embestir</ram>, pero con un arma débil.

drone-heron = Garza
    .sentence = Un francotirador frágil que logra más <critical>críticos</critical>.

drone-ember = Ascua
    .sentence = Es más fuerte y veloz cuando está <heat>al rojo</heat>.

drone-mason = Albañil
    .sentence = Trae una <building>torreta</building>, y sus <building>estructuras</building> son muchas, baratas y sólidas.

drone-acolyte = Acólito
    .sentence = Sus <spell>hechizos</spell> cuestan menos <heat>calor</heat> y se recargan antes.

drone-miser = Avaro
    .sentence = Sus <bullets>balas</bullets> son su <health>salud</health>: los golpes se las llevan primero.

drone-shark = Tiburón
    .sentence = Es veloz y <ram>embiste</ram> con fuerza, pero <cost>no puede parar</cost>.

drone-gemini = Géminis
    .sentence = Dispara un par de armas a la vez, pero <cost>tarda en enfriarse</cost>.

drone-kiln = Horno
    .sentence = Su arma cuesta <heat>calor</heat> en vez de <bullets>balas</bullets>.

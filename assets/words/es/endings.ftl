ending-trial = Amanece
ending-trial-1 = Los dioses alzaron estas salas para hallar tu límite.
ending-trial-2 = Se les han acabado las salas.
ending-trial-3 = Cada puerta que pagaste está abierta de par en par.
ending-trial-4 = Es de día, y nadie te dispara.

ending-campaign = El mundo es tuyo
ending-campaign-1 = Cada monolito sostenía un pedazo de la noche.
ending-campaign-2 = Los derribaste todos, bala a bala.
ending-campaign-3 = La oscuridad ya no tiene en qué apoyarse.
ending-campaign-4 = El mundo es un pañuelo. Deja enfriar el núcleo.

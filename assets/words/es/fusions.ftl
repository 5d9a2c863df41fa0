relic-comet = Cometa
    .sentence = Si estás <heat>al rojo</heat>, tu <ram>turbo</ram> es una bola de fuego y tus <ram>embestidas</ram> explotan.
    .flavour = Pide un deseo.

relic-bayonet = Bayoneta
    .sentence = Usar el turbo junto a un enemigo o <ram>embestirlo</ram> dispara gratis tu arma en abanico.
    .flavour = A quemarropa también es distancia.

relic-drop_forge = Golpe de forja
    .sentence = Cada <ram>embestida</ram> planta una <building>torreta</building> gratis.
    .flavour = La torreta con golpes entra.

relic-wrecking_ball = Bola de derribo
    .sentence = <ram>Embestir</ram>, o matar con el turbo activo, lanza chatarra que <slow>ralentiza</slow> y <poison>envenena</poison>.
    .flavour = Pásala.

relic-thunder_charge = Carga atronadora
    .sentence = <spell>Hechizos</spell> y <ram>embestidas</ram> invocan rayos que saltan, y embestir recarga los hechizos.
    .flavour = Llama, y el cielo te abrirá.

relic-sunspear = Lanza solar
    .sentence = Si estás <heat>al rojo</heat>, tus <critical>críticos</critical> lanzan un haz que <burn>quema</burn>.
    .flavour = El mediodía, bien afilado.

relic-furnace_grid = Red de fraguas
    .sentence = Ponerte <heat>al rojo</heat> planta una <building>torreta</building>, y tus <building>estructuras</building> escupen fuego.
    .flavour = Calefacción central.

relic-wildfire = Incendio
    .sentence = <heat>Al rojo</heat>, tus impactos <burn>queman</burn>, y quien muere ardiendo propaga el fuego y suelta <bullets>balas</bullets>.
    .flavour = Todo es empezar.

relic-burnt_offering = Ofrenda ardiente
    .sentence = Lanzar un <spell>hechizo</spell> estando <heat>al rojo</heat> hace llover fuego donde apuntas.
    .flavour = A los dioses les gusta bien asada.

relic-fire_control = Control de tiro
    .sentence = Las bajas plantan <building>torretas</building>, y tus <building>estructuras</building> lanzan haces adonde impactas.
    .flavour = Tú señalas, ellas te dan la razón.

relic-shatter = Añicos
    .sentence = Los enemigos <poison>afligidos</poison> que matas a disparos estallan en esquirlas de hielo.
    .flavour = Se entrega desarmado.

relic-reckoning = Juicio final
    .sentence = Tus <critical>críticos</critical> hacen caer un pilar de luz.
    .flavour = No cabe apelación.

relic-fumigator = Fumigador
    .sentence = Tus <building>estructuras</building> exhalan <poison>veneno</poison>, y matar enemigos <poison>afligidos</poison> planta <building>torretas</building>.
    .flavour = Ventilar después de usar.

relic-ley_lines = Líneas telúricas
    .sentence = Los <spell>hechizos</spell> plantan <building>torretas</building>, y unos haces te conectan con tus <building>estructuras</building>.
    .flavour = Une los puntos.

relic-soul_harvest = Cosecha de almas
    .sentence = Al morir, los enemigos <poison>afligidos</poison> liberan almas rastreadoras y recargan tus <spell>hechizos</spell>.
    .flavour = Aquí no se tira nada.

feat-skewer = Brocheta
    .sentence = Ponlos en fila y deja el resto a un disparo que perfore o estalle.

feat-massacre = Masacre
    .sentence = Con reliquias que dividen disparos y los hacen saltar, basta uno para barrer una horda.

feat-marksman = Donde pongo el ojo
    .sentence = Deja que se acerquen y dale toques al gatillo.

feat-thrift = Bueno y barato
    .sentence = Las estructuras, los hechizos y las <ram>embestidas</ram> matan gratis.

feat-hoard = Bajo el colchón
    .sentence = Sáltate mejoras, <ram>embiste</ram> a los pequeños y verás cómo se amontonan las <bullets>balas</bullets>.

feat-on_fumes = En las últimas
    .sentence = Un arma vacía no es una derrota: toda sala se puede ganar a <ram>embestidas</ram>.

feat-harvest = La siega
    .sentence = Llega a una horda de las últimas salas con una combinación que mate en masa.

feat-old_faithful = Vieja amiga
    .sentence = Las reliquias de disparo pueden convertir el arma inicial en un monstruo.

feat-warming_up = Calentando motores
    .sentence = Usa el turbo hasta poner el núcleo <heat>al rojo</heat> y no pares de matar.

feat-wildfire = Leña al fuego
    .sentence = Cada baja frena el enfriamiento, así que una multitud te mantiene <heat>al rojo</heat>.

feat-steady_flame = A fuego lento
    .sentence = Dosifica el turbo para seguir <heat>al rojo</heat> sin pasarte.

feat-reboot = Apagar y encender
    .sentence = Un apagón es más seguro lejos de la multitud.

feat-bare_hands = A mano limpia
    .sentence = Olvida el gatillo y atraviésalos con el turbo.

feat-pinball = Carambola
    .sentence = Todo lo que enfríe tus <ram>embestidas</ram> te ayuda a enlazarlas.

feat-battering_ram = Ariete
    .sentence = Con velocidad y reliquias de embestida, el casco es tu mejor arma.

feat-bull_run = Sanfermines
    .sentence = El Toro nació para encarar los problemas de frente.

feat-alloy = Aleación
    .sentence = Reúne cartas de distintas familias y la bóveda te ofrecerá su fusión.

feat-grand_design = Plan maestro
    .sentence = Cada familia nueva que sumas abre varias fusiones.

feat-evolution = Evolución
    .sentence = Si una carta completa la receta de tu arma, te lo dice.

feat-purist = Purista
    .sentence = Sé fiel a una familia y, si la bóveda no lo es, vuelve a barajar.

feat-dilettante = De flor en flor
    .sentence = Elige siempre la familia que te falte.

feat-damned = Alma condenada
    .sentence = Para cada maldición hay una carta que saca partido de su <cost>precio</cost>.

feat-pack_leader = Líder de la manada
    .sentence = Los compañeros siguen luchando mientras te enfrías.

feat-cookbook = Recetario
    .sentence = El códice muestra qué recetas te quedan por descubrir.

feat-foreman = Capataz
    .sentence = Levanta una <building>estructura</building> siempre que puedas pagarla.

feat-hands_off = Mira, sin manos
    .sentence = Ronda tus <building>estructuras</building> y lleva al enemigo hasta ellas.

feat-architect = Arquitecto
    .sentence = Consigue pronto una <building>estructura</building> y las reliquias que la potencian.

feat-answered = Plegaria atendida
    .sentence = Lanza <spell>hechizos</spell> hasta llenar los orbes y un dios responderá.

feat-high_priest = Sumo sacerdote
    .sentence = Con todas las ranuras ocupadas, los orbes se llenan deprisa.

feat-sorcerer = Por arte de magia
    .sentence = No dispares y gasta tu <heat>calor</heat> en <spell>hechizos</spell>.

feat-clockwork = Como un reloj
    .sentence = Las reliquias que se activan entre sí pronto superan al arma.

feat-ascetic = Asceta
    .sentence = Ignora la bóveda y confía en la tienda y en tus manos.

feat-untouched = Ni un rasguño
    .sentence = Todo ataque avisa antes de llegar.

feat-ghost = Fantasma
    .sentence = Guarda un margen de <heat>calor</heat> para esquivar lo que no viste venir.

feat-last_dance = El último baile
    .sentence = Una pieza arrancada a disparos no vuelve a atacar.

feat-hairs_breadth = Por un pelo
    .sentence = Mientras hay turbo, hay esperanza.

feat-above_par = Con creces
    .sentence = Una baja da más puntos si el enemigo acaba de aparecer.

feat-sprinter = Velocista
    .sentence = Recibe a cada oleada justo donde aparece.

feat-showman = Puro espectáculo
    .sentence = Una cadena <heat>al rojo</heat> multiplica los puntos de cada baja.

feat-rehearsal = Ensayo general
    .sentence = Alcanzar la meta en una sala abre el siguiente escenario.

feat-ten_rounds = Diez de diez
    .sentence = Gasta tus <coins>monedas</coins> y vuelve a la carga.

feat-brutal = Brutal
    .sentence = Cada dificultad se abre al ganar en la anterior.

feat-test_pilot = Piloto de pruebas
    .sentence = Cada dron pide una combinación distinta.

feat-oathbound = Bajo juramento
    .sentence = Empieza por los pactos que no estorben a tu combinación favorita.

feat-oathkeeper = Palabra de honor
    .sentence = A estas alturas ningún pacto sale gratis, así que prepárate para el peor.

feat-deep_end = Pozo sin fondo
    .sentence = Tras la última sala las mutaciones se acumulan, así que ve variando.

feat-level_field = De igual a igual
    .sentence = Hoy todos llevan el mismo dron y no hay tienda que valga.

feat-conqueror = Vine, vi, vencí
    .sentence = Las cartas de una misión ganada son tuyas toda la campaña.

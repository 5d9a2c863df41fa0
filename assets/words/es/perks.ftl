perk-spare_life = Vida extra
    .sentence = En cada partida te libras de una muerte.

perk-vault_reroll = Volver a barajar
    .sentence = Puedes pedirle otras cartas a la bóveda.

perk-heat_sink = Disipador
    .sentence = Tu núcleo pierde <heat>calor</heat> más rápido.

perk-deep_magazine = Cargador ampliado
    .sentence = Empiezas cada partida con más <bullets>balas</bullets>.

perk-prospector = Buscador de oro
    .sentence = Las bajas dan más <coins>monedas</coins>.

perk-field_medic = Primeros auxilios
    .sentence = Puedes <health>curarte</health> más en cada sala.

perk-scavenger = Carroñero
    .sentence = Despejar una sala da más <bullets>balas</bullets>.

perk-ram_plate = Parachoques
    .sentence = Las <ram>embestidas</ram> cuestan menos <heat>calor</heat>.

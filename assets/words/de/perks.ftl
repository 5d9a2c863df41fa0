perk-spare_life = Extraleben
    .sentence = In jedem Lauf kehrst du von einem Tod zurück.

perk-vault_reroll = Neu mischen
    .sentence = Du kannst vom Tresor andere Karten verlangen.

perk-heat_sink = Kühlkörper
    .sentence = Dein Kern verliert schneller <heat>Hitze</heat>.

perk-deep_magazine = Großes Magazin
    .sentence = Du beginnst jeden Lauf mit mehr <bullets>Kugeln</bullets>.

perk-prospector = Goldgräber
    .sentence = Kills bringen mehr <coins>Münzen</coins>.

perk-field_medic = Erste Hilfe
    .sentence = Du kannst dich in jedem Raum mehr <health>heilen</health>.

perk-scavenger = Plünderer
    .sentence = Jeder geschaffte Raum bringt mehr <bullets>Kugeln</bullets>.

perk-ram_plate = Stoßstange
    .sentence = <ram>Rammstöße</ram> kosten weniger <heat>Hitze</heat>.

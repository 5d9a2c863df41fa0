perk-spare_life = Запасная жизнь
    .sentence = В каждом забеге ты можешь воскреснуть.

perk-vault_reroll = Пересдача
    .sentence = В хранилище можно попросить другие карты.

perk-heat_sink = Теплоотвод
    .sentence = <heat>Нагрев</heat> ядра спадает быстрее.

perk-deep_magazine = Ёмкий магазин
    .sentence = В начале забега у тебя больше <bullets>патронов</bullets>.

perk-prospector = Старатель
    .sentence = Убийства дают больше <coins>монет</coins>.

perk-field_medic = Санитар
    .sentence = В каждой комнате можно <health>вылечить</health> больше здоровья.

perk-scavenger = Мародёр
    .sentence = Зачистка комнаты даёт больше <bullets>патронов</bullets>.

perk-ram_plate = Отбойник
    .sentence = <ram>Тараны</ram> дают меньше <heat>нагрева</heat>.

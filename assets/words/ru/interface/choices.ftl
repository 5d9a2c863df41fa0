cleared-room = Комната { $room } зачищена
cleared-pay = +{ $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
} за зачистку
cleared-monolith = Монолит разбит
cleared-monoliths-left = Ещё { $standing } из { $all }
cleared-monolith-pay = +{ $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
} за монолит
cleared-no-prize = Приз упущен
vault-title = Хранилище
vault-mission = Возьми одну. Победишь, и она твоя
vault-at-par = Норма выполнена, и карт больше. Возьми одну на забег
vault-below-par = Возьми одну. Выполнишь норму, и выбор будет шире
vault-reroll = Пересдача · { $n }
vault-hint = Наведи на карту: увидишь её в деле.
card-flavour = «{ $flavour }»
card-replaces = Заменит: { $name }
card-completes = Потом предложат:
card-completes-these = С ней в следующий раз предложат: { $more ->
    [0] { $names }
   *[other] { $names } и др.
}
card-leads-to = Потом может выпасть: { $more ->
    [0] { $names }
   *[other] { $names } и др.
}
compare-damage = Урон/с
compare-per-bullet = На патрон
compare-range = Дальн.
compare-free = даром
upgrade-title = Улучшение
upgrade-note = За патроны, на весь забег
upgrade-skip = Сберечь патроны
upgrade-heals = И лечит полностью
upgrade-spare = Лишний урон летит дальше
upgrade-rams = Урон тарана будет { $damage }
upgrade-price = Цена { $n }
upgrade-too-dear = Мало патронов
budget-left = запас { $n }
budget-needed = на комнату ~{ $n }
kill-same = { $enemy }: { $n ->
    [one] { $n } снаряд
    [few] { $n } снаряда
    [many] { $n } снарядов
   *[other] { $n } снаряда
}
kill-changed = { $enemy }: { $n ->
    [one] { $n } снаряд
    [few] { $n } снаряда
    [many] { $n } снарядов
   *[other] { $n } снаряда
} вместо { $before }
budget-both = Запас { $n }; на комнату нужно ~{ $needed }
seat-ready = Готово
doors-title = Двери в комнату { $room }
doors-next = Следующий шаг
doors-installed = Улучшено: { LOWER($attribute) }
doors-no-upgrade = Пропущено
doors-stays = Мутация двери останется
doors-lasts = Мутация двери на одну комнату
doors-short = Мало патронов? Тарань врагов и ящики
door-blow = { $enemy }: удар { $after } вместо { $before }
door-speed = { $enemy }: скорость { $after }, не { $before }
bounty-coins = +{ $n } за зачистку
bounty-bullets = +{ $n } сразу
door-plain = Обычный бой
door-enemies = Враги: { $mutation }
door-plain-detail = Без условий и без приза.
door-hunt = { $name } ({ LOWER($enemy) }: { LOWER($traits) }) оставит реликвию.
door-prize = Приз: { $prize }
door-repair = ремонт { $percent }%
door-family = чаще карты «{ $family }»

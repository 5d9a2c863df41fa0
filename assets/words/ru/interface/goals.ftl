terms-enemies = Враги: { $figures }
terms-most-enemies = Почти все враги: { $figures }
terms-bosses = Боссы: { $figures }
terms-price = Улучшения дороже на { $percent }%
terms-elites = Элита ведёт { $percent }% стай
terms-cards = В хранилище на { $n ->
    [one] { $n } карту
    [few] { $n } карты
    [many] { $n } карт
   *[other] { $n } карты
} меньше
terms-traits = +{ $n ->
    [one] { $n } черта
    [few] { $n } черты
    [many] { $n } черт
   *[other] { $n } черты
} с комнаты 2
terms-attacks = Сложность атак врага: { LOWER($tier) }
goal-a-room = зачистка комнаты
goal-in-a-room = { $amount } за комнату
goal-in-a-run = { $amount } за забег
goal-and-cleared = с зачисткой комнаты
goal-from-room = начиная с комнаты { $room }
goal-from-level = уровень пактов от { $level }
goal-at-least = минимум { $amount }
goal-at-most = максимум { $amount }
goal-none = { $amount }
goal-card = с картой «{ $name }»
goal-tier = сложность { LOWER($tier) } или выше
goal-drone = на дроне «{ $name }»
goal-modes = режим: { $modes }
tally-room = комната { $n }
tally-pact_level = уровень пактов { $n }
tally-score = { $n ->
    [one] { $n } очко
    [few] { $n } очка
    [many] { $n } очков
   *[other] { $n } очка
}
tally-damage_taken = { $n ->
    [0] без урона по тебе
   *[other] { $n } урона по тебе
}
tally-hit_percent = { $n }% снарядов в цель
tally-health_percent = { $n }% здоровья в запасе
tally-ram_percent = { $n }% урона таранами
tally-building_percent = { $n }% урона постройками
tally-spell_percent = { $n }% урона заклинаниями и богами
tally-relic_percent = { $n }% урона реликвиями
tally-rooms_cleared = { $n ->
    [one] { $n } зачистка
    [few] { $n } зачистки
    [many] { $n } зачисток
   *[other] { $n } зачистки
}
tally-rooms_at_par = { $n ->
    [one] { $n } зачистка
    [few] { $n } зачистки
    [many] { $n } зачисток
   *[other] { $n } зачистки
} с нормой
tally-rooms_cleared_dry = { $n ->
    [one] { $n } зачистка
    [few] { $n } зачистки
    [many] { $n } зачисток
   *[other] { $n } зачистки
} с опустевшей пушкой
tally-seconds = { $n ->
    [one] { $n } секунда
    [few] { $n } секунды
    [many] { $n } секунд
   *[other] { $n } секунды
} боя
tally-hot_seconds = { $n ->
    [0] без накала
    [one] { $n } секунда накала
    [few] { $n } секунды накала
    [many] { $n } секунд накала
   *[other] { $n } секунды накала
}
tally-coins = { $n ->
    [one] { $n } монета
    [few] { $n } монеты
    [many] { $n } монет
   *[other] { $n } монеты
} дохода
tally-kills = { $n ->
    [0] без убийств
    [one] { $n } убийство
    [few] { $n } убийства
    [many] { $n } убийств
   *[other] { $n } убийства
}
tally-volley_kills = { $n ->
    [one] { $n } убийство
    [few] { $n } убийства
    [many] { $n } убийств
   *[other] { $n } убийства
} одним выстрелом
tally-longest_chain = { $n ->
    [one] { $n } убийство
    [few] { $n } убийства
    [many] { $n } убийств
   *[other] { $n } убийства
} в одной серии
tally-shots = { $n ->
    [0] без выстрелов
    [one] { $n } выстрел
    [few] { $n } выстрела
    [many] { $n } выстрелов
   *[other] { $n } выстрела
}
tally-rams = { $n ->
    [0] без таранов
    [one] { $n } таран
    [few] { $n } тарана
    [many] { $n } таранов
   *[other] { $n } тарана
}
tally-shutdowns = { $n ->
    [0] без отключений
    [one] { $n } отключение
    [few] { $n } отключения
    [many] { $n } отключений
   *[other] { $n } отключения
}
tally-bullets = { $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
} к концу боя
tally-casts = { $n ->
    [0] без заклинаний
    [one] { $n } заклинание
    [few] { $n } заклинания
    [many] { $n } заклинаний
   *[other] { $n } заклинания
}
tally-releases = { $n ->
    [one] { $n } призыв
    [few] { $n } призыва
    [many] { $n } призывов
   *[other] { $n } призыва
} силы бога
tally-built = { $n ->
    [0] без построек
    [one] { $n } постройка
    [few] { $n } постройки
    [many] { $n } построек
   *[other] { $n } постройки
}
tally-cards = { $n ->
    [0] без карт
    [one] { $n } взятая карта
    [few] { $n } взятые карты
    [many] { $n } взятых карт
   *[other] { $n } взятые карты
}
tally-weapons = { $n ->
    [0] без нового оружия
    [one] { $n } карта оружия
    [few] { $n } карты оружия
    [many] { $n } карт оружия
   *[other] { $n } карты оружия
}
tally-fusions = { $n ->
    [one] { $n } слияние
    [few] { $n } слияния
    [many] { $n } слияний
   *[other] { $n } слияния
}
tally-evolutions = { $n ->
    [one] { $n } эволюция
    [few] { $n } эволюции
    [many] { $n } эволюций
   *[other] { $n } эволюции
}
tally-curses = { $n ->
    [0] без проклятий
    [one] { $n } проклятие
    [few] { $n } проклятия
    [many] { $n } проклятий
   *[other] { $n } проклятия
}
tally-companions = { $n ->
    [one] { $n } спутник
    [few] { $n } спутника
    [many] { $n } спутников
   *[other] { $n } спутника
}
tally-kin = { $n ->
    [one] { $n } карта
    [few] { $n } карты
    [many] { $n } карт
   *[other] { $n } карты
} одного семейства
tally-families = { $n ->
    [one] { $n } карта
    [few] { $n } карты
    [many] { $n } карт
   *[other] { $n } карты
} разных семейств
tally-drones_won = { $n ->
    [one] { $n } дрон
    [few] { $n } дрона
    [many] { $n } дронов
   *[other] { $n } дрона
} с победой
tally-pars_met = { $n ->
    [one] { $n } комната
    [few] { $n } комнаты
    [many] { $n } комнат
   *[other] { $n } комнаты
} с нормой за всё время
tally-stages_cleared = { $n ->
    [one] { $n } этап пройден
    [few] { $n } этапа пройдено
    [many] { $n } этапов пройдено
   *[other] { $n } этапа пройдено
}
tally-bosses_met = { $n ->
    [one] { $n } вид
    [few] { $n } вида
    [many] { $n } видов
   *[other] { $n } вида
} боссов в кодексе
tally-recipes_found = { $n ->
    [one] { $n } рецепт найден
    [few] { $n } рецепта найдено
    [many] { $n } рецептов найдено
   *[other] { $n } рецепта найдено
}
tally-sectors_won = { $n ->
    [one] { $n } сектор
    [few] { $n } сектора
    [many] { $n } секторов
   *[other] { $n } сектора
} за одну кампанию
tally-campaigns_won = { $n ->
    [one] { $n } победа
    [few] { $n } победы
    [many] { $n } побед
   *[other] { $n } победы
} в кампании

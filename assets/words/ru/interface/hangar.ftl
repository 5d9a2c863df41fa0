title-motto = За всё платят патронами или нагревом.
title-play = В бой
title-together = Вместе
title-quit = Выход
title-continue = Далее · { $place }
title-continue-mode = Далее: { LOWER($mode) } · { $place }
title-pact-level = Пакты · { $level }
title-pacts-locked = Пройди испытание, и откроются пакты.
title-tier-locked = сперва победа: { LOWER($tier) }
title-tier-traits = +{ $n ->
    [one] { $n } черта
    [few] { $n } черты
    [many] { $n } черт
   *[other] { $n } черты
}
title-tier-coins = { $percent }% монет
modes-trial = Зачисти все комнаты одну за другой.
modes-campaign = Захвати мир и сохрани добычу.
modes-endless = После финала мутации копятся.
modes-daily = Один сид и одна оснастка на всех. Без монет.
modes-stage = Комната на очки. Без монет.
modes-day = Бой дня · { $day }
modes-sectors = Секторы: { $won } из { $all }
modes-continue = Далее
modes-race = Гонка с рекордом дня
seed-title = Ввод сида
stages-note = Одна комната на очки, с готовой сборкой и без монет. Норма открывает следующую.
stages-race = Гонка с призраком лучшего забега.
stages-locked = Норма в { $room }
stages-no-score = Нет очков
seed-note = Годится любой текст. Тот же сид даст те же волны, карты и мир.
seed-erase = Сброс
seed-paste = Вставка
seed-copy = Копия
seed-no-text = В буфере обмена нет текста.
seed-too-long = Не вставить: в сиде до { $n ->
    [one] { $n } символа
    [few] { $n } символов
    [many] { $n } символов
   *[other] { $n } символа
}.
seed-none = Копировать нечего.
seed-copied = Сид скопирован.
shop-refunds = Возврат
shop-ranks = Ранги
shop-spells = Заклин.
shop-perks = Навыки
shop-drones = Дроны
shop-refund = Вернуть
shop-done = ОК
shop-no-refunds = Пока забег отложен, возврата нет.
shop-feat = Подвиг
shop-chosen = Взято
shop-own = Есть
shop-max = Макс
shop-slot = Ячейка
shop-slot-help = Активному заклинанию нужна ячейка, одному пассивному не нужна. Меняй их в Оснастке.
shop-slots = У тебя { $owned } из { $most }
shop-buy = Купить
shop-short = ещё { $n }
trade-earn = Подвиг «{ $feat }»: { $goal }.
trade-next-run = Это для нового забега, а не для отложенного.
trade-replaced = Возврат: { $old }. На замену: { $new }.
trade-slot-empty = Возврат: { $old }. Ячейка пуста.
trade-not-replaced = Возврат: { $old }. Замены нет.
trade-swap = Куплено: { $name }. Выбери в Оснастке.
trade-needs-slot = { $name }: чтобы творить, нужна ячейка.
loadout-no-slots = Активным нужна ячейка из лавки
loadout-slots = Ячейки: { $filled } из { $slots }. Пассивному ячейка не нужна
loadout-god = Бог: { LOWER($school) }
loadout-release = За { $n ->
    [one] { $n } заклинание
    [few] { $n } заклинания
    [many] { $n } заклинаний
   *[other] { $n } заклинания
}
loadout-orbs = Первая сфера, на { $seconds } с: { $power }. Следующие: { $orb }.
pacts-hint = Пакты усложняют испытание и марафон. Нажми на пакт, чтобы поднять ранг.
pacts-clear = Сброс
pacts-level = Уровень { $level }/{ $highest }
pacts-best = Рекорд: { $level }
pacts-prize = за победу на этом уровне
pacts-no-prize = Лишь за новый уровень
pacts-taken = Взят · { $n ->
    [one] { $n } уровень
    [few] { $n } уровня
    [many] { $n } уровней
   *[other] { $n } уровня
}
pacts-not-taken = Не взят · { $n ->
    [one] { $n } уровень
    [few] { $n } уровня
    [many] { $n } уровней
   *[other] { $n } уровня
}
pacts-rank = Ранг { $rank } из { $ranks }
pacts-each-rank = За ранг +{ $n ->
    [one] { $n } уровень
    [few] { $n } уровня
    [many] { $n } уровней
   *[other] { $n } уровня
}: { $figures }
feats-tally = Есть { $earned } из { $all }
feats-collect = Забрать { $coins }
feats-earned = Есть
feats-paint = Окрас
feats-no-paint = Нет
codex-enemies = Враги
codex-traits = Черты
codex-technologies = Технологии
codex-recipes = Рецепты
codex-hint = Выбери то, что уже встречалось, и прочти.
codex-tally = Есть { $met } из { $all }
codex-unknown = Загадка
codex-not-met = Ещё не встречалось.
codex-bonus = Бонусная цель
codex-avoid = Не трогать
codex-monolith = Монолит
codex-enemy = Здоровье { $health } · очки { $score }
codex-trait = Черта
records-history = История
records-best = Топ
records-teams = Отряды
records-worlds = Миры
records-no-worlds = Здесь будут выигранные кампании.
records-no-pacts = Здесь будет высший уровень пактов каждого дрона.
records-no-teams = Здесь будут забеги с друзьями и ботами.
records-no-runs = Здесь будут прошлые забеги и их повторы.
records-pact-level = За каждый новый уровень дрону платят один раз.
records-race = Гонка с призраком: тот же сид и тот же старт.
records-no-replay = Повтора уже нет · { $details }
records-cause = причина: { LOWER($killer) }
records-seed = сид { $seed }
records-pin = Закреплённый забег и его повтор не удаляются из истории.
records-pin-unsaved = Без сохранения метка пропадёт.
records-pin-no-replay = Закреплённый забег останется в истории, но его повтора уже нет.
result-sector-won = Сектор { $sector } взят
result-sector-lost = Сектор { $sector } сдан
result-won = Победа
confirm-keep = Оставить
confirm-new-run = Новый забег?
confirm-run-ends = Отложенный забег (комната { $room }) прервётся.
confirm-mission-ends = Отложенный забег (сектор { $sector }) прервётся.
confirm-daily-ends = Отложенный бой дня ({ $day }, комната { $room }) прервётся.
confirm-coins-kept = Добытые в нём монеты останутся.
confirm-coins-lost = Добытые в нём монеты не сохранятся.
confirm-endless = Дальше в марафон?
go-on = Далее
confirm-campaign = Новая кампания?
confirm-won-campaign = Этот мир пропадёт. Победа останется в Рекордах.
confirm-open-campaign = Секторы и технологии пропадут. Монеты не тратятся.
confirm-anew = Заново
confirm-abandon-run = Бросить забег?
confirm-defeat = Это поражение.
confirm-abandon = Бросить
confirm-remove-mod = Удалить мод?
confirm-mod-gone = Чтобы вернуть, нужен его файл. Профиль модов и забеги останутся.
confirm-remove = Удалить

language-name = Русский
number-thousands = { "\u00A0" }
number-decimal = ,
list-and = { $first } и { $second }
list-or = { $first } или { $second }
count-attempts = { $n ->
    [one] { $n } попытка
    [few] { $n } попытки
    [many] { $n } попыток
   *[other] { $n } попытки
}
count-bullets = { $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
}
count-coins = { $n ->
    [one] { $n } монета
    [few] { $n } монеты
    [many] { $n } монет
   *[other] { $n } монеты
}
count-monoliths = { $n ->
    [one] { $n } монолит
    [few] { $n } монолита
    [many] { $n } монолитов
   *[other] { $n } монолита
}
count-relics = { $n ->
    [one] { $n } реликвия
    [few] { $n } реликвии
    [many] { $n } реликвий
   *[other] { $n } реликвии
}
count-rerolls = { $n ->
    [one] { $n } пересдача
    [few] { $n } пересдачи
    [many] { $n } пересдач
   *[other] { $n } пересдачи
}
count-sectors = { $n ->
    [one] { $n } сектор
    [few] { $n } сектора
    [many] { $n } секторов
   *[other] { $n } сектора
}
count-trials = { $n ->
    [one] { $n } испытание
    [few] { $n } испытания
    [many] { $n } испытаний
   *[other] { $n } испытания
}
count-wins = { $n ->
    [one] { $n } победа
    [few] { $n } победы
    [many] { $n } побед
   *[other] { $n } победы
}
count-worlds = { $n ->
    [one] { $n } мир
    [few] { $n } мира
    [many] { $n } миров
   *[other] { $n } мира
}
count-of = { $done } из { $all }
mode-trial = Испытание
mode-campaign = Кампания
mode-endless = Марафон
mode-daily = Бой дня
mode-stage = Этап
attribute-health = Здоровье
attribute-damage = Урон
attribute-speed = Скорость
mutation-health = Броня
mutation-damage = Шипы
mutation-speed = Крылья
kind-weapon = Оружие
kind-building = Постройка
kind-relic = Реликвия
kind-spell = Заклинание
kind-perk = Навык
kind-drone = Дрон
kind-fusion = Слияние
kind-evolution = Эволюция
kind-curse = Проклятие
kind-companion = Спутник
kind-active-spell = { $school } · актив
kind-passive-spell = { $school } · пассив
back = Назад
shop = Лавка
campaign = Кампания
new-run = Новый забег
records = Рекорды
settings = Настройки
loadout = Оснастка
codex = Кодекс
mods = Моды
feats = Подвиги
pacts = Пакты
modes = Режимы
hangar = Ангар
stages = Этапы
download-replay = Скачать повтор
resume = К игре
leave = Выйти
save-and-leave = Отложить забег
on = Вкл
off = Выкл
page = Стр. { $page } из { $pages }
world-won = Мир взят
sector = Сектор { $sector }
room = Комната { $room }
number = { $n }
percent = { $n }%
first-room-forfeit = Комната 1 не даст монет до гибели или комнаты 3
par-met = В норме: { $score } из { $par }
par-missed = Ниже нормы: { $score } из { $par }
par-is-set = { $verdict }, задано таблицами
at-room = комната { $room }
at-sector = сектор { $sector }

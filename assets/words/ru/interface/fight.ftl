banner-restart = Держи: заново
banner-for-you = { $bonus } тебе
banner-for-everyone = { $bonus } всем
banner-monoliths = Разбей { $n ->
    [one] { $n } монолит
    [few] { $n } монолита
    [many] { $n } монолитов
   *[other] { $n } монолита
}
banner-mutation = Враги ({ LOWER($mutation) }): { $gain }
banner-final = Финал
banner-pad = На площадку
victory = Победа
sector-won = Сектор взят
banner-cleared = Зачищено
banner-shutdown = Ядро отключено
banner-shutdown-detail = Ни форсажа, ни оружия, пока не остынет
banner-overtime = Овертайм
banner-overtime-warning = Рань врага, или арена ранит тебя
banner-overtime-hurting = Рань врага, и это пройдёт
banner-online = Ядро в строю
banner-online-detail = Оружие оживает
banner-overheating = Перегрев
banner-overheating-detail = Отпусти форсаж
banner-unpaid = Комната без монет
banner-unpaid-detail = Они вернутся после гибели или выхода в комнату 3
banner-boss = Тревога
core-cool = Ядро
core-hot = Накал
core-down = Откл.
core-boot = Пуск
core-chain = Серия { $n }
hud-dry = Мало патронов · тарань!
hud-set-par = { $score } зад.
race-ahead = отрыв { $seconds } с
race-behind = позади на { $seconds } с
race-score = { $sign }{ $n ->
    [one] { $n } очко
    [few] { $n } очка
    [many] { $n } очков
   *[other] { $n } очка
}
race-outlasted = Призрак выбыл
viewer-rate = { $rate }x
viewer-menu = Меню
viewer-take-over = За штурвал
lesson-move = Лети на площадку, и начнётся бой
lesson-fire = Стреляй метко: улучшения тоже за патроны
lesson-thrust = Дай форсаж, но отпусти до перегрева ядра
lesson-ram = Тарань врага: бережёт патроны, но греет ядро
lesson-hot = Держи форсаж до накала: снаряды будут бить сильнее
lesson-chain = Убивай при накале: серия даёт очки и патроны
lesson-salvage = Мало патронов: таран выбивает по одному
lesson-cast = Твори заклинание. Оно даёт нагрев
lesson-orbs = Заклинание даёт сферу. Собери все, и придёт сила бога
lesson-build = Ставь постройку. Она стоит патронов
lesson-monolith = Найди монолиты на карте. Каждый даёт патроны и карту
lesson-guard = Монолит запечатан. Убей его охрану
lesson-block = Бей блоки: в них улучшения на всю миссию
lesson-par = Убивай быстро: за норму справа вверху дают больше карт
lesson-bonus = Поймай золотого, пока не ушёл: это патроны и очки
lesson-avoid = Не стреляй в зелёного: пропусти, и он тебя вылечит
lesson-shield = Щиты держат снаряды спереди. Тарань
lesson-orb = В нише ждёт зелёная сфера здоровья. Подбери её
pause-title = Пауза
pause-leave-unsaved = Не сохранять
pause-quit = Выход
pause-abandon = Бросить забег
pause-race = Наперегонки
pause-seats = Места
sheet-title = Сводка
sheet-hint = Наведи на параметр или карту, чтобы узнать подробности.
sheet-healing = ещё +{ $n }
sheet-base = База
sheet-shop = Лавка
sheet-run = Забег
sheet-cards = Карты
sheet-total = Итого
sheet-ram = Таран
sheet-before-cards = { $amount } без карт
sheet-not-now = { $source } (не сейчас)
end-recording = Конец записи
end-recording-stops = Обрыв { $place }.
end-last-sector = Это был последний сектор кампании.
end-no-monolith = Монолитов { $place } больше нет.
end-linked = Соседние секторы открыты.
end-par-met = Норма!
end-par-missed = Ниже нормы
end-stage = Комната { $room } зачищена: { $score } при норме { $par }.
end-stage-tip = Чем раньше убьёшь, тем больше очков.
end-rooms = Зачищены все комнаты: { $n }
end-rooms-on-tier = Зачисток: { $n }, сложность { LOWER($tier) }
end-all-cleared = { $level ->
    [0] { $cleared }.
   *[other] { $cleared }, уровень пактов { $level }.
}
end-silence = Боги машин молчат.
end-abandoned = Брошено
end-left = Выход { $place }.
end-destroyed = Гибель
end-killed = Гибель { $place }: { $killer }.
killer-own_doing = своя же рука
killer-overtime = овертайм
killer-abandoned = выход
end-overtime-tip = Арена не тронет тебя, пока ты наносишь урон.
place-room = в комнате { $room }
place-room-of = в комнате { $room } из { $rooms }
place-sector = в секторе { $sector }
total-coins = монеты
total-banked = монеты в банк
total-unsaved = не сохранено
total-score = очки
total-kills = убито
total-time = в бою
end-again = Ещё раз
end-same-seed = Тот же сид
end-new-seed = Новый сид
end-map = Мир
end-watch-again = Ещё раз
end-ending = Финал
chart-room = Комн.
chart-bullets = Патроны
chart-health = Здоровье
chart-mutation = Мутация
chart-cards = Карты
dealt-title = Урон
dealt-nothing = Урона не было.
dealt-rams = Таран
dealt-gods = Боги
dealt-other = Прочее
film-rooms = { $n ->
    [one] { $n } комната зачищена
    [few] { $n } комнаты зачищены
    [many] { $n } комнат зачищено
   *[other] { $n } комнаты зачищены
}
film-pacts = Уровень пактов { $level }
film-sectors = { $n ->
    [one] { $n } сектор
    [few] { $n } сектора
    [many] { $n } секторов
   *[other] { $n } сектора
} за { $attempts ->
    [one] { $attempts } попытку
    [few] { $attempts } попытки
    [many] { $attempts } попыток
   *[other] { $attempts } попытки
}
film-skip = Далее
film-onward = Вперёд

pact-lean_times = Голодный паёк
    .sentence = Комнаты дают меньше <bullets>патронов</bullets>, так что чаще тарань и экономь на улучшениях.

pact-thin_hull = Тонкий корпус
    .sentence = Каждый удар отнимает у тебя больше <health>здоровья</health>.

pact-small_core = Малое ядро
    .sentence = Форсаж, тараны и заклинания дают больше <heat>нагрева</heat>.

pact-quick_march = Марш-бросок
    .sentence = Враги так быстры, что пятиться бесполезно.

pact-champions = Гвардия
    .sentence = Элитные враги приходят с обычными волнами.

pact-short_reach = Руки коротки
    .sentence = Твои снаряды летят недалеко, так что драться придётся вблизи.

pact-last_words = Последнее слово
    .sentence = Убитые стреляют на прощание, так что не стой на месте.

pact-eggshells = Скорлупа
    .sentence = Врагам порой нипочём снаряд, но от <ram>тарана</ram> им не спастись.

pact-cold_iron = Холодное оружие
    .sentence = Без <heat>накала</heat> твоя пушка едва царапает.

pact-rising_tide = Прилив
    .sentence = Чем дольше идёт бой в комнате, тем он опаснее.

pact-torn_pockets = Дырявый карман
    .sentence = От каждого удара ты теряешь <bullets>патроны</bullets>.

pact-open_wounds = Открытые раны
    .sentence = <health>Здоровье</health> не вернуть почти ничем, кроме улучшения.

pact-usury = Обдираловка
    .sentence = Улучшения стоят больше <bullets>патронов</bullets>.

pact-bare_shelves = Дефицит
    .sentence = В хранилище меньше выбор.

pact-strange_blood = Дурная кровь
    .sentence = В каждой комнате у врагов появляется лишняя черта.

pact-no_quarter = Без пощады
    .sentence = Боссы атакуют чаще, а под конец у них есть лишняя фаза.

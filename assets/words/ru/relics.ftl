relic-twin_feed = Двойная подача
    .sentence = Пушка бесплатно выпускает больше снарядов, но каждый из них слабее.

relic-tail_gun = Хвостовая пушка
    .sentence = Пушка бесплатно стреляет ещё и назад.

relic-splinter = Щепки летят
    .sentence = Убив врага, снаряд делится на несколько новых.

relic-rubber_rounds = Резиновые пули
    .sentence = Твои снаряды отскакивают от стен и врагов.

relic-lodestone = Магнетизм
    .sentence = Твои снаряды сворачивают к врагам.

relic-snowball = Снежный ком
    .sentence = Твои снаряды на лету растут и набирают силу.

relic-big_bore = Крупный калибр
    .sentence = Твои снаряды огромны, бьют сильнее и отбрасывают врагов.

relic-gravity_well = Воронка
    .sentence = Твои снаряды затягивают и давят врагов.

relic-flak_rounds = Разрывные пули
    .sentence = Твои снаряды взрываются при попадании.

relic-napalm = Напалм
    .sentence = Попадания оставляют лужи огня, которые <burn>поджигают</burn> врагов.

relic-live_wire = Оголённый провод
    .sentence = Твои снаряды на лету жалят разрядами ближних врагов.

relic-point_defence = Перехватчик
    .sentence = Твои снаряды на лету сбивают вражеские.

relic-spiked_prow = Шипастый нос
    .sentence = Твои <ram>тараны</ram> сильнее, а удары спереди ранят меньше.

relic-shockwave = Ударная волна
    .sentence = <ram>Таран</ram> вызывает взрыв, который <slow>замедляет</slow> врагов.

relic-momentum = Инерция
    .sentence = Каждый <ram>таран</ram> или убийство на время ускоряет тебя и усиливает <ram>тараны</ram>.

relic-scrap_magnet = Сбор металлолома
    .sentence = С врагов, убитых <ram>тараном</ram>, падают <bullets>патроны</bullets>.

relic-impact_sink = Амортизатор
    .sentence = <ram>Таран</ram> или удар по тебе снимает <heat>нагрев</heat> и на миг даёт щит.

relic-crumple_zone = Бампер
    .sentence = На <ram>форсаже</ram> ты получаешь меньше урона.

relic-slingshot = Праща
    .sentence = Чем быстрее ты летишь, тем выше твой урон.

relic-bow_wave = Волнорез
    .sentence = На <ram>форсаже</ram> ты гонишь перед собой волну, которая ранит врагов.

relic-redline = Красная зона
    .sentence = При <heat>накале</heat> твой урон выше.

relic-boiler = Паровой котёл
    .sentence = При <heat>накале</heat> пушка стреляет быстрее и дешевле.

relic-meltdown = Белое каление
    .sentence = При <heat>накале</heat> ты опаляешь всех врагов рядом.

relic-thermal_armour = Термоброня
    .sentence = При <heat>накале</heat> ты получаешь меньше урона.

relic-radiator = Радиатор
    .sentence = При <heat>накале</heat> твой <heat>нагрев</heat> растёт медленнее, а спадает быстрее.

relic-heat_exchanger = Теплообменник
    .sentence = Убийства снимают <heat>нагрев</heat>, когда он высок.

relic-afterburner = Огненный шлейф
    .sentence = <ram>Форсаж</ram> оставляет след, который <burn>поджигает</burn> и <slow>замедляет</slow> врагов.

relic-thermocouple = Термопара
    .sentence = При <heat>накале</heat> стрельба превращает нагрев в луч, бьющий <shock>током</shock>.

relic-chain_drive = Цепная реакция
    .sentence = Каждое убийство в <heat>серии при накале</heat> повышает твой урон.

relic-flashover = Вспышка
    .sentence = Когда начинается <heat>накал</heat>, кольцо огня <burn>поджигает</burn> врагов.

relic-blowout = Сорванный клапан
    .sentence = <heat>Отключение</heat> вызывает огромный взрыв и даёт тебе щит.
    .flavour = Так и было задумано.

relic-keen_optics = Зоркий глаз
    .sentence = Ты чаще наносишь <critical>криты</critical>, а их урон выше обычного.

relic-shrapnel = Шрапнель
    .sentence = Твои <critical>криты</critical> вызывают взрыв.

relic-tungsten_core = Вольфрамовые пули
    .sentence = Твои снаряды бьют сильнее и пробивают врагов насквозь.

relic-steady_hand = Твёрдая рука
    .sentence = Каждое попадание повышает твой урон, пока ты не промахнёшься.

relic-patience = Выдержка
    .sentence = Продержись немного без урона, и <critical>криты</critical> станут чаще.

relic-brass_catcher = Гильзосборник
    .sentence = С застреленных врагов порой падают <bullets>патроны</bullets>.

relic-last_round = Последний патрон
    .sentence = Твой урон выше, когда <bullets>патроны</bullets> на исходе.

relic-prefab = Типовой проект
    .sentence = Твои <building>постройки</building> стоят меньше <bullets>патронов</bullets>.

relic-overclock = Разгон
    .sentence = Твои <building>постройки</building> работают быстрее.

relic-spare_parts = Запчасти
    .sentence = Можно ставить больше <building>построек</building> сразу, и они дешевле.

relic-demolition = Под снос
    .sentence = Разрушаясь, твои <building>постройки</building> взрываются.

relic-fortify = Укрепрайон
    .sentence = Твои <building>постройки</building> служат дольше, а каждая новая даёт тебе щит.

relic-field_link = Родные стены
    .sentence = Рядом со своей <building>постройкой</building> ты наносишь больше урона, а получаешь меньше.

relic-tinder = Огниво
    .sentence = Твои попадания порой <burn>поджигают</burn> врагов.

relic-ember_heart = Пылкое сердце
    .sentence = Убитые тобой враги порой взрываются и <burn>поджигают</burn> других.

relic-venom_tips = Ядовитое жало
    .sentence = Твои попадания порой <poison>отравляют</poison> врагов.

relic-contagion = Зараза
    .sentence = <poison>Отравленные</poison> враги, погибая, передают <poison>яд</poison> другим.

relic-cold_snap = Заморозки
    .sentence = Твои попадания порой <slow>замедляют</slow> врагов.

relic-brittle = Тонкий лёд
    .sentence = Твои попадания наносят больше урона <slow>замедленным</slow> врагам.

relic-static_charge = Статика
    .sentence = Твои попадания порой бьют врага <shock>током</shock>, и тот перескакивает на других.

relic-catalyst = Катализатор
    .sentence = <poison>Недуги</poison> врагов длятся дольше, а <burn>горящие</burn> получают больше урона.

relic-prayer_wheel = Чётки
    .sentence = Попадания ускоряют перезарядку <spell>заклинаний</spell> и снимают <heat>нагрев</heat>.

relic-zeal = Рвение
    .sentence = <spell>Сила бога</spell> бьёт врагов взрывом, снимает <heat>нагрев</heat> и перезаряжает <spell>заклинания</spell>.

relic-reliquary = Святые мощи
    .sentence = <spell>Сила бога</spell> длится дольше, а в начале даёт щит и лечит.

relic-tithe = Десятина
    .sentence = Призыв <spell>силы бога</spell> даёт <bullets>патроны</bullets>.

relic-cold_ritual = Хладный обряд
    .sentence = <spell>Заклинания</spell> дают меньше <heat>нагрева</heat> и <slow>замедляют</slow> врагов вокруг.

relic-echo = Эхо
    .sentence = Каждое <spell>заклинание</spell> ещё и выпускает самонаводящиеся огоньки.

relic-halo = Ореол
    .sentence = Каждое <spell>заклинание</spell> ещё и окружает тебя кружащими клинками.

relic-bandolier = Патронташ
    .sentence = Зачистка комнаты даёт больше <bullets>патронов</bullets>.

relic-nanites = Наноботы
    .sentence = Зачистка комнаты <health>лечит</health> тебя.

relic-reactive_armour = Активная броня
    .sentence = Когда тебя ранят, взрыв отбрасывает врагов и сбивает их снаряды.

relic-hoarder = Плюшкин
    .sentence = Чем больше у тебя <bullets>патронов</bullets>, тем выше твой урон.

relic-interest = Проценты
    .sentence = Зачистка комнаты даёт проценты с твоего запаса <bullets>патронов</bullets>.

relic-last_stand = Последний рубеж
    .sentence = Чем меньше у тебя <health>здоровья</health>, тем выше твой урон.

relic-leech_rounds = Пули-пиявки
    .sentence = С убитых врагов порой падает <health>здоровье</health>.

relic-deflector = Отражатель
    .sentence = Щит перед тобой отражает вражеские снаряды.

relic-carousel = Карусель
    .sentence = Пушка порой бесплатно выпускает кольцо снарядов.

relic-wingman = Ведомый
    .sentence = Маленький истребитель летит за тобой и стреляет по врагам.

relic-warden = Страж
    .sentence = Вокруг тебя кружит шар, сбивая снаряды и толкая врагов.

relic-hound = Гончая
    .sentence = Робопёс догоняет и кусает врагов.
    .flavour = Хороший мальчик.

relic-stoker = Кочегар
    .sentence = Помощник мечет огонь при <heat>накале</heat> и остужает тебя на грани <heat>отключения</heat>.

relic-sealed_core = Запаянное ядро
    .sentence = Твой урон выше, но <cost>ядро не остывает</cost> до убийства или отключения.
    .flavour = Ни щелей, ни сомнений.

relic-siege_rounds = Осадные снаряды
    .sentence = Твои снаряды становятся бомбами, но <cost>стрельба медленнее и дороже</cost>.

relic-glass_hull = Стеклянный корпус
    .sentence = Твой урон намного выше, но <cost>здоровья намного меньше</cost>.
    .flavour = Не кантовать.

relic-leaky_magazine = Худой магазин
    .sentence = Пушка стреляет быстрее и дешевле, но <cost>патроны утекают</cost>.

relic-anchor = Якорь
    .sentence = Твои снаряды и <ram>тараны</ram> намного сильнее, но <cost>ты летаешь медленнее</cost>.

relic-war_drum = Боевой барабан
    .sentence = С убитых порой падают <bullets>патроны</bullets>, но <cost>враги движутся быстрее</cost>.
    .flavour = Им тоже слышно.

relic-sawn_off = Обрез
    .sentence = Пушка выпускает больше снарядов, но <cost>они слабее и летят недалеко</cost>.

relic-fever = Горячка
    .sentence = Чем выше <heat>нагрев</heat>, тем выше урон, но <cost>стрельба греет ядро</cost>.

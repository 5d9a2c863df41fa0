relic-comet = Комета
    .sentence = При <heat>накале</heat> <ram>форсаж</ram> делает тебя огненным шаром, а <ram>тараны</ram> вызывают взрыв.
    .flavour = Загадай желание.

relic-bayonet = Штык
    .sentence = Форсаж рядом с врагом или <ram>таран</ram> даёт бесплатный залп веером.
    .flavour = Пуля дура, штык молодец.

relic-drop_forge = Штамповка
    .sentence = <ram>Таран</ram> бесплатно ставит <building>турель</building>.
    .flavour = Куй, пока горячо.

relic-wrecking_ball = Шар-баба
    .sentence = <ram>Таран</ram> или убийство на форсаже швыряет лом, который <slow>замедляет</slow> и <poison>отравляет</poison>.
    .flavour = Передай другому.

relic-thunder_charge = Громобой
    .sentence = <spell>Заклинания</spell> и <ram>тараны</ram> бьют цепной молнией, а таран перезаряжает заклинания.
    .flavour = Стучите, и вам громыхнут.

relic-sunspear = Копьё солнца
    .sentence = При <heat>накале</heat> твои <critical>криты</critical> выпускают луч, который <burn>поджигает</burn>.
    .flavour = Остро заточенный полдень.

relic-furnace_grid = Теплосеть
    .sentence = <heat>Накал</heat> ставит <building>турель</building>, а твои <building>постройки</building> плюются огнём.
    .flavour = Отопление дали.

relic-wildfire = Пожар
    .sentence = При <heat>накале</heat> попадания <burn>поджигают</burn>, а горящие, погибая, сеют огонь и <bullets>патроны</bullets>.
    .flavour = Была бы искра.

relic-burnt_offering = Всесожжение
    .sentence = <spell>Заклинание</spell> при <heat>накале</heat> обрушивает огненный дождь туда, куда ты целишься.
    .flavour = Боги любят с корочкой.

relic-fire_control = Наводчик
    .sentence = Убийства ставят <building>турели</building>, а <building>постройки</building> бьют лучами по тем, в кого ты попадаешь.
    .flavour = Принято единогласно.

relic-shatter = Вдребезги
    .sentence = Застреленные враги с <poison>недугом</poison> разлетаются ледяными осколками.
    .flavour = Собери сам.

relic-reckoning = Высший суд
    .sentence = Твои <critical>криты</critical> обрушивают на врага столп света.
    .flavour = Обжалованию не подлежит.

relic-fumigator = Фумигатор
    .sentence = <building>Постройки</building> источают <poison>яд</poison>, а убийства врагов с <poison>недугом</poison> ставят <building>турели</building>.
    .flavour = После обработки проветрить.

relic-ley_lines = Линии силы
    .sentence = <spell>Заклинания</spell> ставят <building>турели</building>, а от <building>построек</building> к тебе тянутся лучи.
    .flavour = Соедини точки.

relic-soul_harvest = Мёртвые души
    .sentence = Враги с <poison>недугом</poison>, погибая, выпускают души-ищейки и перезаряжают <spell>заклинания</spell>.
    .flavour = Всё идёт в дело.

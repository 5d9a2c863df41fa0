building-turret = Турель
    .sentence = Ставит пушку, которая сама стреляет по врагам.

building-tesla_coil = Катушка Теслы
    .sentence = Ставит катушку, чей луч бьёт врагов <shock>током</shock>.

building-mine = Мина
    .sentence = Ставит мину, которая взрывается, когда враг рядом.

building-barricade = Баррикада
    .sentence = Ставит стену с шипами, которая не пускает снаряды и врагов.

building-coolant_pylon = Охладитель
    .sentence = Ставит пилон, который снимает твой <heat>нагрев</heat> и <slow>замедляет</slow> врагов.

building-decoy = Приманка
    .sentence = Ставит приманку, которая отвлекает врагов и жалит их.

building-sentry = Часовой
    .sentence = Пушка, которую строит за тебя другая карта.

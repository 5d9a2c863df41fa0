drone-wasp = Оса
    .sentence = Простой дрон без слабых мест.

drone-bull = Бык
    .sentence = Крепкий дрон со слабой пушкой, созданный для <ram>тарана</ram>.

drone-heron = Цапля
    .sentence = Хрупкий снайпер, который чаще наносит <critical>криты</critical>.

drone-ember = Уголёк
    .sentence = При <heat>накале</heat> он сильнее и быстрее.

drone-mason = Каменщик
    .sentence = Начинает с <building>турелью</building>, а его <building>постройки</building> дешевле, прочнее, и их больше.

drone-acolyte = Послушник
    .sentence = Его <spell>заклинания</spell> дают меньше <heat>нагрева</heat> и быстрее перезаряжаются.

drone-miser = Скряга
    .sentence = <bullets>Патроны</bullets> служат ему <health>здоровьем</health>: удары сначала отнимают их.

drone-shark = Акула
    .sentence = Быстро летает и мощно <ram>таранит</ram>, но <cost>не может остановиться</cost>.

drone-gemini = Близнецы
    .sentence = Стреляет из пары пушек сразу, но <cost>медленно остывает</cost>.

drone-kiln = Горн
    .sentence = Его пушка даёт <heat>нагрев</heat>, зато не тратит <bullets>патроны</bullets>.

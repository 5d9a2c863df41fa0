spell-mend = Исцеление
    .sentence = Мгновенно <health>лечит</health> тебя.

spell-smite = Кара
    .sentence = Бьёт светом туда, куда ты целишься.

spell-grace = Благодать
    .sentence = Убийства порой немного <health>лечат</health> тебя.

spell-cleave = Рассечение
    .sentence = Рубит врагов перед тобой.

spell-quake = Встряска
    .sentence = Отбрасывает и <slow>замедляет</slow> врагов вокруг.

spell-berserk = Берсерк
    .sentence = Раны повышают твой урон, а <ram>тараны</ram> ускоряют стрельбу.

spell-fireball = Огненный шар
    .sentence = Бросает шар огня, который взрывается и <burn>поджигает</burn>.

spell-meteor = Метеор
    .sentence = Обрушивает метеор туда, куда ты целишься.

spell-attunement = Резонанс
    .sentence = Каждое <spell>заклинание</spell> на время повышает твой урон.

spell-dash = Рывок
    .sentence = Ты бросаешься вперёд, и в пути тебя ничем не ранить.

spell-blink = Скачок
    .sentence = Ты переносишься туда, куда целишься, и появляешься со взрывом.

spell-slipstream = Попутный ветер
    .sentence = Ты летаешь быстрее, а <heat>нагрев</heat> медленнее растёт и скорее спадает.

spell-barrier = Барьер
    .sentence = На миг защищает от любых ударов.

spell-repulse = Отпор
    .sentence = Отбрасывает врагов и сбивает их снаряды.

spell-plating = Латы
    .sentence = Порой удар ранит тебя меньше.

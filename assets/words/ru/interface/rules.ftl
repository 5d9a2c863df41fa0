rule = { $trigger }: { $effects }
rule-at-attacker = { $rule } по атакующему
rule-at-nearest = { $rule } по ближайшему врагу рядом
rule-per-stack = { $rule } за каждый заряд
rule-cooldown = { $rule } (раз в { $seconds } с)
rule-most = { $rule } ({ $n ->
    [one] { $n } раз
    [few] { $n } раза
    [many] { $n } раз
   *[other] { $n } раза
} за комнату)
trigger-near = если враг близко
trigger-if = { $trigger } { $condition }
trigger-if-foe = { $trigger }, если враг { $condition }
trigger-chance = { $trigger }, шанс { $percent }%
trigger-buildings = { $trigger }, от каждой постройки
on-pulse = раз в { $seconds } с
on-start = вначале
on-expire = в конце
on-hit = за попадание
on-kill = за убийство
on-hurt = при ранении
on-death = при гибели
on-critical = за крит
on-miss = за промах
on-cast = за заклинание
on-release = за силу бога
on-build = за постройку
on-collapse = при гибели постройки
on-clear = за зачистку
on-run_hot = с началом накала
on-shutdown = при отключении
on-fire = за выстрел
on-shot_flight = в полёте снаряда
on-shot_hit = за попадание снаряда
on-shot_kill = за убийство снарядом
on-shot_bounce = за отскок
on-shot_end = в конце полёта
by-hit = за попадание ({ $means })
by-kill = за убийство ({ $means })
by-hurt = при ранении ({ $means })
by-death = при гибели ({ $means })
effect-beam = луч: { $payload }
effect-blast = { $payload } { $whom ->
    [you] тебе
    [others] другим врагам
    [allies] союзникам
    [all] всем
   *[foes] врагам
} рядом
effect-cone = { $payload } { $whom ->
    [you] тебе
    [others] другим врагам
    [allies] союзникам
    [all] всем
   *[foes] врагам
} впереди
effect-shove = отброс { $whom ->
    [you] тебя
    [others] других врагов
    [allies] союзников
    [all] всех
   *[foes] врагов
}
effect-chain = { $payload } цепью по { $n ->
    [one] { $n } врагу
    [few] { $n } врагам
    [many] { $n } врагам
   *[other] { $n } врага
}
effect-delayed = через { $seconds } с { $payload }
effect-patch = зона на { $seconds } с: { $payload }
effect-zones = { $zone }, в { $n ->
    [one] { $n } месте
    [few] { $n } местах
    [many] { $n } местах
   *[other] { $n } места
}
effect-summon = { LOWER($enemy) } x{ $n }
effect-heal = лечит { $n }
effect-heal-amount = лечит на { $amount }
effect-repair = лечит { $percent }%
effect-heat = { $sign }{ $n } нагрева
effect-ailment = { LOWER($status) }
effect-cure = снимает { LOWER($status) }
effect-for-a-time = { $bonus } на { $seconds } с
effect-for-the-room = { $bonus } на комнату
effect-stacking = { $effect }, копится до { $n }
effect-lose = всё теряется
effect-dash = рывок без урона на { $seconds } с
effect-erase = снос снарядов
effect-recharge = −{ $seconds } с перезарядки заклинаний
effect-bullets = +{ $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
}
effect-spend = −{ $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
}
effect-interest = +{ $percent }% твоих патронов
effect-teleport = перенос к прицелу
effect-vanish = исчезает
effect-split = делится на { $n ->
    [one] { $n } снаряд
    [few] { $n } снаряда
    [many] { $n } снарядов
   *[other] { $n } снаряда
} по { $percent }% урона
effect-volleys = { $n ->
    [one] { $n } залп
    [few] { $n } залпа
    [many] { $n } залпов
   *[other] { $n } залпа
} даром
effect-weak-volleys = { $n ->
    [one] { $n } залп
    [few] { $n } залпа
    [many] { $n } залпов
   *[other] { $n } залпа
} даром с { $percent }% урона
effect-pull = тянет врагов
effect-build = { LOWER($name) } даром

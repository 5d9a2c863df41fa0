figure-while = { $condition }: { $bonus }
figure-per = { $bonus } за { $step }, до { $n ->
    [one] { $n } раза
    [few] { $n } раз
    [many] { $n } раз
   *[other] { $n } раза
}
figure-solid = не пускает снаряды и тела
figure-lures = отвлекает врагов от тебя
figure-building = { $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
}, { $seconds } с, максимум { $most }
figure-spell = { $heat } нагрева, раз в { $seconds } с
figure-comes-with = в комплекте: { LOWER($name) }
figure-plain-drone = хорош во всём, но не лучший
per-bullets = { $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
} в запасе
per-heat = { $n } нагрева
per-speed = { $n } скорости
per-link = убийство в серии
per-chain = { $n ->
    [one] { $n } убийство
    [few] { $n } убийства
    [many] { $n } убийств
   *[other] { $n } убийства
} в серии
per-wounds = потерю { $n }% здоровья
amount-plain = { $n } урона
amount-damage = { $percent }% урона
amount-health = { $percent }% здоровья
amount-ram_damage = { $percent }% урона тарана
amount-heat = урон в { $percent }% нагрева
amount-shot = { $percent }% урона снаряда
amount-bullets = урон в { $percent }% твоих патронов
amount-speed = урон в { $percent }% твоей скорости
when-both = { $first } { $second }
when-wounded = со здоровьем ниже { $percent }%
when-unhurt = после { $seconds } с без ран
when-moving = в движении
when-still = после { $seconds } с покоя
when-status = с эффектом «{ LOWER($status) }»
when-stacks = с эффектом «{ LOWER($status) }» x{ $n }
when-ailing = с недугом
when-hot = при накале
when-of-a-wave = (кроме призванных)
when-heat-above = с нагревом выше { $heat }
when-bullets-below = с запасом до { $n ->
    [one] { $n } патрона
    [few] { $n } патронов
    [many] { $n } патронов
   *[other] { $n } патрона
}
when-bullets-above = с запасом выше { $n ->
    [one] { $n } патрона
    [few] { $n } патронов
    [many] { $n } патронов
   *[other] { $n } патрона
}
when-bullets-multiple = с числом патронов, кратным { $n }
when-thrusting = на форсаже
when-near-building = у постройки
means-any = удар
means-shot = снаряд
means-ram = таран
means-melee = удар вблизи
means-blast = взрыв
means-status = недуг
guard-every = любой { $means }
guard-one = один { $means }
guard-front = { $hits } спереди
guard-cooldown = { $hits } раз в { $seconds } с
guard-blocks = { $percent ->
    [100] блокирует { $hits }
   *[other] гасит на { $percent }% { $hits }
}
guard-reflects = { $percent ->
    [100] отражает { $hits }
   *[other] отражает на { $percent }% { $hits }
}
gun-shots = { $n ->
    [one] { $n } снаряд
    [few] { $n } снаряда
    [many] { $n } снарядов
   *[other] { $n } снаряда
}: { $payload }
path-orbit = по орбите
path-return = с возвратом
path-lob = навесом
path-instant = мгновенно
gun-charged = с полным зарядом
gun-homing = наведение
gun-short = вблизи
gun-pierces = пробивает { $n }
gun-bounces = { $n ->
    [one] { $n } отскок
    [few] { $n } отскока
    [many] { $n } отскоков
   *[other] { $n } отскока
}
gun-muzzle = у дула { $effects }
gun-trail = в полёте { $effects }
gun-bounce = при отскоке { $effects }
gun-kill = при убийстве { $effects }
gun-burst = затем { $effects }
gun-costs-bullets = Тратит { $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
}, раз в { $seconds } с
gun-costs-heat = Даёт { $heat } нагрева, раз в { $seconds } с
gun-costs-both = { $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
} и { $heat } нагрева, раз в { $seconds } с
gun-costs-nothing = Даром, раз в { $seconds } с

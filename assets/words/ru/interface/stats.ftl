figure-add = { $sign }{ $n } { $stat }
figure-percent = { $sign }{ $n }% { $stat }
stat-health = здоровья
stat-damage = урона
stat-speed = скорости
stat-attack_speed = темпа атаки
stat-damage_taken = уязвимости
stat-knockback_taken = отброса от ударов
stat-ram_damage = урона тарана
stat-cooling = остывания
stat-heating = нагрева
stat-ram_impact = силы тарана
stat-ram_heat = нагрева тарана
stat-shot_cost = цены выстрела
stat-pierce = к пробитию
stat-critical_chance = шанса крита
stat-critical_damage = урона крита
stat-regeneration = здоровья в секунду
stat-healing_allowance = лимита лечения
stat-spell_cooldown = времени перезарядки
stat-spell_heat = нагрева заклинаний
stat-power_duration = срока силы бога
stat-ailment_duration = срока недугов
stat-enemy_speed = скорости врагов
stat-building_cost = цены построек
stat-building_speed = темпа построек
stat-building_durability = прочности построек
stat-extra_buildings = к числу построек
stat-income = дохода
stat-coins = монет
stat-starting_bullets = патронов на старте
stat-spare_lives = запасных жизней
stat-rerolls = пересдач
stat-shot_damage = урона снаряда
stat-shot_size = размера снаряда
stat-shot_range = дальности
stat-shot_knockback = отброса
stat-shot_growth = роста снаряда
stat-bounces = отскоков
stat-homing = наведения
stat-extra_volleys = лишних залпов
stat-rear_volleys = залпов назад
stat-heat_per_bullet = нагрева за патрон
stat-idle_cooling = остывания вне отключения
stat-bullet_armour = брони патронов
stat-throttle = тяги
stat-extra_phases = лишних фаз
add-bounces = { $sign }{ $n ->
    [one] { $n } отскок
    [few] { $n } отскока
    [many] { $n } отскоков
   *[other] { $n } отскока
}
add-extra_phases = { $sign }{ $n ->
    [one] { $n } фаза
    [few] { $n } фазы
    [many] { $n } фаз
   *[other] { $n } фазы
}
add-extra_buildings = { $sign }{ $n ->
    [one] { $n } постройка
    [few] { $n } постройки
    [many] { $n } построек
   *[other] { $n } постройки
} сразу
add-extra_volleys = { $sign }{ $n ->
    [one] { $n } залп
    [few] { $n } залпа
    [many] { $n } залпов
   *[other] { $n } залпа
} даром
add-rear_volleys = { $sign }{ $n ->
    [one] { $n } залп
    [few] { $n } залпа
    [many] { $n } залпов
   *[other] { $n } залпа
} назад даром
add-spare_lives = { $sign }{ $n ->
    [one] { $n } жизнь
    [few] { $n } жизни
    [many] { $n } жизней
   *[other] { $n } жизни
} в запас
add-rerolls = { $sign }{ $n ->
    [one] { $n } пересдача
    [few] { $n } пересдачи
    [many] { $n } пересдач
   *[other] { $n } пересдачи
}
add-starting_bullets = { $sign }{ $n ->
    [one] { $n } патрон
    [few] { $n } патрона
    [many] { $n } патронов
   *[other] { $n } патрона
} на старте
add-critical_chance = { $sign }{ $n }% шанса крита
add-healing_allowance = { $sign }{ $n }% лимита лечения
add-shot_growth = { $sign }{ $n }% урона и размера снаряда за 100 пикселей пути
add-homing = { $sign }{ $n }° наведения в секунду
add-heat_per_bullet = { $n } нагрева вместо патрона
add-bullet_armour = каждый патрон гасит { $n } урона
add-throttle = скорость не ниже { $n }%

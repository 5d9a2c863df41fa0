### What a card can change. Each stands in `figure-add` or `figure-percent`, as in "+20% attack speed".

# $sign is + or −.
figure-add = { $sign }{ $n } { $stat }
figure-percent = { $sign }{ $n }% { $stat }
stat-health = health
stat-damage = damage
stat-speed = speed
stat-attack_speed = attack speed
stat-damage_taken = damage taken
stat-knockback_taken = knockback taken
stat-ram_damage = ram damage
stat-cooling = cooling
stat-heating = heating
stat-ram_impact = ram impact
stat-ram_heat = ram heat
stat-shot_cost = shot cost
stat-pierce = pierce
stat-critical_chance = critical chance
stat-critical_damage = critical damage
stat-regeneration = health a second
stat-healing_allowance = healing allowance
stat-spell_cooldown = spell cooldown
stat-spell_heat = spell heat
stat-power_duration = power duration
stat-ailment_duration = ailment duration
stat-enemy_speed = enemy speed
stat-building_cost = building cost
stat-building_speed = building speed
stat-building_durability = building durability
stat-extra_buildings = extra buildings
stat-income = income
stat-coins = coins
stat-starting_bullets = starting bullets
stat-spare_lives = spare lives
stat-rerolls = rerolls
stat-shot_damage = shot damage
stat-shot_size = shot size
stat-shot_range = shot range
stat-shot_knockback = knockback
stat-shot_growth = shot growth
stat-bounces = bounces
stat-homing = homing
stat-extra_volleys = extra volleys
stat-rear_volleys = rear volleys
stat-heat_per_bullet = heat per bullet
stat-idle_cooling = cooling unless shut down
stat-bullet_armour = bullet armour
stat-throttle = throttle
stat-extra_phases = extra phases

## In place of `figure-add`, for what is counted or has a unit

add-bounces = { $sign }{ $n ->
    [one] { $n } bounce
   *[other] { $n } bounces
}
add-extra_phases = { $sign }{ $n ->
    [one] { $n } phase
   *[other] { $n } phases
}
add-extra_buildings = { $sign }{ $n ->
    [one] { $n } building
   *[other] { $n } buildings
} at once
add-extra_volleys = { $sign }{ $n ->
    [one] { $n } free volley
   *[other] { $n } free volleys
}
add-rear_volleys = { $sign }{ $n ->
    [one] { $n } free volley
   *[other] { $n } free volleys
} backward
add-spare_lives = { $sign }{ $n ->
    [one] { $n } spare life
   *[other] { $n } spare lives
}
add-rerolls = { $sign }{ $n ->
    [one] { $n } reroll
   *[other] { $n } rerolls
}
add-starting_bullets = { $sign }{ $n ->
    [one] { $n } starting bullet
   *[other] { $n } starting bullets
}
add-critical_chance = { $sign }{ $n }% critical chance
add-healing_allowance = { $sign }{ $n }% healing allowance
add-shot_growth = { $sign }{ $n }% shot damage and size per 100 pixels flown
add-homing = { $sign }{ $n }° a second of homing
add-heat_per_bullet = { $n } heat in place of each bullet
add-bullet_armour = each bullet stops { $n } damage
add-throttle = never below { $n }% speed

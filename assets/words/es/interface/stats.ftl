figure-add = { $sign }{ $n } { $stat }
figure-percent = { $sign }{ $n }% { $stat }
stat-health = salud
stat-damage = daño
stat-speed = rapidez
stat-attack_speed = cadencia
stat-damage_taken = daño recibido
stat-knockback_taken = empuje recibido
stat-ram_damage = daño de embestida
stat-cooling = enfriamiento
stat-heating = calor ganado
stat-ram_impact = empuje al embestir
stat-ram_heat = calor al embestir
stat-shot_cost = gasto al disparar
stat-pierce = perforación
stat-critical_chance = prob. de crítico
stat-critical_damage = daño crítico
stat-regeneration = salud por segundo
stat-healing_allowance = límite de curación
stat-spell_cooldown = recarga de hechizos
stat-spell_heat = calor de hechizos
stat-power_duration = duración de poder
stat-ailment_duration = duración de aflicción
stat-enemy_speed = rapidez enemiga
stat-building_cost = precio de estructura
stat-building_speed = ritmo de estructura
stat-building_durability = aguante de estructura
stat-extra_buildings = estructuras extra
stat-income = ingresos
stat-coins = monedas
stat-starting_bullets = balas iniciales
stat-spare_lives = vidas extra
stat-rerolls = barajadas
stat-shot_damage = daño de disparo
stat-shot_size = tamaño de disparo
stat-shot_range = alcance
stat-shot_knockback = empuje
stat-shot_growth = aumento de disparo
stat-bounces = rebotes
stat-homing = rastreo
stat-extra_volleys = salvas extra
stat-rear_volleys = salvas traseras
stat-heat_per_bullet = calor por bala
stat-idle_cooling = enfriamiento salvo en apagón
stat-bullet_armour = blindaje de balas
stat-throttle = aceleración
stat-extra_phases = fases extra
add-bounces = { $sign }{ $n ->
    [one] { $n } rebote
   *[other] { $n } rebotes
}
add-extra_phases = { $sign }{ $n ->
    [one] { $n } fase
   *[other] { $n } fases
}
add-extra_buildings = { $sign }{ $n ->
    [one] { $n } estructura
   *[other] { $n } estructuras
} a la vez
add-extra_volleys = { $sign }{ $n ->
    [one] { $n } salva
   *[other] { $n } salvas
} gratis
add-rear_volleys = { $sign }{ $n ->
    [one] { $n } salva
   *[other] { $n } salvas
} gratis hacia atrás
add-spare_lives = { $sign }{ $n ->
    [one] { $n } vida
   *[other] { $n } vidas
} extra
add-rerolls = { $sign }{ $n ->
    [one] { $n } barajada
   *[other] { $n } barajadas
}
add-starting_bullets = { $sign }{ $n ->
    [one] { $n } bala inicial
   *[other] { $n } balas iniciales
}
add-critical_chance = { $sign }{ $n }% prob. de crítico
add-healing_allowance = { $sign }{ $n }% límite de curación
add-shot_growth = { $sign }{ $n }% daño y tamaño de disparo por 100 píxeles de vuelo
add-homing = { $sign }{ $n }°/s de rastreo
add-heat_per_bullet = { $n } de calor en vez de cada bala
add-bullet_armour = cada bala absorbe { $n } de daño
add-throttle = rapidez mínima del { $n }%

figure-add = { $sign }{ $n } { $stat }
figure-percent = { $sign }{ $n }% { $stat }
stat-health = Leben
stat-damage = Schaden
stat-speed = Tempo
stat-attack_speed = Angriffstempo
stat-damage_taken = Schaden erlitten
stat-knockback_taken = Rückstoß erlitten
stat-ram_damage = Rammschaden
stat-cooling = Kühlung
stat-heating = Erhitzung
stat-ram_impact = Rammwucht
stat-ram_heat = Rammhitze
stat-shot_cost = Schusskosten
stat-pierce = Durchschlag
stat-critical_chance = Krit-Chance
stat-critical_damage = Krit-Schaden
stat-regeneration = Leben pro Sekunde
stat-healing_allowance = Heilungslimit
stat-spell_cooldown = Zauberladezeit
stat-spell_heat = Zauberhitze
stat-power_duration = Göttermachtdauer
stat-ailment_duration = Leidensdauer
stat-enemy_speed = Gegnertempo
stat-building_cost = Baukosten
stat-building_speed = Bautentempo
stat-building_durability = Bau-Haltbarkeit
stat-extra_buildings = Extrabauten
stat-income = Ertrag
stat-coins = Münzen
stat-starting_bullets = Startkugeln
stat-spare_lives = Extraleben
stat-rerolls = Neu mischen
stat-shot_damage = Schussschaden
stat-shot_size = Schussgröße
stat-shot_range = Reichweite
stat-shot_knockback = Rückstoß
stat-shot_growth = Schusszuwachs
stat-bounces = Abpraller
stat-homing = Zielsuche
stat-extra_volleys = Extrasalven
stat-rear_volleys = Hecksalven
stat-heat_per_bullet = Hitze pro Kugel
stat-idle_cooling = Kühlung außer bei Notaus
stat-bullet_armour = Kugelpanzer
stat-throttle = Standgas
stat-extra_phases = Extraphasen
add-bounces = { $sign }{ $n } Abpraller
add-extra_phases = { $sign }{ $n ->
    [one] { $n } Phase
   *[other] { $n } Phasen
}
add-extra_buildings = { $sign }{ $n ->
    [one] { $n } Bau
   *[other] { $n } Bauten
} zugleich
add-extra_volleys = { $sign }{ $n ->
    [one] { $n } Gratissalve
   *[other] { $n } Gratissalven
}
add-rear_volleys = { $sign }{ $n ->
    [one] { $n } Gratissalve
   *[other] { $n } Gratissalven
} nach hinten
add-spare_lives = { $sign }{ $n } Extraleben
add-rerolls = { $sign }{ $n }-mal mischen
add-starting_bullets = { $sign }{ $n ->
    [one] { $n } Startkugel
   *[other] { $n } Startkugeln
}
add-critical_chance = { $sign }{ $n }% Krit-Chance
add-healing_allowance = { $sign }{ $n }% Heilungslimit
add-shot_growth = { $sign }{ $n }% Schussschaden und -größe pro 100 Pixel Flug
add-homing = { $sign }{ $n }° Zielsuche pro Sekunde
add-heat_per_bullet = { $n } Hitze statt jeder Kugel
add-bullet_armour = jede Kugel stoppt { $n } Schaden
add-throttle = nie unter { $n }% Tempo

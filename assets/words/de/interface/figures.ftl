figure-while = { $condition }: { $bonus }
figure-per = { $bonus } pro { $step }, bis zu { $n }-mal
figure-solid = blockt Schüsse und Körper
figure-lures = lockt Gegner von dir weg
figure-building = { $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
}, { $seconds } s, { $most } zugleich
figure-spell = { $heat } Hitze, alle { $seconds } s
figure-comes-with = startet mit { $name }
figure-plain-drone = in allem gut, in nichts spitze
per-bullets = { $n } Kugeln im Vorrat
per-heat = { $n } Hitze
per-speed = { $n } Tempo
per-link = Kill in heißer Kette
per-chain = { $n } Kills in heißer Kette
per-wounds = { $n }% Lebensverlust
amount-plain = { $n } Schaden
amount-damage = { $percent }% Schaden
amount-health = { $percent }% des Lebens
amount-ram_damage = { $percent }% Rammschaden
amount-heat = { $percent }% deiner Hitze als Schaden
amount-shot = { $percent }% Schussschaden
amount-bullets = { $percent }% deiner Kugeln als Schaden
amount-speed = { $percent }% deines Tempos als Schaden
when-both = { $first } { $second }
when-wounded = unter { $percent }% Leben
when-unhurt = wenn { $seconds } s unverletzt
when-moving = in Bewegung
when-still = nach { $seconds } s Stillstand
when-status = mit { $status }
when-stacks = mit { $n }x { $status }
when-ailing = mit Leiden
when-hot = wenn heiß
when-of-a-wave = (ohne Beschworene)
when-heat-above = über { $heat } Hitze
when-bullets-below = unter { $n } Kugeln
when-bullets-above = über { $n } Kugeln
when-bullets-multiple = bei Vielfachen von { $n } Kugeln
when-thrusting = im Schub
when-near-building = nahe einem Bau
means-any = Treffer
means-shot = Schuss
means-ram = Rammstoß
means-melee = Hieb
means-blast = Explosion
means-status = Leiden
guard-every = { $means }
guard-one = 1 { $means }
guard-front = { $hits } von vorn
guard-cooldown = { $hits } alle { $seconds } s
guard-blocks = { $percent ->
    [100] blockt { $hits }
   *[other] blockt { $hits } zu { $percent }%
}
guard-reflects = { $percent ->
    [100] reflektiert { $hits }
   *[other] reflektiert { $hits } zu { $percent }%
}
gun-shots = { $n ->
    [one] { $n } Schuss
   *[other] { $n } Schüsse
} mit { $payload }
path-orbit = kreisend
path-return = kehrt zurück
path-lob = im Bogen
path-instant = sofort
gun-charged = voll geladen
gun-homing = zielsuchend
gun-short = kurze Distanz
gun-pierces = durchschlägt { $n }
gun-bounces = { $n } Abpraller
gun-muzzle = an der Mündung { $effects }
gun-trail = im Flug { $effects }
gun-bounce = bei Abprall { $effects }
gun-kill = bei Kill { $effects }
gun-burst = dann { $effects }
gun-costs-bullets = Kostet { $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
}, alle { $seconds } s
gun-costs-heat = Kostet { $heat } Hitze, alle { $seconds } s
gun-costs-both = Kostet { $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
} und { $heat } Hitze, alle { $seconds } s
gun-costs-nothing = Gratis, alle { $seconds } s

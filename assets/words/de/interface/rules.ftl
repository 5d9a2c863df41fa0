rule = { $trigger }: { $effects }
rule-at-attacker = { $rule } auf den Angreifer
rule-at-nearest = { $rule } auf den nächsten nahen Gegner
rule-per-stack = { $rule } pro Stapel
rule-cooldown = { $rule } (max. alle { $seconds } s)
rule-most = { $rule } ({ $n }-mal pro Raum)
trigger-near = wenn ein Gegner naht
trigger-if = { $trigger } { $condition }
trigger-if-foe = { $trigger } an Gegnern { $condition }
trigger-chance = { $trigger }, { $percent }% Chance
trigger-buildings = { $trigger }, von jedem Bau
on-pulse = alle { $seconds } s
on-start = zu Beginn
on-expire = am Ende
on-hit = bei Treffer
on-kill = bei Kill
on-hurt = bei Verletzung
on-death = beim Tod
on-critical = bei kritischem Treffer
on-miss = bei Fehlschuss
on-cast = beim Zaubern
on-release = bei Göttermacht
on-build = beim Bauen
on-collapse = wenn ein Bau fällt
on-clear = nach jedem Raum
on-run_hot = beim Heißlaufen
on-shutdown = bei Notaus
on-fire = beim Feuern
on-shot_flight = im Schussflug
on-shot_hit = bei Schusstreffer
on-shot_kill = bei Abschuss
on-shot_bounce = bei Abprall
on-shot_end = wo ein Schuss endet
by-hit = bei { $means }-Treffer
by-kill = bei { $means }-Kill
by-hurt = bei Schaden durch { $means }
by-death = bei Tod durch { $means }
effect-beam = Strahl mit { $payload }
effect-blast = { $payload } auf { $whom ->
    [you] dich
    [others] andere Gegner
    [allies] Verbündete
    [all] alle
   *[foes] Gegner
} ringsum
effect-cone = { $payload } auf { $whom ->
    [you] dich
    [others] andere Gegner
    [allies] Verbündete
    [all] alle
   *[foes] Gegner
} vorn
effect-shove = stößt { $whom ->
    [you] dich
    [others] andere Gegner
    [allies] Verbündete
    [all] alle
   *[foes] Gegner
} zurück
effect-chain = { $payload } springt auf { $n } Gegner
effect-delayed = nach { $seconds } s { $payload }
effect-patch = { $seconds } s Lache mit { $payload }
effect-zones = { $zone }, an { $n ->
    [one] { $n } Stelle
   *[other] { $n } Stellen
}
effect-summon = { $n }x { $enemy }
effect-heal = heilt { $n }
effect-heal-amount = heilt { $amount }
effect-repair = heilt { $percent }%
effect-heat = { $sign }{ $n } Hitze
effect-ailment = { $status }
effect-cure = entfernt { $status }
effect-for-a-time = { $bonus } für { $seconds } s
effect-for-the-room = { $bonus } für den Raum
effect-stacking = { $effect }, bis { $n }-fach
effect-lose = alles verfällt
effect-dash = { $seconds } s Spurt, unverwundbar
effect-erase = Schussabwehr
effect-recharge = lädt Zauber um { $seconds } s auf
effect-bullets = +{ $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
}
effect-spend = −{ $n ->
    [one] { $n } Kugel
   *[other] { $n } Kugeln
}
effect-interest = +{ $percent }% deiner Kugeln
effect-teleport = Teleport zum Ziel
effect-vanish = Selbstabbau
effect-split = zerfällt in { $n ->
    [one] { $n } Schuss
   *[other] { $n } Schüsse
} mit { $percent }% Schaden
effect-volleys = { $n ->
    [one] { $n } Gratissalve
   *[other] { $n } Gratissalven
}
effect-weak-volleys = { $n ->
    [one] { $n } Gratissalve
   *[other] { $n } Gratissalven
} mit { $percent }% Schaden
effect-pull = zieht Gegner an
effect-build = { $name } gratis

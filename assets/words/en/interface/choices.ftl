### Between rooms: the vault, an upgrade and a door.

cleared-room = Room { $room } cleared
cleared-pay = +{ $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
} for the clear
cleared-monolith = Monolith destroyed
cleared-monoliths-left = { $standing } of { $all } left
cleared-monolith-pay = +{ $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
} for the monolith
cleared-no-prize = Prize missed

## The vault

vault-title = The vault
vault-mission = Take one. Win the mission to keep it
vault-at-par = Par met, so there are more cards. Take one for the run
vault-below-par = Take one. Meet par, and there are more to choose from
vault-reroll = Reroll · { $n }
vault-hint = Move to a card to see it at work.
card-flavour = “{ $flavour }”
card-replaces = Replaces { LOWER($name) }
# The name follows on the next line.
card-completes = Unlocks for the next offer
card-completes-these = With this, the next offer has { $more ->
    [0] { $names }
   *[other] { $names } and more
}
card-leads-to = Adds to later offers: { $more ->
    [0] { $names }
   *[other] { $names } and more
}
# Two guns are compared in a very narrow column.
compare-damage = Damage/s
compare-per-bullet = Per bullet
compare-range = Range
compare-free = free

## Upgrades

upgrade-title = Upgrade
upgrade-note = Paid in bullets, and yours for the run
upgrade-skip = Keep the bullets
upgrade-heals = Also heals you to full
upgrade-spare = Spare damage flies on
upgrade-rams = Rams will do { $damage } damage
upgrade-price = Costs { $n }
upgrade-too-dear = Too few bullets
# Bullets, against what the next room is expected to need.
budget-left = { $n } left
budget-needed = next room takes ~{ $n }
kill-same = A { LOWER($enemy) } takes { $n ->
    [one] { $n } shot
   *[other] { $n } shots
}
kill-changed = A { LOWER($enemy) }: { $n ->
    [one] { $n } shot
   *[other] { $n } shots
} instead of { $before }
budget-both = { $n } left; the next room takes ~{ $needed }
seat-ready = Ready

## Doors

doors-title = Doors to room { $room }
doors-next = You pick one next
doors-installed = { $attribute } installed
doors-no-upgrade = No upgrade
doors-stays = The door's mutation stays
doors-lasts = The door's mutation lasts one room
doors-short = Short of bullets? Ram enemies and crates for more
door-blow = A { LOWER($enemy) } hits you for { $after }, not { $before }
door-speed = A { LOWER($enemy) } runs at { $after }, not { $before }
# Coins, and bullets.
bounty-coins = +{ $n } on clearing
bounty-bullets = +{ $n } now
door-plain = A plain fight
door-enemies = { $mutation } foes
door-plain-detail = No twist, and no prize.
# As in "Rustjaw, the shielded, volatile gunner, drops a relic."
door-hunt = Kill { $name }, the { LOWER($traits) } { LOWER($enemy) }, for its relic.
door-prize = Prize: { $prize }
door-repair = { $percent }% repair
door-family = more “{ $family }” cards

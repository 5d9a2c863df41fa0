### What a pact does, and what a feat asks.

terms-enemies = Enemies: { $figures }
terms-most-enemies = Most enemies: { $figures }
terms-bosses = Bosses: { $figures }
terms-price = Upgrades cost { $percent }% more
terms-elites = An elite leads { $percent }% of packs
terms-cards = The vault offers { $n ->
    [one] { $n } card
   *[other] { $n } cards
} fewer
terms-traits = +{ $n ->
    [one] { $n } trait
   *[other] { $n } traits
} from room 2 on
terms-attacks = Enemies attack as on { LOWER($tier) }

## A feat's clauses, which are joined by commas

goal-a-room = a room cleared
goal-in-a-room = { $amount } in one room
goal-in-a-run = { $amount } in one run
goal-and-cleared = and the room cleared
goal-from-room = from room { $room } on
goal-from-level = at pact level { $level } or above
goal-at-least = with at least { $amount }
goal-at-most = with at most { $amount }
# $amount is one of nothing.
goal-none = with { $amount }
goal-card = with { $name }
goal-tier = on { LOWER($tier) } or above
goal-drone = flying the { $name }
goal-modes = in { $modes }

## An $amount

tally-room = room { $n }
tally-pact_level = pact level { $n }
tally-score = { $n } score
tally-damage_taken = { $n ->
    [0] no
   *[other] { $n }
} damage taken
tally-hit_percent = { $n }% of shots on target
tally-health_percent = { $n }% of health left
tally-ram_percent = { $n }% of damage dealt by rams
tally-building_percent = { $n }% of damage dealt by buildings
tally-spell_percent = { $n }% of damage dealt by spells and gods
tally-relic_percent = { $n }% of damage dealt by relics
tally-rooms_cleared = { $n ->
    [one] { $n } room
   *[other] { $n } rooms
} cleared
tally-rooms_at_par = { $n ->
    [one] { $n } room
   *[other] { $n } rooms
} cleared at par
tally-rooms_cleared_dry = { $n ->
    [one] { $n } room
   *[other] { $n } rooms
} cleared after running dry
tally-seconds = { $n ->
    [one] { $n } second
   *[other] { $n } seconds
} of fighting
tally-hot_seconds = { $n ->
    [0] no seconds
    [one] { $n } second
   *[other] { $n } seconds
} of running hot
tally-coins = { $n ->
    [one] { $n } coin
   *[other] { $n } coins
} earned
tally-kills = { $n ->
    [0] no kills
    [one] { $n } kill
   *[other] { $n } kills
}
tally-volley_kills = { $n ->
    [one] { $n } kill
   *[other] { $n } kills
} from one pull of the trigger
tally-longest_chain = { $n ->
    [one] { $n } kill
   *[other] { $n } kills
} in one hot chain
tally-shots = { $n ->
    [0] no shots
    [one] { $n } shot
   *[other] { $n } shots
} fired
tally-rams = { $n ->
    [0] no rams
    [one] { $n } ram
   *[other] { $n } rams
}
tally-shutdowns = { $n ->
    [0] no shutdowns
    [one] { $n } shutdown
   *[other] { $n } shutdowns
}
tally-bullets = { $n ->
    [one] { $n } bullet
   *[other] { $n } bullets
} left at the end of a fight
tally-casts = { $n ->
    [0] no spells
    [one] { $n } spell
   *[other] { $n } spells
} cast
tally-releases = { $n ->
    [one] { $n } release
   *[other] { $n } releases
} of a god's power
tally-built = { $n ->
    [0] no buildings
    [one] { $n } building
   *[other] { $n } buildings
} put up
tally-cards = { $n ->
    [0] no cards
    [one] { $n } card
   *[other] { $n } cards
} taken
tally-weapons = { $n ->
    [0] no weapons
    [one] { $n } weapon
   *[other] { $n } weapons
} taken
tally-fusions = { $n ->
    [one] { $n } fusion
   *[other] { $n } fusions
} taken
tally-evolutions = { $n ->
    [one] { $n } evolution
   *[other] { $n } evolutions
} taken
tally-curses = { $n ->
    [0] no curses
    [one] { $n } curse
   *[other] { $n } curses
} taken
tally-companions = { $n ->
    [one] { $n } companion
   *[other] { $n } companions
} taken
tally-kin = { $n ->
    [one] { $n } card
   *[other] { $n } cards
} of one family
tally-families = { $n ->
    [one] { $n } card
   *[other] { $n } cards
} of different families
tally-drones_won = { $n ->
    [one] { $n } drone
   *[other] { $n } drones
} flown to a win
tally-pars_met = { $n ->
    [one] { $n } room
   *[other] { $n } rooms
} ever cleared at par
tally-stages_cleared = { $n ->
    [one] { $n } stage
   *[other] { $n } stages
} cleared
tally-bosses_met = { $n ->
    [one] { $n } kind
   *[other] { $n } kinds
} of boss met
tally-recipes_found = { $n ->
    [one] { $n } recipe
   *[other] { $n } recipes
} found
tally-sectors_won = { $n ->
    [one] { $n } sector
   *[other] { $n } sectors
} won in one campaign
tally-campaigns_won = { $n ->
    [one] { $n } campaign
   *[other] { $n } campaigns
} won

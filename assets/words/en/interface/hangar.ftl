### The title screen, and the menus that it leads to.

title-motto = Every problem is paid for in bullets or in heat.
title-play = Play
title-together = Together
title-quit = Quit
title-continue = Continue · { $place }
title-continue-mode = Continue { LOWER($mode) } · { $place }
title-pact-level = Pacts · { $level }
title-pacts-locked = Win a trial, and you may take on pacts.
title-tier-locked = win on { LOWER($tier) } to open
title-tier-traits = +{ $n ->
    [one] { $n } trait
   *[other] { $n } traits
}
title-tier-coins = { $percent }% coins

## Ways to play

modes-trial = Clear every room, one after another.
modes-campaign = Take a world, and keep what you win.
modes-endless = Past the last room, mutations stay.
modes-daily = One seed and one loadout for everyone. No coins.
modes-stage = One room for score. No coins.
modes-day = Daily · { $day }
modes-sectors = { $won } of { $all } sectors
modes-continue = Continue
modes-race = Race your Daily best
seed-title = Type a seed
stages-note = One room for score, with a set build and no coins. Meeting a room's par opens the next.
stages-race = Race the ghost of your best run.
# Meeting that room's par opens this one.
stages-locked = Par in { $room }
stages-no-score = No score
seed-note = Any text will do. The same seed brings the same waves, offers and world.
seed-erase = Erase
seed-paste = Paste
seed-copy = Copy
seed-no-text = There is no text on the clipboard.
seed-too-long = Cannot paste: a seed has at most { $n } characters.
seed-none = There is no seed to copy.
seed-copied = The seed is copied.

## The shop

shop-refunds = Refunds
shop-ranks = Ranks
shop-spells = Spells
shop-perks = Perks
shop-drones = Drones
shop-refund = Refund
shop-done = Done
shop-no-refunds = Nothing can be refunded while a run is suspended.
# These are tags on small tiles.
shop-feat = Feat
shop-chosen = Chosen
shop-own = Own
shop-max = Max
shop-slot = Spell slot
shop-slot-help = Each active spell needs a slot. One passive spell needs none. Change them under Loadout.
shop-slots = You have { $owned } of { $most }
shop-buy = Buy
# Coins that are missing.
shop-short = { $n } short
trade-earn = Earn { $feat }: { $goal }.
trade-next-run = That is for your next run, not the suspended one.
trade-replaced = { $old } is refunded, and { $new } takes its place.
trade-slot-empty = { $old } is refunded, and its slot is empty.
trade-not-replaced = { $old } is refunded, and nothing takes its place.
trade-swap = { $name } is yours. Swap it in under Loadout.
trade-needs-slot = { $name } needs a spell slot before it can be cast.
loadout-no-slots = Active spells need a slot from the shop
loadout-slots = { $filled } of { $slots } slots filled. A passive spell needs none
loadout-god = { $school } god
loadout-release = Released at { $n } casts
loadout-orbs = As the first orb, for { $seconds } s: { $power }. As a later orb: { $orb }.

## Pacts and feats

pacts-hint = Pacts make a trial or an Endless run harder. Press one to take its next rank.
pacts-clear = Clear
pacts-level = Level { $level } of { $highest }
pacts-best = Best level: { $level }
pacts-prize = for a win at this level
pacts-no-prize = Only new levels pay
pacts-taken = Taken · { $n ->
    [one] { $n } level
   *[other] { $n } levels
}
pacts-not-taken = Not taken · { $n ->
    [one] { $n } level
   *[other] { $n } levels
}
pacts-rank = Rank { $rank } of { $ranks }
pacts-each-rank = Each rank adds { $n ->
    [one] { $n } level
   *[other] { $n } levels
}: { $figures }
feats-tally = { $earned } of { $all } earned
feats-collect = Collect { $coins }
feats-earned = Earned
feats-paint = Paint
feats-no-paint = None

## The codex

codex-enemies = Enemies
codex-traits = Traits
codex-technologies = Technologies
codex-recipes = Recipes
codex-hint = Pick anything that you have met to read about it.
codex-tally = { $met } of { $all } met
codex-unknown = Unknown
codex-not-met = You have yet to meet this.
codex-bonus = Bonus target
codex-avoid = Avoid target
codex-monolith = Monolith
codex-enemy = { $health } health · { $score } score
codex-trait = Trait

## Records

records-history = History
records-best = Best
records-teams = Teams
records-worlds = Worlds
records-no-worlds = Campaigns that you have won appear here.
records-no-pacts = The highest pact level that each drone has won appears here.
records-no-teams = Runs with friends or bots appear here.
records-no-runs = Finished runs appear here, with their replays.
records-pact-level = Each higher level that this drone wins pays once.
records-race = Race its ghost, on the same seed and with the same start.
records-no-replay = Its replay is no longer kept · { $details }
records-cause = ended by: { LOWER($killer) }
records-seed = seed { $seed }
records-pin = A pinned run stays in the history, and its replay is never deleted.
records-pin-unsaved = A pin is not saved while saving is off.
records-pin-no-replay = A pinned run stays in the history, but this one's replay is no longer kept.
result-sector-won = Sector { $sector } won
result-sector-lost = Sector { $sector } lost
result-won = Won

## Questions

confirm-keep = Keep it
confirm-new-run = Start a new run?
confirm-run-ends = Your suspended run in room { $room } will end.
confirm-mission-ends = Your suspended run in sector { $sector } will end.
confirm-daily-ends = Your suspended Daily of { $day }, in room { $room }, will end.
confirm-coins-kept = The coins that it has earned stay yours.
confirm-coins-lost = The coins that it has earned are not saved.
confirm-endless = Go on in Endless?
go-on = Go on
confirm-campaign = Start a new campaign?
confirm-won-campaign = This one's map will be lost. Its victory is listed in Records.
confirm-open-campaign = This one's sectors and technologies will be lost. It costs no coins.
confirm-anew = Start anew
confirm-abandon-run = Abandon this run?
confirm-defeat = It ends as a defeat.
confirm-abandon = Abandon
confirm-remove-mod = Remove this mod?
confirm-mod-gone = Adding it again takes its file. The modded profile and its runs are kept.
confirm-remove = Remove

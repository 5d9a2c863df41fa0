### The campaign's map, a mission's briefing, and a won world.

board-continue = Continue · sector { $sector }
board-new = New campaign
board-tally = { $won } of { $all } · { $n ->
    [one] { $n } attempt
   *[other] { $n } attempts
}
# How a sector stands.
board-won = Won
board-open = Open
board-locked = Locked
board-threat = Threat
board-foes = Foes of room { $room }
board-mutation = { $mutation } enemies
board-hint = Select it to plan the mission
board-locked-hint = Win a linked sector first
briefing-everything = You have every technology, so you start with more bullets
briefing-locks = Win, and you keep this card; lose, and it locks
briefing-never-locks = Win, and you keep this card; it never locks
briefing-take = Take one. You keep it only if you win
briefing-kept = Kept from won missions
briefing-nothing-kept = Nothing yet. Each monolith offers a technology, and a won mission keeps them all.
briefing-choose = All relics come along. Choose one weapon and one building; a new card replaces your choice.
briefing-launch = Launch
take-none = Take none

## What became of a mission's cards

spoils-taken = Taken
spoils-kept = Kept
spoils-nothing-lost = Nothing lost
spoils-lost = Lost
# Monoliths.
spoils-destroyed = { $fallen } of { $all } destroyed
spoils-practice = A replay or practice changes nothing in your campaign.
spoils-yours = All that you picked for this mission is yours for the campaign.
spoils-locked = { $name } is locked until you win a mission.
spoils-on-offer = { $name } is on offer again.
spoils-again = Cards from monoliths may be offered again.
spoils-no-card = You had picked no card.

## A won world

victory-line = The last monolith has fallen, and the machine gods are silent.
victory-kept = This victory is kept in Records.
victory-unsaved = This victory is not saved.
victory-watch = Watch ending
victory-undated = Long ago
victory-technologies = Technologies won: { $n }

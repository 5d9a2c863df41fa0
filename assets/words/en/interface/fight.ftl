### In a fight, in its pause, and after it.

banner-restart = Hold to restart
banner-for-you = { $bonus } for you
banner-for-everyone = { $bonus } for everyone
banner-monoliths = Destroy { $n ->
    [one] { $n } monolith
   *[other] { $n } monoliths
}
banner-mutation = { $mutation } enemies: { $gain }
banner-final = Final room
banner-pad = Fly to the pad
victory = Victory
sector-won = Sector won
banner-cleared = Room cleared
banner-shutdown = Core shutdown
banner-shutdown-detail = Thrusters and weapons are dead until it cools
banner-overtime = Overtime
banner-overtime-warning = Damage an enemy, or the arena will hurt you
banner-overtime-hurting = Damage an enemy to stop it
banner-online = Core online
banner-online-detail = Weapons are coming back
banner-overheating = Overheating
banner-overheating-detail = Let go of the thrusters
banner-unpaid = No coins in this room
banner-unpaid-detail = It pays again after a run that dies or reaches room 3
banner-boss = Warning

## The HUD, where there is room for five letters or so

core-cool = Core
core-hot = Hot
core-down = Down
core-boot = Boot
core-chain = Chain { $n }
# Out of bullets.
hud-dry = Bullets low · ram!
# The tables have set this room's par by hand.
hud-set-par = { $score } set
race-ahead = { $seconds } s ahead
race-behind = { $seconds } s behind
race-score = { $sign }{ $n } score
race-outlasted = Ghost outlasted

## A replay

viewer-rate = { $rate }x
viewer-menu = Menu
viewer-take-over = Take over

## Lessons, each beside the buttons that it is about

lesson-move = Fly onto the pad to start the fight
lesson-fire = Fire. Bullets also buy upgrades, so aim well
lesson-thrust = Thrust, but let go before the core overheats
lesson-ram = Ram an enemy: it saves bullets, but heats the core
lesson-hot = Thrust until the core runs hot: your shots hit harder
lesson-chain = Kill while hot to build a chain. It pays score and bullets
lesson-salvage = Low on bullets: each ram knocks one loose
lesson-cast = Cast a spell. It is paid for in heat
lesson-orbs = Each cast adds an orb. A full row sets off a god's power
lesson-build = Put up your building. It is paid for in bullets
lesson-monolith = Find the monoliths on the map. Each one pays bullets and a card
lesson-guard = The monolith is sealed. Kill its guard to open it
lesson-block = Break blocks for upgrades that last the mission
lesson-par = Kill quickly to reach the par, top right. It earns more cards
lesson-bonus = Catch the gold one before it leaves, for bullets and score
lesson-avoid = Do not shoot the green one: let it pass and it heals you
lesson-shield = Shields stop shots from the front. Ram them
lesson-orb = A green health orb waits in an alcove. Fly over it

## The pause

pause-title = Paused
pause-leave-unsaved = Leave unsaved
pause-quit = Quit game
pause-abandon = Abandon run
pause-race = Race this run
pause-seats = Seats
sheet-title = Status
sheet-hint = Point at a stat to see where it comes from, or at a card to read it.
# Healing that this room still allows.
sheet-healing = +{ $n } left
# Where a stat comes from, over narrow columns.
sheet-base = Base
sheet-shop = Shop
sheet-run = Run
sheet-cards = Cards
sheet-total = Total
sheet-ram = Ram
sheet-before-cards = { $amount } before cards
sheet-not-now = { $source } (not now)

## The end of a run

end-recording = Recording ends
end-recording-stops = It stops { $place }.
end-last-sector = It was the last sector of the campaign.
end-no-monolith = No monolith stands { $place }.
end-linked = The sectors linked to it are open.
end-par-met = Par met
end-par-missed = Par missed
end-stage = Room { $room } is cleared with { $score } against { $par }.
end-stage-tip = A kill scores most soon after the spawn.
end-rooms = All { $n } rooms are cleared
end-rooms-on-tier = All { $n } rooms are cleared on { LOWER($tier) }
end-all-cleared = { $level ->
    [0] { $cleared }.
   *[other] { $cleared }, at pact level { $level }.
}
end-silence = The machine gods are silent.
end-abandoned = Abandoned
end-left = You left { $place }.
end-destroyed = Destroyed
# $killer is the name of an enemy or a zone, or one of these three.
end-killed = Killed by { $killer } { $place }.
killer-own_doing = your own doing
killer-overtime = overtime
killer-abandoned = abandoned
end-overtime-tip = The arena holds off for as long as you deal damage.
place-room = in room { $room }
place-room-of = in room { $room } of { $rooms }
place-sector = in sector { $sector }
# Each stands under a figure.
total-coins = coins
total-banked = coins banked
total-unsaved = coins, not saved
total-score = score
total-kills = kills
total-time = of fighting
end-again = Go again
end-same-seed = Same seed
end-new-seed = New seed
end-map = Map
end-watch-again = Watch again
end-ending = Ending
chart-room = Room
chart-bullets = Bullets
chart-health = Health
chart-mutation = Mutation
chart-cards = Cards
dealt-title = Damage
dealt-nothing = None was counted.
dealt-rams = Rams
dealt-gods = Gods
dealt-other = All else
film-rooms = { $n ->
    [one] { $n } room
   *[other] { $n } rooms
} cleared
film-pacts = Pact level { $level }
film-sectors = { $n ->
    [one] { $n } sector
   *[other] { $n } sectors
} won in { $attempts ->
    [one] { $attempts } attempt
   *[other] { $attempts } attempts
}
film-skip = Skip
film-onward = Onward

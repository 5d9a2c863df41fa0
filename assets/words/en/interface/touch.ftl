### Only on a touch screen.
turn-the-phone = Turn your phone on its side to play.

## Beside a lesson, in place of a key

thumb-move = Drag { $side ->
    [left] left
   *[right] right
} side
thumb-aim = Hold { $side ->
    [left] left
   *[right] right
} side
thumb-thrust = Drag past the ring
thumb-flame = Flame button
thumb-button = Button at the { $side ->
    [left] left
   *[right] right
}

## Buttons that act on what is picked

touch-take = Take
touch-enter = Enter
touch-choose = Choose
touch-switch = Switch
touch-next-rank = Next rank
touch-watch = Watch
touch-race = Race
touch-plan = Plan the mission
touch-copy-seed = Copy the seed
touch-tier = Difficulty
touch-you = You
touch-add-bot = Add a bot

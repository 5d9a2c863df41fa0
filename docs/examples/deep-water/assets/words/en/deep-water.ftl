# An id is a card's group and its key in the tables. A sentence has no numbers, so tuning cannot make it false.

drone-manta = Manta
    .sentence = While you <ram>thrust</ram>, it slips a shot now and then. Its <ram>rams</ram> are softer.

weapon-ripple_gun = Ripple gun
    .sentence = Fires two light shots that braid around your aim.

weapon-bubble_gun = Bubble gun
    .sentence = Its bubbles hang in the air as mines, and <slow>slow</slow> what they splash.
    .flavour = Hold your breath.

relic-maelstrom = Maelstrom
    .sentence = Your <ram>rams</ram> open whirlpools that drag enemies in, <slow>slow</slow> them and drown them.
    .flavour = Everything goes down eventually.

feat-pearl_diver = Pearl Diver
    .sentence = Thrust through a shot that you cannot dodge.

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

enemy-puffer = Puffer
    .sentence = A puffer answers each shot with a spine while it is puffed up. Ram it, or wait until it goes flat.

enemy-angler = The Angler
    .sentence = Its tide comes back, so dodge twice. Shoot its bait for bullets, and strike as it gasps after a bite.
    .flavour = The last light you follow

enemy-angler_bait = Angler bait
    .sentence = Bait bursts when it gets near. Shoot it first, and it pays bullets.

zone-breach = Breach
    .sentence = The Angler comes up where the circle is.

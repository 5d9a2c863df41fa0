relic-thistledown = Thistledown
    .sentence = A kill makes your gun fire all around you.
    .flavour = It goes where the wind does.

enemy-thistle = Thistle
    .sentence = A thistle's spines spread as they fly. Keep your distance, and slip between them.

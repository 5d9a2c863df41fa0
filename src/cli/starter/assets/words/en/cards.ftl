relic-thistledown = Thistledown
    .sentence = A kill makes your gun fire all around you.
    .flavour = It goes where the wind does.

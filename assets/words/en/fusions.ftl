### Fusions: relics that join two families.

relic-comet = Comet
    .sentence = While <heat>hot</heat>, your <ram>thrust</ram> is a fireball and your <ram>rams</ram> explode.
    .flavour = Make a wish.

relic-bayonet = Bayonet
    .sentence = Thrusting near an enemy or <ram>ramming</ram> it fires your gun in a fan, for free.
    .flavour = Point blank is still a range.

relic-drop_forge = Drop forge
    .sentence = A <ram>ram</ram> plants a free <building>turret</building>.
    .flavour = Struck into shape.

relic-wrecking_ball = Wrecking ball
    .sentence = A <ram>ram</ram>, or a kill while you thrust, launches wreckage that <slow>slows</slow> and <poison>poisons</poison>.
    .flavour = Pass it on.

relic-thunder_charge = Thunder charge
    .sentence = <spell>Spells</spell> and <ram>rams</ram> call leaping lightning, and a ram brings spells back.
    .flavour = Knock, and the sky answers.

relic-sunspear = Sunspear
    .sentence = While <heat>hot</heat>, your <critical>critical hits</critical> fire a beam that <burn>burns</burn>.
    .flavour = Noon, sharpened.

relic-furnace_grid = Furnace grid
    .sentence = Running <heat>hot</heat> plants a <building>turret</building>, and your <building>buildings</building> spit fire.
    .flavour = Central heating.

relic-wildfire = Wildfire
    .sentence = While <heat>hot</heat> your hits <burn>burn</burn>, and burning kills spread fire and drop <bullets>bullets</bullets>.
    .flavour = It only needs a start.

relic-burnt_offering = Burnt offering
    .sentence = A <spell>spell</spell> cast while <heat>hot</heat> rains fire where you aim.
    .flavour = The gods like it well done.

relic-fire_control = Fire control
    .sentence = Kills plant <building>turrets</building>, and your <building>buildings</building> fire beams at what you hit.
    .flavour = You point, they agree.

relic-shatter = Shatter
    .sentence = Enemies that you shoot dead while <poison>ailing</poison> burst into icy shards.
    .flavour = Some assembly required.

relic-reckoning = Reckoning
    .sentence = Your <critical>critical hits</critical> call down a pillar of light.
    .flavour = There is no appeal.

relic-fumigator = Fumigator
    .sentence = Your <building>buildings</building> breathe <poison>poison</poison>, and killing the <poison>ailing</poison> plants <building>turrets</building>.
    .flavour = Air the room afterward.

relic-ley_lines = Ley lines
    .sentence = <spell>Spells</spell> plant <building>turrets</building>, and beams join your <building>buildings</building> to you.
    .flavour = Join the dots.

relic-soul_harvest = Soul harvest
    .sentence = <poison>Ailing</poison> enemies that die release homing souls and bring <spell>spells</spell> back.
    .flavour = Nothing goes to waste.

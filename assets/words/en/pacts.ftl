# A sentence says what a pact does to a run. Its figures come from balance/pacts.toml.

pact-lean_times = Lean times
    .sentence = Every room pays fewer <bullets>bullets</bullets>, so ram more and skip an upgrade.

pact-thin_hull = Thin hull
    .sentence = Each blow takes more of your <health>health</health>.

pact-small_core = Small core
    .sentence = Thrusts, rams and spells all make more <heat>heat</heat>.

pact-quick_march = Quick march
    .sentence = Enemies are too quick to back away from.

pact-champions = Champions
    .sentence = Elites walk in with the ordinary waves.

pact-short_reach = Short reach
    .sentence = Your shots fall short, so you fight at arm's length.

pact-last_words = Last words
    .sentence = The dead fire a parting shot, so keep moving after the kill.

pact-eggshells = Eggshells
    .sentence = Enemies shrug off a shot now and then, but never a <ram>ram</ram>.

pact-cold_iron = Cold iron
    .sentence = Your gun is feeble unless you run <heat>hot</heat>.

pact-rising_tide = Rising tide
    .sentence = The longer a room lasts, the more dangerous it gets.

pact-torn_pockets = Torn pockets
    .sentence = Every hit that you take spills <bullets>bullets</bullets>.

pact-open_wounds = Open wounds
    .sentence = Little but the upgrade restores your <health>health</health>.

pact-usury = Usury
    .sentence = Upgrades cost more <bullets>bullets</bullets>.

pact-bare_shelves = Bare shelves
    .sentence = The vault has less to choose from.

pact-strange_blood = Strange blood
    .sentence = The enemies of every room have a further trait.

pact-no_quarter = No quarter
    .sentence = Bosses attack faster, and have another phase at the end.

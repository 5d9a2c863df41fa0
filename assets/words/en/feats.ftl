# A sentence is a hint. What a feat asks is put into words from balance/feats.toml.

feat-skewer = Skewer
    .sentence = Line them up, and let a shot that pierces or bursts do the rest.

feat-massacre = Massacre
    .sentence = Shot relics that split and leap can empty a horde from a single trigger pull.

feat-marksman = Marksman
    .sentence = Let them come close, and tap the trigger.

feat-thrift = Thrift
    .sentence = Buildings, spells and <ram>rams</ram> all kill for free.

feat-hoard = Hoard
    .sentence = Skip upgrades and <ram>ram</ram> the small ones, and the <bullets>bullets</bullets> pile up.

feat-on_fumes = On fumes
    .sentence = An empty gun is no defeat, since any room can be won by <ram>ramming</ram>.

feat-harvest = Harvest
    .sentence = Bring a build that kills in crowds to a late horde.

feat-old_faithful = Old faithful
    .sentence = Shot relics can make the starting gun a monster.

feat-warming_up = Warming up
    .sentence = Thrust until the core runs <heat>hot</heat>, and keep killing.

feat-wildfire = Wildfire
    .sentence = Each kill stalls your cooling, so a crowd keeps you <heat>hot</heat>.

feat-steady_flame = Steady flame
    .sentence = Feather the thrust to stay <heat>hot</heat> without tipping over.

feat-reboot = Reboot
    .sentence = A shutdown is safest far from the crowd.

feat-bare_hands = Bare hands
    .sentence = Leave the trigger alone, and thrust through them.

feat-pinball = Pinball
    .sentence = Whatever makes <ram>rams</ram> cooler lets you string them together.

feat-battering_ram = Battering ram
    .sentence = Speed and ramming relics make the hull your best weapon.

feat-bull_run = Bull run
    .sentence = The Bull is made for meeting things head on.

feat-alloy = Alloy
    .sentence = Hold cards of different families, and the vault offers their fusion.

feat-grand_design = Grand design
    .sentence = Each new family that you hold opens several fusions.

feat-evolution = Evolution
    .sentence = A card says so when it would complete your weapon's recipe.

feat-purist = Purist
    .sentence = Stay loyal to a family, and reroll when the vault is not.

feat-dilettante = Dilettante
    .sentence = Take whichever family you lack.

feat-damned = Damned
    .sentence = Each curse has a card that turns its <cost>cost</cost> to use.

feat-pack_leader = Pack leader
    .sentence = Companions fight on while you cool.

feat-cookbook = Cookbook
    .sentence = The codex shows which recipes you have yet to find.

feat-foreman = Foreman
    .sentence = Put up a <building>building</building> whenever you can afford to.

feat-hands_off = Hands off
    .sentence = Circle your <building>buildings</building>, and lead the enemy past them.

feat-architect = Architect
    .sentence = Take a <building>building</building> early, and the relics that feed it.

feat-answered = Answered
    .sentence = Cast <spell>spells</spell> until the orbs are full, and a god answers.

feat-high_priest = High priest
    .sentence = With every slot filled, the orbs gather fast.

feat-sorcerer = Sorcerer
    .sentence = Hold your fire, and spend your <heat>heat</heat> on <spell>spells</spell>.

feat-clockwork = Clockwork
    .sentence = Relics that set each other off soon outdo the gun.

feat-ascetic = Ascetic
    .sentence = Pass the vault by, and trust the shop and your hands.

feat-untouched = Untouched
    .sentence = Every attack shows itself first.

feat-ghost = Ghost
    .sentence = Keep some <heat>heat</heat> in hand for the dodge that you did not plan.

feat-last_dance = Last dance
    .sentence = A part that is shot off never attacks again.

feat-hairs_breadth = Hair's breadth
    .sentence = It is not over while you can still thrust.

feat-above_par = Above par
    .sentence = A kill scores most soon after the spawn.

feat-sprinter = Sprinter
    .sentence = Meet each wave where it lands.

feat-showman = Showman
    .sentence = A <heat>hot</heat> chain multiplies every kill.

feat-rehearsal = Rehearsal
    .sentence = Meeting par in a room opens the next stage.

feat-ten_rounds = Ten rounds
    .sentence = Spend your <coins>coins</coins>, and go again.

feat-brutal = Brutal
    .sentence = Each tier opens with a win on the tier below.

feat-test_pilot = Test pilot
    .sentence = Every drone asks for a different build.

feat-oathbound = Oathbound
    .sentence = Begin with the pacts that your favourite build does not mind.

feat-oathkeeper = Oathkeeper
    .sentence = By now no pact is free, so build around the worst of them.

feat-deep_end = Deep end
    .sentence = Past the last room mutations stay, so spread them out.

feat-level_field = Level field
    .sentence = Everyone has the same drone today, and no shop can help.

feat-conqueror = Conqueror
    .sentence = Cards from a won mission are yours for the whole campaign.

### Drones.

drone-wasp = Wasp
    .sentence = A plain drone with no weakness.

drone-bull = Bull
    .sentence = A tough drone made to <ram>ram</ram>, with only a weak gun.

drone-heron = Heron
    .sentence = A frail sniper that lands more <critical>critical hits</critical>.

drone-ember = Ember
    .sentence = It is stronger and faster while it runs <heat>hot</heat>.

drone-mason = Mason
    .sentence = It brings a <building>turret</building> and its <building>buildings</building> are many, cheap and sturdy.

drone-acolyte = Acolyte
    .sentence = Its <spell>spells</spell> cost less <heat>heat</heat> and come back sooner.

drone-miser = Miser
    .sentence = Its <bullets>bullets</bullets> are its <health>health</health>: hits take those first.

drone-shark = Shark
    .sentence = It is fast and <ram>rams</ram> hard, but <cost>it cannot stop</cost>.

drone-gemini = Gemini
    .sentence = It fires a pair of guns, but <cost>cools slowly</cost>.

drone-kiln = Kiln
    .sentence = Its gun costs <heat>heat</heat> instead of <bullets>bullets</bullets>.

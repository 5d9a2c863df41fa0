drone-wasp = Wespe
    .sentence = Eine schlichte Drohne ohne Schwächen.

drone-bull = Stier
    .sentence = Eine zähe Drohne, zum <ram>Rammen</ram> gebaut, aber schwach bewaffnet.

drone-heron = Reiher
    .sentence = Ein zarter Scharfschütze, der mehr <critical>kritische Treffer</critical> landet.

drone-ember = Glut
    .sentence = Sie ist stärker und schneller, solange sie <heat>heiß</heat> läuft.

drone-mason = Maurer
    .sentence = Er bringt ein <building>Geschütz</building> mit, und seine <building>Bauten</building> sind zahlreich, billig und robust.

drone-acolyte = Akolyth
    .sentence = Seine <spell>Zauber</spell> kosten weniger <heat>Hitze</heat> und laden schneller auf.

drone-miser = Geizhals
    .sentence = Seine <bullets>Kugeln</bullets> sind sein <health>Leben</health>: Treffer gehen zuerst ans Ersparte.

drone-shark = Hai
    .sentence = Er ist schnell und <ram>rammt</ram> hart, aber <cost>er kann nicht anhalten</cost>.

drone-gemini = Zwilling
    .sentence = Er feuert mit einem Paar Waffen, aber <cost>kühlt nur langsam ab</cost>.

drone-kiln = Brennofen
    .sentence = Seine Waffe kostet <heat>Hitze</heat> statt <bullets>Kugeln</bullets>.

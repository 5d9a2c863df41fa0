spell-mend = Heilung
    .sentence = <health>Heilt</health> dich sofort.

spell-smite = Bannstrahl
    .sentence = Lässt Licht einschlagen, wohin du zielst.

spell-grace = Gnade
    .sentence = Kills können dich ein wenig <health>heilen</health>.

spell-cleave = Spalthieb
    .sentence = Schlitzt die Gegner vor dir auf.

spell-quake = Beben
    .sentence = Stößt die Gegner um dich herum zurück und <slow>bremst</slow> sie.

spell-berserk = Berserker
    .sentence = Wunden erhöhen deinen Schaden, und <ram>Rammstöße</ram> beschleunigen deine Waffe.

spell-fireball = Feuerball
    .sentence = Wirft einen Feuerball, der explodiert und Gegner <burn>in Brand setzt</burn>.

spell-meteor = Meteor
    .sentence = Lässt einen Meteor einschlagen, wohin du zielst.

spell-attunement = Einklang
    .sentence = Jeder <spell>Zauber</spell> erhöht eine Weile deinen Schaden.

spell-dash = Spurt
    .sentence = Du schnellst vor und bist dabei unverwundbar.

spell-blink = Teleport
    .sentence = Du springst, wohin du zielst, und landest mit einer Explosion.

spell-slipstream = Windschatten
    .sentence = Du fliegst schneller, und deine <heat>Hitze</heat> steigt langsamer und sinkt schneller.

spell-barrier = Barriere
    .sentence = Wehrt für einen Moment jeden Treffer ab.

spell-repulse = Abfuhr
    .sentence = Stößt Gegner zurück und löscht ihre Schüsse aus.

spell-plating = Panzerung
    .sentence = Ab und zu schadet dir ein Treffer weniger.

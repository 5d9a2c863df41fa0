feat-skewer = Schaschlik
    .sentence = Reih sie auf, den Rest erledigt ein Schuss, der durchschlägt oder explodiert.

feat-massacre = Massaker
    .sentence = Lassen Relikte Schüsse splittern und springen, räumt eine Salve die Horde ab.

feat-marksman = Meisterschütze
    .sentence = Lass sie nah heran und tipp den Abzug nur an.

feat-thrift = Sparfuchs
    .sentence = Bauten, Zauber und <ram>Rammstöße</ram> töten gratis.

feat-hoard = Notgroschen
    .sentence = Spar dir Upgrades und <ram>ramm</ram> die Kleinen, dann häufen sich die <bullets>Kugeln</bullets>.

feat-on_fumes = Auf Reserve
    .sentence = Eine leere Waffe ist nicht das Ende, denn <ram>Rammen</ram> gewinnt jeden Raum.

feat-harvest = Erntezeit
    .sentence = Stell dich einer späten Horde mit einem Build, der Massen niedermäht.

feat-old_faithful = Alte Liebe
    .sentence = Schussrelikte machen aus der Startwaffe ein Monster.

feat-warming_up = Aufwärmrunde
    .sentence = Gib Schub, bis der Kern <heat>heiß</heat> läuft, und töte ohne Pause.

feat-wildfire = Flächenbrand
    .sentence = Jeder Kill verzögert die Kühlung, also hält dich Gedränge <heat>heiß</heat>.

feat-steady_flame = Ewige Flamme
    .sentence = Dosiere den Schub, um <heat>heiß</heat> zu bleiben, ohne überzukochen.

feat-reboot = Aus und wieder an
    .sentence = Ein Notaus ist fern vom Gedränge am sichersten.

feat-bare_hands = Mit bloßen Händen
    .sentence = Finger weg vom Abzug, und mit Schub mitten durch.

feat-pinball = Karambolage
    .sentence = Kosten <ram>Rammstöße</ram> weniger Hitze, kannst du sie aneinanderreihen.

feat-battering_ram = Rammbock
    .sentence = Tempo und Rammrelikte machen den Rumpf zu deiner besten Waffe.

feat-bull_run = Rotes Tuch
    .sentence = Der Stier will mit dem Kopf durch die Wand, also lass ihn.

feat-alloy = Legierung
    .sentence = Besitze Karten verschiedener Familien, und der Tresor bietet ihre Fusion an.

feat-grand_design = Der große Wurf
    .sentence = Jede neue Familie in deinem Besitz eröffnet mehrere Fusionen.

feat-evolution = Evolution
    .sentence = Eine Karte verrät dir, wenn sie das Rezept deiner Waffe vollendet.

feat-purist = Reinheitsgebot
    .sentence = Bleib einer Familie treu, und misch neu, wenn der Tresor fremdgeht.

feat-dilettante = Kraut und Rüben
    .sentence = Nimm immer die Familie, die dir noch fehlt.

feat-damned = Verflucht noch mal
    .sentence = Zu jedem Fluch gibt es eine Karte, die aus seinem <cost>Preis</cost> Nutzen zieht.

feat-pack_leader = Leitwolf
    .sentence = Begleiter kämpfen weiter, während du abkühlst.

feat-cookbook = Kochbuch
    .sentence = Der Kodex zeigt, welche Rezepte dir noch fehlen.

feat-foreman = Schaffe, schaffe
    .sentence = Errichte einen <building>Bau</building>, wann immer du ihn dir leisten kannst.

feat-hands_off = Bauaufsicht
    .sentence = Umkreise deine <building>Bauten</building> und lock die Gegner an ihnen vorbei.

feat-architect = Architekt
    .sentence = Nimm früh einen <building>Bau</building> und dazu die Relikte, die ihn stärken.

feat-answered = Erhört
    .sentence = Wirke <spell>Zauber</spell>, bis die Sphären voll sind, und ein Gott erhört dich.

feat-high_priest = Hohepriester
    .sentence = Sind alle Plätze belegt, sammeln sich die Sphären schnell.

feat-sorcerer = Hexenmeister
    .sentence = Lass die Waffe ruhen und steck deine <heat>Hitze</heat> in <spell>Zauber</spell>.

feat-clockwork = Uhrwerk
    .sentence = Relikte, die einander auslösen, übertreffen bald die Waffe.

feat-ascetic = Asket
    .sentence = Lass den Tresor links liegen und vertrau auf den Shop und deine Hände.

feat-untouched = Ohne Kratzer
    .sentence = Jeder Angriff kündigt sich an.

feat-ghost = Unfassbar
    .sentence = Lass etwas Luft bei der <heat>Hitze</heat>, falls du ungeplant ausweichen musst.

feat-last_dance = Letzter Tanz
    .sentence = Ein abgeschossenes Teil greift nie wieder an.

feat-hairs_breadth = Um Haaresbreite
    .sentence = Solange du Schub geben kannst, ist nichts verloren.

feat-above_par = Soll übererfüllt
    .sentence = Ein Kill bringt die meisten Punkte, wenn der Gegner gerade erst erschienen ist.

feat-sprinter = Sprinter
    .sentence = Empfang jede Welle dort, wo sie landet.

feat-showman = Rampensau
    .sentence = Eine <heat>heiße</heat> Kette vervielfacht die Punkte für jeden Kill.

feat-rehearsal = Generalprobe
    .sentence = Erfüllst du in einem Raum das Soll, öffnet sich die nächste Etappe.

feat-ten_rounds = Über die Runden
    .sentence = Gib deine <coins>Münzen</coins> aus und versuch es noch mal.

feat-brutal = Brutal
    .sentence = Jede Stufe öffnet sich mit einem Sieg auf der Stufe darunter.

feat-test_pilot = Testpilot
    .sentence = Jede Drohne verlangt einen anderen Build.

feat-oathbound = Unter Eid
    .sentence = Beginne mit den Pakten, die deinen liebsten Build nicht stören.

feat-oathkeeper = Wort gehalten
    .sentence = Jetzt tut jeder Pakt weh, also richte deinen Build nach den schlimmsten.

feat-deep_end = Fass ohne Boden
    .sentence = Nach dem letzten Raum bleiben Mutationen bestehen, also verteil sie gut.

feat-level_field = Gleiches Recht
    .sentence = Heute fliegen alle dieselbe Drohne, und kein Shop hilft.

feat-conqueror = Eroberer
    .sentence = Karten aus einer gewonnenen Mission behältst du die ganze Kampagne lang.

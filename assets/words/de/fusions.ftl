relic-comet = Komet
    .sentence = Läufst du <heat>heiß</heat>, wird dein <ram>Schub</ram> zum Feuerball, und <ram>Rammstöße</ram> explodieren.
    .flavour = Wünsch dir was.

relic-bayonet = Bajonett
    .sentence = Schub nah am Gegner oder ein <ram>Rammstoß</ram> feuert deine Waffe gratis im Fächer ab.
    .flavour = Tuchfühlung ist auch eine Distanz.

relic-drop_forge = Schmiedehammer
    .sentence = Ein <ram>Rammstoß</ram> errichtet gratis ein <building>Geschütz</building>.
    .flavour = Aus dem Boden gestampft.

relic-wrecking_ball = Abrissbirne
    .sentence = <ram>Rammstöße</ram> und Kills im Schub schleudern Trümmer, die <slow>bremsen</slow> und <poison>vergiften</poison>.
    .flavour = Bitte weitergeben.

relic-thunder_charge = Donnerstoß
    .sentence = <spell>Zauber</spell> und <ram>Rammstöße</ram> rufen springende Blitze, und Rammen lädt Zauber auf.
    .flavour = Klopf an, und der Himmel tut dir auf.

relic-sunspear = Sonnenspeer
    .sentence = Läufst du <heat>heiß</heat>, feuern <critical>kritische Treffer</critical> einen Strahl, der Gegner <burn>in Brand setzt</burn>.
    .flavour = Mittag, frisch angespitzt.

relic-furnace_grid = Fernwärme
    .sentence = Läufst du <heat>heiß</heat>, entsteht ein <building>Geschütz</building>, und deine <building>Bauten</building> speien Feuer.
    .flavour = Heizkosten inklusive.

relic-wildfire = Lauffeuer
    .sentence = Läufst du <heat>heiß</heat>, setzen Treffer <burn>in Brand</burn>, und wer brennend stirbt, streut Feuer und <bullets>Kugeln</bullets>.
    .flavour = Ein Funke genügt.

relic-burnt_offering = Brandopfer
    .sentence = Läufst du <heat>heiß</heat>, lässt jeder <spell>Zauber</spell> Feuer regnen, wohin du zielst.
    .flavour = Die Götter mögen es gut durch.

relic-fire_control = Feuerleitstand
    .sentence = Kills errichten <building>Geschütze</building>, und deine <building>Bauten</building> feuern Strahlen auf alles, was du triffst.
    .flavour = Dein Fingerzeig ist ihnen Befehl.

relic-shatter = Scherbenhaufen
    .sentence = Erschießt du <poison>leidende</poison> Gegner, zerspringen sie in Eissplitter.
    .flavour = Bringt Glück. Nur nicht ihnen.

relic-reckoning = Strafgericht
    .sentence = Deine <critical>kritischen Treffer</critical> rufen eine Lichtsäule herab.
    .flavour = Der Rechtsweg ist ausgeschlossen.

relic-fumigator = Kammerjäger
    .sentence = Deine <building>Bauten</building> verströmen <poison>Gift</poison>, und Kills an <poison>Leidenden</poison> errichten <building>Geschütze</building>.
    .flavour = Danach bitte stoßlüften.

relic-ley_lines = Kraftlinien
    .sentence = <spell>Zauber</spell> errichten <building>Geschütze</building>, und Strahlen verbinden deine <building>Bauten</building> mit dir.
    .flavour = Das ist das Haus vom Nikolaus.

relic-soul_harvest = Seelenernte
    .sentence = Sterben <poison>leidende</poison> Gegner, setzen sie zielsuchende Seelen frei und laden <spell>Zauber</spell> auf.
    .flavour = Hier kommt nichts um. Fast nichts.

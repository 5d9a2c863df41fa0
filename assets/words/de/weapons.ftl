weapon-slug_gun = Bleispucker
    .sentence = Feuert schwere, präzise Geschosse.
    .flavour = Jeder Schuss ist bares Geld.

weapon-popgun = Erbsenpistole
    .sentence = Feuert schwache Schüsse auf kurze Distanz.

weapon-long_rifle = Jagdbüchse
    .sentence = Feuert langsam schwere Geschosse, die durchschlagen und weit fliegen.

weapon-scatter_gun = Schrotflinte
    .sentence = Feuert einen Fächer aus Schrot, der aus der Nähe tödlich ist.

weapon-mortar = Mörser
    .sentence = Feuert Granaten, die beim Einschlag explodieren und gegnerische Schüsse auslöschen.

weapon-ricochet = Querschläger
    .sentence = Schüsse prallen von Wänden ab und von Gegner zu Gegner.

weapon-seeker = Spürnase
    .sentence = Schüsse steuern von selbst auf Gegner zu.

weapon-railgun = Railgun
    .sentence = Jagt einen schweren Bolzen durch eine ganze Reihe von Gegnern.

weapon-heat_lance = Hitzelanze
    .sentence = Feuert einen kurzen Strahl, der <heat>Hitze</heat> statt <bullets>Kugeln</bullets> kostet.

weapon-flamer = Flammenwerfer
    .sentence = Sprüht Flammen, die nahe Gegner <burn>in Brand setzen</burn>.

weapon-needler = Giftspritze
    .sentence = Feuert einen Hagel von Nadeln, die Gegner <poison>vergiften</poison>.

weapon-arc_gun = Lichtbogen
    .sentence = Schüsse <shock>schocken</shock> einen Gegner, und der Schock springt auf andere über.

weapon-frost_gun = Schneekanone
    .sentence = Schüsse zerplatzen zu Frost, der Gegner <slow>bremst</slow>.

weapon-charge_cannon = Ladekanone
    .sentence = Halte gedrückt und lade einen riesigen Ball auf, der durch Gegner pflügt.

weapon-buzzsaw = Kreissäge
    .sentence = Sägeblätter umkreisen dich, löschen Schüsse aus und fliegen dann auf Gegner los.

weapon-glaive = Bumerang
    .sentence = Wirft eine Klinge, die auf dem Hinweg und auf dem Rückweg schneidet.

weapon-laser = Laser
    .sentence = Feuert einen steten Strahl, der sofort trifft.

weapon-storm_coil = Sturmspule
    .sentence = Feuert kurze Blitze, die von Gegner zu Gegner springen.

weapon-cluster_lobber = Streuwerfer
    .sentence = Wirft über Wände hinweg eine Granate, die in kleine Bomben zerplatzt.

weapon-thunderclap = Donnerschlag
    .sentence = Feuert eine Wand aus Schrot und eine Explosion, die gegnerische Schüsse auslöscht.
    .flavour = Erst der Blitz, dann die Stille.

weapon-pinball = Flipper
    .sentence = Feuert einen Stahlball, der wieder und wieder abprallt und jedes Mal explodiert.
    .flavour = Der Raum ist der Automat.

weapon-hornet_nest = Hornissennest
    .sentence = Feuert einen Schwarm zielsuchender Hornissen, und bei jedem Kill schlüpfen neue.
    .flavour = Bitte nicht klopfen.

weapon-horizon = Horizont
    .sentence = Zieht auf einen Schlag eine Linie aus Explosionen quer durch den Raum.
    .flavour = Dahinter geht es nicht weiter.

weapon-dragon = Drache
    .sentence = Speit eine lange Flamme, die Gegner <burn>in Brand setzt</burn>, und was sie tötet, explodiert.
    .flavour = Vorsicht mit den Gardinen.

weapon-singularity = Singularität
    .sentence = Lädt ein träges Schwarzes Loch auf, das Gegner ansaugt und implodiert.
    .flavour = Am Ende kommt alles zusammen.

weapon-saturn = Saturn
    .sentence = Umringt dich mit Planeten, die Schüsse auslöschen und Funken sprühen.
    .flavour = Endlich dreht sich alles um dich.

weapon-blizzard = Schneesturm
    .sentence = Wirft einen Fächer zurückkehrender Klingen, deren Frost Gegner <slow>bremst</slow>.
    .flavour = Der nächste Winter kommt bestimmt.

weapon-spectrum = Spektrum
    .sentence = Feuert einen Fächer durchschlagender Strahlen.
    .flavour = Jetzt wird es ihnen zu bunt.

weapon-tempest = Unwetter
    .sentence = Feuert verzweigte Blitze, und jeder Kill ruft einen weiteren herab, der <shock>schockt</shock>.
    .flavour = Weitere Aussichten: keine.

weapon-firework = Feuerwerk
    .sentence = Wirft Raketen, die zu Ringen aus Sternen zerplatzen.
    .flavour = Anzünden und rasch entfernen.

weapon-decimator = Dezimator
    .sentence = Feuert ein riesiges Geschoss, und jeder Kill zerplatzt zu einem Ring aus Geschossen.
    .flavour = Eine Kugel, gut angelegt.

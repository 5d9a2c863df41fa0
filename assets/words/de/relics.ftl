relic-twin_feed = Doppellader
    .sentence = Deine Waffe feuert gratis zusätzliche Schüsse, aber jeder ist schwächer.

relic-tail_gun = Heckschütze
    .sentence = Deine Waffe feuert auch nach hinten, und zwar gratis.

relic-splinter = Splitter
    .sentence = Ein tödlicher Schuss zersplittert in weitere Schüsse.

relic-rubber_rounds = Gummigeschosse
    .sentence = Deine Schüsse prallen von Wänden und Gegnern ab.

relic-lodestone = Magnetstein
    .sentence = Deine Schüsse biegen zu Gegnern hin ab.

relic-snowball = Schneeball
    .sentence = Deine Schüsse werden im Flug größer und stärker.

relic-big_bore = Großkaliber
    .sentence = Deine Schüsse sind riesig, treffen härter und stoßen Gegner zurück.

relic-gravity_well = Schwerefeld
    .sentence = Deine Schüsse ziehen Gegner an und zerquetschen sie.

relic-flak_rounds = Flakgeschosse
    .sentence = Deine Schüsse explodieren beim Aufprall.

relic-napalm = Napalm
    .sentence = Deine Treffer hinterlassen Feuerlachen, die Gegner <burn>in Brand setzen</burn>.

relic-live_wire = Unter Strom
    .sentence = Deine Schüsse versetzen Gegnern im Vorbeiflug Stromschläge.

relic-point_defence = Abfangfeuer
    .sentence = Deine Schüsse löschen im Vorbeiflug gegnerische Schüsse aus.

relic-spiked_prow = Rammsporn
    .sentence = Du <ram>rammst</ram> härter, und Treffer von vorn schaden dir weniger.

relic-shockwave = Stoßwelle
    .sentence = Ein <ram>Rammstoß</ram> löst eine Explosion aus, die Gegner <slow>bremst</slow>.

relic-momentum = Schwung
    .sentence = Nach jedem <ram>Rammstoß</ram> oder Kill fliegst du eine Weile schneller und <ram>rammst</ram> härter.

relic-scrap_magnet = Schrottmagnet
    .sentence = Gegner, die du zu Tode <ram>rammst</ram>, hinterlassen <bullets>Kugeln</bullets>.

relic-impact_sink = Stoßdämpfer
    .sentence = <ram>Rammst</ram> du oder wirst getroffen, sinkt deine <heat>Hitze</heat>, und du bist kurz geschützt.

relic-crumple_zone = Knautschzone
    .sentence = Du erleidest weniger Schaden, solange du <ram>Schub</ram> gibst.

relic-slingshot = Bleifuß
    .sentence = Je schneller du fliegst, desto mehr Schaden machst du.

relic-bow_wave = Bugwelle
    .sentence = Gibst du <ram>Schub</ram>, verletzt eine Woge vor dir die Gegner.

relic-redline = Roter Bereich
    .sentence = Läufst du <heat>heiß</heat>, machst du mehr Schaden.

relic-boiler = Dampfkessel
    .sentence = Läufst du <heat>heiß</heat>, feuert deine Waffe schneller und billiger.

relic-meltdown = Kernschmelze
    .sentence = Läufst du <heat>heiß</heat>, versengst du alle Gegner in deiner Nähe.

relic-thermal_armour = Thermopanzer
    .sentence = Läufst du <heat>heiß</heat>, erleidest du weniger Schaden.

relic-radiator = Kühlrippen
    .sentence = Läufst du <heat>heiß</heat>, steigt deine <heat>Hitze</heat> langsamer und sinkt schneller.

relic-heat_exchanger = Wärmetauscher
    .sentence = Kills senken deine <heat>Hitze</heat>, wenn sie hoch ist.

relic-afterburner = Nachbrenner
    .sentence = Dein <ram>Schub</ram> zieht eine Spur, die Gegner <burn>in Brand setzt</burn> und <slow>bremst</slow>.

relic-thermocouple = Thermoelement
    .sentence = Läufst du <heat>heiß</heat>, macht das Feuern aus Hitze einen Strahl, der <shock>schockt</shock>.

relic-chain_drive = Kettenantrieb
    .sentence = Jeder Kill in einer <heat>heißen Kette</heat> erhöht deinen Schaden.

relic-flashover = Stichflamme
    .sentence = Sobald du <heat>heiß</heat> läufst, setzt ein Feuerring Gegner <burn>in Brand</burn>.

relic-blowout = Knalleffekt
    .sentence = Ein <heat>Notaus</heat> löst eine gewaltige Explosion aus und schützt dich.
    .flavour = Scheitern, aber mit Wumms.

relic-keen_optics = Adlerauge
    .sentence = Deine Treffer sind öfter <critical>kritisch</critical> und machen dann mehr Schaden.

relic-shrapnel = Schrapnell
    .sentence = Deine <critical>kritischen Treffer</critical> explodieren.

relic-tungsten_core = Wolframkern
    .sentence = Deine Schüsse treffen härter und durchschlagen Gegner.

relic-steady_hand = Ruhige Hand
    .sentence = Jeder Schuss, der trifft, erhöht deinen Schaden, bis du danebenschießt.

relic-patience = Geduld
    .sentence = Bleibst du eine Weile unverletzt, sind deine Treffer öfter <critical>kritisch</critical>.

relic-brass_catcher = Hülsenpfand
    .sentence = Gegner, die du erschießt, hinterlassen manchmal <bullets>Kugeln</bullets>.

relic-last_round = Letzte Kugel
    .sentence = Du machst mehr Schaden, solange deine <bullets>Kugeln</bullets> knapp sind.

relic-prefab = Plattenbau
    .sentence = Deine <building>Bauten</building> kosten weniger <bullets>Kugeln</bullets>.

relic-overclock = Übertaktung
    .sentence = Deine <building>Bauten</building> arbeiten schneller.

relic-spare_parts = Ersatzteile
    .sentence = Du kannst mehr <building>Bauten</building> zugleich haben, und sie kosten weniger.

relic-demolition = Sprengmeister
    .sentence = Deine <building>Bauten</building> explodieren, wenn sie fallen.

relic-fortify = Stahlbeton
    .sentence = Deine <building>Bauten</building> halten länger, und jeder neue schützt dich kurz.

relic-field_link = Heimvorteil
    .sentence = Nahe deinen <building>Bauten</building> machst du mehr Schaden und erleidest weniger.

relic-tinder = Zunder
    .sentence = Deine Treffer können Gegner <burn>in Brand setzen</burn>.

relic-ember_heart = Glutherz
    .sentence = Gegner, die du tötest, können explodieren und andere <burn>in Brand setzen</burn>.

relic-venom_tips = Giftspitzen
    .sentence = Deine Treffer können Gegner <poison>vergiften</poison>.

relic-contagion = Ansteckung
    .sentence = <poison>Vergiftete</poison> Gegner verbreiten ihr <poison>Gift</poison>, wenn sie sterben.

relic-cold_snap = Kälteeinbruch
    .sentence = Deine Treffer können Gegner <slow>bremsen</slow>.

relic-brittle = Spröde
    .sentence = Deine Treffer machen an <slow>gebremsten</slow> Gegnern mehr Schaden.

relic-static_charge = Funkenschlag
    .sentence = Deine Treffer können Gegner <shock>schocken</shock>, und der Schock springt auf andere über.

relic-catalyst = Katalysator
    .sentence = Von dir verursachte <poison>Leiden</poison> halten länger, und <burn>brennende</burn> Gegner erleiden mehr Schaden.

relic-prayer_wheel = Gebetsmühle
    .sentence = Deine Treffer laden <spell>Zauber</spell> schneller auf und senken deine <heat>Hitze</heat>.

relic-zeal = Inbrunst
    .sentence = Eine <spell>Göttermacht</spell> löst eine Explosion aus, senkt deine <heat>Hitze</heat> und lädt <spell>Zauber</spell> auf.

relic-reliquary = Schrein
    .sentence = Eine <spell>Göttermacht</spell> hält länger an und schützt und heilt dich, wenn sie beginnt.

relic-tithe = Kirchensteuer
    .sentence = Eine <spell>Göttermacht</spell> zu rufen bringt dir <bullets>Kugeln</bullets>.

relic-cold_ritual = Kaltes Ritual
    .sentence = <spell>Zauber</spell> kosten weniger <heat>Hitze</heat> und <slow>bremsen</slow> die Gegner um dich herum.

relic-echo = Echo
    .sentence = Jeder <spell>Zauber</spell> sendet auch zielsuchende Irrlichter aus.

relic-halo = Heiligenschein
    .sentence = Jeder <spell>Zauber</spell> lässt auch Klingen um dich kreisen.

relic-bandolier = Patronengurt
    .sentence = Jeder geschaffte Raum bringt mehr <bullets>Kugeln</bullets>.

relic-nanites = Naniten
    .sentence = Jeder geschaffte Raum <health>heilt</health> dich.

relic-reactive_armour = Reaktivpanzer
    .sentence = Wirst du verletzt, stößt eine Explosion Gegner zurück und löscht ihre Schüsse aus.

relic-hoarder = Hamster
    .sentence = Je mehr <bullets>Kugeln</bullets> du hast, desto mehr Schaden machst du.

relic-interest = Zinseszins
    .sentence = Jeder geschaffte Raum bringt dir Zinsen auf deine <bullets>Kugeln</bullets>.

relic-last_stand = Letztes Gefecht
    .sentence = Je weniger <health>Leben</health> du hast, desto mehr Schaden machst du.

relic-leech_rounds = Blutegel
    .sentence = Ab und zu hinterlässt ein Kill etwas <health>Leben</health>.

relic-deflector = Retourkutsche
    .sentence = Ein Schild vor dir wirft gegnerische Schüsse zurück.

relic-carousel = Karussell
    .sentence = Ab und zu feuert deine Waffe gratis einen Ring aus Schüssen.

relic-wingman = Flügelmann
    .sentence = Ein kleiner Jäger folgt dir und schießt auf Gegner.

relic-warden = Leibwächter
    .sentence = Eine Sphäre umkreist dich, löscht Schüsse aus und rempelt Gegner an.

relic-hound = Jagdhund
    .sentence = Ein Roboterhund hetzt Gegner und beißt zu.
    .flavour = Der will nur spielen.

relic-stoker = Heizer
    .sentence = Ein Helfer wirft Feuer, solange du <heat>heiß</heat> läufst, und kühlt dich kurz vorm <heat>Notaus</heat>.

relic-sealed_core = Versiegelter Kern
    .sentence = Du machst mehr Schaden, aber <cost>dein Kern kühlt nicht mehr ab</cost>, außer durch Kill oder Notaus.
    .flavour = Kein Ventil, kein Zweifel.

relic-siege_rounds = Schwere Artillerie
    .sentence = Deine Schüsse sind Sprenggranaten, aber <cost>du feuerst langsamer und teurer</cost>.

relic-glass_hull = Glasrumpf
    .sentence = Du machst viel mehr Schaden, aber <cost>hast viel weniger Leben</cost>.
    .flavour = Vorsicht, zerbrechlich.

relic-leaky_magazine = Undichtes Magazin
    .sentence = Deine Waffe feuert schneller und billiger, aber <cost>deine Kugeln rinnen davon</cost>.

relic-anchor = Anker
    .sentence = Du schießt und <ram>rammst</ram> viel härter, aber <cost>fliegst langsamer</cost>.

relic-war_drum = Kriegstrommel
    .sentence = Kills hinterlassen manchmal <bullets>Kugeln</bullets>, aber <cost>Gegner sind schneller</cost>.
    .flavour = Die anderen hören sie auch.

relic-sawn_off = Abgesägt
    .sentence = Deine Waffe feuert zusätzliche Schüsse, aber <cost>sie sind schwächer und fliegen nicht weit</cost>.

relic-fever = Fieber
    .sentence = Mehr <heat>Hitze</heat> bringt mehr Schaden, aber <cost>Schießen erhitzt deinen Kern</cost>.

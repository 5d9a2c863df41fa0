pact-lean_times = Magere Jahre
    .sentence = Jeder Raum bringt weniger <bullets>Kugeln</bullets>, also ramm öfter und spar dir ein Upgrade.

pact-thin_hull = Dünnes Blech
    .sentence = Jeder Treffer kostet dich mehr <health>Leben</health>.

pact-small_core = Kleiner Kern
    .sentence = Schub, Rammstöße und Zauber erzeugen mehr <heat>Hitze</heat>.

pact-quick_march = Eilmarsch
    .sentence = Gegner sind zu schnell, um vor ihnen zurückzuweichen.

pact-champions = Hoher Besuch
    .sentence = Elitegegner mischen sich unter die gewöhnlichen Wellen.

pact-short_reach = Zu kurz gekommen
    .sentence = Deine Schüsse fliegen nicht weit, also kämpfst du auf Armlänge.

pact-last_words = Letzte Worte
    .sentence = Die Toten schießen zum Abschied, also bleib nach dem Kill in Bewegung.

pact-eggshells = Harte Schale
    .sentence = Gegner wehren ab und zu einen Schuss ab, aber nie einen <ram>Rammstoß</ram>.

pact-cold_iron = Kaltes Eisen
    .sentence = Deine Waffe ist schwach, solange du nicht <heat>heiß</heat> läufst.

pact-rising_tide = Steigende Flut
    .sentence = Je länger ein Raum dauert, desto gefährlicher wird er.

pact-torn_pockets = Loch in der Tasche
    .sentence = Jeder Treffer, den du einsteckst, kostet dich <bullets>Kugeln</bullets>.

pact-open_wounds = Offene Wunden
    .sentence = Außer dem Upgrade gibt dir kaum etwas <health>Leben</health> zurück.

pact-usury = Wucher
    .sentence = Upgrades kosten mehr <bullets>Kugeln</bullets>.

pact-bare_shelves = Leere Regale
    .sentence = Der Tresor bietet weniger Auswahl.

pact-strange_blood = Aus der Art
    .sentence = Die Gegner in jedem Raum haben ein weiteres Merkmal.

pact-no_quarter = Kein Pardon
    .sentence = Bosse greifen schneller an und haben am Ende eine weitere Phase.

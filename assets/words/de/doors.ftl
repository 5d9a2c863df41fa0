twist-horde = Horde
    .sentence = Jede Welle bringt Kanonenfutter, also reih es auf oder <ram>ramm</ram> dich durch.

twist-hunt = Jagd
    .sentence = Ein Elitegegner kommt und hinterlässt ein Relikt.

twist-circles = Halte die Kreise
    .sentence = Bleib in jedem Kreis, bis er platzt, sonst gibt es keine Prämie.

twist-vice = Schraubstock
    .sentence = Wände rücken aufs Startfeld zu und verletzen alles, was hinter ihnen ist.

twist-darkness = Finsternis
    .sentence = Das Licht geht aus, und du siehst nur, so weit deine <heat>Hitze</heat> leuchtet.

twist-convoy = Konvoi
    .sentence = Fang die meisten der bewachten Frachter ab, sonst gibt es keine Prämie.

twist-swelter = Bruthitze
    .sentence = Dein Kern kühlt kaum ab, aber jeder Kill senkt deine <heat>Hitze</heat>.

elite-1 = Alter Groll
elite-2 = Rostmaul
elite-3 = Die Witwe
elite-4 = Neuntöter
elite-5 = Messingtyrann
elite-6 = Aschenkönigin
elite-7 = Letzte Ölung
elite-8 = Schraube Locker
elite-9 = Der Zöllner
elite-10 = Galgenvogel
elite-11 = Eiserne Tante
elite-12 = Graf Schrott
elite-13 = Dickes Ende
elite-14 = Der Erbe
elite-15 = Gnadenstoß
elite-16 = Hammerschlag
elite-17 = Langer Winter
elite-18 = Der Steuerprüfer
elite-19 = Falscher Fuffziger
elite-20 = Seine Bosheit
elite-21 = Der Pate
elite-22 = Mutter Unheil
elite-23 = Doppelgrab
elite-24 = Offene Rechnung

twist-horde = Horda
    .sentence = Cada oleada trae carne de cañón: ponla en fila o ábrete paso a <ram>embestidas</ram>.

twist-hunt = Cacería
    .sentence = Aparece un enemigo de élite que suelta una reliquia.

twist-circles = Toma los círculos
    .sentence = Quédate en cada círculo hasta que estalle, o no hay premio.

twist-vice = La prensa
    .sentence = Los muros se cierran hacia la plataforma y dañan todo lo que dejan atrás.

twist-darkness = Oscuridad
    .sentence = Se va la luz y solo ves hasta donde alumbra tu <heat>calor</heat>.

twist-convoy = Convoy
    .sentence = Caza a la mayoría de los cargueros escoltados, o no hay premio.

twist-swelter = Bochorno
    .sentence = Tu núcleo apenas se enfría, pero cada baja disipa <heat>calor</heat>.

elite-1 = Viejo Rencor
elite-2 = Muerdeóxido
elite-3 = La Viuda
elite-4 = Siete Vidas
elite-5 = Tirano de Latón
elite-6 = Reina Ceniza
elite-7 = Extremaunción
elite-8 = Tuerca Loca
elite-9 = El Cobrador
elite-10 = Cadalso
elite-11 = Suegra de Hierro
elite-12 = Don Chatarra
elite-13 = Ajuste de Cuentas
elite-14 = El Heredero
elite-15 = Piedad Amarga
elite-16 = Mazazo
elite-17 = Largo Invierno
elite-18 = El Auditor
elite-19 = Mala Hierba
elite-20 = Su Malicia Real
elite-21 = El Mandamás
elite-22 = Madre Ruina
elite-23 = Dos Tumbas
elite-24 = El Malpagado

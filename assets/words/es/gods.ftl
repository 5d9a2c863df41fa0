god-icehouse = Sela la Sosegada
god-icehouse-1 = Pasa. O no. Puedo esperar.
god-icehouse-2 = Una vez tuve prisa. Lo llamaron avalancha.
god-icehouse-3 = Qué sofoco traes. Recuéstate un siglito.
god-icehouse-4 = Aquí todo se conserva. Sobre todo las visitas.
god-icehouse-5 = ¿Ya de vuelta? Aún te estaba diciendo adiós.
god-icehouse-6 = Cierra la puerta, que se escapa el frío.

god-foundry = Brakka el Martillo
god-foundry-1 = ¿Balas? ¡Ja! ¡Con esa cara tan dura que tienes!
god-foundry-2 = ¡Pégale! ¿Sigue ahí? ¡Mejor! ¡Pégale otra vez!
god-foundry-3 = ¿Que quema? ¡Eso es que funciona!
god-foundry-4 = Una vez tuve una idea. Le di un martillazo.
god-foundry-5 = ¡Entras chatarra y sales chatarra más plana!
god-foundry-6 = ¡Pero si ESTOY hablando bajito!

god-dynamo = Ixil la Curiosa
god-dynamo-1 = ¡Qué bien, una cobaya! Sujeta este cable.
god-dynamo-2 = Es totalmente seguro, en promedio.
god-dynamo-3 = El anterior explotó. Qué datos tan bonitos.
god-dynamo-4 = Avisa si notas cosquillas. O humo. ¡O las dos cosas!
god-dynamo-5 = Tengo una teoría sobre ti. Procura sobrevivir a ella.
god-dynamo-6 = El grupo de control se fue por la otra puerta.

god-sanctum = Aurel el Inmaculado
god-sanctum-1 = Te perdono. Una vez. No te acostumbres.
god-sanctum-2 = No estamos furiosos. Solo estamos radiantes.
god-sanctum-3 = Todos son bienvenidos. Algunos, luego, corregidos.
god-sanctum-4 = La aureola es prestada. Ten la bondad de no abollarla.
god-sanctum-5 = Ve hacia la luz. No, esa luz no.
god-sanctum-6 = Bienaventurados los mansos, porque se limpian los pies.

god-overgrowth = La Abuela Zarza
god-overgrowth-1 = No te muevas, cielo. Deja que te vea bien.
god-overgrowth-2 = Ojo con las flores, que aún no han almorzado.
god-overgrowth-3 = Siempre de acá para allá. A ver cuándo echas raíces.
god-overgrowth-4 = ¡Estás en los huesos! ¿Y si echas algo de corteza?
god-overgrowth-5 = Ganes o pierdas, tesoro, todo sirve de abono.
god-overgrowth-6 = Una vez pasó un ejército. ¡Qué rosas las de aquel año!

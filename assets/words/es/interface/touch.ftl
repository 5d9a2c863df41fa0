turn-the-phone = Gira el teléfono para jugar.
thumb-move = Arrastra a la { $side ->
    [left] izq.
   *[right] der.
}
thumb-aim = Mantén a la { $side ->
    [left] izq.
   *[right] der.
}
thumb-thrust = Tira fuera del aro
thumb-flame = Botón de llama
thumb-button = Botón { $side ->
    [left] izquierdo
   *[right] derecho
}
touch-take = Tomar
touch-enter = Entrar
touch-choose = Elegir
touch-switch = Cambiar
touch-next-rank = Subir rango
touch-watch = Ver
touch-race = Retar
touch-plan = Planear la misión
touch-copy-seed = Copiar semilla
touch-tier = Dificultad
touch-you = Tú
touch-add-bot = Añadir bot

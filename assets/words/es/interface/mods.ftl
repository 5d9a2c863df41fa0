mods-add = Añadir mod
mods-continue = Continuar con mods
mods-faulty = Sin cargar
mods-collides = Sí · conflicto
mods-set-aside = El juego se abrió con tablas propias, así que estos mods esperan al próximo inicio.
mods-on-modded-profile = Juegas en el perfil con mods, que tiene sus propias monedas, récords y partidas. Tu perfil sigue intacto y volverá cuando desactives estos mods.
mods-on-own-profile = Juegas en tu propio perfil. Los mods que cambian las reglas usan otro, que empieza como copia del tuyo.
mods-none = Aún sin mods
mods-invitation = Un mod puede traer drones, armas, enemigos, jefes y salas, con arte y sonido propios. No contiene código.
mods-how = Suelta aquí el zip de un mod o elige Añadir mod.
mods-how-without-dropping = Elige Añadir mod y busca su zip.
mods-fault = Sin cargar: { $cause }
mods-version = Versión { $version }
mods-author = de { $author }
mods-needs = Requiere { $list }.
mods-stand-ins = Le falta arte para { $n ->
    [one] { $n } cosa
   *[other] { $n } cosas
}; se usan sustitutos.
mods-replaces = Sustituye todas las tablas del juego.
mods-adds = Añade { $list }.
mods-changes = Cambia { $list }.
mods-has = Trae { $list }.
mods-sprites = { $n ->
    [one] { $n } sprite
   *[other] { $n } sprites
}
mods-tunes = { $n ->
    [one] { $n } tema
   *[other] { $n } temas
}
mods-sounds = { $n ->
    [one] { $n } sonido
   *[other] { $n } sonidos
}
mods-texts = { $n ->
    [one] { $n } texto
   *[other] { $n } textos
}
mods-looks = { $n ->
    [one] { $n } estilo
   *[other] { $n } estilos
}
mods-and-more = { $list } y { $n } más
mods-all-tables = todas las tablas
mods-overrides = Anula a { $name } en { $list }.
mods-overridden = { $name } prevalece en { $list }.
mods-installed = Se instaló { $name }.
mods-left-out = El mod { $name } no se cargó. Mira por qué en Mods.
files-drop = Suelta el archivo en esta ventana.
files-none = Aquí no hay archivos así ni carpetas.
files-up = Subir
files-this-folder = Añadir carpeta

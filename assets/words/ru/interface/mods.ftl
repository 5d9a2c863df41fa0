mods-add = Новый мод
mods-continue = К забегу с модами
mods-faulty = Не загружен
mods-collides = Вкл · конфликт
mods-set-aside = Игра запущена со своими таблицами, так что моды ждут следующего запуска.
mods-on-modded-profile = Ты играешь в профиле модов: у него свои монеты, рекорды и забеги. Твой профиль цел и вернётся, когда выключишь эти моды.
mods-on-own-profile = Ты играешь в своём профиле. Для модов, меняющих правила, есть отдельный: вначале это копия твоего.
mods-none = Модов нет
mods-invitation = Мод может дать дронов, пушки, врагов, боссов и комнаты со своей графикой и звуком. Кода в нём нет.
mods-how = Брось сюда zip или нажми «Новый мод».
mods-how-without-dropping = Нажми «Новый мод» и найди его zip.
mods-fault = Не загружен: { $cause }
mods-version = Версия { $version }
mods-author = от { $author }
mods-needs = Нужно: { $list }.
mods-stand-ins = Нет графики для { $n ->
    [one] { $n } объекта
    [few] { $n } объектов
    [many] { $n } объектов
   *[other] { $n } объекта
}, будут заглушки.
mods-replaces = Заменяет все таблицы игры.
mods-adds = Добавляет: { $list }.
mods-changes = Меняет: { $list }.
mods-has = Есть { $list }.
mods-sprites = { $n ->
    [one] { $n } спрайт
    [few] { $n } спрайта
    [many] { $n } спрайтов
   *[other] { $n } спрайта
}
mods-tunes = { $n ->
    [one] { $n } трек
    [few] { $n } трека
    [many] { $n } треков
   *[other] { $n } трека
}
mods-sounds = { $n ->
    [one] { $n } звук
    [few] { $n } звука
    [many] { $n } звуков
   *[other] { $n } звука
}
mods-texts = { $n ->
    [one] { $n } текст
    [few] { $n } текста
    [many] { $n } текстов
   *[other] { $n } текста
}
mods-looks = { $n ->
    [one] { $n } облик
    [few] { $n } облика
    [many] { $n } обликов
   *[other] { $n } облика
}
mods-and-more = { $list } и ещё { $n }
mods-all-tables = все таблицы
mods-overrides = Главнее мода { $name }: { $list }.
mods-overridden = Уступает моду { $name }: { $list }.
mods-installed = Мод { $name } добавлен.
mods-left-out = Мод { $name } не загружен. Причина в Модах.
files-drop = Брось файл в это окно.
files-none = Здесь нет ни таких файлов, ни папок.
files-up = Выше
files-this-folder = Добавить папку

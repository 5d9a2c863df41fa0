mark-not-saving = Без записи
mark-practice = Практика
mark-bot = Бот
mark-replay = Повтор
mark-modded = Моды
news-feat = Есть подвиг
fault-tables = Игра идёт на прежних таблицах. { $fault }
fault-art = Игра идёт с прежней графикой. { $fault }
reloaded-tables = Таблицы обновлены: { $n ->
    [one] { $n } ключ
    [few] { $n } ключа
    [many] { $n } ключей
   *[other] { $n } ключа
}.
reloaded-art = Графика, звук и текст обновлены.
cannot-show-file = Не показать файл: { $cause }.
cannot-add-mod = Не добавить мод: { $cause }.
cannot-change-mods = Не изменить моды: { $cause }.
cannot-copy = Не скопировать сид: { $cause }.
cannot-paste = Не вставить: { $cause }.
cannot-open-folder = Не открыть папку: { $cause }.
cannot-seek = Не перейти: { $cause }.
cannot-start = Не начать забег: { $cause }.
cannot-continue = Не продолжить: { $cause }.
cannot-restart = Не начать комнату заново: { $cause }
cannot-show = Не показать забег: { $cause }.
cannot-race = Не начать гонку: { $cause }.
cannot-start-campaign = Не начать кампанию: { $cause }.
cannot-take-over = Забег окончен. Отмотай, чтобы взять штурвал.
room-restarted = Отложенный забег воспроизвёлся неточно, и комната начнётся заново.
basic-graphics = Видеодрайвер отверг { $refused ->
    [shader] шейдер
   *[target] буфер кадра
}, качество останется низким.
fullscreen-missing = В браузере нет полного экрана.
fullscreen-refused = Браузер не дал полный экран. Нажми клавишу или щёлкни.
replay-foreign = это не повтор Ten Rounds
replay-newer = повтору нужна более новая версия игры
replay-too-large = повтор больше лимита в { $limit }
replay-damaged = повтор повреждён: { $how }
replay-differs = повтор расходится с секунды { $second } ({ $clock }), в комнате { $room }
replay-of-a-team = в повторе { $n ->
    [one] { $n } игрок
    [few] { $n } игрока
    [many] { $n } игроков
   *[other] { $n } игрока
}, а для гонки нужен одиночный забег
replay-gone = его повтора уже нет
store-switched-off = память браузера отключена
store-full = память браузера заполнена
obstacle-folder = Не записать в { $folder }: { $cause }.
obstacle-copy = Запущена другая копия игры.
obstacle-viewer = Это окно открыто для просмотра повтора.
obstacle-tab = Игра открыта в другой вкладке.
obstacle-storage = Память браузера отключена.
obstacle-locks = Этот браузер не различает вкладки игры.
saving-off = { $why } Играть можно, но без сохранения.
saving-on = Сохранение включено, ничего не потеряно.
saving-merged = Сохранение включено. Загружен прогресс из другого окна, а здешние монеты добавлены.
saving-failed = Не сохранено: { $cause }.
saving-retries = { $why } Прошлое сохранение цело, игра пробует снова.
saving-again = Сохранение работает.
saving-no-profile = Профиль не читается и оставлен как есть.
saving-no-run = Забег этого режима не читается и оставлен как есть.
saving-practice = Теперь это практика, чтобы не стереть другой забег.
farewell-unsaved = Последний прогресс не сохранён. { $why }
farewell-run = Забег сохранён. Обнови страницу и нажми «Далее».
farewell-saved = Прогресс сохранён. Обнови страницу, чтобы играть.
store-too-large = { $file } больше лимита в 4 МиБ.
store-unreadable = { $file } не читается: { $cause }.
store-newer = { $file } из более новой версии игры.
store-left-alone = { $why } Файл оставлен как есть, записи в него нет.
store-recovered = { $name }.json повреждён, загружена последняя целая копия.
store-afresh = { $name }.json повреждён и начат заново.
store-not-saved = Записи в него нет.
store-kept = Битый файл лежит в { $file }.
store-run-recovered = Отложенный забег повреждён, загружена последняя целая копия. { $kept }
store-run-lost = Отложенный забег повреждён и потерян, но монеты целы. { $kept }
store-run-left-alone = { $file } оставлен как есть, и такие забеги не отложить: { $cause }.
farewell-retry = Обнови страницу и повтори.
voice-caption = Ядро: «{ $words }»
voice-warning = Перегрев
voice-shutdown = Ядро отключено
voice-recovery = Ядро в строю

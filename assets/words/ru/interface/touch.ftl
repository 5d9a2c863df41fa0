turn-the-phone = Поверни телефон набок для игры.
thumb-move = Веди { $side ->
    [left] слева
   *[right] справа
}
thumb-aim = Держи { $side ->
    [left] слева
   *[right] справа
}
thumb-thrust = Тяни дальше кольца
thumb-flame = Кнопка с огнём
thumb-button = Кнопка { $side ->
    [left] слева
   *[right] справа
}
touch-take = Взять
touch-enter = Войти
touch-choose = Выбрать
touch-switch = Сменить
touch-next-rank = Ранг выше
touch-watch = Повтор
touch-race = Гонка
touch-plan = План миссии
touch-copy-seed = Копировать сид
touch-tier = Сложность
touch-you = Ты
touch-add-bot = Новый бот

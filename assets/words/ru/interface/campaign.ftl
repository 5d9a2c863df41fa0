board-continue = Далее · сектор { $sector }
board-new = Начать заново
board-tally = { $won } из { $all } · { $n ->
    [one] { $n } попытка
    [few] { $n } попытки
    [many] { $n } попыток
   *[other] { $n } попытки
}
board-won = Взят
board-open = Ждёт
board-locked = Закрыт
board-threat = Угроза
board-foes = Враги комнаты { $room }
board-mutation = Враги: { LOWER($mutation) }
board-hint = Выбери и спланируй миссию
board-locked-hint = Сперва возьми соседний
briefing-everything = Все технологии твои, так что на старте больше патронов
briefing-locks = Победа даст карту, поражение закроет её
briefing-never-locks = Победа даст карту; она не закроется
briefing-take = Возьми одну. Победишь, и она твоя
briefing-kept = Добыто в миссиях
briefing-nothing-kept = Пока пусто. Каждый монолит даёт технологию, а победа в миссии сохраняет их все.
briefing-choose = Все реликвии с тобой. Выбери одно оружие и одну постройку; новая карта заменит выбор.
briefing-launch = В бой
take-none = Не брать
spoils-taken = Взято
spoils-kept = Твоё
spoils-nothing-lost = Без потерь
spoils-lost = Ушло
spoils-destroyed = Разбито { $fallen } из { $all }
spoils-practice = Повтор и практика не влияют на кампанию.
spoils-yours = Всё взятое для этой миссии твоё до конца кампании.
spoils-locked = { $name }: под замком до победы.
spoils-on-offer = { $name }: снова в игре.
spoils-again = Карты монолитов могут выпасть снова.
spoils-no-card = Карта не выбрана.
victory-line = Последний монолит пал, и боги машин молчат.
victory-kept = Победа записана в Рекорды.
victory-unsaved = Победа не сохранена.
victory-watch = К финалу
victory-undated = Давно
victory-technologies = Технологий: { $n }

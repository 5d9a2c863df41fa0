### What shows along the bottom of any screen.

mark-not-saving = Not saving
mark-practice = Practice
mark-bot = Bot
mark-replay = Replay
mark-modded = Modded
news-feat = Feat earned

## For designers. The fault itself is in English

fault-tables = Playing on under the last good tables. { $fault }
fault-art = Playing on with the last good art. { $fault }
reloaded-tables = Tables reloaded: { $n ->
    [one] { $n } key
   *[other] { $n } keys
} changed.
reloaded-art = Art, sound and words reloaded.

## Refusals

cannot-show-file = Cannot show that file: { $cause }.
cannot-add-mod = Cannot add that mod: { $cause }.
cannot-change-mods = Cannot change the mods: { $cause }.
cannot-copy = Cannot copy the seed: { $cause }.
cannot-paste = Cannot paste: { $cause }.
cannot-open-folder = Cannot open that folder: { $cause }.
cannot-seek = Cannot go there: { $cause }.
cannot-start = Cannot start that run: { $cause }.
cannot-continue = Cannot continue: { $cause }.
cannot-restart = This room cannot restart: { $cause }
cannot-show = Cannot show that run: { $cause }.
cannot-race = Cannot race that run: { $cause }.
cannot-start-campaign = Cannot start a campaign: { $cause }.
cannot-take-over = That run is over. Go back a little to take over.
room-restarted = The suspended run did not play back exactly, so its room starts again.
basic-graphics = The graphics driver refused a { $refused ->
    [shader] shader
   *[target] render target
}, so quality stays on Low.
fullscreen-missing = This browser has no fullscreen.
fullscreen-refused = The browser refused fullscreen. It may want a key or a click.

## A $cause

replay-foreign = this is not a Ten Rounds replay
replay-newer = this replay needs a later version of the game
replay-too-large = this replay is over the limit of { $limit }
replay-damaged = this replay is damaged: { $how }
replay-differs = the replay first differs in second { $second } ({ $clock }), in room { $room }
replay-of-a-team = this replay has { $n } players, and only a solo run can be raced
replay-gone = its replay is no longer kept
store-switched-off = the browser's storage is switched off
store-full = the browser's storage is full

## Saving

obstacle-folder = Cannot write to { $folder }: { $cause }.
obstacle-copy = Another copy of the game is running.
obstacle-viewer = This window was opened to watch a replay.
obstacle-tab = The game is open in another tab.
obstacle-storage = This browser's storage is switched off.
obstacle-locks = This browser cannot keep the game's tabs apart.
# $why is a sentence.
saving-off = { $why } You can play, but nothing is saved.
saving-on = Saving is on, and nothing that you did here is lost.
saving-merged = Saving is on. The progress saved elsewhere was loaded, and the coins earned here were added.
saving-failed = Could not save: { $cause }.
saving-retries = { $why } Your last save is whole, and the game keeps trying.
saving-again = Saving works again.
saving-no-profile = The stored profile cannot be read, and is left as it is.
saving-no-run = This mode's stored run cannot be read, and is left as it is.
saving-practice = This run is practice now, so that it replaces no other.
farewell-unsaved = Your latest progress is not saved. { $why }
farewell-run = Your run is saved. Reload the page, and choose Continue.
farewell-saved = Your progress is saved. Reload the page to play on.
store-too-large = { $file } is over the limit of 4 MiB.
store-unreadable = { $file } cannot be read: { $cause }.
store-newer = { $file } is from a later version of the game.
store-left-alone = { $why } It is left as it is, and nothing is saved to it.
store-recovered = { $name }.json was damaged, so its last good copy was loaded.
store-afresh = { $name }.json was damaged, so it starts afresh.
store-not-saved = Nothing is saved to it.
store-kept = The bad file is kept as { $file }.
# $kept is a sentence.
store-run-recovered = The suspended run was damaged, so its last good copy was loaded. { $kept }
store-run-lost = The suspended run was damaged and is lost; its coins are not. { $kept }
store-run-left-alone = { $file } is left as it is, and such runs cannot be suspended: { $cause }.
farewell-retry = Reload the page to try again.

## What the core says aloud, in English

voice-caption = Core: “{ $words }”
voice-warning = Overheating
voice-shutdown = Core shutdown
voice-recovery = Core online

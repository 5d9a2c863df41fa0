### Settings, and the names of buttons.

tab-general = General
tab-play = Play
tab-controls = Controls
thrust-hold = Hold
thrust-toggle = Toggle
quality-low = Low
quality-auto = Auto
quality-high = High
setting-master_volume = Master volume
help-master_volume = The loudness of everything.
setting-music_volume = Music
help-music_volume = The loudness of the music.
setting-effects_volume = Effects and voice
help-effects_volume = The loudness of the fight, the menus and the core's voice.
setting-fullscreen = Fullscreen
help-fullscreen = On a keyboard, F11 switches it at any time.
setting-text_size = Text size
help-text_size = Larger labels and descriptions.
setting-high_contrast = High contrast
help-high_contrast = A plain dark floor, bright walls and outlined bodies.
setting-quality = Graphics
help-quality = High adds moving light, bloom and shock waves. Auto drops to Low if that is slow.
setting-damage_numbers = Damage numbers
help-damage_numbers = Blows that land close together add up to one number.
setting-flash = Flashes
help-flash = Hit flashes, the light of blasts, and the red edge when you are hurt.
setting-shake = Screen shake
help-shake = At 0 nothing shakes the camera or bends the picture.
setting-hit_stop = Hit-stop
help-hit_stop = The short freezes and slow motion of heavy blows.
setting-game_speed = Game speed
help-game_speed = Slows the whole fight. Nothing else changes.
setting-damage_assist = Damage assist
help-damage_assist = You take this much less damage. You still earn all coins.
setting-thrust_toggles = Thrust
help-thrust_toggles = Hold the button, or tap it on and off.
setting-auto_aim = Always auto-aim
help-auto_aim = Otherwise the drone aims itself until you use mouse or stick.
setting-aim_assist = Stick aim assist
help-aim_assist = How far the aim of a stick or a thumb is drawn to an enemy.

## Bindings

bindings-keys = Keys and mouse
bindings-pad = Gamepad
bindings-help = Pick a box, then press its new button. The sticks always move and aim.
bindings-reset = Usual keys
action-move_up = Move up
action-move_left = Move left
action-move_down = Move down
action-move_right = Move right
action-fire = Fire
action-thrust = Thrust
action-spell_1 = Spell 1
action-spell_2 = Spell 2
action-spell_3 = Spell 3
action-spell_4 = Spell 4
action-build = Build
action-pause = Pause
action-restart = Restart
rebind-press = Press a { $wanted ->
    [pad] pad button
   *[key] key or mouse button
}.
rebind-replace = Press a { $wanted ->
    [pad] pad button
   *[key] key or mouse button
} to replace { $old }.
rebind-cancel = Cancel · { $seconds }
rebind-done = { $action } now has { $buttons }.
rebind-wants-pad = This box takes a pad button.
rebind-wants-key = This box takes a key or a mouse button.
rebind-no-such-key = { $button } cannot be bound.
rebind-for-pause = { $button } is kept for pausing.
rebind-for-fullscreen = { $button } is kept for fullscreen.
rebind-for-debugging = { $button } is kept for debugging.
rebind-only-key = { $button } is the only key for { $action }.
bindings-mended = Some bindings could not work, and are changed: { $actions }.

## Buttons

key-keypad = Keypad { $digit }
key-escape = Esc
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-enter = Enter
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page_up = Page Up
key-page_down = Page Down
key-caps_lock = Caps Lock
key-left_shift = Left Shift
key-right_shift = Right Shift
key-left_ctrl = Left Ctrl
key-right_ctrl = Right Ctrl
key-left_alt = Left Alt
key-right_alt = Right Alt
mouse-left = Left mouse
mouse-right = Right mouse
mouse-middle = Middle mouse
pad-a = A
pad-b = B
pad-x = X
pad-y = Y
pad-left_bumper = Left Bumper
pad-right_bumper = Right Bumper
pad-left_trigger = Left Trigger
pad-right_trigger = Right Trigger
pad-left_stick = Left Stick
pad-right_stick = Right Stick
pad-select = Select
pad-start = Start
pad-up = D-pad up
pad-down = D-pad down
pad-left = D-pad left
pad-right = D-pad right

## More

tab-more = More
setting-language = Language
help-language = Translations are machine-made. The core's voice stays English.
setting-captions = Captions
help-captions = Writes out what the core says.
setting-left_handed = Left-handed
help-left_handed = On a touch screen, the right thumb flies and the left one fires.

## The whole save as one file

save-export = Export save
help-export = Your progress, runs, replays, settings and mods, in one file.
save-import = Import save
help-import = Replaces all of that with an exported file, after asking.
save-undo = Undo import
help-undo = Brings back what the last import replaced, after asking.
# Where the name of a file would be.
save-backup = The save from before the last import
save-exported = Your save is exported as { $file }
cannot-export = Cannot export: { $cause }.
cannot-import = Cannot import { $file }: { $cause }.
save-foreign = it is not a Ten Rounds save
save-newer = it needs a later version of the game
save-too-large = it is over the limit of 16 MiB packed, 64 MiB unpacked or 4,000 files
save-damaged = it is damaged
import-title = Replace your save?
import-now = Now
import-then = Afterwards
import-coins = Coins
import-trials = Trials finished
import-wins = Wins
import-suspended = Suspended runs
import-replays = Replays
import-note = Settings and records are replaced too. What you have now is kept as a backup, under Settings.
import-agree = Replace it
import-done = The save is imported.

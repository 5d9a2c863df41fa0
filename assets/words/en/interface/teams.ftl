### Playing together.

lobby-title = Play together
lobby-note = Each has their own bullets, core and cards. Thrust beside a fallen friend to restart them.
lobby-start = Start
lobby-too-few = A team needs a person, and a friend or a bot.
lobby-hint = Short of friends? Pick a free seat to add a bot.
lobby-give = Press to give this seat to a bot.
lobby-dismiss = Press to send this bot away.
lobby-add = Press to add a bot.
lobby-drone = Press for the next drone that you own. On a pad, the bumpers change your own.
seats-title = Take your seats
seats-note = The run waits. A bot flies any seat that is left free.
seats-take = Press to take this seat, or to move to it.
seat-join = To join, press A on a pad, or Enter
seat-keyboard = Keyboard
seat-pad = Pad
seat-bot = Bot
seat-free = Free
seat-of-bot = Bot { $seat }
seat-of-player = Player { $seat }
seat-picks = { $name } picks the door
seat-wrecked = Wrecked
seat-rescue = Thrust beside it
# Out of bullets.
seat-dry = { $n } dry
seat-thrust-here = Thrust here
team-kills = Kills
team-wrecks = Wrecked
team-rescues = Rescues

### Perks.

perk-spare_life = Spare life
    .sentence = You come back from a death in each run.

perk-vault_reroll = Vault reroll
    .sentence = You can ask the vault for other cards.

perk-heat_sink = Heat sink
    .sentence = Your core loses <heat>heat</heat> faster.

perk-deep_magazine = Deep magazine
    .sentence = You start each run with more <bullets>bullets</bullets>.

perk-prospector = Prospector
    .sentence = Kills pay more <coins>coins</coins>.

perk-field_medic = Field medic
    .sentence = You can <health>heal</health> more in each room.

perk-scavenger = Scavenger
    .sentence = Clearing a room pays more <bullets>bullets</bullets>.

perk-ram_plate = Ram plate
    .sentence = <ram>Rams</ram> cost less <heat>heat</heat>.

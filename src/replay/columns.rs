//! Inputs as columns of bytes, each stored as changes from the tick before. Hands move smoothly,
//! so most changes are zero or small, and deflate does the rest.

use crate::balance::Attribute;
use crate::sim::{Command, Input, PerSeat};

pub const COLUMNS: usize = 9;

pub fn pack(inputs: &[Input]) -> Vec<u8> {
    let mut bytes = vec![0; inputs.len() * COLUMNS];
    let mut last = Input::idle();
    for (tick, input) in inputs.iter().enumerate() {
        let [turn_low, turn_high] = zigzag(input.aim.wrapping_sub(last.aim)).to_le_bytes();
        let [buttons_low, buttons_high] = (input.buttons ^ last.buttons).to_le_bytes();
        let [command, argument] = command_bytes(input.command);
        let row: [u8; COLUMNS] = [
            input.movement[0].wrapping_sub(last.movement[0]).cast_unsigned(),
            input.movement[1].wrapping_sub(last.movement[1]).cast_unsigned(),
            turn_low,
            turn_high,
            input.reach.wrapping_sub(last.reach),
            buttons_low,
            buttons_high,
            command,
            argument,
        ];
        for (column, byte) in row.into_iter().enumerate() {
            bytes[column * inputs.len() + tick] = byte;
        }
        last = *input;
    }
    bytes
}

pub fn tick_count(bytes: &[u8]) -> usize {
    bytes.len() / COLUMNS
}

/// Each seat's columns follow those of the seat before.
pub fn unpack_seats(bytes: &[u8], seats: usize) -> Option<PerSeat<Vec<Input>>> {
    let length = Some(bytes.len() / seats).filter(|length| length * seats == bytes.len())?;
    (0..seats).map(|seat| unpack(&bytes[seat * length..][..length])).collect()
}

fn unpack(bytes: &[u8]) -> Option<Vec<Input>> {
    let count = Some(tick_count(bytes)).filter(|count| count * COLUMNS == bytes.len())?;
    let mut last = Input::idle();
    let read = |tick: usize| {
        let [x, y, turn_low, turn_high, reach, buttons_low, buttons_high, command, argument] =
            std::array::from_fn(|column| bytes[column * count + tick]);
        let turn = unzigzag(u16::from_le_bytes([turn_low, turn_high]));
        last = Input {
            movement: [
                last.movement[0].wrapping_add(x.cast_signed()),
                last.movement[1].wrapping_add(y.cast_signed()),
            ],
            aim: last.aim.wrapping_add(turn) % Input::AIM_STEPS,
            reach: last.reach.wrapping_add(reach),
            buttons: last.buttons ^ u16::from_le_bytes([buttons_low, buttons_high]),
            command: if command == 0 { None } else { Some(command_from(command, argument)?) },
        };
        Some(last)
    };
    (0..count).map(read).collect()
}

/// Small turns either way become small numbers.
fn zigzag(turn: u16) -> u16 {
    let turn = turn % Input::AIM_STEPS;
    if turn < Input::AIM_STEPS / 2 { 2 * turn } else { 2 * (Input::AIM_STEPS - turn) - 1 }
}

fn unzigzag(code: u16) -> u16 {
    if code.is_multiple_of(2) { code / 2 } else { (code / 2 + 1).wrapping_neg() }
}

fn command_bytes(command: Option<Command>) -> [u8; 2] {
    match command {
        None => [0, 0],
        Some(Command::Upgrade(attribute)) => [1, attribute as u8],
        Some(Command::SkipUpgrade) => [2, 0],
        Some(Command::Mutate(attribute)) => [3, attribute as u8],
        Some(Command::Assist(percent)) => [4, percent],
        Some(Command::Abandon) => [5, 0],
        Some(Command::Take(place)) => [6, place],
        Some(Command::SkipVault) => [7, 0],
        Some(Command::Reroll) => [8, 0],
    }
}

fn command_from(command: u8, argument: u8) -> Option<Command> {
    let attribute = Attribute::ALL.get(usize::from(argument)).copied();
    match command {
        1 => attribute.map(Command::Upgrade),
        2 => Some(Command::SkipUpgrade),
        3 => attribute.map(Command::Mutate),
        4 => Some(Command::Assist(argument)),
        5 => Some(Command::Abandon),
        6 => Some(Command::Take(argument)),
        7 => Some(Command::SkipVault),
        8 => Some(Command::Reroll),
        _ => None,
    }
}

//! Inputs written by hand: `60 move 1,0 aim 90 fire thrust`, `upgrade damage`, `skip`.
//! In a team, `|` begins the next seat's part: `60 fire | move 0,1 | thrust`, `take 1 | take 3`.

use crate::balance::Attribute;
use crate::math::{Vec2, vec2};
use crate::sim::{Command, Input, MOST_SEATS, MOST_TICKS, PerSeat};
use crate::text::{printable, suggestion};

/// How far from the drone a script's aim lies.
pub(super) const AIM_REACH: f32 = 256.0;

const COMMANDS: [&str; 8] =
    ["take", "pass", "reroll", "upgrade", "skip", "mutate", "abandon", "assist"];

/// An input for each seat, held for some ticks.
#[derive(Clone, Debug)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub ticks: u32,
    /// Later seats are idle.
    pub inputs: PerSeat<Input>,
}

/// The error begins with the line's number.
pub fn parse(text: &str) -> Result<Vec<Line>, String> {
    let mut lines = Vec::new();
    let mut length = 0;
    for (index, line) in text.lines().enumerate() {
        let code = line.split('#').next().unwrap_or(line).to_lowercase();
        let located = |cause: String| format!("{}: {}", index + 1, printable(&cause));
        let (ticks, inputs) = parse_line(&code).map_err(located)?;
        length += u64::from(ticks);
        if length > u64::from(MOST_TICKS.0) {
            return Err(located("a script is limited to 20 hours of play".into()));
        }
        if ticks > 0 {
            lines.push(Line { number: index + 1, ticks, inputs });
        }
    }
    Ok(lines)
}

/// Without a number of ticks it lasts for one, and each part is a command or nothing.
fn parse_line(code: &str) -> Result<(u32, PerSeat<Input>), String> {
    let mut parts: Vec<_> = code.split('|').map(|it| it.split_whitespace().peekable()).collect();
    if parts.len() > MOST_SEATS {
        return Err(format!("a line has parts for at most {MOST_SEATS} seats"));
    }
    if let Some(ticks) = parts[0].peek().and_then(|word| word.parse().ok()) {
        parts[0].next();
        return Ok((ticks, parts.into_iter().map(parse_controls).collect::<Result<_, _>>()?));
    }
    let inputs: PerSeat<_> = parts.into_iter().map(parse_bare_command).collect::<Result<_, _>>()?;
    Ok((inputs.iter().any(|it| it.command.is_some()).into(), inputs))
}

fn parse_bare_command<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Input, String> {
    let Some(first) = words.next() else { return Ok(Input::idle()) };
    if !COMMANDS.contains(&first) {
        let help = suggestion(first, COMMANDS);
        return Err(format!("`{first}` is neither a number of ticks nor a command; {help}"));
    }
    parse_command(first, words).map(Input::from)
}

/// One alone, such as `take 1`.
pub fn command(text: &str) -> Result<Command, String> {
    let text = text.to_lowercase();
    let mut words = text.split_whitespace();
    parse_command(words.next().unwrap_or_default(), words).map_err(|cause| printable(&cause))
}

fn parse_command<'a>(
    verb: &str,
    mut words: impl Iterator<Item = &'a str>,
) -> Result<Command, String> {
    let command = match verb {
        "upgrade" => Command::Upgrade(attribute(words.next())?),
        "mutate" => Command::Mutate(attribute(words.next())?),
        "skip" => Command::SkipUpgrade,
        "take" => Command::Take(place("take", words.next())?),
        "pass" => Command::SkipVault,
        "reroll" => Command::Reroll,
        "abandon" => Command::Abandon,
        "assist" => {
            let percent = words.next().and_then(|word| word.parse().ok());
            Command::Assist(percent.ok_or("`assist` needs a percentage")?)
        }
        _ => return Err(format!("`{verb}` is no command; {}", suggestion(verb, COMMANDS))),
    };
    words.next().map_or(Ok(command), |extra| Err(format!("`{extra}` cannot follow a command")))
}

fn parse_controls<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<Input, String> {
    let number = |word: &str| word.parse::<f32>().ok().filter(|number| number.is_finite());
    let mut input = Input::idle();
    while let Some(word) = words.next() {
        input = match word {
            "fire" => input.firing(true),
            "thrust" => input.thrusting(true),
            "build" => input.building(true),
            "cast" => input.casting(place("cast", words.next())?.into(), true),
            "move" => {
                let pair = words.next().and_then(|pair| pair.split_once(','));
                let direction = pair.and_then(|(x, y)| Some(vec2(number(x)?, number(y)?)));
                input.moving(direction.ok_or("`move` needs X,Y with no space, as in `move 1,0`")?)
            }
            "aim" => {
                let degrees = words.next().and_then(number).ok_or("`aim` needs degrees")?;
                input.aiming(Vec2::from_angle(degrees.to_radians()) * AIM_REACH)
            }
            "reach" => {
                let pixels = words.next().and_then(number).ok_or("`reach` needs pixels")?;
                Input { reach: Input::idle().aiming(vec2(pixels, 0.0)).reach, ..input }
            }
            verb if COMMANDS.contains(&verb) => {
                return Ok(input.commanding(parse_command(verb, words)?));
            }
            other => {
                let controls = ["move", "aim", "reach", "fire", "thrust", "cast", "build"];
                let help = suggestion(other, controls);
                return Err(format!("`{other}` is no control; {help}"));
            }
        };
    }
    Ok(input)
}

/// A script counts from 1.
fn place(verb: &str, word: Option<&str>) -> Result<u8, String> {
    let number = word.and_then(|word| word.parse::<u8>().ok()).filter(|it| (1..=4).contains(it));
    number.map(|it| it - 1).ok_or_else(|| format!("`{verb}` needs a number from 1 to 4"))
}

fn attribute(word: Option<&str>) -> Result<Attribute, String> {
    let found = Attribute::ALL.into_iter().find(|attribute| Some(attribute.name()) == word);
    found.ok_or_else(|| "name `health`, `damage` or `speed`".into())
}

//! A recording's inputs as a script that plays exactly the same.

use super::script::AIM_REACH;
use crate::balance::schema::MOST_ACTIVES;
use crate::math::{Vec2, vec2};
use crate::sim::{Command, Input, PerSeat};

/// Each row has every seat's input for one tick.
pub fn lines(rows: &[PerSeat<Input>]) -> impl Iterator<Item = String> {
    let has_a_command = |row: &PerSeat<Input>| row.iter().any(|it| it.command.is_some());
    rows.chunk_by(move |a, b| a == b && !has_a_command(a)).map(move |held| {
        let row = &held[0];
        let is_bare = has_a_command(row) && row.iter().all(|it| controls(*it).is_empty());
        let mut words = Vec::from_iter((!is_bare).then(|| held.len().to_string()));
        for (index, &input) in row.iter().enumerate() {
            words.extend((index > 0).then(|| "|".into()));
            words.extend(controls(input).into_iter().chain(input.command.map(command)));
        }
        words.join(" ")
    })
}

fn controls(input: Input) -> Vec<String> {
    let mut words = Vec::new();
    if input.movement != [0, 0] {
        let Vec2 { x, y } = movement(input);
        words.push(format!("move {x},{y}"));
    }
    if (input.aim, input.reach) != (0, 0) {
        let hundredths = (input.aim_angle().to_degrees() * 100.0).round();
        words.push(format!("aim {}", hundredths / 100.0));
        words.extend(
            (input.aim_reach() != AIM_REACH).then(|| format!("reach {}", input.aim_reach())),
        );
    }
    let buttons = [
        (input.is_firing(), "fire"),
        (input.is_thrusting(), "thrust"),
        (input.is_building(), "build"),
    ];
    words.extend(buttons.into_iter().filter(|(is_held, _)| *is_held).map(|(_, word)| word.into()));
    let slots = (0..MOST_ACTIVES).filter(|slot| input.is_casting(*slot));
    words.extend(slots.map(|slot| format!("cast {}", slot + 1)));
    words
}

/// Rounding can make a direction longer than 1, and cutting that back may round to another.
fn movement(input: Input) -> Vec2 {
    let along = |steps: i8, less: f32| {
        (f32::from(steps) - less * f32::from(steps.signum())) / Input::MOVE_STEPS
    };
    let [exact, shortest] =
        [0.0, 0.5].map(|less| vec2(along(input.movement[0], less), along(input.movement[1], less)));
    if input.moving(exact) == input { exact } else { shortest }
}

fn command(command: Command) -> String {
    match command {
        Command::Take(place) => format!("take {}", u32::from(place) + 1),
        Command::SkipVault => "pass".into(),
        Command::Reroll => "reroll".into(),
        Command::Upgrade(attribute) => format!("upgrade {}", attribute.name()),
        Command::SkipUpgrade => "skip".into(),
        Command::Mutate(attribute) => format!("mutate {}", attribute.name()),
        Command::Assist(percent) => format!("assist {percent}"),
        Command::Abandon => "abandon".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::script;

    #[test]
    fn every_direction_and_aim_comes_back_as_it_was() {
        let turns = (0..8192u16).map(|step| Vec2::from_angle(f32::from(step) * 0.000_767));
        let input = |(step, way): (usize, Vec2)| {
            let held = Input::idle().moving(way).aiming(way * (step % 900) as f32);
            let held = held.casting(step % 7, true).firing(step % 2 == 0);
            if step % 50 == 0 { held.commanding(Command::Assist(20)) } else { held }
        };
        let mut inputs: Vec<Input> = turns.enumerate().map(input).collect();
        inputs.extend([Input::idle(), Input::idle(), Command::Take(1).into()]);
        for seats in [1, 3] {
            let rows = Vec::from_iter(inputs.windows(seats).map(|it| it.try_into().unwrap()));
            let parsed = script::parse(&Vec::from_iter(lines(&rows)).join("\n")).unwrap();
            let played =
                parsed.iter().flat_map(|it| std::iter::repeat_n(&it.inputs, it.ticks as usize));
            assert_eq!(played.zip(&rows).filter(|(a, b)| a == b).count(), rows.len());
        }
    }
}

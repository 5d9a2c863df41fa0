//! `simulate --inputs`: playing a script or another run's inputs, and saying which of them did nothing.

use std::path::Path;

use super::failure::{Failure, Outcome, shown, warn};
use super::options::{faulty_replay, read_file};
use crate::balance::Tables;
use crate::balance::files::text_of;
use crate::balance::schema::MOST_ACTIVES;
use crate::math::Ticks;
use crate::replay::script::{self, Line};
use crate::replay::{self, MOST_FILE_BYTES, Replay};
use crate::sim::{Event, Input, Phase, Refusal, Run, Setup, View};
use crate::text::{counted, printable};

/// One mistake often makes all that follows go wrong.
const MOST_WARNINGS: usize = 10;

pub struct Inputs {
    file: String,
    source: Source,
}

enum Source {
    Script(Vec<Line>),
    Recording(Box<Replay>),
}

impl Inputs {
    pub fn read(path: &Path) -> Outcome<Self> {
        let bytes = read_file(path)?;
        let file = shown(path);
        let source = if replay::is_replay(&bytes) {
            let replay = Replay::from_bytes(&bytes).map_err(|error| faulty_replay(path, error))?;
            Source::Recording(Box::new(replay))
        } else if bytes.len() > MOST_FILE_BYTES {
            return Err(faulty_replay(path, "a script is limited to 16 MiB"));
        } else {
            let lines = script::parse(&text_of(&bytes));
            Source::Script(lines.map_err(|cause| Failure::Check(format!("{file}:{cause}")))?)
        };
        Ok(Self { file, source })
    }

    /// A replay brings its setup along; a script has none.
    pub fn setup(&self) -> Option<&Setup> {
        match &self.source {
            Source::Script(_) => None,
            Source::Recording(replay) => Some(replay.setup()),
        }
    }

    pub fn warn_of_other_tables(&self, tables: &Tables) {
        let Source::Recording(replay) = &self.source else { return };
        let differences = replay.tables().differences(tables);
        if let Some(first) = differences.first() {
            warn(format_args!(
                "{} was recorded under other tables, so the run may go differently; they differ in {}, such as `{}`",
                self.file,
                counted(differences.len() as u64, "key"),
                printable(&first.key),
            ));
        }
    }

    /// Returns a warning for each of the first few lines or commands that did nothing.
    pub fn play(&self, run: &mut Run, limit: Ticks) -> Vec<String> {
        let file = &self.file;
        let mut warnings = Vec::new();
        for Line { number, ticks, inputs } in self.lines() {
            if run.tick() >= limit {
                break;
            }
            let was_over = run.outcome().is_some();
            let unused = unused(run.view(), &inputs, matches!(self.source, Source::Script(_)));
            let refused = hold(run, &inputs, ticks, limit);
            let cause = if was_over {
                Some("the run is over, so nothing is played from here on".into())
            } else {
                refused.or(unused)
            };
            if let Some(cause) = cause.filter(|_| warnings.len() < MOST_WARNINGS) {
                warnings.push(match self.source {
                    Source::Script(_) => format!("{file}:{number}: {cause}"),
                    Source::Recording(_) => format!("{file}, tick {number}: {cause}"),
                });
            }
            if was_over {
                break;
            }
        }
        warnings
    }

    /// Each tick of a recording counts as a line.
    fn lines(&self) -> Box<dyn Iterator<Item = Line> + '_> {
        match &self.source {
            Source::Script(lines) => Box::new(lines.iter().cloned()),
            Source::Recording(replay) => {
                Box::new((1..).zip(replay.rows()).map(|(number, inputs)| Line {
                    number,
                    ticks: 1,
                    inputs,
                }))
            }
        }
    }
}

/// Returns why the input's command was refused, if it was.
fn hold(run: &mut Run, inputs: &[Input], ticks: u32, limit: Ticks) -> Option<String> {
    let phases = Vec::from_iter(run.view().seats().map(View::phase));
    let mut refusal = None;
    for _ in 0..ticks.min((limit - run.tick()).0) {
        for event in run.step_all(inputs) {
            if let Event::Refused { why, seat } = event {
                refusal = Some((*seat, *why));
            }
        }
    }
    let (seat, why) = refusal?;
    let cause = match why {
        Refusal::TooFewBullets => "there are too few bullets".into(),
        Refusal::OutOfRange => "there is no such card".into(),
        Refusal::NotNow => format!("the run {}", waiting_for(phases[seat.index()])),
    };
    let whose = if phases.len() > 1 { format!("seat {seat}'s") } else { "this".into() };
    Some(format!("{whose} command was refused: {cause}"))
}

/// Why some of a line can do nothing. A recording is full of buttons that did nothing, and may be.
fn unused(view: View<'_>, inputs: &[Input], is_a_script: bool) -> Option<String> {
    if inputs.len() > view.players() as usize {
        return Some(format!("this has parts for {} seats; give --players", inputs.len()));
    }
    if !is_a_script || inputs.iter().any(|input| input.command.is_some()) {
        return None;
    }
    if view.phase().is_at_cards() {
        return Some(format!("no time passes while the run {}", waiting_for(view.phase())));
    }
    view.seats().zip(inputs).find_map(|(view, input)| unused_buttons(view, *input))
}

fn unused_buttons(view: View<'_>, input: Input) -> Option<String> {
    let empty = (view.spells().count()..MOST_ACTIVES).filter(|slot| input.is_casting(*slot));
    let mut causes: Vec<_> =
        empty.map(|slot| format!("slot {} holds no spell", slot + 1)).collect();
    if input.is_building() && view.building().is_none() {
        causes.push("no building is carried".into());
    }
    (!causes.is_empty()).then(|| causes.join(", and "))
}

fn waiting_for(phase: Phase) -> &'static str {
    match phase {
        Phase::Approach => "waits for the player to reach the pad",
        Phase::Fight => "is in a fight",
        Phase::Cleared => "has not dealt its cards yet",
        Phase::Vault => "waits for `take`, `pass`, or a `reroll` if one is left",
        Phase::Upgrade => "waits for `upgrade` or `skip`",
        Phase::Mutate => "waits for `mutate`",
        Phase::Waiting => "waits for another seat",
        Phase::Over => "is over",
    }
}

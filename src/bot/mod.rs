//! Bots that play by a person's limits: the same input, only what the screen shows, seen late.

mod cards;
mod eyes;
mod footwork;
mod gunnery;
mod hazards;
mod heat;
mod profile;
mod ramming;

pub use profile::{Build, Habit, Skill};

use eyes::{Eyes, GLANCE_INTERVAL};
use footwork::{Footwork, Wish};
use gunnery::Gunnery;
use heat::HeatSense;
use ramming::Ramming;

use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rng::{Purpose, Stream};
use crate::sim::{Command, Input, Phase, Run, View};

/// [`Bot::play`] gives up after this long, which only tables without overtime can bring about.
const PATIENCE: Ticks = Ticks(2 * 3600 * TICKS_PER_SECOND);

/// A player made of code. It is deterministic: its luck comes from the run's seed.
///
/// ```
/// use ten_rounds::{Bot, Build, Run, Setup, Skill, Tables};
/// let mut run = Run::new(&Tables::shipped(), Setup::new("demo").shop(20))?;
/// Bot::new(Build::Damage, Skill::Expert).play(&mut run);
/// assert!(run.outcome().is_some());
/// # Ok::<(), ten_rounds::SetupError>(())
/// ```
#[derive(Debug, Default)]
pub struct Bot {
    build: Build,
    skill: Skill,
    habit: Option<Habit>,
    mind: Option<Mind>,
}

/// What a bot keeps in its head for one room.
#[derive(Debug)]
struct Mind {
    room: u32,
    rng: Stream,
    eyes: Eyes,
    heat: HeatSense,
    gunnery: Gunnery,
    ramming: Ramming,
    footwork: Footwork,
    held: Input,
}

impl Bot {
    pub fn new(build: Build, skill: Skill) -> Self {
        Self { build, skill, ..Self::default() }
    }

    pub(crate) fn with_habit(self, habit: Option<Habit>) -> Self {
        Self { habit, ..self }
    }

    /// What it does next. Ask once for each tick.
    pub fn input(&mut self, view: View<'_>) -> Input {
        let Self { build, skill, habit, .. } = *self;
        self.mind.take_if(|mind| mind.room != view.room());
        let mind = self.mind.get_or_insert_with(|| Mind::new(view, skill));
        match view.phase() {
            Phase::Approach => mind.head_for_pad(view),
            Phase::Fight => mind.fight(view, skill, habit),
            Phase::Upgrade => cards::upgrade(view, build, habit).into(),
            Phase::Mutate => Command::Mutate(cards::mutation(view, habit, &mut mind.rng)).into(),
            Phase::Cleared | Phase::Over => Input::idle(),
        }
    }

    /// Plays the run to its end.
    pub fn play(&mut self, run: &mut Run) {
        self.play_until(run, PATIENCE);
    }

    /// Plays until the run ends or has lasted `tick` ticks.
    pub fn play_until(&mut self, run: &mut Run, tick: Ticks) {
        while run.outcome().is_none() && run.tick() < tick {
            let input = self.input(run.view());
            run.step(input);
        }
    }
}

impl Mind {
    fn new(view: View<'_>, skill: Skill) -> Self {
        Self {
            room: view.room(),
            rng: Stream::new(view.seed(), Purpose::Bot, view.room()),
            eyes: Eyes::new(view.rules(), skill.limits().reaction),
            heat: HeatSense::default(),
            gunnery: Gunnery::default(),
            ramming: Ramming::default(),
            footwork: Footwork::default(),
            held: Input::idle(),
        }
    }

    fn head_for_pad(&mut self, view: View<'_>) -> Input {
        let heading = self.footwork.way_to(view, &view.player(), view.pad());
        Input::idle().moving(heading).aiming(heading * 200.0)
    }

    fn fight(&mut self, view: View<'_>, skill: Skill, habit: Option<Habit>) -> Input {
        if !view.tick().0.is_multiple_of(GLANCE_INTERVAL) {
            return self.held;
        }
        let (limits, player) = (skill.limits(), view.player());
        let scene = self.eyes.glance(view, &player);
        let headroom = self.heat.headroom(view, scene, limits);
        let can_shoot = habit != Some(Habit::NeverShoot) && player.bullets > 0;

        let trigger = self.gunnery.aim(view, &player, scene, limits, can_shoot, &mut self.rng);
        let relies_on_rams = player.dry || !can_shoot;
        let wish = self.ramming.wish(view, &player, scene, headroom, relies_on_rams);
        let (heading, thrust) = match wish {
            Wish::Ram { heading, .. } => (heading, true),
            _ => self.footwork.step(view, &player, scene, limits, wish, headroom),
        };
        self.heat.note(view, &player, thrust, matches!(wish, Wish::Ram { lands: true, .. }));

        let fire = trigger.fire || habit == Some(Habit::NeverSpare);
        self.held =
            Input::idle().moving(heading).aiming(trigger.offset).firing(fire).thrusting(thrust);
        self.held
    }
}

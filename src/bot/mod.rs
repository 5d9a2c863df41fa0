//! Bots that play by a person's limits: the same input, only what the screen shows, seen late.

mod campaigner;
mod cards;
mod casting;
mod doors;
mod gunnery;
mod hazards;
mod heat;
mod perception;
mod plan;
mod profile;
mod props;
mod ramming;
mod steering;
mod teamwork;

pub use campaigner::{MOST_ATTEMPTS, play_campaign};
pub use doors::DoorKind;
pub use profile::{Build, Habit, Skill};

use casting::{Casting, Situation};
use gunnery::Gunnery;
use heat::HeatSense;
use perception::{GLANCE_INTERVAL, Perception};
use ramming::Ramming;
use steering::{DODGE_HEAT, Move, Steering, Tactic};

use teamwork::Teamwork;

use crate::balance::Firepower;
use crate::balance::schema::{Card, Stat};
use crate::math::{TICKS_PER_SECOND, Ticks, Vec2};
use crate::rng::{Purpose, Stream};
use crate::sim::{Command, Input, MOST_SEATS, PerSeat, Phase, Run, Seat, View};

/// [`Bot::play`] gives up after this long, which only tables without overtime can bring about.
pub const PATIENCE: Ticks = Ticks(2 * 3600 * TICKS_PER_SECOND);

/// It rams by choice if one ram does more than this many seconds of shooting.
const RAMMER: f32 = 1.3;
/// When heat pays, it stays this far above the mark.
const HEAT_MARGIN: f32 = 50.0;

/// A player made of code. It is deterministic: its luck comes from the run's seed.
/// In a team one bot can fly any number of seats, with a mind for each.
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
    family: Option<String>,
    declined: Option<Card>,
    door: Option<DoorKind>,
    /// The seats that people fly.
    people: PerSeat<Seat>,
    /// By seat.
    states: [Option<RoomState>; MOST_SEATS],
}

/// What a bot keeps in its head for one room.
#[derive(Debug)]
struct RoomState {
    room: u32,
    rng: Stream,
    perception: Perception,
    heat: HeatSense,
    gunnery: Gunnery,
    ramming: Ramming,
    steering: Steering,
    casting: Casting,
    /// The heat above which something that it carries pays.
    likes_heat: Option<f32>,
    held: Input,
}

impl Bot {
    pub fn new(build: Build, skill: Skill) -> Self {
        Self { build, skill, ..Self::default() }
    }

    /// It takes the vault's cards of this family whenever it can.
    pub fn favouring(self, family: &str) -> Self {
        Self { family: Some(family.into()), ..self }
    }

    pub(crate) fn with_habit(self, habit: Option<Habit>) -> Self {
        Self { habit, ..self }
    }

    /// It never takes this card from the vault.
    pub(crate) fn declining(self, declined: Option<Card>) -> Self {
        Self { declined, ..self }
    }

    /// It takes a door of this kind whenever there is one.
    pub(crate) fn preferring(self, door: Option<DoorKind>) -> Self {
        Self { door, ..self }
    }

    /// These seats are flown by people. It stays near them, and leaves the pad to them.
    pub(crate) fn escort(&mut self, people: PerSeat<Seat>) {
        self.people = people;
    }

    /// What it does next in every seat.
    pub(crate) fn inputs(&mut self, view: View<'_>) -> PerSeat<Input> {
        view.seats().map(|seat| self.input(seat)).collect()
    }

    /// What it does next in the view's seat. Ask once for each tick.
    pub fn input(&mut self, view: View<'_>) -> Input {
        let Self { build, skill, habit, .. } = *self;
        let state = &mut self.states[view.seat().index()];
        state.take_if(|state| state.room != view.room());
        let state = state.get_or_insert_with(|| RoomState::new(view, skill));
        match view.phase() {
            Phase::Approach => state.approach(view, &self.people),
            Phase::Fight => state.fight(view, skill, habit, &self.people),
            Phase::Vault => {
                let choices = cards::choices(view, self.declined);
                let command = match habit {
                    Some(Habit::PlanCards) => plan::technology(view, &choices),
                    Some(Habit::RandomCards) => cards::any_technology(&choices, &mut state.rng),
                    _ if skill == Skill::Expert && self.family.is_none() => {
                        plan::technology(view, &choices)
                    }
                    _ => cards::technology(view, &choices, self.family.as_deref()),
                };
                command.into()
            }
            Phase::Upgrade => cards::upgrade(view, build, habit).into(),
            Phase::Mutate => {
                Command::Mutate(doors::choose(view, habit, self.door, &mut state.rng)).into()
            }
            Phase::Cleared | Phase::Over | Phase::Waiting => Input::idle(),
        }
    }

    /// Plays the run to its end, in every seat.
    pub fn play(&mut self, run: &mut Run) {
        self.play_until(run, PATIENCE);
    }

    /// Plays until the run ends or has lasted `tick` ticks.
    pub fn play_until(&mut self, run: &mut Run, tick: Ticks) {
        while run.outcome().is_none() && run.tick() < tick {
            let inputs = self.inputs(run.view());
            run.step_all(&inputs);
        }
    }
}

impl RoomState {
    fn new(view: View<'_>, skill: Skill) -> Self {
        Self {
            room: view.room(),
            rng: Stream::new(&view.seat().seed(view.seed()), Purpose::Bot, view.room()),
            perception: Perception::new(view.rules(), skill.limits().reaction),
            heat: HeatSense::default(),
            gunnery: Gunnery::default(),
            ramming: Ramming::default(),
            steering: Steering::default(),
            casting: Casting::default(),
            likes_heat: heat::liked(view),
            held: Input::idle(),
        }
    }

    fn approach(&mut self, view: View<'_>, people: &[Seat]) -> Input {
        let Some(goal) = teamwork::approach(view, people) else { return Input::idle() };
        let heading = self.steering.way_to(view, &view.player(), goal);
        Input::idle().moving(heading).aiming(heading * 200.0)
    }

    fn fight(
        &mut self,
        view: View<'_>,
        skill: Skill,
        habit: Option<Habit>,
        people: &[Seat],
    ) -> Input {
        if !view.tick().0.is_multiple_of(GLANCE_INTERVAL) {
            return self.held;
        }
        let limits = skill.limits();
        let player = view.player();
        if player.wreck.is_some() {
            self.held = Input::idle();
            return self.held;
        }
        let seen = self.perception.glance(view, &player, Teamwork::of(view, people));
        let headroom = self.heat.headroom(view, seen, limits);
        let gun = view.gun();
        let stats = view.stats();
        let shot_heat = gun.heat_for(&stats);
        let shot_price = gun.bullets_for(&stats);
        let is_loaded =
            habit != Some(Habit::NeverShoot) && player.bullets as f32 >= shot_price.ceil();
        let can_shoot = is_loaded && (shot_heat == 0.0 || headroom > shot_heat + DODGE_HEAT);

        let aim = self.gunnery.aim(view, &player, seen, limits, can_shoot, &mut self.rng);
        let is_a_rammer = player.ram_damage > RAMMER * Firepower::of(gun, &stats).damage_per_second;
        let is_out_of_bullets = player.dry && shot_price > 0.0 || !is_loaded;
        let relies_on_rams = is_out_of_bullets || is_a_rammer;
        // What is left for thrusting, which to the ram and the dodge is all that heat is for.
        let fuel = if habit == Some(Habit::NeverThrust) { 0.0 } else { headroom };
        // Waiting gains nothing for a core that cools only in a shutdown.
        let must_overheat = is_out_of_bullets
            && stats.factor(Stat::IdleCooling) <= 0.0
            && habit != Some(Habit::NeverThrust);
        let ram_fuel = if must_overheat { f32::INFINITY } else { fuel };
        let tactic = self.ramming.tactic(view, &player, seen, ram_fuel, relies_on_rams);
        let Move { heading, mut thrust, risk } = match tactic {
            Tactic::Ram { heading, .. } => Move { heading, thrust: true, risk: 0.0 },
            _ => self.steering.step(view, &player, seen, limits, tactic, fuel),
        };
        let liked = self.likes_heat.or_else(|| heat::worth_holding(view, seen));
        let is_cold = liked.is_some_and(|liked| self.heat.felt < liked + HEAT_MARGIN);
        // With an empty gun, the next ram needs that heat.
        thrust |= is_cold
            && !is_out_of_bullets
            && fuel > DODGE_HEAT
            && risk == 0.0
            && heading != Vec2::ZERO
            && aim.target.is_some();

        // The wreck takes the heat.
        thrust |=
            habit != Some(Habit::NeverThrust) && seen.team.rescue.is_some_and(|it| it.is_in_reach);

        let fire = aim.fire || habit == Some(Habit::NeverSpare);
        let input = Input::idle().moving(heading).aiming(aim.offset).firing(fire).thrusting(thrust);
        let situation = Situation { headroom, risk, target: aim.target };
        let (input, spell_heat) = Casting::cast(view, &player, seen, situation, input);
        self.held = input.building(self.casting.wants_to_build(view, &player, seen));

        let ram_heat =
            if matches!(tactic, Tactic::Ram { lands: true, .. }) { player.ram_heat } else { 0.0 };
        self.heat.note(
            view,
            &player,
            thrust,
            ram_heat + spell_heat + if aim.fire { shot_heat } else { 0.0 },
        );
        self.held
    }
}

//! Playing rows of bot runs on all cores. Each row is played once, and then remembered.

use std::sync::Arc;

use rayon::prelude::*;

use super::campaigns::Conquest;
use super::cards::{self, CardEffect};
use super::deaths::Death;
use crate::balance::schema::{Card, ShopLevel, Tier};
use crate::balance::{Id, Rules, Tables};
use crate::bot::{Bot, Build, DoorKind, Habit, Skill};
use crate::progress::{Day, Profile};
use crate::replay::{Mode, Summary};
use crate::sim::{Run, Setup};
use crate::statistics::mean;

/// The fixed seeds on which targets are judged are `check-1` to `check-200`.
pub const CHECK_SEED: &str = "check";
pub const CHECK_RUNS: u32 = 200;
/// A career that has not won after this many runs counts as winning on the next.
pub const LONGEST_CAREER: usize = 40;

pub trait Progress: Sync {
    fn begin(&self, what: &str, count: u32);
    fn one_done(&self);
}

/// Who plays a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cohort {
    pub build: Build,
    pub skill: Skill,
    pub habit: Option<Habit>,
    pub shop: u32,
    /// `None` for the usual one.
    pub tier: Option<Id<Tier>>,
    /// The pacts are those of `Rules::pacts_for_level`.
    pub pact_level: u32,
    /// A card that it never takes from the vault.
    pub declined: Option<Card>,
    /// The doors that it takes whenever it can.
    pub door: Option<DoorKind>,
    /// How many more of the same bot fly with it.
    pub friends: u32,
}

impl Cohort {
    pub fn bot_name(self) -> &'static str {
        self.habit.map_or(self.build.name(), Habit::name)
    }

    pub fn on_tier(self, rules: &Rules, tier: Id<Tier>) -> Self {
        let is_usual = rules.arena.tier.as_ref().is_some_and(|usual| usual.id == tier);
        Self { tier: Some(tier).filter(|_| !is_usual), ..self }
    }

    pub fn tier_name(self, rules: &Rules) -> &str {
        let tier = self.tier.or(rules.arena.tier.as_ref().map(|usual| usual.id));
        tier.map_or("", |id| rules.tier.name(id))
    }

    pub fn name(self, rules: &Rules) -> String {
        let tier = self.tier.map(|id| format!(", {}", rules.tier.name(id))).unwrap_or_default();
        let door = self.door.map(|it| format!(", {} doors", it.name(rules))).unwrap_or_default();
        let level = if self.pact_level > 0 {
            format!(", level {}", self.pact_level)
        } else {
            String::new()
        };
        let team = self.team().map(|it| format!(", team of {it}")).unwrap_or_default();
        format!(
            "{} {}, shop {}{tier}{level}{door}{team}",
            self.skill.name(),
            self.bot_name(),
            self.shop
        )
    }

    /// The flags that make `simulate` play as this cohort.
    pub fn flags(self, rules: &Rules) -> String {
        let habit = self.habit.map(|it| format!(" --habit {}", it.name())).unwrap_or_default();
        let tier =
            self.tier.map(|id| format!(" --tier {}", rules.tier.name(id))).unwrap_or_default();
        let build = self.build.name();
        let skill = self.skill.name();
        let door = self.door.map(|it| format!(" --doors {}", it.name(rules))).unwrap_or_default();
        let pacts = self.pacts(rules).map(|(name, rank)| format!(" --pact {name}={rank}"));
        let pacts: String = pacts.collect();
        let team = self.team().map(|it| format!(" --players {it}")).unwrap_or_default();
        format!(
            "--bot {build} --skill {skill} --shop {}{habit}{tier}{pacts}{door}{team}",
            self.shop
        )
    }

    /// The number of players, if that is more than one.
    pub fn team(self) -> Option<u32> {
        (self.friends > 0).then_some(self.friends + 1)
    }

    fn pacts(self, rules: &Rules) -> impl Iterator<Item = (&str, u32)> {
        let pacts = rules.pacts_for_level(self.pact_level).into_iter();
        pacts.map(|(id, rank)| (rules.pact.name(id), rank))
    }

    pub fn setup(self, rules: &Rules, seed: &str) -> Setup {
        let setup = Setup::new(seed).shop(self.shop).players(self.friends + 1);
        let setup = self.pacts(rules).fold(setup, |setup, (name, rank)| setup.pact(name, rank));
        self.tier.into_iter().fold(setup, |setup, id| setup.tier(rules.tier.name(id)))
    }

    pub fn play(self, tables: &Tables, setup: Setup) -> Run {
        let mut run =
            Run::new(tables, setup).expect("the lab asks only for seeds and ranks that exist");
        self.bot().play(&mut run);
        run
    }

    pub fn bot(self) -> Bot {
        let bot = Bot::new(self.build, self.skill).with_habit(self.habit);
        bot.declining(self.declined).preferring(self.door)
    }

    pub fn summary(self, tables: &Tables, setup: Setup) -> Summary {
        Summary::of(&self.play(tables, setup))
    }
}

pub type Row = Arc<[Summary]>;

/// Playing and shopping in turn, until the first win.
pub struct Career {
    pub runs: Vec<Summary>,
    /// Coins spent before the last of those runs.
    pub spent: u64,
    pub last_setup: Option<Setup>,
}

pub struct Lab<'a> {
    pub tables: Tables,
    pub seed: String,
    pub runs: u32,
    pub rows: Vec<(Cohort, Row)>,
    /// Of the runs in those rows.
    pub deaths: Vec<(Cohort, Death)>,
    pub careers: Vec<(Skill, Arc<[Career]>)>,
    pub campaigns: Vec<(Skill, Arc<[Conquest]>)>,
    pub cards: Vec<(Cohort, Arc<[CardEffect]>)>,
    /// Found when first needed, unless it is set beforehand.
    pub mid_shop: Option<u32>,
    pub progress: &'a dyn Progress,
}

impl<'a> Lab<'a> {
    pub fn new(tables: Tables, seed: &str, runs: u32, progress: &'a dyn Progress) -> Self {
        Self {
            tables,
            seed: seed.into(),
            runs,
            rows: Vec::new(),
            deaths: Vec::new(),
            careers: Vec::new(),
            campaigns: Vec::new(),
            cards: Vec::new(),
            mid_shop: None,
            progress,
        }
    }

    /// Ten for 40 runs a row, and thirty for 200.
    pub fn career_count(&self) -> u32 {
        (5 + self.runs / 8).min(self.runs)
    }

    /// A team's run takes several times as long to play, so its row has half as many.
    pub fn runs_of(&self, cohort: Cohort) -> u32 {
        if cohort.friends > 0 { self.runs.div_ceil(2) } else { self.runs }
    }

    pub fn row(&mut self, cohort: Cohort) -> Row {
        if let Some((_, row)) = self.rows.iter().find(|(known, _)| *known == cohort) {
            return row.clone();
        }
        let play = |seed: String| {
            let run = cohort.play(&self.tables, cohort.setup(self.tables.rules(), &seed));
            // Each holds a map, so only those that the report draws are kept.
            let is_plain = cohort == Cohort { shop: cohort.shop, ..Cohort::default() };
            (Summary::of(&run), Death::of(&run).filter(|_| is_plain))
        };
        let count = self.runs_of(cohort);
        let played = self.for_each_seed(&cohort.name(self.tables.rules()), count, play);
        let (runs, deaths): (Vec<_>, Vec<_>) = played.into_iter().unzip();
        self.deaths.extend(deaths.into_iter().flatten().map(|death| (cohort, death)));
        let row: Row = runs.into();
        self.rows.push((cohort, row.clone()));
        row
    }

    pub fn careers(&mut self, skill: Skill) -> Arc<[Career]> {
        if let Some((_, careers)) = self.careers.iter().find(|(known, _)| *known == skill) {
            return careers.clone();
        }
        let what = format!("{} careers", skill.name());
        let careers: Arc<[Career]> =
            self.for_each_seed(&what, self.career_count(), |seed| self.career(skill, &seed)).into();
        self.careers.push((skill, careers.clone()));
        careers
    }

    /// As many as careers.
    pub fn campaigns(&mut self, skill: Skill) -> Arc<[Conquest]> {
        if let Some((_, campaigns)) = self.campaigns.iter().find(|(known, _)| *known == skill) {
            return campaigns.clone();
        }
        let what = format!("{} campaigns", skill.name());
        let play = |seed: String| Conquest::play(&self.tables, skill, &seed);
        let campaigns: Arc<[Conquest]> =
            self.for_each_seed(&what, self.career_count(), play).into();
        self.campaigns.push((skill, campaigns.clone()));
        campaigns
    }

    pub fn card_effects(&mut self, cohort: Cohort) -> Arc<[CardEffect]> {
        if let Some((_, effects)) = self.cards.iter().find(|(known, _)| *known == cohort) {
            return effects.clone();
        }
        let effects: Arc<[CardEffect]> = cards::effects(self, cohort).into();
        self.cards.push((cohort, effects.clone()));
        effects
    }

    pub fn ranks(&mut self, level: ShopLevel) -> u32 {
        let most = self.tables.rules().shop.ranks.get();
        match level {
            ShopLevel::New => 0,
            ShopLevel::Full => most,
            ShopLevel::Mid => {
                let found = self.mid_shop.unwrap_or_else(|| self.find_mid_shop(most));
                *self.mid_shop.insert(found.min(most))
            }
        }
    }

    /// Bisects for an even chance on a quarter of the seeds, and takes the nearer of the two levels
    /// on either side of it. One further off is near only by luck.
    fn find_mid_shop(&self, most: u32) -> u32 {
        let mut low = 0;
        let mut high = most + 1;
        let (mut below, mut above) = (None, None);
        while low < high {
            let shop = (low + high - 1) / 2;
            let wins = self.rough_wins(Cohort { shop, ..Cohort::default() });
            let points_off_even = (100.0 * (wins - 0.5)).abs().round() as u32;
            if wins < 0.5 {
                low = shop + 1;
                below = Some((points_off_even, shop));
            } else {
                high = shop;
                above = Some((points_off_even, shop));
            }
        }
        below.into_iter().chain(above).min().map_or(0, |(_, shop)| shop)
    }

    fn career(&self, skill: Skill, seed: &str) -> Career {
        let rules = self.tables.rules();
        let cohort = Cohort { skill, ..Cohort::default() };
        let mut profile = Profile::default();
        let mut runs = Vec::new();
        let mut last_setup = None;
        while runs.len() < LONGEST_CAREER && profile.wins == 0 {
            profile.buy_cheapest_first(rules);
            let id = profile.begin_run(Mode::Trial, Day::default());
            let setup = profile.setup(rules, &format!("{seed}-{}", runs.len() + 1));
            let summary = cohort.summary(&self.tables, last_setup.insert(setup).clone());
            profile.settle(rules, id, &summary);
            runs.push(summary);
        }
        Career { runs, spent: profile.spent(), last_setup }
    }

    pub fn seed_numbered(&self, number: u32) -> String {
        format!("{}-{number}", self.seed)
    }

    /// The share of the first quarter of the seeds that a cohort wins, from 0 to 1.
    pub fn rough_wins(&self, cohort: Cohort) -> f64 {
        const FEWEST_RUNS: u32 = 40;
        let runs = (self.runs / 4).max(FEWEST_RUNS).min(self.runs);
        let rules = self.tables.rules();
        let is_won =
            |seed: String| cohort.summary(&self.tables, cohort.setup(rules, &seed)).is_victory();
        mean(self.for_each_seed(&cohort.name(rules), runs, is_won).into_iter().map(f64::from))
    }

    fn for_each_seed<T: Send>(
        &self,
        what: &str,
        count: u32,
        play: impl Fn(String) -> T + Sync,
    ) -> Vec<T> {
        self.for_each(what, (1..count + 1).into_par_iter(), |it| play(self.seed_numbered(it)))
    }

    /// Results come back in the order of the jobs, so the number of threads changes nothing.
    pub fn for_each<J, T: Send>(
        &self,
        what: &str,
        jobs: impl IndexedParallelIterator<Item = J>,
        play: impl Fn(J) -> T + Sync,
    ) -> Vec<T> {
        self.progress.begin(what, jobs.len() as u32);
        jobs.with_max_len(1).map(&play).inspect(|_| self.progress.one_done()).collect()
    }
}

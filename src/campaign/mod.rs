//! The Campaign: a board of sectors made from a seed, a mission for each, and what winning keeps.

mod board;
mod ground;
mod outworks;
mod survey;
#[cfg(test)]
mod tests;
mod world;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use board::{Board, Sector, SectorId};
pub use survey::Survey;
pub use world::World;

use crate::balance::schema::Card;
use crate::balance::{Rules, Tables};
use crate::sim::{Seat, Setup, SetupError, fitting_relics, opening_offer};

/// Leaves room within a seed's 200 characters for the sector and the attempt.
const LONGEST_SEED: usize = 180;

/// One campaign as far as it has been played. Technologies are kept by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    pub seed: String,
    /// Stored, so that changed tables cannot move a sector under a campaign in progress.
    pub board: Board,
    won: BTreeSet<SectorId>,
    /// The technologies of won missions. The last weapon and the last building are the ones carried.
    kept: Vec<String>,
    /// The offer before a mission. It stays the same until one is won.
    offer: Vec<String>,
    /// What has been picked from it, latest last.
    tried: Vec<Option<String>>,
    pub attempts: u32,
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Campaign {
    pub fn new(rules: &Rules, seed: &str) -> Result<Self, SetupError> {
        if seed.chars().count() > LONGEST_SEED {
            return Err(SetupError(format!(
                "a campaign's seed has at most {LONGEST_SEED} characters"
            )));
        }
        let board =
            Board::new(rules, seed).ok_or(SetupError("these tables have no `campaign`".into()))?;
        let (won, kept, offer, tried, unknown) = Default::default();
        Ok(Self { seed: seed.into(), board, won, kept, offer, tried, attempts: 0, unknown })
    }

    pub fn is_won(&self, sector: SectorId) -> bool {
        self.won.contains(&sector)
    }

    pub fn won_count(&self) -> usize {
        self.board.ids().filter(|id| self.is_won(*id)).count()
    }

    pub fn is_complete(&self) -> bool {
        self.board.ids().all(|id| self.is_won(id))
    }

    /// Its mission is next in line: it is the centre, or borders on a sector that is won.
    pub fn is_open(&self, sector: SectorId) -> bool {
        let borders = || self.board.neighbours(sector).any(|other| self.is_won(other));
        !self.is_won(sector) && (sector == SectorId::CENTRE || borders())
    }

    pub fn kept_names(&self) -> &[String] {
        &self.kept
    }

    /// Those that today's tables have.
    pub fn kept<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = Card> + 'a {
        let cards = self.kept.iter().filter_map(|name| rules.card(name));
        cards.filter(|card| rules.tech(*card).is_some())
    }

    /// Makes a kept weapon or building the one that is carried.
    pub fn carry(&mut self, name: &str) {
        if let Some(place) = self.kept.iter().position(|kept| kept == name) {
            self.kept[place..].rotate_left(1);
        }
    }

    /// Deals the starting offer for a player who starts like `own`, unless one is waiting.
    pub fn deal(&mut self, rules: &Rules, own: &Setup) {
        if self.offer.is_empty() {
            let seed = format!("{}/{}", self.seed, self.won.len());
            self.offer = opening_offer(rules, &self.equip(rules, Setup { seed, ..own.clone() }));
        }
    }

    /// The starting offer, and whether each card is locked.
    pub fn offer(&self, rules: &Rules) -> Vec<(Card, bool)> {
        let cards = self.offer.iter().filter_map(|name| rules.card(name));
        let is_tried =
            |card: Card| self.tried.iter().flatten().any(|it| it == rules.card_name(card));
        cards.map(|card| (card, is_tried(card) && self.can_lock(rules, card))).collect()
    }

    /// Whether losing with this card of the offer locks it. The last one is always there to take.
    pub fn can_lock(&self, rules: &Rules, card: Card) -> bool {
        self.offer.iter().rev().find_map(|name| rules.card(name)) != Some(card)
    }

    /// The starting card of the mission that began last, unless that has been won.
    pub fn last_pick(&self, rules: &Rules) -> Option<Card> {
        rules.card(self.tried.last()?.as_deref()?)
    }

    /// The next attempt at a sector, for a player who starts like `own` and picks `pick`.
    pub fn mission(
        &self,
        rules: &Rules,
        own: Setup,
        (sector, pick): (SectorId, Option<Card>),
    ) -> Result<Setup, SetupError> {
        if pick.is_some_and(|card| !self.offer(rules).contains(&(card, false))) {
            return Err(SetupError("that card is not on offer".into()));
        }
        let mut setup = Survey::new(rules, self, sector)?.arrange(self.equip(rules, own));
        setup.seed =
            format!("{}/{}/{}", self.seed, sector.number(), self.attempts.saturating_add(1));
        setup.gifts.extend(pick.map(|card| rules.card_name(card).into()));
        if let Some(mission) = setup.mission.as_mut().filter(|_| self.offer.is_empty()) {
            mission.bullets += rules.vault.empty_bullets.get();
        }
        Ok(setup)
    }

    /// Notes that such a mission has begun. Its pick locks now, so that leaving cannot undo that.
    pub fn begin(&mut self, rules: &Rules, pick: Option<Card>) {
        let pick = pick.map(|card| rules.card_name(card).to_owned());
        self.tried.retain(|earlier| *earlier != pick);
        self.tried.push(pick);
        self.attempts = self.attempts.saturating_add(1);
    }

    /// The mission that began last has been won, with these technologies from its monoliths.
    pub fn win(&mut self, sector: SectorId, taken: &[String]) {
        self.won.insert(sector);
        for name in self.tried.pop().flatten().iter().chain(taken) {
            self.kept.retain(|kept| kept != name);
            self.kept.push(name.clone());
        }
        (self.offer, self.tried) = Default::default();
    }

    pub fn equip(&self, rules: &Rules, own: Setup) -> Setup {
        self.kept(rules).fold(own, |setup, card| setup.give(rules.card_name(card)))
    }
}

/// A mission's seed without the sector and the attempt that [`Campaign::mission`] adds to it.
pub fn world_seed(seed: &str, sector: u32) -> &str {
    let attempt = seed.rsplit_once('/').filter(|(_, attempt)| attempt.parse::<u32>().is_ok());
    attempt.and_then(|(rest, _)| rest.strip_suffix(&format!("/{sector}"))).unwrap_or(seed)
}

impl Setup {
    /// The seed to pass on, which for a mission is its world's.
    pub(crate) fn world_seed(&self) -> &str {
        self.mission.as_ref().map_or(&self.seed, |mission| world_seed(&self.seed, mission.sector))
    }

    /// Makes this the mission of a sector of its seed's campaign, counted from 1 at the centre.
    /// It has a relic for each offer of the sectors before.
    ///
    /// ```
    /// use ten_rounds::{Run, Setup, Tables};
    /// let tables = Tables::shipped();
    /// let run = Run::new(&tables, Setup::new("demo").mission(&tables, 1)?)?;
    /// assert!(run.view().monoliths().is_some_and(|(standing, all)| standing == all));
    /// # Ok::<(), ten_rounds::SetupError>(())
    /// ```
    pub fn mission(self, tables: &Tables, sector: u32) -> Result<Self, SetupError> {
        let rules = tables.rules();
        let campaign = Campaign::new(rules, &self.seed)?;
        let survey = Survey::new(rules, &campaign, SectorId::numbered(sector))?;
        let earlier = campaign.board.sectors.iter().take(sector as usize - 1);
        let levels = earlier.filter_map(|it| rules.campaign.as_ref()?.level(it.threat));
        let relics = fitting_relics(
            rules,
            &self,
            Seat::FIRST,
            1 + levels.map(|it| it.monoliths.get()).sum::<u32>(),
        );
        Ok(survey.arrange(relics.iter().fold(self, |setup, relic| setup.give(relic))))
    }
}

//! What a run, or the record of one, proves about a feat.

use std::collections::BTreeMap;

use crate::balance::Rules;
use crate::balance::schema::{Card, Feat, Span, Tally, Tech};
use crate::math::TICKS_PER_SECOND;
use crate::progress::Record;
use crate::replay::{Standing, Summary};
use crate::sim::{Dealer, RoomReport};

/// Some rooms of a run, one after another.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    rules: &'a Rules,
    summary: &'a Summary,
    rooms: &'a [RoomReport],
}

impl<'a> Stretch<'a> {
    /// All that have ended. A room in progress proves nothing, or a well-timed pause could.
    pub fn of(rules: &'a Rules, summary: &'a Summary) -> Self {
        let rooms = match summary.rooms.split_last() {
            Some((last, ended)) if summary.outcome == Standing::Unfinished && !last.cleared => {
                ended
            }
            _ => &summary.rooms,
        };
        Self { rules, summary, rooms }
    }

    /// The feat's highest count in any part of this where its conditions hold.
    pub fn best_for(self, feat: &Feat) -> Option<u64> {
        let Summary { tier, drone, taken, .. } = self.summary;
        let has_cards = feat.taken.iter().all(|name| taken.iter().any(|it| it == name.as_str()));
        if !has_cards || !admits(self.rules, feat, tier, drone) {
            return None;
        }
        let part = |last: usize| {
            let first = if feat.span == Span::Room { last } else { 0 };
            Self { rooms: &self.rooms[first..=last], ..self }
        };
        // Earlier ones were judged as they ended, and a long run must not take ever longer.
        const LATEST_ROOMS: usize = 20;
        let parts = (0..self.rooms.len()).rev().take(LATEST_ROOMS).map(part);
        parts.filter_map(|part| count_for(feat, |tally| part.tally(tally))).max()
    }

    fn tally(self, tally: Tally) -> Option<u64> {
        let last = self.rooms.last()?;
        let each = |of: fn(&RoomReport) -> u32| self.rooms.iter().map(move |it| u64::from(of(it)));
        let sum = |of| each(of).sum::<u64>();
        let seconds = |of| sum(of) / u64::from(TICKS_PER_SECOND);
        let techs_that = |holds: fn(&Tech) -> bool| {
            self.cards_that(|card| self.rules.tech(card).is_some_and(holds))
        };
        Some(match tally {
            Tally::RoomsCleared => sum(|it| it.cleared.into()),
            Tally::Room => last.room.into(),
            Tally::RoomsAtPar => sum(|it| it.met_par().into()),
            Tally::RoomsClearedDry => sum(|it| (it.cleared && it.ran_dry).into()),
            Tally::Seconds => seconds(|it| it.ticks.0),
            Tally::HotSeconds => seconds(|it| it.running_hot_ticks.0),
            Tally::Score => sum(|it| it.score),
            Tally::Coins => sum(|it| it.coins),
            Tally::Kills => sum(|it| it.kills),
            Tally::VolleyKills => each(|it| it.volley_kills).max()?,
            Tally::LongestChain => each(|it| it.longest_chain).max()?,
            Tally::Shots => sum(|it| it.shots),
            Tally::HitPercent => percent(sum(|it| it.hits), sum(|it| it.shots)),
            Tally::Rams => sum(|it| it.rams),
            Tally::Shutdowns => sum(|it| it.shutdowns),
            Tally::DamageTaken => sum(|it| it.damage_taken),
            Tally::HealthPercent => percent(last.health.into(), last.max_health.into()),
            Tally::Bullets => last.bullets.into(),
            Tally::Casts => sum(|it| it.casts),
            Tally::Releases => sum(|it| it.releases),
            Tally::Built => sum(|it| it.built),
            Tally::RamPercent => self.dealt_by(|it| it == Dealer::Ram),
            Tally::BuildingPercent => {
                self.dealt_by(|it| matches!(it, Dealer::Card(Card::Building(_))))
            }
            Tally::SpellPercent => {
                self.dealt_by(|it| matches!(it, Dealer::Power | Dealer::Card(Card::Spell(_))))
            }
            Tally::RelicPercent => self.dealt_by(|it| matches!(it, Dealer::Card(Card::Relic(_)))),
            Tally::Cards => self.cards_that(|_| true),
            Tally::Weapons => self.cards_that(|card| matches!(card, Card::Weapon(_))),
            Tally::Fusions => techs_that(|tech| !tech.families.is_empty()),
            Tally::Evolutions => techs_that(|tech| !tech.needs.is_empty()),
            Tally::Curses => techs_that(|tech| tech.curse),
            Tally::Companions => self.cards_that(
                |card| matches!(card, Card::Relic(id) if self.rules.relic[id].companion.is_some()),
            ),
            Tally::Kin => self.families().into_values().max().unwrap_or(0),
            Tally::Families => self.families().len() as u64,
            Tally::PactLevel => self.summary.pact_level.into(),
            _ => return None,
        })
    }

    /// As a percentage of all damage.
    fn dealt_by(self, is_wanted: fn(Dealer) -> bool) -> u64 {
        let mut wanted = 0;
        let mut all = 0;
        for (name, damage) in self.rooms.iter().flat_map(|room| &room.damage) {
            all += u64::from(*damage);
            if is_wanted(Dealer::named(self.rules, name)) {
                wanted += u64::from(*damage);
            }
        }
        percent(wanted, all)
    }

    /// Those of the whole run.
    fn cards(self) -> impl Iterator<Item = Card> {
        self.summary.taken.iter().filter_map(move |name| self.rules.card(name))
    }

    fn cards_that(self, holds: impl Fn(Card) -> bool) -> u64 {
        self.cards().filter(|card| holds(*card)).count() as u64
    }

    /// Each with its number of cards.
    fn families(self) -> BTreeMap<&'a str, u64> {
        let mut families = BTreeMap::new();
        for family in self.cards().filter_map(|card| self.rules.family(card)) {
            *families.entry(family).or_default() += 1;
        }
        families
    }
}

/// A record keeps only a few totals, so most feats get `None`.
pub fn in_record(rules: &Rules, feat: &Feat, record: &Record) -> Option<u64> {
    let applies = feat.span == Span::Run
        && !record.is_of_a_team()
        && feat.taken.is_empty()
        && feat.counts_in(record.mode)
        && admits(rules, feat, &record.tier, &record.drone);
    let tally = |tally| match tally {
        Tally::RoomsCleared => Some(record.rooms_cleared().into()),
        Tally::Seconds => Some((record.ticks.0 / TICKS_PER_SECOND).into()),
        Tally::Score => Some(record.score),
        Tally::Coins => Some(record.coins),
        Tally::PactLevel => Some(record.pact_level.into()),
        _ => None,
    };
    count_for(feat, tally).filter(|_| applies)
}

fn admits(rules: &Rules, feat: &Feat, tier: &Option<String>, drone: &Option<String>) -> bool {
    let rank = tier.as_deref().and_then(|name| rules.tier.get(name)).map(|tier| tier.rank.get());
    feat.from_tier.as_ref().is_none_or(|least| rank >= Some(rules.tier[least.id].rank.get()))
        && feat.flying.as_ref().is_none_or(|wanted| drone.as_ref() == Some(&wanted.name))
}

/// The feat's count, if all of its limits are known to hold.
fn count_for(feat: &Feat, tally: impl Fn(Tally) -> Option<u64>) -> Option<u64> {
    for (limited, least) in &feat.at_least {
        tally(*limited).filter(|count| *count >= least.get().into())?;
    }
    for (limited, most) in &feat.at_most {
        tally(*limited).filter(|count| *count <= most.get().into())?;
    }
    tally(feat.count)
}

fn percent(part: u64, whole: u64) -> u64 {
    (100 * part).checked_div(whole).unwrap_or(0)
}

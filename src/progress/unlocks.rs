//! What play opens up: the hangar's parts, tiers, stages and the codex.

use super::Profile;
use crate::balance::schema::{Card, Enemy, Tier, Trait};
use crate::balance::{Entry, Id, Rules};
use crate::replay::Summary;
use crate::sim::{Cause, Event, View};

/// The keys of what an event has shown to the player.
pub fn newly_met(event: &Event, view: View<'_>) -> Vec<String> {
    match event {
        Event::Spawned { kind, .. } | Event::Killed { kind, .. } => {
            vec![format!("{}.{kind}", Enemy::GROUP)]
        }
        Event::PlayerHurt { cause: Cause::Enemy(kind), .. } => {
            vec![format!("{}.{kind}", Enemy::GROUP)]
        }
        Event::FightStarted {} => {
            view.report().traits.iter().map(|name| format!("{}.{name}", Trait::GROUP)).collect()
        }
        Event::VaultDealt { .. } => view
            .about(event)
            .vault_cards()
            .iter()
            .map(|card| card_key(view.rules(), *card))
            .collect(),
        _ => Vec::new(),
    }
}

/// The keys of the enemies on screen. Some, such as monoliths, are there without having spawned.
pub fn in_sight(view: View<'_>) -> impl Iterator<Item = String> {
    let seen = view.enemies().filter(|enemy| enemy.in_view);
    seen.map(|enemy| format!("{}.{}", Enemy::GROUP, enemy.kind))
}

fn card_key(rules: &Rules, card: Card) -> String {
    format!("{}.{}", card.group(), rules.card_name(card))
}

/// After this many trials, the title points to what lies beyond them.
const SEASONED_TRIALS: u64 = 3;

impl Profile {
    /// Nothing has been earned yet, so there is nothing to buy or look back on.
    pub fn is_new(&self) -> bool {
        self.coins == 0 && self.is_on_its_first_run()
    }

    /// The first run is still to come, or under way.
    pub fn is_on_its_first_run(&self) -> bool {
        self.history().next().is_none() && self.spent() == 0 && !self.is_seasoned()
    }

    pub fn is_seasoned(&self) -> bool {
        self.runs_finished >= SEASONED_TRIALS || self.has_pacts() || self.campaign.is_some()
    }

    /// It owns a spell, or more than one drone.
    pub fn has_a_loadout(&self, rules: &Rules) -> bool {
        let owned = || rules.cards().filter(|card| self.has(rules, *card));
        owned().any(|card| matches!(card, Card::Spell(_)))
            || owned().filter(|card| matches!(card, Card::Drone(_))).count() > 1
    }

    /// The cards that a briefing shows: those on offer, and those that are kept.
    pub fn meet_campaign_cards(&mut self, rules: &Rules) {
        let Some(campaign) = &self.campaign else { return };
        let offered = campaign.offer(rules).into_iter().map(|(card, _)| card);
        self.met.extend(offered.chain(campaign.kept(rules)).map(|card| card_key(rules, card)));
    }

    pub fn has_met(&self, group: &str, name: &str) -> bool {
        self.met.contains(&format!("{group}.{name}"))
    }

    /// The tier on which a win would open this one, or `None` if it is open.
    pub fn lock_on(&self, rules: &Rules, tier: Id<Tier>) -> Option<Id<Tier>> {
        let ladder = rules.ladder();
        let below = ladder.iter().position(|it| *it == tier)?.checked_sub(1)?;
        let is_earned = ladder[below..].iter().any(|it| self.has_won_on(rules.tier.name(*it)));
        (rules.tier[tier].locked && !is_earned).then_some(ladder[below])
    }

    pub fn has_won_on(&self, tier: &str) -> bool {
        self.tiers_won.contains(tier)
    }

    /// The tier of the next run.
    pub fn tier(&self, rules: &Rules) -> Option<Id<Tier>> {
        let chosen = self.tier.as_deref().and_then(|name| rules.tier.find(name));
        let open = chosen.filter(|tier| self.lock_on(rules, *tier).is_none());
        open.or(rules.arena.tier.as_ref().map(|usual| usual.id))
    }

    /// Returns whether it is open.
    pub fn choose_tier(&mut self, rules: &Rules, tier: Id<Tier>) -> bool {
        let is_open = self.lock_on(rules, tier).is_none();
        if is_open {
            self.tier = Some(rules.tier.name(tier).into());
        }
        is_open
    }

    pub fn has_met_par(&self, room: u32) -> bool {
        self.par_met.contains(&room)
    }

    pub fn is_stage_open(&self, room: u32) -> bool {
        room <= 1 || self.par_met.last().is_some_and(|furthest| *furthest >= room - 1)
    }

    pub fn stage_best(&self, room: u32) -> Option<u64> {
        self.stage_best.get(&room).copied()
    }

    pub(super) fn note_stage(&mut self, summary: &Summary) {
        self.note_par(summary);
        if summary.is_victory() {
            let best = self.stage_best.entry(summary.room).or_default();
            *best = summary.score.max(*best);
        }
    }

    pub(super) fn note_rooms(&mut self, rules: &Rules, summary: &Summary) {
        self.note_par(summary);
        let is_through = summary.rooms.iter().any(|it| it.cleared && it.room == rules.last_room());
        if is_through {
            self.tiers_won.extend(summary.tier.clone());
            self.pay_for_pacts(rules, summary);
        }
    }

    fn note_par(&mut self, summary: &Summary) {
        self.par_met.extend(summary.rooms.iter().filter(|it| it.met_par()).map(|it| it.room));
    }
}

//! Putting the players' damage down to the cards that dealt it.

use super::context::Combat;
use crate::balance::Rules;
use crate::balance::schema::{Card, Source};
use crate::sim::state::{Agent, Dealer, Gun};
use crate::text::whole;

/// `None` for a status, whose rules act for whatever gave it, and for what is no card.
pub(super) fn dealer_of(rules: &Rules, source: Source) -> Option<Dealer> {
    let card = match source {
        Source::Relic(id) => Card::Relic(id),
        Source::Building(id) => Card::Building(id),
        Source::Spell(id) => Card::Spell(id),
        Source::Perk(id) => Card::Perk(id),
        Source::Drone(id) => Card::Drone(id),
        Source::Companion(ally) => {
            let mut relics = rules.relic.iter();
            let (id, ..) = relics
                .find(|(.., relic)| relic.companion.as_ref().is_some_and(|it| it.id == ally))?;
            Card::Relic(id)
        }
        _ => return None,
    };
    Some(Dealer::Card(card))
}

impl Combat<'_> {
    /// Notes the health that an enemy has lost to `agent`, if that is on the players' side.
    pub(super) fn credit_damage(&mut self, agent: &Agent, lost: f32, is_fatal: bool) {
        let Some(seat) = agent.blame.seat().filter(|_| self.tick.version.reports_credit()) else {
            return;
        };
        let report = &mut self.field.report;
        let name = agent.credit.dealer.name(self.tick.rules);
        // Only a card's first hit in a room allocates.
        match report.damage.get_mut(name) {
            Some(dealt) => *dealt = dealt.saturating_add(whole(lost)),
            None => _ = report.damage.insert(name.into(), whole(lost)),
        }
        if let Some(volley) = agent.credit.volley.filter(|_| is_fatal) {
            let kills = self.field.actors.player::<&mut Gun>(seat).volleys.add_kill(volley);
            report.volley_kills = report.volley_kills.max(kills);
        }
    }
}

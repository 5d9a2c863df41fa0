//! Playing a whole campaign as a person would: shop, pick a sector and a card, fly, and again.

use super::cards::taste;
use crate::balance::Tables;
use crate::campaign::Campaign;
use crate::progress::{Day, Profile};
use crate::replay::{Mode, Summary};
use crate::sim::{Run, Setup, SetupError};

/// It gives up after this many missions.
pub const MOST_ATTEMPTS: u32 = 40;

/// Plays a seed's campaign from a new profile. `arrange` may change how each mission starts, and
/// `fly` plays it. Returns each attempt, and whether all sectors were won.
pub fn play_campaign<E: From<SetupError>>(
    tables: &Tables,
    seed: &str,
    arrange: impl Fn(Setup) -> Setup,
    mut fly: impl FnMut(&mut Run) -> Result<(), E>,
) -> Result<(Vec<Summary>, bool), E> {
    let rules = tables.rules();
    let mut profile = Profile::default();
    let mut attempts = Vec::new();
    profile.campaign = Some(Campaign::new(rules, seed)?);
    for _ in 0..MOST_ATTEMPTS {
        profile.buy_cheapest_first(rules);
        let own = arrange(profile.setup(rules, seed));
        let Some(campaign) = &mut profile.campaign else { break };
        // Sectors are in the order of their threat.
        let Some(sector) = campaign.board.ids().find(|id| campaign.is_open(*id)) else { break };
        campaign.deal(rules, &own);
        let open = campaign.offer(rules).into_iter().filter(|(_, is_locked)| !is_locked);
        let liking = |card| taste(seed, rules.card_name(card));
        let pick = open.map(|(card, _)| card).max_by(|a, b| liking(*a).total_cmp(&liking(*b)));
        let mut run = Run::new(tables, campaign.mission(rules, own, (sector, pick))?)?;
        campaign.begin(rules, pick);

        let id = profile.begin_run(Mode::Campaign, Day::default());
        fly(&mut run)?;
        let summary = Summary::of(&run);
        profile.settle(rules, id, &summary);
        attempts.push(summary);
    }
    Ok((attempts, profile.campaigns_won > 0))
}

//! The campaign between missions: opening its board, and beginning a new one.

use std::rc::Rc;

use super::{App, Plan, Question, Screen};
use crate::art::charts::{self, Raster};
use crate::art::looks;
use crate::balance::Rules;
use crate::campaign::{Campaign, SectorId, Survey};
use crate::replay::Mode;

/// What the board shows, which is too dear to make for each frame.
pub struct Charts {
    /// The seed and the count of won sectors that they were made for.
    made_for: (String, usize),
    pub world: Rc<Raster>,
    previews: Vec<(SectorId, Survey, Rc<Raster>)>,
}

impl Charts {
    fn new(rules: &Rules, campaign: &Campaign) -> Self {
        let preview = |id: SectorId| {
            let survey = Survey::new(rules, campaign, id).ok()?;
            let plan = charts::floor_plan(
                &survey.mission.map,
                looks().biome(survey.mission.biome.as_deref()),
            );
            Some((id, survey, plan))
        };
        Self {
            made_for: (campaign.seed.clone(), campaign.won_count()),
            world: charts::world(rules, looks(), campaign),
            previews: campaign.board.ids().filter_map(preview).collect(),
        }
    }

    pub fn preview(&self, sector: SectorId) -> Option<(&Survey, &Rc<Raster>)> {
        self.previews.iter().find(|(id, ..)| *id == sector).map(|(_, survey, plan)| (survey, plan))
    }
}

impl App {
    pub(super) fn campaign(&self) -> Option<&Campaign> {
        self.saves.profile().campaign.as_ref()
    }

    /// As the command line asks for it: on the planned seed and tier, if there are any.
    pub(super) fn open_campaign(&mut self) {
        let (rules, Plan { seed, tier, .. }) =
            (self.tables.rules(), std::mem::take(&mut self.plan));
        if let Some(tier) = tier.and_then(|name| rules.tier.find(&name)) {
            self.saves.change_profile(|profile| profile.choose_tier(rules, tier));
        }
        self.plan.seed = seed.filter(|seed| self.campaign().is_none_or(|it| it.seed != *seed));
        if self.plan.seed.is_some() { self.offer_campaign() } else { self.show(Screen::Board) }
    }

    /// Begins a new one, but asks first if that would end one in progress.
    pub(super) fn offer_campaign(&mut self) {
        match self.campaign().is_some_and(|it| it.attempts > 0 && !it.is_complete()) {
            true => self.show(Screen::Confirm(Question::ReplaceCampaign)),
            false => self.replace_campaign(),
        }
    }

    pub(super) fn replace_campaign(&mut self) {
        let screen = if self.begin_campaign() { Screen::Board } else { Screen::Title };
        self.show(screen);
    }

    fn begin_campaign(&mut self) -> bool {
        let seed = self.plan.seed.take().unwrap_or_else(|| self.fresh_seed());
        let made = Campaign::new(self.tables.rules(), &seed);
        match &made {
            Ok(campaign) => {
                self.saves.discard(Mode::Campaign);
                self.saves.change_profile(|profile| profile.campaign = Some(campaign.clone()));
            }
            Err(error) => self.notify(format!("Cannot start a campaign: {error}.")),
        }
        made.is_ok()
    }

    /// Sees to what a campaign's screen needs. Returns that screen, or the one to show instead.
    pub(super) fn make_ready(&mut self, screen: Screen) -> Screen {
        if !matches!(screen, Screen::Board | Screen::Briefing(_)) {
            return screen;
        }
        if self.campaign().is_none() && !self.begin_campaign() {
            return Screen::Title;
        }
        let rules = self.tables.rules();
        self.saves.change_profile(|profile| {
            let own = profile.setup(rules, "");
            profile.campaign.as_mut().map(|campaign| campaign.deal(rules, &own))
        });
        let Some(campaign) = &self.saves.profile().campaign else { return Screen::Title };
        self.charts.take_if(|it| it.made_for != (campaign.seed.clone(), campaign.won_count()));
        self.charts.get_or_insert_with(|| Charts::new(rules, campaign));
        match screen {
            Screen::Briefing(sector) if !campaign.is_open(sector) => Screen::Board,
            _ => screen,
        }
    }
}

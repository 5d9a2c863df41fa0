//! The board's pictures, which are too dear to make for each frame or each visit.

use std::rc::Rc;

use crate::app::context::Context;
use crate::art::charts::{self, Raster};
use crate::balance::Tables;
use crate::campaign::{Campaign, SectorId, Survey};

pub struct Charts {
    pub world: Rc<Raster>,
    previews: Vec<Preview>,
    // What they were made for.
    tables: Tables,
    seed: String,
    won_count: usize,
}

pub struct Preview {
    pub sector: SectorId,
    pub survey: Survey,
    pub floor_plan: Rc<Raster>,
}

impl Charts {
    /// Of the campaign as it stands. The last ones serve again if they are still true.
    pub fn current(cx: &mut Context) -> Option<Rc<Self>> {
        let campaign = cx.campaign()?;
        let last: Option<Rc<Self>> = cx.remembered.recall();
        let charts = last
            .filter(|it| it.are_of(campaign, &cx.tables))
            .unwrap_or_else(|| Rc::new(Self::new(campaign, cx)));
        cx.remembered.keep(Some(Rc::clone(&charts)));
        Some(charts)
    }

    pub fn preview(&self, sector: SectorId) -> Option<&Preview> {
        self.previews.iter().find(|preview| preview.sector == sector)
    }

    fn new(campaign: &Campaign, cx: &Context) -> Self {
        let looks = cx.assets.looks();
        let preview = |sector: SectorId| {
            let survey = Survey::new(cx.rules(), campaign, sector).ok()?;
            let biome = looks.biome(survey.mission.biome.as_deref());
            let floor_plan = charts::floor_plan(&survey.mission.map, biome);
            Some(Preview { sector, survey, floor_plan })
        };
        Self {
            world: charts::world(cx.rules(), looks, campaign),
            previews: campaign.board.ids().filter_map(preview).collect(),
            tables: cx.tables.clone(),
            seed: campaign.seed.clone(),
            won_count: campaign.won_count(),
        }
    }

    fn are_of(&self, campaign: &Campaign, tables: &Tables) -> bool {
        self.seed == campaign.seed
            && self.won_count == campaign.won_count()
            && self.tables.text() == tables.text()
    }
}

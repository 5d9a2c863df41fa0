//! How pacts and feats are put, wherever they show.

use super::tiles;
use crate::app::ui::{Caption, Page, Prose};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Pact;
use crate::balance::{Entry, Id, Rules, goal_wording};
use crate::text::counted;

/// The colour of pacts as a whole.
pub const PACT: Colour = palette::HEAT;

pub fn pact_icon() -> Sprite {
    Sprite::named("icon_pact")
}

/// An entry's own sentence, which a mod may have left out.
pub fn sentence<I>(page: &Page<'_, I>, group: &str, name: &str) -> Prose {
    page.words().entry_sentence(group, name).map(|it| tiles::tinted(page, it)).unwrap_or_default()
}

pub fn pact_caption<I>(page: &Page<'_, I>, rules: &Rules, id: Id<Pact>, rank: u32) -> Caption {
    let name = rules.pact.name(id);
    let pact = &rules.pact[id];
    let levels = counted(pact.level.get(), "level");
    let figures = tiles::with_units_joined(&goal_wording::pact(rules, pact));
    let (kind, figures) = match pact.ranks.get() {
        1 => (format!("{} · {levels}", if rank > 0 { "Taken" } else { "Not taken" }), figures),
        ranks => (format!("Rank {rank} of {ranks}"), format!("Each rank adds {levels}: {figures}")),
    };
    Caption {
        title: page.words().entry_name(Pact::GROUP, name),
        kind,
        text: sentence(page, Pact::GROUP, name).below(&figures, palette::MUTED),
        colour: page.looks().of::<Pact>(name).colour,
    }
}

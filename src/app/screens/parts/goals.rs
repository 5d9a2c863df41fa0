//! How pacts and feats are put, wherever they show.

use super::tiles;
use crate::app::ui::{Caption, Page, Prose};
use crate::art::{Colour, Sprite, palette};
use crate::balance::schema::Pact;
use crate::balance::{Entry, Id, Rules, wording};
use crate::language::{name_of, say};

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
    let levels = pact.level.get();
    let figures = wording::goals::pact(rules, pact);
    let (kind, figures) = match pact.ranks.get() {
        1 if rank > 0 => (say!("pacts-taken", n = levels), figures),
        1 => (say!("pacts-not-taken", n = levels), figures),
        ranks => (
            say!("pacts-rank", rank = rank, ranks = ranks),
            say!("pacts-each-rank", n = levels, figures = figures),
        ),
    };
    Caption {
        title: name_of(Pact::GROUP, name),
        kind,
        text: sentence(page, Pact::GROUP, name).below(&figures, palette::MUTED),
        colour: page.looks().of::<Pact>(name).colour,
    }
}

//! Ticking off the tutorial and filling in the codex.

use crate::app::play::Session;
use crate::progress::{in_sight, newly_met};
use crate::sim::Event;
use crate::store::Saves;

/// It looks before it changes the profile, as changing a profile copies it.
pub fn note(saves: &mut Saves, session: &mut Session, events: &[Event]) {
    let view = session.run.view();
    let learnt = session.tutor.newly_learnt(view, events, saves.profile());
    // A team is not taught, and what one of it does another has not learnt.
    for lesson in learnt.into_iter().filter(|_| !view.is_a_team()) {
        saves.change_profile(|profile| profile.lessons.insert(lesson.name().into()));
    }
    let shown = events.iter().flat_map(|event| newly_met(event, view)).chain(in_sight(view));
    let met: Vec<String> = shown.filter(|key| !saves.profile().met.contains(key)).collect();
    if !met.is_empty() {
        saves.change_profile(|profile| profile.met.extend(met));
    }
}

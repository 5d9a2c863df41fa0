//! What holds on every page that can be reached, and for every press that leads from one to another.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::crawl::{self, PAD_A, Press, Visitor};
use super::*;
use crate::app::ui::Control;
use crate::controls::Action;

const DOUBLE_CLICK_SECONDS: f32 = 0.15;

#[derive(Default)]
struct Findings {
    screens: BTreeSet<&'static str>,
    stray_presses: Vec<String>,
    lost_presses: Vec<String>,
    layout_faults: BTreeSet<String>,
}

/// The crawl is long, so the tests share one.
static FINDINGS: LazyLock<Findings> = LazyLock::new(|| {
    let mut findings = Findings::default();
    findings.screens = crawl::crawl(&mut findings);
    findings
});

impl Visitor for Findings {
    fn page(&mut self, rig: &mut Rig) {
        rig.window = layout::WINDOWS[0];
        for text_size in layout::TEXT_SIZES {
            rig.app.cx.settings.value.text_size = text_size;
            rig.frame(0.0, &[]);
            let place = format!("{} at {text_size}%", rig.app.screen());
            let faults = layout::faults(&rig.app).into_iter();
            self.layout_faults.extend(faults.map(|fault| format!("{place}: {fault}")));
        }
    }

    fn change(&mut self, rig: &mut Rig, from: &str, press: &Press) {
        // A tab changes the page around it, but a second press is still on that tab.
        let is_on_a_tab = from == rig.app.screen()
            && from != screen::<CardsScreen>()
            && press.target.is_some()
            && press.target == rig.target_of(press.button).map(|spot| spot.intent);
        if is_on_a_tab {
            return;
        }
        let change = format!("{press:?} from {from} to {}", rig.app.screen());
        rig.frame(DOUBLE_CLICK_SECONDS, &[]);
        if rig.is_moved_by(press.button) {
            return self.stray_presses.push(change);
        }
        rig.settle();
        if rig.has_use_for(press.button) && !rig.is_moved_by(press.button) {
            self.lost_presses.push(change);
        }
    }
}

impl Rig {
    /// What a press of `button` would land on.
    fn target_of(&self, button: Button) -> Option<Hotspot<String>> {
        let pointer = self.app.input().pointer? / self.app.viewport().canvas_scale();
        self.app.hotspots().into_iter().find(|spot| match button {
            CLICK => spot.rect.contains(pointer),
            ENTER | PAD_A => Some(&spot.intent) == self.app.focused().as_ref(),
            _ => false,
        })
    }

    /// All that a press could buy, pick, start or change.
    fn state(&self) -> String {
        let app = &self.app;
        let run = app.session().map(|it| (it.run.hash(), it.is_held_still()));
        let stored = (app.cx.profile(), app.settings());
        format!("{} {run:?} {stored:?} {}", self.page(), app.wants_to_quit())
    }

    /// Presses with no time passing, and returns whether anything came of it.
    fn is_moved_by(&mut self, button: Button) -> bool {
        let before = self.state();
        self.cues.clear();
        self.frame(0.0, &crawl::press_of(button));
        let holds = |action| self.app.input().holds(&self.app.settings().bindings, action);
        let is_flown_by_it = self.app.is_flying() && Action::ALL.into_iter().any(holds);
        self.frame(0.0, &crawl::release_of(button));
        let is_answered = self.cues.iter().any(|cue| matches!(cue, Cue::Menu(_) | Cue::Errand(_)));
        is_flown_by_it || is_answered || self.state() != before
    }

    /// Whether a deliberate press of `button` has something to do here.
    fn has_use_for(&self, button: Button) -> bool {
        let is_pressable =
            |it: Hotspot<String>| it.control == Control::Button && !it.intent.contains("::Read(");
        self.target_of(button).is_some_and(is_pressable)
            || self.app.stack.top().probe().hotkeys().contains(&button)
            || self.app.is_flying() && self.app.settings().bindings.action(button).is_some()
            || button == ESCAPE && self.app.screen() != screen::<TitleScreen>()
    }
}

#[test]
#[ignore = "slow"]
fn the_crawl_reaches_every_screen() {
    crawl::assert_every_screen_is_among(FINDINGS.screens.iter().copied());
}

#[test]
#[ignore = "slow"]
fn the_second_half_of_a_doubled_click_key_or_pad_button_does_nothing_on_any_new_page() {
    assert!(FINDINGS.stray_presses.is_empty(), "{:#?}", FINDINGS.stray_presses);
}

#[test]
#[ignore = "slow"]
fn the_same_press_half_a_second_later_works_on_every_new_page() {
    assert!(FINDINGS.lost_presses.is_empty(), "{:#?}", FINDINGS.lost_presses);
}

#[test]
#[ignore = "slow"]
fn nothing_is_clipped_or_overlaps_on_any_page_that_can_be_reached_at_any_text_size() {
    assert!(FINDINGS.layout_faults.is_empty(), "{:#?}", FINDINGS.layout_faults);
}

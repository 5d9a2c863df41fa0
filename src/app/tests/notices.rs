//! Notices merge, belong to their screen, and cover nothing.

use std::collections::BTreeSet;

use super::*;
use crate::app::screens::shop;
use crate::app::{Shape, scenes};
use crate::store::Store;

const REFUSAL: &str = "Nothing can be refunded while a run is suspended.";

fn refused_five_times() -> Rig {
    let mut rig = Rig::on_shipped_tables();
    rig.app.new_run();
    rig.app.leave_for(routes::shop);
    (0..5).for_each(|_| rig.choose(shop::Intent::ToggleRefunds));
    rig
}

#[test]
fn the_same_notice_five_times_is_one_notice() {
    assert_eq!(refused_five_times().app.notices(), [REFUSAL]);
}

#[test]
fn a_screens_notice_goes_with_the_screen() {
    let mut rig = refused_five_times();
    rig.assert_says(REFUSAL);
    rig.tap(ESCAPE);
    assert_eq!(rig.app.notices(), [""; 0]);
}

#[test]
fn news_of_a_damaged_file_outlasts_a_change_of_screen() {
    let mut disk = Memory::default();
    disk.write("profile.json", b"{").unwrap();
    let mut rig = Rig::on(&disk, Tables::shipped());
    rig.strike(ENTER);
    assert!(rig.app.is_flying());
    rig.assert_says("profile.json was damaged");
}

#[test]
#[ignore = "slow"]
fn a_notice_covers_nothing_on_any_screen_and_all_of_it_is_shown() {
    let long = Vec::from_iter((0..40).map(|number| format!("word{number}"))).join(" ");
    let mut found = BTreeSet::new();
    for scene in scenes::all(&Assets::shipped()) {
        let mut rig = Rig::around(scene.app);
        rig.app.cx.table_fault = None;
        for window in [layout::WINDOWS[0], layout::WINDOWS[1], layout::WINDOWS[4]] {
            rig.window = window;
            for (text, text_size) in [(REFUSAL, 100), (long.as_str(), 130)] {
                rig.app.cx.settings.value.text_size = text_size;
                rig.app.cx.notices.clear();
                rig.app.cx.notices.post(text);
                let mut unread = BTreeSet::from_iter(text.split(' '));
                while !rig.app.notices().is_empty() && !unread.is_empty() {
                    rig.frame(0.0, &[]);
                    let words = rig.words();
                    unread.retain(|word| !words.contains(word));
                    let faults = covered(&rig.app).into_iter().chain(layout::faults(&rig.app));
                    found.extend(faults.map(|fault| format!("{}: {fault}", scene.name)));
                    rig.app.cx.notices.count_down(1.0);
                }
                assert!(unread.is_empty(), "{}: {unread:?}", scene.name);
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

/// What lies under the last layer, which is the notice's.
fn covered(app: &App) -> Vec<String> {
    let items = &app.draw_list().items;
    let layer = items.iter().rposition(|item| matches!(item.shape, Shape::Layer)).unwrap();
    let ink = items[..layer].iter().flat_map(|item| layout::ink(item, app.assets()));
    let buttons = app.hotspots().into_iter().map(|spot| (spot.rect, spot.intent));
    let under = ink.chain(buttons).filter(|(rect, _)| rect.overlaps(items[layer].rect));
    under.map(|(_, name)| format!("{name:?} is covered")).collect()
}

//! What Records keeps, and what it says that it keeps.

use super::*;
use crate::app::screens::records::{self, RecordsScreen};
use crate::app::screens::{board, confirm};
use crate::campaign::SectorId;
use crate::progress::Course;

fn lose_a_fight(rig: &mut Rig) {
    rig.app.go(launch::begin_run);
    rig.fly_until(|view| view.report().ticks.0 > 0);
    abandon(rig);
}

/// Goes to the second page of Records, with the focus on this button.
fn look_at(rig: &mut Rig, button: records::Intent) {
    rig.app.leave_for(routes::records);
    if rig.app.hotspots().iter().all(|spot| spot.intent != intent_name(button)) {
        rig.app.press::<RecordsScreen>(records::Intent::TurnPage);
    }
    rig.app.focus::<RecordsScreen>(Some(button));
}

#[test]
fn a_row_whose_replay_has_gone_says_so_and_its_pin_promises_none() {
    let disk = Memory::default();
    disk.set_room_for_replays(15);
    let mut rig = launch_on(disk);
    (0..18).for_each(|_| lose_a_fight(&mut rig));
    let ids: Vec<_> = rig.app.cx.profile().history().map(|record| record.id).collect();
    for (id, is_kept) in [(ids[14], true), (ids[15], false)] {
        assert_eq!(rig.app.cx.saves.replay(id).is_ok(), is_kept);
        look_at(&mut rig, records::Intent::Pin(id));
        assert_eq!(says(&mut rig, "never deleted"), is_kept);
        look_at(&mut rig, records::Intent::Watch(id));
        assert_eq!(says(&mut rig, "no longer kept"), !is_kept);
    }
}

#[test]
fn runs_with_no_fight_are_not_kept() {
    let disk = Memory::default();
    let mut rig = launch_on(disk.clone());
    lose_a_fight(&mut rig);
    for restart in 0..20 {
        rig.app.go(launch::begin_run);
        if restart % 2 == 0 {
            abandon(&mut rig);
        }
    }
    let saves = stored(&disk);
    assert_eq!((saves.profile().history().count(), disk.list("replays").len()), (1, 1));
    assert_eq!(saves.profile().runs_finished, 1);
}

/// Marks all sectors but the centre as won.
fn nearly_win(rig: &mut Rig) -> String {
    rig.app.go(|_| routes::board());
    rig.app.cx.saves.change_profile(|profile| {
        let campaign = profile.campaign.as_mut().unwrap();
        let sectors: Vec<SectorId> = campaign.board.ids().skip(1).collect();
        sectors.into_iter().for_each(|sector| campaign.win(sector, &[]));
        campaign.seed.clone()
    })
}

fn records_show_a_victory_on(rig: &mut Rig, seed: &str) -> bool {
    rig.app.leave_for(routes::records);
    let tabs = rig.app.hotspots().into_iter().filter(|spot| spot.intent.contains("Tab("));
    tabs.collect::<Vec<_>>().iter().any(|tab| {
        rig.wait(0.5);
        rig.app.focus_by_name(Some(&tab.intent));
        rig.tap(ENTER);
        says(rig, "World won") && says(rig, seed)
    })
}

#[test]
fn a_won_campaign_has_an_ending_and_stays_in_records_after_the_next_one_begins() {
    let disk = Memory::default();
    let mut rig = launch_on(disk.clone());
    let seed = nearly_win(&mut rig);
    rig.app.go(|cx| launch::start(Plan::of(Course::Mission(1)), cx));
    rig.fly_until(|_| false);
    rig.wait_for::<EndScreen>();
    assert!(!says(&mut rig, "linked to it are open"));
    rig.wait(0.5);
    rig.tap(ENTER);
    assert!(says(&mut rig, "World won") && says(&mut rig, "kept in Records"));

    rig.app.leave_for(|_| routes::board());
    rig.app.press::<BoardScreen>(board::Intent::NewCampaign);
    assert_eq!(rig.app.cx.campaign().unwrap().seed, seed);
    rig.app.press::<ConfirmScreen>(confirm::Intent::Agree);
    assert_ne!(rig.app.cx.campaign().unwrap().seed, seed);
    assert!(records_show_a_victory_on(&mut launch_on(disk), &seed));
}

#[test]
fn a_campaign_that_was_won_with_release_1_0_is_in_records_once() {
    let mut disk = Memory::default();
    let released = crate::app::tests::released::stored("data/profile.json");
    let mut profile: serde_json::Value = serde_json::from_slice(&released).unwrap();
    profile["campaign"]["won"] = (1..=16).collect();
    disk.write("profile.json", profile.to_string().as_bytes()).unwrap();
    let seed = profile["campaign"]["seed"].as_str().unwrap();
    for _ in 0..2 {
        let mut rig = launch_on(disk.clone());
        assert!(rig.app.cx.campaign().unwrap().is_complete());
        assert!(records_show_a_victory_on(&mut rig, seed));
        assert!(says(&mut rig, "1 world"));
    }
}

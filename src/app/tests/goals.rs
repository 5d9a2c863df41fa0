//! Pacts, feats and endings, from the player's side.

use super::*;
use crate::app::scenes;
use crate::app::screens::ending::{self, EndingScreen};
use crate::app::screens::feats::{self, FeatsScreen};
use crate::app::screens::{pacts, title};
use crate::bot::Bot;
use crate::controls::PadButton;
use crate::math::Ticks;
use crate::progress::Ware;

/// A trial of three short rooms. Winning it is a feat, which pays one of everything.
fn short_trial(disk: &Memory) -> Rig {
    let goals = "
        economy.coins_per_pact_level = 1000
        drone.plain = {}
        drone.prize = {}
        pact.frail = { ranks = 2, percent.health = -10 }
        feat.first = { goal = 3, coins = 7, paint = 'jade', drone = 'prize' }
        feat.far = { goal = 100, count = 'kills' }";
    let pinned = Tables::builder().toml("pinned", include_str!("../../../tests/suite/pinned.toml"));
    Rig::on(disk, pinned.toml("goals", goals).build().unwrap())
}

impl Rig {
    /// Returns the coins that came beyond the run's own.
    fn win(&mut self) -> u64 {
        let before = self.app.cx.profile().coins;
        self.app.cx.leave_run();
        self.app.new_run();
        scenes::fly(&mut self.app, &mut Bot::default(), Ticks(20_000));
        assert!(self.app.session().unwrap().is_won());
        self.app.cx.record();
        self.app.cx.profile().coins - before - self.view().coins()
    }

    fn open(&mut self, button: title::Intent) {
        self.app.leave_for(|_| routes::title());
        self.wait(reading::A_MOMENT);
        self.click(button);
        self.wait(reading::A_MOMENT);
    }
}

#[test]
fn pacts_open_with_a_win_and_each_level_pays_once_for_each_drone() {
    let mut rig = short_trial(&Memory::default()).seasoned();
    rig.open(title::Intent::Pacts);
    assert_eq!(rig.app.screen(), screen::<TitleScreen>());
    assert_eq!(rig.win(), 0);

    rig.open(title::Intent::Pacts);
    rig.tap(Button::Pad(PadButton::A));
    assert_eq!([rig.win(), rig.win()], [1000, 0]);
    rig.open(title::Intent::Pacts);
    rig.click(pacts::Intent::Cycle(rig.app.cx.rules().pacts()[0]));
    rig.assert_says("Level 2 of 2");
    assert_eq!(rig.win(), 1000);
    rig.app.cx.change_profile(|profile, rules| profile.toggle(rules, rules.card("prize").unwrap()));
    assert_eq!(rig.win(), 2000);
    let profile = rig.app.cx.profile();
    assert_eq!(profile.best_pact_level(Some("prize")), 2);
    assert_eq!(profile.history().next().unwrap().pact_level, 2);
}

#[test]
fn a_feat_is_announced_and_pays_once_and_its_pay_outlasts_its_table() {
    let disk = Memory::default();
    let mut rig = short_trial(&disk);
    let prize = rig.app.cx.rules().card("prize").unwrap();
    let is_bought = rig.app.cx.change_profile(|it, rules| it.buy(rules, Ware::Card(prize)).is_ok());
    assert!(!is_bought && !rig.app.cx.profile().has(rig.app.cx.rules(), prize));
    rig.win();
    rig.wait(reading::A_MOMENT);
    rig.assert_says("Feat earned | First");

    rig.win();
    let coins = rig.app.cx.profile().coins;
    rig.open(title::Intent::Feats);
    rig.tap(ENTER);
    rig.app.press::<FeatsScreen>(feats::Intent::Paint(rig.app.cx.rules().feat.find("first")));
    rig.win();
    let profile = rig.app.cx.profile();
    assert_eq!((profile.coins - coins - rig.view().coins(), profile.feat_coins_due()), (7, 0));
    assert!(profile.has(rig.app.cx.rules(), prize));
    assert!((1..100).contains(&profile.feat("far").best));

    drop(rig);
    assert_eq!(Rig::on(&disk, Tables::shipped()).app.cx.profile().paint(), Some("jade"));
}

#[test]
fn a_won_trial_has_an_ending_that_ends_by_itself_or_is_skipped() {
    let mut rig = short_trial(&Memory::default());
    rig.win();
    rig.wait_for::<EndingScreen>();
    rig.wait(15.0);
    rig.assert_says("Daylight | 3 rooms cleared");
    rig.wait_for::<EndScreen>();
    rig.assert_says("Gun");

    rig.win();
    rig.wait_for::<EndingScreen>();
    rig.wait(reading::A_MOMENT);
    rig.click(ending::Intent::Skip);
    assert_eq!(rig.app.screen(), screen::<EndScreen>());
}

#[test]
fn the_released_profile_is_given_the_feats_that_its_records_prove_and_no_others() {
    let rig = Rig::on(&released::disk(), Tables::shipped());
    let profile = rig.app.cx.profile();
    let earned = rig.app.cx.rules().feat.names().filter(|name| profile.has_earned(name));
    assert_eq!(Vec::from_iter(earned), ["sprinter", "ten_rounds"]);
    assert!(profile.has_pacts() && profile.has_paint("brass"));
    assert_eq!((profile.coins, profile.feat("conqueror").best), (16_400, 1));
}

//! The campaign, Endless, Daily, seeds and records.

use super::*;
use crate::app::Errand;
use crate::app::screens::end::{self, Destination};
use crate::app::screens::{board, briefing, confirm, modes, pause, records, seed, title};
use crate::balance::schema::Card;
use crate::bot::Bot;
use crate::campaign::SectorId;
use crate::progress::{Course, Day, LONGEST_HISTORY};
use crate::replay::Mode;
use crate::sim::{Command, Outcome, Phase};
use crate::store::Store;

const CENTRE: SectorId = SectorId::CENTRE;

/// Nothing can kill the player, and monoliths fall at once.
fn easy() -> Tables {
    let strong = Tables::builder().set("player.health", 900_000).set("player.damage", 90_000);
    strong.set("arena.rooms", 3).build().unwrap()
}

impl Rig {
    /// Lets a bot fly until `is_there` holds or the run is over.
    pub(super) fn fly_until(&mut self, is_there: impl Fn(View<'_>) -> bool) {
        let mut bot = Bot::default();
        let settings = self.app.settings().clone();
        while !is_there(self.view()) && self.view().phase() != Phase::Over {
            let input = bot.input(self.view());
            self.app.cx.session.as_mut().unwrap().step(&[input], &settings);
            self.app.cx.digest_events();
        }
    }

    fn offer(&self) -> Vec<(Card, bool)> {
        self.app.cx.campaign().unwrap().offer(self.app.cx.tables.rules())
    }

    fn kept(&self) -> Vec<String> {
        let rules = self.app.cx.tables.rules();
        self.app
            .cx
            .campaign()
            .unwrap()
            .kept(rules)
            .map(|card| rules.card_name(card).into())
            .collect()
    }

    fn lose(&mut self) {
        self.app.cx.command(Command::Abandon);
        self.app.go(launch::again);
        self.send(&[]);
    }
}

fn at_the_first_offer(disk: &Memory) -> Rig {
    let mut rig = Rig::on(disk, easy()).seasoned();
    rig.click(title::Intent::Campaign);
    rig.click(board::Intent::Sector(CENTRE));
    rig
}

#[test]
fn a_won_mission_keeps_all_that_was_picked_for_it_and_opens_its_neighbours() {
    let disk = Memory::default();
    let mut rig = at_the_first_offer(&disk);
    let first_offer = rig.offer();
    let tables = easy();
    rig.click(briefing::Intent::Launch(Some(first_offer[2].0)));
    rig.fly_until(|_| false);
    let picked =
        [&[tables.rules().card_name(first_offer[2].0).to_owned()], rig.view().taken()].concat();
    assert!(picked.len() > 2 && rig.view().coins() > 0);

    let coins = rig.view().coins();
    let mut rig = Rig::on(&disk, easy());
    rig.click(title::Intent::Campaign);
    assert_eq!((rig.kept(), rig.app.cx.saves.profile().coins), (picked.clone(), coins));
    assert!(rig.offer() != first_offer && rig.offer().iter().all(|(_, is_locked)| !is_locked));
    let campaign = rig.app.cx.campaign().unwrap();
    let open: Vec<_> = campaign.board.ids().filter(|id| campaign.is_open(*id)).collect();
    assert_eq!(open, campaign.board.neighbours(CENTRE).collect::<Vec<_>>());

    rig.click(board::Intent::Sector(open[0]));
    rig.click(briefing::Intent::Launch(None));
    assert!(rig.view().carried().contains(&picked[0].as_str()));
}

#[test]
fn the_shop_leads_back_to_the_board_only_if_it_was_entered_from_the_campaign() {
    let mut rig = at_the_first_offer(&Memory::default());
    rig.click(briefing::Intent::Launch(Some(rig.offer()[0].0)));
    rig.tap(ESCAPE);
    rig.click(pause::Intent::Abandon);
    rig.click(confirm::Intent::Agree);
    rig.wait(0.5);
    rig.click(end::Intent::Leave(Destination::Shop));
    for screen in [screen::<BoardScreen>(), screen::<TitleScreen>()] {
        rig.strike(ESCAPE);
        assert_eq!(rig.app.screen(), screen);
    }
    rig.choose(title::Intent::Shop);
    rig.strike(ESCAPE);
    assert_eq!(rig.app.screen(), screen::<TitleScreen>());
}

#[test]
fn a_defeat_loses_what_was_picked_but_not_the_coins() {
    let mut rig = at_the_first_offer(&Memory::default());
    rig.click(briefing::Intent::Launch(Some(rig.offer()[0].0)));
    rig.fly_until(|view| !view.taken().is_empty());
    assert_eq!(rig.view().phase(), Phase::Fight);
    rig.lose();
    assert!(rig.kept().is_empty() && !rig.app.cx.campaign().unwrap().is_won(CENTRE));
    assert!(rig.app.cx.saves.profile().coins > 0);
}

#[test]
fn after_a_defeat_the_same_offer_returns_with_earlier_picks_locked_but_never_its_last_card() {
    let mut rig = at_the_first_offer(&Memory::default());
    let cards: Vec<Card> = rig.offer().into_iter().map(|(card, _)| card).collect();
    let kinds = cards.iter().map(|card| card.group()).collect::<Vec<_>>();
    assert_eq!(kinds, ["weapon", "building", "relic", "relic"]);
    let o = false;
    let x = true;
    for (place, locks) in [
        (1, [o, x, o, o]),
        (3, [o, x, o, o]),
        (0, [x, x, o, o]),
        (2, [x, x, x, o]),
        (3, [x, x, x, o]),
    ] {
        rig.choose(briefing::Intent::Launch(Some(cards[place])));
        rig.lose();
        assert_eq!(rig.offer(), cards.iter().copied().zip(locks).collect::<Vec<_>>());
    }
    rig.app.press::<BriefingScreen>(briefing::Intent::Launch(Some(cards[0])));
    assert!(rig.app.session().is_none());
}

#[test]
fn a_kept_weapon_can_be_chosen_before_a_mission() {
    let mut rig = at_the_first_offer(&Memory::default());
    let won = ["railgun".into(), "flamer".into()];
    rig.app.cx.saves.change_profile(|profile| profile.campaign.as_mut().unwrap().win(CENTRE, &won));
    let next = SectorId::numbered(2);
    rig.tap(ESCAPE);
    rig.app.press::<BoardScreen>(board::Intent::Sector(next));
    rig.send(&[]);
    rig.click(briefing::Intent::Carry(easy().rules().card("railgun").unwrap()));
    rig.click(briefing::Intent::Launch(None));
    assert_eq!(rig.view().carried()[1], "railgun");
}

#[test]
fn every_mode_has_its_own_suspended_run_that_goes_on_exactly() {
    let disk = Memory::default();
    let mut rig = at_the_first_offer(&disk);
    let courses = [
        Course::Mission(CENTRE.number()),
        Course::Trial,
        Course::Endless,
        Course::Daily,
        Course::Stage(1),
    ];
    let mut states = Vec::new();
    for course in courses {
        rig.app.go(|cx| launch::start(Plan::of(course), cx));
        let mode = rig.app.cx.plan.course.mode();
        rig.fly_until(|view| match mode {
            Mode::Stage => view.report().kills == 2,
            Mode::Endless => view.room() == 5 && view.report().kills > 2,
            _ => {
                !view.taken().is_empty() && view.phase() == Phase::Fight && view.tick().0 % 60 == 7
            }
        });
        states.push((
            mode,
            rig.app.session().unwrap().run.hash(),
            rig.view().player(),
            rig.view().coins(),
        ));
        rig.app.leave_for(|_| routes::modes());
    }

    let mut rig = Rig::on(&disk, Tables::shipped());
    assert_eq!(rig.app.cx.saves.profile().coins, states.iter().map(|it| it.3).sum::<u64>());
    rig.click(title::Intent::Modes);
    for (mode, hash, player, _) in states {
        rig.click(modes::Intent::Continue(mode));
        assert_eq!(
            (rig.app.session().unwrap().run.hash(), rig.view().player()),
            (hash, player),
            "{mode:?}"
        );
        if mode == Mode::Campaign {
            rig.fly_until(|_| false);
        }
        rig.app.leave_for(|_| routes::modes());
        rig.send(&[]);
    }
    assert!(rig.app.cx.campaign().unwrap().is_won(CENTRE));
}

#[test]
fn a_new_campaign_asks_first_and_ends_the_old_ones_mission() {
    let mut rig = at_the_first_offer(&Memory::default());
    let seed = rig.app.cx.campaign().unwrap().seed.clone();
    rig.click(briefing::Intent::Launch(None));
    rig.app.leave_for(|_| routes::board());
    rig.choose(board::Intent::NewCampaign);
    assert_eq!(
        (rig.app.top::<ConfirmScreen>().question, &rig.app.cx.campaign().unwrap().seed),
        (Question::ReplaceCampaign, &seed)
    );
    rig.click(confirm::Intent::Agree);
    assert!(
        rig.app.cx.campaign().unwrap().seed != seed
            && rig.app.cx.saves.suspended(Mode::Campaign).is_none()
    );
}

#[test]
fn a_won_trial_goes_on_as_endless_and_pays_no_coin_twice() {
    let mut rig = Rig::on(&Memory::default(), easy());
    rig.tap(ENTER);
    rig.fly_until(|_| false);
    assert_eq!(rig.app.session().unwrap().run.outcome(), Some(&Outcome::Victory));
    rig.wait_for::<EndScreen>();
    rig.wait(0.5);
    rig.click(end::Intent::GoOn);
    rig.fly_until(|view| view.room() == 6);
    let profile = rig.app.cx.saves.profile();
    assert_eq!((profile.coins, profile.wins), (rig.view().coins(), 1));
    assert_eq!(
        rig.app.cx.saves.suspended(Mode::Endless).unwrap().verify().unwrap().view().room(),
        6
    );
}

#[test]
fn the_daily_is_the_date_with_a_loadout_that_owes_nothing_to_the_profile() {
    let on = |day: i32, coins: u64| {
        let mut rig = Rig::on(&Memory::default(), Tables::shipped());
        rig.app.cx.change_profile(|profile, rules| {
            profile.coins = coins;
            profile.buy_cheapest_first(rules)
        });
        rig.app.set_day(Day(day));
        rig.click(title::Intent::Modes);
        rig.click(modes::Intent::Start(Course::Daily));
        rig.app.session().unwrap().run.setup().clone()
    };
    assert_eq!((on(20_850, 0).seed(), on(20_850, 0)), ("2027-02-01", on(20_850, 90_000)));
    assert!((20_851..20_860).any(|day| on(day, 0).drone != on(20_850, 0).drone));
}

#[test]
fn a_seed_can_be_typed_clicked_pasted_and_copied() {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.click(title::Intent::Modes);
    rig.click(modes::Intent::Seed);
    for (key, typed) in
        [(letter('W'), 'w'), (Button::Key(Key::Space), ' '), (letter('D'), 'é'), (letter('X'), 'x')]
    {
        rig.send(&[
            DeviceEvent::Pressed(key),
            DeviceEvent::Typed(typed),
            DeviceEvent::Released(key),
        ]);
    }
    rig.tap(Button::Key(Key::Backspace));
    rig.click(seed::Intent::Type('7'));
    rig.send(&[DeviceEvent::Paste]);
    assert!(rig.cues.contains(&Cue::Errand(Errand::Paste)));
    rig.app.hear_clipboard(crate::app::ClipboardReply::Pasted("ab\r\n".into()));
    rig.click(seed::Intent::Start(Mode::Trial));
    rig.tap(ESCAPE);
    rig.click(pause::Intent::CopySeed);
    assert!(rig.cues.contains(&Cue::Errand(Errand::Copy("w é7ab".into()))));
}

#[test]
fn the_history_has_a_cap_but_keeps_the_pinned_and_the_best_with_their_replays() {
    let disk = Memory::default();
    let mut rig = Rig::on(&disk, easy());
    let mut ids = Vec::new();
    for number in 0..LONGEST_HISTORY + 5 {
        rig.app.new_run();
        ids.extend(rig.app.session().unwrap().ledger().map(|ledger| ledger.id));
        rig.fly_until(
            |view| if number == 0 { view.room() == 2 } else { view.report().ticks.0 > 0 },
        );
        rig.app.cx.command(Command::Abandon);
        if number == 1 {
            rig.app.leave_for(routes::records);
            rig.click(records::Intent::Pin(ids[1]));
        }
    }
    let saves = &rig.app.cx.saves;
    assert_eq!(
        saves.profile().best_in(Mode::Trial).map(|it| (it.id, it.reached)),
        Some((ids[0], 2))
    );
    assert_eq!(
        (saves.profile().history().count(), disk.list("replays").len()),
        (LONGEST_HISTORY + 1, LONGEST_HISTORY + 2)
    );
    assert_eq!([0, 1, 2, 5].map(|at| saves.replay(ids[at]).is_ok()), [true, true, false, true]);

    rig.app.leave_for(routes::records);
    rig.send(&[]);
    rig.click(records::Intent::Watch(ids[ids.len() - 1]));
    assert!(rig.app.session().unwrap().is_a_recording());
}

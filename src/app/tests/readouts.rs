//! The sheet, the HUD and the shop show what the run has.

use super::figures::{NO_CHANGE, all_text, card_text, numbers, showing, text_within};
use super::*;
use crate::app::Shape;
use crate::app::screens::shop;
use crate::balance::{Attribute, wording};
use crate::bot::Bot;
use crate::progress::Ware;
use crate::sim::{Command, Event, Input, Phase, Run};

#[test]
fn a_bull_that_buys_health_reads_one_figure_everywhere() {
    let tables = Tables::builder().set("room.1.upgrade.health", 8);
    let tables = tables.set("drone.bull.percent.health", 30).build().unwrap();
    let mut run = Run::new(&tables, Setup::new("bull").drone("bull")).unwrap();
    let mut bot = Bot::default();
    while run.view().phase() != Phase::Upgrade {
        run.step(if run.view().phase() == Phase::Vault {
            Command::SkipVault.into()
        } else {
            bot.input(run.view())
        });
    }
    assert!(card_text(&run, Command::Upgrade(Attribute::Health)).contains("130 → 140"));
    run.step(Command::Upgrade(Attribute::Health));
    let settled = all_text(&showing(&run));
    assert!(settled.contains("140/140") && settled.contains("Health installed"), "{settled}");
    run.step(NO_CHANGE);
    let mut rig = showing(&run);
    assert!(all_text(&rig).contains("140/140"));
    rig.app.go(|_| routes::paused_fight());
    rig.send(&[]);
    assert!(all_text(&rig).contains("Health 100 +0 +8 +32 140"), "{}", all_text(&rig));
}

#[test]
fn the_shop_shows_what_the_next_run_begins_with() {
    let tables = Tables::builder().set("drone.wasp.percent.health", 20).build().unwrap();
    let mut rig = Rig::on(&Memory::default(), tables.clone());
    rig.app.go(|cx| routes::shop(cx));
    rig.send(&[]);
    let text =
        text_within(&rig, rig.hotspot(shop::Intent::Buy(Ware::Rank(Attribute::Health))).rect);
    let [now, next] = [0, 1].map(|ranks| Run::new(&tables, Setup::new("s").shop(ranks)).unwrap());
    let next = next.view().player().max_health.round();
    assert!(
        text.contains(&format!("120 → {next}")) && text.contains(&format!("+{}", next - 120.0)),
        "{text}"
    );
    assert!(all_text(&showing(&now)).contains("120/120"));
}

#[test]
fn a_permanent_status_is_said_to_last_for_the_room() {
    let text = "status.zest = { permanent = true, percent.damage = 20 }
        relic.forever.rule.gain = { on = \"kill\", then.status = \"zest\" }";
    let tables = Tables::builder().toml("mod", text).build().unwrap();
    let fitting = tables.rules().relic.get("forever").unwrap().fitting();
    assert_eq!(wording::fitting(tables.rules(), fitting), "On kill: +20% damage for the room");
}

#[test]
fn no_spell_or_building_looks_ready_while_the_core_is_down() {
    let setup = Setup::new("s").give("dash").give("turret").place("chaser", vec2(1100.0, 300.0));
    let tables = Tables::builder().set("enemy.chaser.speed", 0).set("spell.dash.heat", 0);
    let mut run = Run::new(&tables.build().unwrap(), setup).unwrap();
    let lit_icons = |run: &Run| {
        let rig = showing(run);
        let list = rig.app.draw_list();
        let low = list.items.iter().filter(|it| it.rect.y > list.canvas.bottom() - 80.0);
        low.filter(|it| {
            it.rect.w == 24.0
                && matches!(it.shape, Shape::Icon { colour, .. } if colour.opacity() > 0.5)
        })
        .count()
    };
    assert_eq!(lit_icons(&run), 2);
    while !run
        .step(Input::idle().thrusting(true))
        .iter()
        .any(|it| matches!(it, Event::CoreShutdown { .. }))
    {}
    run.step(Input::idle());
    assert_eq!(lit_icons(&run), 0);
}

#[test]
fn the_estimate_for_a_crowded_room_is_near_what_a_late_build_then_spends() {
    let tables = Tables::builder().set("player.health", 1e5).build().unwrap();
    let mut ratios = Vec::new();
    for seed in 1..=5 {
        let setup = Setup::new(format!("estimate-{seed}")).shop(20).room(8).with_fitting_cards();
        let mut run = Run::new(&tables, setup.bullets(900)).unwrap();
        let mut bot = Bot::default();
        while !matches!(run.view().phase(), Phase::Mutate | Phase::Over) {
            run.step(bot.input(run.view()));
        }
        let door = bot.input(run.view());
        let shown = *numbers(&card_text(&run, door.command.unwrap())).last().unwrap();
        run.step(door);
        while !run.view().report().cleared && run.outcome().is_none() {
            run.step(bot.input(run.view()));
        }
        let view = run.view();
        ratios.push(shown / (view.report().shots as f32 * view.gun().bullets_for(&view.stats())));
    }
    ratios.sort_by(f32::total_cmp);
    assert!((0.5..2.0).contains(&ratios[2]), "{ratios:?}");
}

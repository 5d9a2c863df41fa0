//! A boss's entrance, bar and death, as the app shows them.

use super::*;
use crate::app::Beat;
use crate::app::play::{Driver, Showing};
use crate::app::screens::launch;
use crate::app::ui::Shape;
use crate::art::timing::DEATH_SECONDS;
use crate::art::{Blueprint, palette};
use crate::sim::{Event, Run};

/// An ox so frail that a bot kills it within seconds of its entrance.
fn short_fight() -> Rig {
    let tables = Tables::builder().toml("test", "enemy.ox.health = 30").build().unwrap();
    let setup = Setup::new("boss").room(4).shop(12).bullets(900).spawn("ox", 1);
    let run = Run::new(&tables, setup).unwrap();
    let mut rig = Rig::on(&Memory::default(), tables);
    rig.app.go(|cx| launch::show(run, Driver::Bot(Box::default()), cx));
    rig
}

fn says(rig: &Rig, words: &str) -> bool {
    rig.app.draw_list().items.iter().any(|item| match &item.shape {
        Shape::Text(text) => text.lines.iter().any(|(line, _)| line == words),
        _ => false,
    })
}

#[test]
fn a_boss_is_named_as_it_enters_and_the_cards_wait_for_its_death() {
    for hit_stop in [0, 100] {
        let mut rig = short_fight();
        rig.app.cx.settings.value.hit_stop = hit_stop;
        let epithet = rig.app.assets().words().entry_flavour("enemy", "ox").to_owned();
        let (mut beats, mut named, mut killed, mut frame) = (Vec::new(), 0, None, 0);
        while rig.app.session().unwrap().showing() == Showing::Fight {
            frame += 1;
            assert!(frame < 6000);
            for cue in rig.app.frame(TICK_SECONDS, vec2(1280.0, 720.0), &[]) {
                match cue {
                    Cue::Beat(beat) => beats.push(beat),
                    Cue::Run(Event::Killed { .. }) => killed = Some(frame),
                    _ => {}
                }
            }
            if says(&rig, &epithet) {
                assert!(rig.view().enemies().any(|it| it.entrance.is_some()));
                named += 1;
            }
        }
        assert!(named >= 60, "{named}");
        assert!(matches!(beats[..], [Beat::Landed(_), Beat::Detonated]), "{beats:?}");
        let waited = (frame - killed.unwrap()) as f32 * TICK_SECONDS;
        assert!((DEATH_SECONDS - 0.1..DEATH_SECONDS + 1.0).contains(&waited), "{waited}");
    }
}

#[test]
fn the_bar_shows_each_part_and_darkens_those_that_are_gone() {
    let tables = Tables::builder().toml("test", "enemy.ox_horn.health = 1").build().unwrap();
    let run = Run::new(&tables, Setup::new("boss").room(4).bullets(900).spawn("ox", 1)).unwrap();
    let mut rig = Rig::on(&Memory::default(), tables);
    rig.app.go(|cx| launch::show(run, Driver::Bot(Box::default()), cx));
    let parts = |rig: &Rig| rig.view().enemies().filter(|it| it.part.is_some()).count();
    for left in [3, 2] {
        assert!((0..3000).any(|_| {
            rig.frame(TICK_SECONDS, &[]);
            (1..=left).contains(&parts(&rig))
        }));
        let pictures = rig.app.draw_list().items.iter().filter_map(|item| match item.shape {
            Shape::Machine { tint, .. } => Some(tint == palette::WHITE.faded(tint.opacity())),
            _ => None,
        });
        let lit: Vec<_> = pictures.collect();
        assert_eq!((lit.len(), lit.iter().filter(|it| **it).count()), (3, parts(&rig)));
    }
}

#[test]
fn every_boss_is_a_great_machine_that_changes_with_each_phase() {
    let (assets, tables) = (Assets::shipped(), Tables::shipped());
    let bosses = crate::app::scenes::each_boss(tables.rules());
    assert_eq!(bosses.len(), 9);
    for (name, _) in bosses {
        let plan = tables.rules().enemy.get(name).unwrap();
        let look = assets.looks().enemy(name);
        assert!(
            look.voice.is_some() && !assets.words().entry_flavour("enemy", name).is_empty(),
            "{name}"
        );
        let rig = assets.visuals().rig(look.sprite);
        for phase in 2..=4 {
            let changes =
                rig.parts.iter().any(|it| it.from_phase == phase || it.until_phase == phase - 1);
            assert!(changes, "{name} looks the same in phase {phase}");
        }
        let blueprint = Blueprint::of(tables.rules(), assets.looks(), name).unwrap();
        assert_eq!(blueprint.0.len(), 1 + plan.parts().count());
        assert!(blueprint.bounds().w.max(blueprint.bounds().h) >= 180.0, "{name}");
        for part in blueprint.0.iter().filter(|piece| piece.anchor.is_some()) {
            let rig = assets.visuals().rig(part.look.sprite);
            assert!(rig.arm.is_some() && rig.scars_shown(0.3) > 0, "a part of {name}");
        }
    }
}

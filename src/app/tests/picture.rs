//! What the app decides about the picture: the camera, the HUD's presence, and the flight between rooms.

use super::*;
use crate::app::play::Driver;
use crate::app::scenes;
use crate::app::screens::cards::CardsScreen;
use crate::app::screens::launch;
use crate::app::ui::Shape;
use crate::balance::Attribute;
use crate::balance::schema::Role;
use crate::bot::Bot;
use crate::math::{Rect, vec2};
use crate::sim::{Command, Phase, Run};

fn showing(run: Run, driver: Driver) -> Rig {
    let mut rig = Rig::on(&Memory::default(), Tables::shipped());
    rig.app.go(|cx| launch::show(run, driver, cx));
    rig
}

pub fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inset(-0.1).contains(inner.corner())
        && outer.inset(-0.1).contains(inner.corner() + inner.size())
}

#[test]
fn the_camera_keeps_a_boss_clear_of_the_hud_and_never_hides_what_may_attack() {
    for (boss, room) in scenes::each_boss(Tables::shipped().rules()) {
        let setup = Setup::new("camera").room(room).shop(12).bullets(900).spawn(boss, 1);
        let mut rig =
            showing(Run::new(&Tables::shipped(), setup).unwrap(), Driver::Bot(Box::default()));
        let mut frames = Vec::new();
        while matches!(rig.view().phase(), Phase::Approach | Phase::Fight) {
            rig.frame(TICK_SECONDS, &[]);
            let stage = rig.app.session().unwrap().camera.stage();
            assert!(holds(stage.inset(-20.0), rig.view().sight()), "{boss}");
            let scale = stage.h / 720.0;
            let clear = Rect { y: stage.y + 88.0 * scale, h: stage.h - 140.0 * scale, ..stage };
            let bosses = rig.view().enemies().filter(|it| it.role == Role::Boss);
            frames.extend(
                bosses.map(|it| {
                    holds(clear, Rect::around(it.position, Vec2::splat(2.0 * it.radius)))
                }),
            );
        }
        let hidden = frames.iter().filter(|is_clear| !**is_clear).count();
        assert!(
            frames.len() > 300 && hidden * 50 < frames.len(),
            "{boss}: {hidden} of {}",
            frames.len()
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_gallery_has_60_enemies_on_screen_in_each_biome() {
    let scenes = scenes::crowds(&Assets::shipped());
    assert_eq!(scenes.len(), 2 * Tables::shipped().rules().biome.names().count());
    for scene in scenes {
        let mut rig = Rig::around(scene.app);
        (0..scene.frames).for_each(|_| rig.frame(TICK_SECONDS, &[]));
        let stage = rig.view().walls().view_around(rig.view().player().position);
        let count = rig.view().enemies().filter(|it| stage.contains(it.position)).count();
        assert!(count >= 60, "{}: {count} at {:?}", scene.name, rig.view().tick());
    }
}

#[test]
fn the_hud_steps_aside_for_a_boss_under_it() {
    let mut rig = Rig::duel();
    let faintest_plate = |rig: &Rig| {
        let opacities = rig.app.draw_list().items.iter().filter_map(|item| match item.shape {
            Shape::Plate { opacity } => Some(opacity),
            _ => None,
        });
        opacities.fold(1.0, f32::min)
    };
    assert!(faintest_plate(&rig) > 0.7);

    let setup =
        Setup::new("s").room(9).player_at(vec2(900.0, 505.0)).place("ox", vec2(900.0, 220.0));
    rig = showing(Run::new(&Tables::shipped(), setup).unwrap(), Driver::Practice);
    let faintest = (0..10).map(|_| {
        rig.frame(TICK_SECONDS, &[]);
        faintest_plate(&rig)
    });
    assert!(faintest.fold(1.0, f32::min) < 0.6);
}

#[test]
fn the_run_waits_while_the_drone_flies_to_the_next_room() {
    let mut run = Run::new(&Tables::shipped(), Setup::new("door")).unwrap();
    let mut bot = Bot::default();
    while run.view().phase() != Phase::Mutate {
        run.step(bot.input(run.view()));
    }
    let mut rig = showing(run, Driver::Practice);
    rig.wait_for::<CardsScreen>();
    let pick = Command::Mutate(Attribute::Health);
    assert!(
        rig.app
            .draw_list()
            .items
            .iter()
            .any(|it| matches!(it.shape, Shape::Card(card) if card == pick))
    );
    rig.wait(0.5);
    rig.tap(letter('1'));
    let arrived = rig.view().tick();
    assert_eq!(rig.app.session().unwrap().last_pick.map(|(_, command)| command), Some(pick));
    rig.wait(1.0);
    assert!(rig.app.session().unwrap().passage.is_some() && rig.view().tick() == arrived);
    rig.wait(0.5);
    assert!(rig.app.session().unwrap().passage.is_none() && rig.view().tick() > arrived);
}

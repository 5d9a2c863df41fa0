//! Every attack of every shipped enemy is announced, on every tier, in every phase and at any speed.

use std::collections::BTreeMap;

use ten_rounds::{Attribute, BodyId, Danger, Event, Role, Setup, Tables, Ticks, ZoneState, vec2};

use crate::scene::*;

const MELEE: f32 = 0.4;
const CHARGE: f32 = 0.7;
const LOB: f32 = 1.2;
/// A dash that takes longer than this is a charge.
const LONGEST_LUNGE: f32 = 0.35;

fn stated_time(danger: Danger) -> f32 {
    match danger {
        Danger::Dash { path, speed, .. } if path.length() / speed > LONGEST_LUNGE => CHARGE,
        Danger::Blast { delay: Ticks(1..), .. } => LOB,
        _ => MELEE,
    }
}

#[test]
#[ignore = "slow"]
fn in_play_no_attack_comes_sooner_than_its_stated_time_after_its_warning() {
    let sturdy = Tables::builder().set("player.health", 1_000_000).set("player.damage", 20);
    let mut attacks = 0;
    for (name, tier) in names("enemy")
        .iter()
        .flat_map(|name| names("tier").into_iter().map(move |tier| (name, tier)))
    {
        let setup = Setup::new("tell")
            .room(10)
            .tier(&tier)
            .mutation(Attribute::Speed)
            .traits(&["frenzied"]);
        let mut run = start_with(sturdy.clone(), setup.bullets(9000).spawn(name, 2));
        fly_to_pad(&mut run);
        // For each body: how long it has warned, how long it must, and the state that may attack.
        let mut warnings: BTreeMap<BodyId, (u32, f32, Option<String>)> = BTreeMap::new();
        for tick in 0..9000 {
            let way = vec2(1.0, 0.0).rotated(ten_rounds::Vec2::from_angle(tick as f32 / 90.0));
            let events = run.step(aimed(&run).firing(tick > 900).moving(way)).to_vec();
            for enemy in run.view().enemies() {
                let (warned, stated, allowed) = warnings.entry(enemy.id).or_default();
                let acts = |event: &Event| match event {
                    Event::Fired { id, .. } | Event::Charged { id, .. } => *id == enemy.id,
                    Event::Beamed { from: at, .. }
                    | Event::Spawned { at, role: Role::Missile, summoned: true, .. } => {
                        *at == enemy.position
                    }
                    _ => false,
                };
                if let Some(telegraph) = enemy.telegraph {
                    (*warned, *stated) = (*warned + 1, stated_time(telegraph.danger));
                } else if std::mem::take(warned) >= Ticks::from_seconds(stated.max(MELEE)).0 {
                    *allowed = Some(enemy.state.into());
                } else {
                    allowed.take_if(|state| state != enemy.state);
                }
                if enemy.role != Role::Missile && events.iter().any(acts) {
                    assert_eq!(allowed.as_deref(), Some(enemy.state), "{} on {tier}", enemy.kind);
                    attacks += 1;
                }
            }
            for zone in
                run.view().zones().filter(|it| it.state == ZoneState::Warning && it.progress == 0.0)
            {
                assert!(zone.left.seconds() >= MELEE, "{}", zone.kind);
            }
        }
    }
    assert!(attacks > 2000, "{attacks}");
}

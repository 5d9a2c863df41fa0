//! A boss takes the players of a team in turn, so that one cannot lead it round while the rest shoot.

use super::brain::is_attack;
use crate::balance::schema::Role;
use crate::sim::setup::TickContext;
use crate::sim::state::{Actors, Attention, Brain, Foe};

/// It turns only between attacks, so that no warning swings to someone else.
pub fn shift(TickContext { rules, now, .. }: TickContext<'_>, actors: &mut Actors) {
    let Some(teams) = rules.teams.as_ref().filter(|_| actors.is_a_team()) else { return };
    let flying = actors.flying();
    for (foe, brain) in actors.query::<(&mut Foe, &Brain)>() {
        if foe.role != Role::Boss
            || foe.attention.is_some_and(|it| now < it.until && flying.contains(&it.seat))
            || is_attack(&rules.enemy[foe.kind].state[brain.state])
        {
            continue;
        }
        let last = foe.attention.map(|it| it.seat.index());
        let next = flying.iter().find(|seat| Some(seat.index()) > last).or(flying.first());
        let until = now + teams.attention_seconds.ticks();
        foe.attention = next.map(|&seat| Attention { seat, until });
    }
}

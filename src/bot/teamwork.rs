//! What a bot does for its friends: it stays near, restarts their wrecks, and leaves them their due.

use crate::math::{Rect, Vec2};
use crate::sim::{MOST_SEATS, PerSeat, Seat, VIEW_SIZE, View};

/// It likes to stay in this much of the usual screen around its friends.
const COMPANY: f32 = 0.7;
/// Each stretch this long outside that is as bad as being hemmed in by enemies.
const HOMESICKNESS: f32 = 400.0;
const ELBOW_ROOM: f32 = 150.0;
/// How bad it is to be right on top of a friend, in the same terms.
const JOSTLING: f32 = 1.1;
/// It opens the throttle this far into a wreck's reach.
const POURING_DEPTH: f32 = 0.9;
/// Before a fight it keeps this far behind a person and off the pad, and a later seat further still.
const HEEL: f32 = 110.0;

/// What it makes of its team at one glance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Teamwork {
    /// The ground on which it is near enough.
    pub company: Option<Rect>,
    /// Where its friends are, wrecks too. It keeps off them, so that each can be seen.
    pub friends: [Option<Vec2>; MOST_SEATS],
    /// A wreck that falls to it.
    pub rescue: Option<Rescue>,
    /// A friend has more need of health.
    pub leaves_orbs: bool,
    pub leaves_bullets: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Rescue {
    pub at: Vec2,
    pub is_in_reach: bool,
}

impl Teamwork {
    /// How poor a place is for lying far from its friends, or on top of one.
    pub fn unease(&self, at: Vec2) -> f32 {
        let away = self.company.map_or(0.0, |ground| ground.nearest(at).distance(at));
        let closeness = |friend: &Vec2| (1.0 - friend.distance(at) / ELBOW_ROOM).max(0.0);
        away / HOMESICKNESS + JOSTLING * self.friends.iter().flatten().map(closeness).sum::<f32>()
    }

    /// `people` are the seats that it cannot count on to think as it does.
    pub fn of(view: View<'_>, people: &[Seat]) -> Self {
        if !view.is_a_team() {
            return Self::default();
        }
        let own = view.player();
        let flying = view.flying().filter(|it| it.seat() != view.seat());
        let friends: PerSeat<_> =
            flying.map(|it| (people.contains(&it.seat()), it.player())).collect();
        let has_people = friends.iter().any(|(is_a_person, _)| *is_a_person);
        let leaders = friends.iter().filter(|(is_a_person, _)| *is_a_person == has_people);
        let middle = Vec2::mean(leaders.map(|(_, it)| it.position));
        let other_bots = || friends.iter().filter(|(is_a_person, _)| !is_a_person);

        let gap = |at: &Vec2| at.distance(own.position);
        let wrecks =
            view.friends().map(View::player).filter_map(|it| Some((it.position, it.wreck?)));
        let falls_to_it =
            |at: &Vec2| other_bots().all(|(_, it)| it.position.distance(*at) >= gap(at));
        let wreck =
            wrecks.filter(|(at, _)| falls_to_it(at)).min_by(|a, b| gap(&a.0).total_cmp(&gap(&b.0)));
        Self {
            company: (!friends.is_empty()).then(|| Rect::around(middle, VIEW_SIZE * COMPANY)),
            friends: Seat::ALL
                .map(|seat| Some(view.friends().find(|it| it.seat() == seat)?.player().position)),
            rescue: wreck
                .map(|(at, it)| Rescue { at, is_in_reach: gap(&at) < POURING_DEPTH * it.reach }),
            leaves_orbs: friends
                .iter()
                .any(|(_, it)| it.health / it.max_health < own.health / own.max_health),
            leaves_bullets: friends.iter().any(|(_, it)| it.bullets < own.bullets),
        }
    }
}

/// Where to go before a fight. With people in the team, it is they who start it.
pub fn approach(view: View<'_>, people: &[Seat]) -> Option<Vec2> {
    let Some(leader) = people.first().and_then(|seat| view.from_seat(*seat)) else {
        return Some(view.pad());
    };
    let here = view.player().position;
    let goal = leader.player().position;
    let heel = HEEL + 60.0 * view.seat().index() as f32;
    (here.distance(goal) > heel && here.distance(view.pad()) > heel).then_some(goal)
}

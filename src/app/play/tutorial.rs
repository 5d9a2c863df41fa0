//! One prompt at a time. In a fight each has a few seconds, and a pause follows it.

use super::lesson::Lesson;
use crate::balance::schema::Role;
use crate::math::Ticks;
use crate::progress::Profile;
use crate::sim::{Event, Phase, View};

const PROMPT_TIME: Ticks = Ticks(7 * 60);
const PAUSE: Ticks = Ticks(4 * 60);
/// A lesson that has gone unheeded in this many rooms is dropped.
const MOST_TRIES: usize = 3;

/// Follows a run, to tell what to prompt and when a lesson has been learnt.
#[derive(Debug, Default)]
pub struct Tutor {
    /// The prompts that have been up in this room, and for how much of its fight.
    shown: Vec<(Lesson, Ticks)>,
    /// A lesson is here once for each room in which its time ran out.
    unheeded: Vec<Lesson>,
    quiet_until: Ticks,
    last_tick: Ticks,
}

impl Tutor {
    pub fn due(&self, view: View<'_>, profile: &Profile) -> Option<Lesson> {
        let is_quiet = view.phase() == Phase::Fight && view.tick() < self.quiet_until;
        Lesson::at_hand(view)
            .filter(|lesson| !is_quiet || *lesson == Lesson::Salvage)
            .filter(|lesson| self.time_shown(*lesson).is_none_or(|time| time < PROMPT_TIME))
            .find(|lesson| !profile.lessons.contains(lesson.name()))
    }

    /// The lessons that need never be shown again.
    pub fn newly_learnt(
        &mut self,
        view: View<'_>,
        events: &[Event],
        profile: &Profile,
    ) -> Vec<Lesson> {
        for event in events {
            match event {
                Event::RoomEntered { .. } => self.shown.clear(),
                Event::Killed { role: Role::Avoid, .. } => {
                    self.shown.retain(|(lesson, _)| *lesson != Lesson::Avoid)
                }
                _ => {}
            }
        }
        let due = self.due(view, profile);
        if let Some(lesson) = due {
            self.count_time(lesson, view);
        }
        self.last_tick = view.tick();

        let is_learnt = |lesson: &Lesson| {
            lesson.is_followed(view, events, self.time_shown(*lesson).is_some())
                || self.unheeded.iter().filter(|it| *it == lesson).count() >= MOST_TRIES
        };
        let open = Lesson::ALL.into_iter().filter(|it| !profile.lessons.contains(it.name()));
        let learnt: Vec<Lesson> = open.filter(is_learnt).collect();
        // Room 1 is too short for pauses.
        if view.room() > 1 && due.is_some_and(|lesson| learnt.contains(&lesson)) {
            self.quiet_until = view.tick() + PAUSE;
        }
        learnt
    }

    fn time_shown(&self, lesson: Lesson) -> Option<Ticks> {
        self.shown.iter().find(|(it, _)| *it == lesson).map(|(_, time)| *time)
    }

    fn count_time(&mut self, lesson: Lesson, view: View<'_>) {
        let Some((_, time)) = self.shown.iter_mut().find(|(it, _)| *it == lesson) else {
            return self.shown.push((lesson, Ticks::ZERO));
        };
        // Nobody gets on without firing.
        if view.phase() != Phase::Fight || lesson == Lesson::Fire {
            return;
        }
        *time += view.tick() - self.last_tick;
        if *time >= PROMPT_TIME {
            self.unheeded.push(lesson);
            self.quiet_until = view.tick() + PAUSE;
        }
    }
}

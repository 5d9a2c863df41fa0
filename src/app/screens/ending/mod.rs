//! The short film that follows a won trial or a won campaign.

mod stories;

use std::ops::Range;
use std::rc::Rc;

use super::end::{self, EndScreen};
use crate::app::context::Context;
use crate::app::cue::Chime;
use crate::app::settings::fraction;
use crate::app::stack::{Screen, ScreenKind, Transition};
use crate::app::ui::TARGET;
use crate::app::ui::{Escape, Film, Page, Plot, Shape, Story, Sunrise, body, display};
use crate::art::{Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::Tier;
use crate::language::{name_of, say};
use crate::progress::Victory;
use crate::sim::View;

const SECONDS: f32 = 21.0;
/// When each of an ending's lines is on show.
const LINES: [Range<f32>; 4] = [0.5..3.5, 3.6..6.8, 7.0..10.4, 14.0..SECONDS];
const FADE_SECONDS: f32 = 0.4;
/// The heading comes this long after the sun.
const HEADING_DELAY: f32 = 1.4;

pub struct EndingScreen {
    story: Rc<Story>,
    /// What was won, under the heading.
    subtitle: String,
    pub seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Skip,
}

impl EndingScreen {
    /// The one that the run on screen has earned. Replays, bots and practice earn none.
    pub fn earned(cx: &Context) -> Option<Self> {
        let session = cx.session.as_ref().filter(|it| it.counts() && it.is_won())?;
        if end::wins_the_world(session, cx) {
            return Some(Self::of_campaign(cx.profile().victories().next()?, cx));
        }
        let view = session.run.view();
        let is_a_whole_trial = view.mission().is_none() && view.reports().count() > 1;
        is_a_whole_trial.then(|| Self::of_trial(view, cx))
    }

    pub fn of_trial(view: View<'_>, cx: &Context) -> Self {
        let level = Some(view.pact_level()).filter(|level| *level > 0);
        let facts = [
            Some(say!("film-rooms", n = view.room())),
            view.tier().map(|tier| name_of(Tier::GROUP, tier)),
            level.map(|level| say!("film-pacts", level = level)),
        ];
        let subtitle = Vec::from_iter(facts.into_iter().flatten()).join(" · ");
        Self { story: Rc::new(stories::of_trial(view, cx)), subtitle, seconds: 0.0 }
    }

    pub fn of_campaign(victory: &Victory, cx: &Context) -> Self {
        let subtitle = say!("film-sectors", n = victory.sectors, attempts = victory.attempts);
        Self { story: Rc::new(stories::of_campaign(victory, cx)), subtitle, seconds: 0.0 }
    }

    /// How much shows of something that is there during `span`.
    fn presence(&self, span: &Range<f32>) -> f32 {
        ((self.seconds - span.start).min(span.end - self.seconds) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    /// Each sound with its time.
    fn beats(&self) -> Vec<(f32, Chime)> {
        let mut beats = vec![(self.story.plot.climax(), Chime::Daybreak)];
        match &self.story.plot {
            Plot::Escape(escape) => {
                beats.extend((0..escape.gods.len()).map(|god| (escape.fall_of(god), Chime::Toll)));
                beats.push((Escape::FLIGHT.start, Chime::Launch));
            }
            Plot::Sunrise(sunrise) => {
                beats.extend(sunrise.sectors.iter().map(|it| (Sunrise::dawn_at(*it), Chime::Toll)));
            }
        }
        beats
    }
}

impl Screen for EndingScreen {
    type Intent = Intent;

    const KIND: ScreenKind = ScreenKind::Interlude;

    fn lay_out(&self, page: &mut Page<'_, Intent>, cx: &Context) {
        let flash = fraction(cx.settings().flash);
        let film = Film { story: Rc::clone(&self.story), seconds: self.seconds, flash };
        page.add(page.canvas, Shape::Film(film));

        let name = match self.story.plot {
            Plot::Escape(_) => "trial",
            Plot::Sunrise(_) => "campaign",
        };
        let words = page.words();
        page.opacity = self.presence(&(self.story.plot.climax() + HEADING_DELAY..f32::MAX));
        if page.opacity > 0.0 {
            let style = display(64.0).coloured(palette::COIN.mix(palette::WHITE, 0.3)).centred();
            page.label(page.at(40.0, 40.0, 880.0, 70.0), words.ending(name), style);
            let style = body(19.0).coloured(palette::TEXT).centred();
            page.label(page.at(40.0, 114.0, 880.0, 30.0), &self.subtitle, style);
        }
        for (number, span) in (1..).zip(&LINES) {
            page.opacity = self.presence(span);
            if page.opacity > 0.0 {
                let line = words.ending(&format!("{name}-{number}"));
                let style = body(24.0).coloured(palette::WHITE).centred();
                page.label(
                    page.at(40.0, if page.is_touched { 404.0 } else { 606.0 }, 880.0, 36.0),
                    line,
                    style,
                );
            }
        }
        page.opacity = 1.0;
        let text =
            if self.seconds < LINES[3].start { say!("film-skip") } else { say!("film-onward") };
        page.button(
            if page.is_touched {
                page.at(752.0, 451.0, 200.0, TARGET)
            } else {
                page.at(776.0, 656.0, 144.0, 34.0)
            },
            Sprite::named("icon_skip"),
            text,
            Intent::Skip,
        );
        page.on_back(Intent::Skip);
    }

    fn act(&mut self, Intent::Skip: Intent, cx: &mut Context) -> Transition {
        onward(cx)
    }

    fn update(&mut self, dt: f32, cx: &mut Context) -> Transition {
        let passed = self.seconds..self.seconds + dt;
        self.seconds = passed.end;
        for (_, chime) in self.beats().into_iter().filter(|(time, _)| passed.contains(time)) {
            cx.chime(chime);
        }
        if self.seconds < SECONDS { Transition::Stay } else { onward(cx) }
    }
}

/// Records can show a campaign's again, with no run.
fn onward(cx: &Context) -> Transition {
    if cx.session.is_some() { Transition::replace(EndScreen) } else { Transition::Back }
}

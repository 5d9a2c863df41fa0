//! How the run ended, in a picture and three lines.

use crate::app::screens::parts::words;
use crate::app::ui::{Badge, Page, body, display};
use crate::art::{Sprite, Words, palette};
use crate::balance::Entry;
use crate::balance::schema::{Enemy, Tier, Zone};
use crate::language::{name_of, say};
use crate::replay::Gap;
use crate::sim::{Cause, Outcome, View};

struct Verdict {
    headline: Badge,
    cause: String,
    tip: String,
}

pub fn lay_out<I>(
    page: &mut Page<'_, I>,
    view: View<'_>,
    outcome: Option<&Outcome>,
    wins_the_world: bool,
    gap: Option<Gap>,
) {
    let Verdict { headline, cause, tip } = match outcome {
        Some(Outcome::Victory) if wins_the_world => Verdict {
            headline: Badge::new(Sprite::named("icon_trophy"), say!("world-won"), palette::COIN),
            tip: say!("end-last-sector"),
            ..victory(view)
        },
        Some(Outcome::Victory) => victory(view),
        Some(Outcome::Defeat(cause)) => defeat(page.words(), view, cause),
        None => Verdict {
            headline: Badge::new(Sprite::named("icon_eye"), say!("end-recording"), palette::TEXT),
            cause: say!("end-recording-stops", place = place(view)),
            tip: String::new(),
        },
    };
    let portrait = page.at(30.0, 26.0, 128.0, 128.0);
    match outcome {
        Some(Outcome::Defeat(Cause::Enemy(name))) => page.enemy(portrait, view.rules(), name),
        _ => page.icon(portrait.inset(18.0), headline.icon, headline.colour),
    }
    let style = display(50.0).coloured(headline.colour);
    page.label(page.at(170.0, 34.0, 750.0, 54.0), headline.text, style);
    page.label(page.at(170.0, 92.0, 750.0, 28.0), cause, body(19.0).coloured(palette::TEXT));
    match gap {
        Some(gap) => {
            let style = display(18.0).coloured(words::gap(gap)[0].1);
            page.figure(
                page.at(170.0, 124.0, 750.0, 24.0),
                Sprite::named("icon_ghost"),
                words::gap_line(gap),
                style,
            );
        }
        None => page.label(page.at(170.0, 122.0, 750.0, 26.0), tip, body(16.0)),
    }
}

fn victory(view: View<'_>) -> Verdict {
    let room = view.room();
    if view.mission().is_some() {
        return Verdict {
            headline: Badge::new(Sprite::named("icon_flag"), say!("sector-won"), palette::COIN),
            cause: say!("end-no-monolith", place = place(view)),
            tip: say!("end-linked"),
        };
    }
    let was_one_room = view.reports().count() == 1 && view.rules().last_room() > 1;
    if was_one_room {
        let report = view.report();
        let icon = Sprite::named("icon_par");
        return Verdict {
            headline: if report.met_par() {
                Badge::new(icon, say!("end-par-met"), palette::COIN)
            } else {
                Badge::new(icon, say!("end-par-missed"), palette::TEXT)
            },
            cause: say!("end-stage", room = room, score = report.score, par = report.par),
            tip: say!("end-stage-tip"),
        };
    }
    let rooms = match view.tier() {
        Some(tier) => say!("end-rooms-on-tier", n = room, tier = name_of(Tier::GROUP, tier)),
        None => say!("end-rooms", n = room),
    };
    Verdict {
        headline: Badge::new(Sprite::named("icon_trophy"), say!("victory"), palette::COIN),
        cause: say!("end-all-cleared", cleared = rooms, level = view.pact_level()),
        tip: say!("end-silence"),
    }
}

fn defeat(words: &Words, view: View<'_>, cause: &Cause) -> Verdict {
    let skull = Sprite::named("icon_skull");
    let tip = match cause {
        Cause::Abandoned => {
            return Verdict {
                headline: Badge::new(skull, say!("end-abandoned"), palette::TEXT),
                cause: say!("end-left", place = place(view)),
                tip: String::new(),
            };
        }
        Cause::Enemy(name) => words.tip(Enemy::GROUP, name).into(),
        Cause::Hazard(name) => words.tip(Zone::GROUP, name).into(),
        Cause::OwnDoing => String::new(),
        Cause::Overtime => say!("end-overtime-tip"),
    };
    Verdict {
        headline: Badge::new(skull, say!("end-destroyed"), palette::ENEMY),
        cause: say!("end-killed", killer = words::killer(cause), place = place(view)),
        tip,
    }
}

fn place(view: View<'_>) -> String {
    let room = view.room();
    let rooms = view.rules().last_room();
    match view.mission() {
        Some(mission) => say!("place-sector", sector = mission.sector),
        None if view.last_room() > rooms => say!("place-room", room = room),
        None => say!("place-room-of", room = room, rooms = rooms),
    }
}

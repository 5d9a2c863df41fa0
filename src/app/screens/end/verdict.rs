//! How the run ended, in a picture and three lines.

use crate::app::screens::parts::words;
use crate::app::ui::{Badge, Page, body, display};
use crate::art::{Looks, Sprite, palette};
use crate::balance::schema::Zone;
use crate::replay::Gap;
use crate::sim::{Cause, Outcome, View};
use crate::text::grouped;

struct Verdict<'a> {
    headline: Badge,
    cause: String,
    tip: &'a str,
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
            headline: Badge::new(Sprite::named("icon_trophy"), "World won", palette::COIN),
            tip: "It was the last sector of the campaign.",
            ..victory(view)
        },
        Some(Outcome::Victory) => victory(view),
        Some(Outcome::Defeat(cause)) => defeat(page.looks(), view, cause),
        None => Verdict {
            headline: Badge::new(Sprite::named("icon_eye"), "Recording ends", palette::TEXT),
            cause: format!("It stops {}.", place(view)),
            tip: "",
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

fn victory(view: View<'_>) -> Verdict<'static> {
    let room = view.room();
    if view.mission().is_some() {
        return Verdict {
            headline: Badge::new(Sprite::named("icon_flag"), "Sector won", palette::COIN),
            cause: format!("No monolith stands {}.", place(view)),
            tip: "The sectors linked to it are open.",
        };
    }
    let was_one_room = view.reports().count() == 1 && view.rules().last_room() > 1;
    if was_one_room {
        let report = view.report();
        let icon = Sprite::named("icon_par");
        return Verdict {
            headline: if report.met_par() {
                Badge::new(icon, "Par met", palette::COIN)
            } else {
                Badge::new(icon, "Par missed", palette::TEXT)
            },
            cause: format!(
                "Room {room} is cleared with {} against {}.",
                grouped(report.score),
                grouped(report.par)
            ),
            tip: "A kill scores most soon after the spawn.",
        };
    }
    let tier =
        view.tier().map(|tier| format!(" on {}", tier.replace('_', " "))).unwrap_or_default();
    let pacts = match view.pact_level() {
        0 => String::new(),
        level => format!(", at pact level {level}"),
    };
    Verdict {
        headline: Badge::new(Sprite::named("icon_trophy"), "Victory", palette::COIN),
        cause: format!("All {room} rooms are cleared{tier}{pacts}."),
        tip: "The machine gods are silent.",
    }
}

fn defeat<'a>(looks: &'a Looks, view: View<'_>, cause: &Cause) -> Verdict<'a> {
    let skull = Sprite::named("icon_skull");
    let (killer, tip) = match cause {
        Cause::Abandoned => {
            return Verdict {
                headline: Badge::new(skull, "Abandoned", palette::TEXT),
                cause: format!("You left {}.", place(view)),
                tip: "",
            };
        }
        Cause::Enemy(name) => {
            let look = looks.enemy(name);
            (look.title.clone().unwrap_or_else(|| with_article(name)), look.tip.as_str())
        }
        Cause::Hazard(name) => (with_article(name), looks.of::<Zone>(name).tip.as_str()),
        Cause::OwnDoing => ("your own doing".into(), ""),
        other => (other.to_string(), "The arena holds off for as long as you deal damage."),
    };
    Verdict {
        headline: Badge::new(skull, "Destroyed", palette::ENEMY),
        cause: format!("Killed by {killer} {}.", place(view)),
        tip,
    }
}

fn place(view: View<'_>) -> String {
    let room = view.room();
    let rooms = view.rules().last_room();
    match view.mission() {
        Some(mission) => format!("in sector {}", mission.sector),
        None if view.last_room() > rooms => format!("in room {room}"),
        None => format!("in room {room} of {rooms}"),
    }
}

fn with_article(name: &str) -> String {
    let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {}", name.replace('_', " "))
}

//! How figures, traits and results are put.

use crate::app::play::Session;
use crate::app::ui::Badge;
use crate::art::{Colour, Sprite, palette};
use crate::balance::Entry;
use crate::balance::schema::{Enemy, Zone};
use crate::balance::{Attribute, Rules, wording};
use crate::language::{grouped, id_of, name_of, say};
use crate::progress::{Day, Record};
use crate::replay::{Gap, Mode, Summary};
use crate::sim::View;
use crate::sim::{Cause, PlayerView, RoomReport, Setup};
use crate::text::{printable, whole, whole_or_one};

const EARNEST_ROOM: u32 = 3;

/// Whether giving up the run on screen would leave the next one's room 1 unpaid.
pub fn forfeits_first_room(session: &Session) -> bool {
    session.ledger().is_some_and(|ledger| {
        let view = session.run.view();
        would_forfeit(ledger.mode, session.run.setup(), view.room(), view.coins())
    })
}

/// The same for any run that has come this far and earned this much.
pub fn would_forfeit(mode: Mode, setup: &Setup, room: u32, coins: u64) -> bool {
    matches!(mode, Mode::Trial | Mode::Endless)
        && room < EARNEST_ROOM
        && (coins > 0 || setup.first_room_unpaid)
}

/// What a trait does, in the tables' own numbers.
pub fn trait_text(rules: &Rules, name: &str) -> String {
    rules.traits.get(name).map(|it| wording::hostile(rules, it.fitting())).unwrap_or_default()
}

/// An attribute's value as the player reads it.
pub fn amount(value: f32) -> String {
    grouped(whole(value))
}

/// `87/120`.
pub fn health(player: &PlayerView) -> String {
    let [current, max] = [player.health, player.max_health].map(|it| grouped(whole_or_one(it)));
    format!("{current}/{max}")
}

pub fn resources(view: View<'_>) -> [Badge; 2] {
    let player = view.player();
    [
        Badge::new(Sprite::named("icon_health"), health(&player), palette::HEALTH),
        Badge::new(Sprite::named("icon_bullet"), grouped(player.bullets), palette::PLAYER),
    ]
}

pub fn health_colour(player: &PlayerView) -> Colour {
    const LOW: f32 = 0.3;
    if player.health / player.max_health <= LOW { palette::ENEMY } else { palette::HEALTH }
}

/// How a run stands against its ghost: in time, and in score.
pub fn gap(gap: Gap) -> [(String, Colour); 2] {
    let colour = |is_better| if is_better { palette::HEALTH } else { palette::HEAT };
    match gap {
        Gap::Outlasted => [(say!("race-outlasted"), colour(true)), (String::new(), colour(true))],
        Gap::Measured { seconds, score } => {
            let tenths = (seconds.abs() * 10.0).round() / 10.0;
            let time = if seconds >= 0.0 {
                say!("race-ahead", seconds = tenths)
            } else {
                say!("race-behind", seconds = tenths)
            };
            let sign = if score < 0 { "-" } else { "+" };
            let points = say!("race-score", sign = sign, n = score.unsigned_abs());
            [(time, colour(seconds >= 0.0)), (points, colour(score >= 0))]
        }
    }
}

/// The same in one line.
pub fn gap_line(standing: Gap) -> String {
    let parts = gap(standing).into_iter().map(|(text, _)| text).filter(|it| !it.is_empty());
    Vec::from_iter(parts).join(" · ")
}

/// What lies between two figures as they are shown, such as `+10`.
pub fn change(before: f32, after: f32) -> String {
    format!("{:+}", i64::from(whole(after)) - i64::from(whole(before)))
}

pub fn attribute_title(attribute: Attribute) -> String {
    say!(id_of("attribute", attribute))
}

pub fn mutation_name(attribute: Attribute) -> String {
    say!(id_of("mutation", attribute))
}

pub fn mode_name(mode: Mode) -> String {
    say!(id_of("mode", mode))
}

pub fn killer(cause: &Cause) -> String {
    match cause {
        Cause::Enemy(name) => name_of(Enemy::GROUP, name),
        Cause::Hazard(name) => name_of(Zone::GROUP, name),
        other => say!(id_of("killer", other)),
    }
}

/// A room's score against its par.
pub fn par(report: &RoomReport) -> String {
    if report.met_par() {
        say!("par-met", score = report.score, par = report.par)
    } else {
        say!("par-missed", score = report.score, par = report.par)
    }
}

/// `+5`, or `+5%` for speed.
pub fn gain(attribute: Attribute, value: f32) -> String {
    let sign = if attribute == Attribute::Speed { "%" } else { "" };
    format!("+{}{sign}", say!("number", n = (value * 10.0).round() / 10.0))
}

/// A mode's icon and colour.
pub fn emblem(mode: Mode) -> (Sprite, Colour) {
    match mode {
        Mode::Trial => (Sprite::named("icon_room"), palette::PLAYER),
        Mode::Campaign => (Sprite::named("icon_campaign"), palette::HEALTH),
        Mode::Endless => (Sprite::named("icon_endless"), palette::VIOLET),
        Mode::Daily => (Sprite::named("icon_daily"), palette::COIN),
        Mode::Stage => (Sprite::named("icon_stages"), palette::HEAT),
    }
}

/// `room 4` or `sector 2`.
pub fn whereabouts(summary: &Summary) -> String {
    summary
        .sector
        .map_or(say!("at-room", room = summary.room), |sector| say!("at-sector", sector = sector))
}

/// The date of a Daily that is not today's. That is its seed, unless the command line gave another.
pub fn other_day(mode: Mode, summary: &Summary, today: Day) -> Option<String> {
    let today = today.to_string();
    let is_other = mode == Mode::Daily && summary.seed != today;
    is_other.then(|| printable(&summary.seed).chars().take(today.len()).collect())
}

/// `Won`, `Room 7` or `Sector 3 won`.
pub fn result(record: &Record) -> String {
    match (record.mode, &record.cause) {
        (Mode::Campaign, None) => say!("result-sector-won", sector = record.reached),
        (Mode::Campaign, _) => say!("result-sector-lost", sector = record.reached),
        (Mode::Trial | Mode::Daily, None) => say!("result-won"),
        _ => say!("room", room = record.reached),
    }
}

//! The clauses that name no other rule: amounts, conditions, bonuses and guards.

use crate::balance::Entry;
use crate::balance::schema::{Amount, Condition, Gauge, Guard, Means, Per, Scaled, Stat, Status};
use crate::language::{any_of, id_of, name_of, say, spoken};

/// With commas between. `None` for no clauses.
pub fn listed(clauses: impl IntoIterator<Item = String>) -> Option<String> {
    clauses.into_iter().reduce(|list, clause| format!("{list}, {clause}"))
}

pub fn sign(number: f32) -> &'static str {
    if number < 0.0 { "−" } else { "+" }
}

pub fn damage(amount: Amount) -> String {
    match amount {
        Amount::Plain(number) => say!("amount-plain", n = number.get()),
        Amount::Scaled(Scaled { percent, of }) => {
            say!(id_of("amount", of), percent = percent.get())
        }
    }
}

pub fn per(bonus: String, per: &Per) -> String {
    let each = per.each.get();
    let step = match per.of {
        Gauge::Chain if each == 1.0 => say!("per-link"),
        gauge => say!(id_of("per", gauge), n = each),
    };
    say!("figure-per", bonus = bonus, step = step, n = per.most.get())
}

pub fn means(list: &[Means]) -> String {
    any_of(list.iter().map(|means| say!(id_of("means", means))))
}

pub fn condition(when: Option<&Condition>) -> Option<String> {
    let when = when?;
    let status = when.has.as_ref().map(|status| name_of(Status::GROUP, &status.name));
    let parts = [
        when.health_below_percent.map(|share| say!("when-wounded", percent = share.get())),
        when.unhurt_seconds.map(|time| say!("when-unhurt", seconds = time.get())),
        when.moving.then(|| say!("when-moving")),
        when.still_seconds.map(|time| say!("when-still", seconds = time.get())),
        status.map(|status| match when.stacks {
            Some(stacks) => say!("when-stacks", n = stacks.get(), status = status),
            None => say!("when-status", status = status),
        }),
        when.ailing.then(|| say!("when-ailing")),
        when.hot.then(|| say!("when-hot")),
        when.of_a_wave.then(|| say!("when-of-a-wave")),
        when.heat_above.map(|heat| say!("when-heat-above", heat = heat.get())),
        when.bullets_below.map(|bullets| say!("when-bullets-below", n = bullets.get())),
        when.bullets_above.map(|bullets| say!("when-bullets-above", n = bullets.get())),
        when.bullets_multiple_of.map(|step| say!("when-bullets-multiple", n = step.get())),
        when.thrusting.then(|| say!("when-thrusting")),
        when.building_within.map(|_| say!("when-near-building")),
    ];
    parts.into_iter().flatten().reduce(|a, b| say!("when-both", first = a, second = b))
}

/// Adding to some stats has a message of its own, as they count things or have a unit.
pub fn modifier(stat: Stat, by: f32, is_a_percentage: bool) -> String {
    let (sign, n) = (sign(by), by.abs());
    let (name, own) = (say!(id_of("stat", stat)), id_of("add", stat));
    if is_a_percentage {
        say!("figure-percent", sign = sign, n = n, stat = name)
    } else if spoken().has(&own) {
        say!(own, sign = sign, n = n)
    } else {
        say!("figure-add", sign = sign, n = n, stat = name)
    }
}

pub fn guard(guard: &Guard) -> String {
    let kind = if guard.against.is_empty() { say!("means-any") } else { means(&guard.against) };
    let percent = guard.stop_percent.get();
    let seconds = guard.cooldown_seconds.get();
    let mut hits = match seconds {
        0.0 => say!("guard-every", means = kind),
        _ => say!("guard-one", means = kind),
    };
    if guard.arc_degrees.get() < 360.0 {
        hits = say!("guard-front", hits = hits);
    }
    if seconds > 0.0 {
        hits = say!("guard-cooldown", hits = hits, seconds = seconds);
    }
    if guard.reflects {
        say!("guard-reflects", hits = hits, percent = percent)
    } else {
        say!("guard-blocks", hits = hits, percent = percent)
    }
}

//! What a pact does and what a feat asks, made from their tables so that neither can lie after an edit.

use super::schema::{Bearer, Feat, Pact, Rules, Span, Tally};
use super::wording;
use crate::text::{counted, grouped, titled};

/// For one rank.
pub fn pact(rules: &Rules, pact: &Pact) -> String {
    let borne_by = |who: &str| format!("{who}: {}", wording::hostile(rules, pact.fitting()));
    let fitting = (!pact.fitting().is_inert()).then(|| match pact.bearer {
        Bearer::Player => wording::fitting(rules, pact.fitting()),
        Bearer::Enemies if pact.spares.is_empty() => borne_by("Enemies"),
        Bearer::Enemies => borne_by("Most enemies"),
        Bearer::Bosses => borne_by("Bosses"),
    });
    let price = pact.upgrade_price_percent.get();
    let elites = pact.elite_percent.get();
    let cards = pact.fewer_cards.get();
    let traits = pact.traits.get();
    let terms = [
        fitting,
        (price > 0.0).then(|| format!("Upgrades cost {price}% more")),
        (elites > 0.0).then(|| format!("An elite leads {elites}% of packs")),
        (cards > 0).then(|| format!("The vault offers {} fewer", counted(cards, "card"))),
        (traits > 0).then(|| format!("+{} from room 2 on", counted(traits, "trait"))),
        pact.attacks_of.as_ref().map(|tier| format!("Enemies attack as on {}", tier.name)),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(". ")
}

pub fn feat(rules: &Rules, feat: &Feat) -> String {
    let goal = amount(feat.count, feat.goal.get());
    let is_a_moment = matches!(feat.count, Tally::VolleyKills | Tally::LongestChain | Tally::Room);
    let lead = match (feat.count, feat.span) {
        (Tally::RoomsCleared, Span::Room) => "a room cleared".into(),
        (Tally::Bullets, _) => goal,
        (count, _) if is_a_moment || count.is_of_the_profile() => goal,
        (_, Span::Room) => format!("{goal} in one room"),
        (_, Span::Run) => format!("{goal} in one run"),
    };
    let floors = feat.at_least.iter().map(|(tally, least)| match (tally, least.get()) {
        (Tally::RoomsCleared, 1) if feat.span == Span::Room => "and the room cleared".into(),
        (Tally::Room, room) => format!("from room {room} on"),
        (Tally::PactLevel, level) => format!("at pact level {level} or above"),
        (_, least) => format!("with at least {}", amount(*tally, least)),
    });
    let ceilings = feat.at_most.iter().map(|(tally, most)| {
        let amount = amount(*tally, most.get());
        match amount.strip_prefix("0 ") {
            Some(things) => format!("with no {things}"),
            None => format!("with at most {amount}"),
        }
    });
    let cards = feat.taken.iter().filter_map(|name| rules.card(name.as_str()));
    let modes = Vec::from_iter(feat.modes.iter().map(|mode| titled(mode.name())));
    let conditions = [
        feat.from_tier.as_ref().map(|tier| format!("on {} or above", tier.name)),
        feat.flying.as_ref().map(|drone| format!("flying the {}", titled(&drone.name))),
        (!modes.is_empty()).then(|| format!("in {}", modes.join(" or "))),
    ];
    let clauses = [lead]
        .into_iter()
        .chain(floors)
        .chain(ceilings)
        .chain(cards.map(|card| format!("with {}", titled(rules.card_name(card)))))
        .chain(conditions.into_iter().flatten());
    titled(&Vec::from_iter(clauses).join(", "))
}

/// Such as `3 rooms cleared`.
fn amount(tally: Tally, number: u32) -> String {
    let of = |noun: &str, rest: &str| format!("{} {rest}", counted(number, noun));
    let plain = |rest: &str| format!("{} {rest}", grouped(number));
    let damage_by = |dealer: &str| format!("{number}% of damage dealt by {dealer}");
    match tally {
        Tally::RoomsCleared => of("room", "cleared"),
        Tally::Room => format!("room {number}"),
        Tally::RoomsAtPar => of("room", "cleared at par"),
        Tally::RoomsClearedDry => of("room", "cleared after running dry"),
        Tally::Seconds => of("second", "of fighting"),
        Tally::HotSeconds => of("second", "of running hot"),
        Tally::Score => plain("score"),
        Tally::Coins => of("coin", "earned"),
        Tally::Kills => counted(number, "kill"),
        Tally::VolleyKills => of("kill", "from one pull of the trigger"),
        Tally::LongestChain => of("kill", "in one hot chain"),
        Tally::Shots => of("shot", "fired"),
        Tally::HitPercent => format!("{number}% of shots on target"),
        Tally::Rams => counted(number, "ram"),
        Tally::Shutdowns => counted(number, "shutdown"),
        Tally::DamageTaken => plain("damage taken"),
        Tally::HealthPercent => format!("{number}% of health left"),
        Tally::Bullets => of("bullet", "left at the end of a fight"),
        Tally::Casts => of("spell", "cast"),
        Tally::Releases => of("release", "of a god's power"),
        Tally::Built => of("building", "put up"),
        Tally::RamPercent => damage_by("rams"),
        Tally::BuildingPercent => damage_by("buildings"),
        Tally::SpellPercent => damage_by("spells and gods"),
        Tally::RelicPercent => damage_by("relics"),
        Tally::Cards => of("card", "taken"),
        Tally::Weapons => of("weapon", "taken"),
        Tally::Fusions => of("fusion", "taken"),
        Tally::Evolutions => of("evolution", "taken"),
        Tally::Curses => of("curse", "taken"),
        Tally::Companions => of("companion", "taken"),
        Tally::Kin => of("card", "of one family"),
        Tally::Families => of("card", "of different families"),
        Tally::PactLevel => format!("pact level {number}"),
        Tally::DronesWon => of("drone", "flown to a win"),
        Tally::ParsMet => of("room", "ever cleared at par"),
        Tally::StagesCleared => of("stage", "cleared"),
        Tally::BossesMet => of("kind", "of boss met"),
        Tally::RecipesFound => of("recipe", "found"),
        Tally::SectorsWon => of("sector", "won in one campaign"),
        Tally::CampaignsWon => of("campaign", "won"),
    }
}

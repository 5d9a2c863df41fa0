//! Which sounds go with which event.

use std::f32::consts::PI;

use crate::app::{Beat, Chime};
use crate::art::Looks;
use crate::balance::schema::{Companion, Means, Prop, Relic, Role, School, Spell, Status, Weapon};
use crate::math::Vec2;
use crate::sim::{Event, Outcome, Team, View};

/// The player's blasts of up to this radius only pop.
const SMALL_BLAST: f32 = 100.0;
/// A rule that acts this near the drone may do so all the time.
const ARMS_LENGTH: f32 = 40.0;

pub struct Sounding<'a> {
    pub recipe: &'a str,
    /// Where it comes from, if not from the player.
    pub at: Option<Vec2>,
    pub pitch: f32,
    /// A routine sound rests for this many seconds after it plays, and gives way in a full mix.
    pub rest: Option<f32>,
}

pub fn of_event<'a>(
    event: &Event,
    view: View<'_>,
    looks: &'a Looks,
) -> impl Iterator<Item = Sounding<'a>> + use<'a> {
    let pitch =
        if let Event::ChainGrew { links, .. } = *event { pitch_of_link(links) } else { 1.0 };
    let rest = rest(event, view);
    let sounds = event_sound(event, view, looks).into_iter().chain(overtone(event, view, looks));
    sounds.map(move |(recipe, at)| Sounding { recipe, at, pitch, rest })
}

/// A chain climbs two octaves of the minor pentatonic scale, and then circles in the upper one.
pub(super) fn pitch_of_link(links: u32) -> f32 {
    const SEMITONES: [f32; 5] = [0.0, 3.0, 5.0, 7.0, 10.0];
    let step = links.saturating_sub(1) as usize;
    let octave = if step < SEMITONES.len() { -1.0 } else { 0.0 };
    (octave + SEMITONES[step % SEMITONES.len()] / 12.0).exp2()
}

/// `None` for whatever warns the player, or is rare.
fn rest(event: &Event, view: View<'_>) -> Option<f32> {
    Some(match *event {
        Event::RelicActed { at, .. } if at.distance(view.player().position) < ARMS_LENGTH => 2.5,
        Event::RelicActed { .. } => 0.4,
        Event::Exploded { team: Team::Player, .. }
        | Event::Beamed { team: Team::Player, .. }
        | Event::Arced { team: Team::Player, .. }
        | Event::ShotHitWall { .. }
        | Event::StatusGained { .. }
        | Event::PropStruck { .. }
        | Event::PropBounced { .. }
        | Event::Marked { .. }
        | Event::ShotSplit { .. }
        | Event::Spawned { role: Role::Regular | Role::Part, .. } => 0.11,
        Event::EnemyHurt { .. }
        | Event::Killed { role: Role::Regular, .. }
        | Event::Blocked { .. }
        | Event::ChainGrew { .. } => 0.06,
        Event::Fired { team: Team::Player, .. } | Event::BulletCollected { .. } => 0.03,
        _ => return None,
    })
}

/// What lies over an event's own sound.
fn overtone<'a>(
    event: &Event,
    view: View<'_>,
    looks: &'a Looks,
) -> Option<(&'a str, Option<Vec2>)> {
    let is_hot = || view.player().chain.is_some();
    Some(match event {
        Event::Fired { weapon, .. } if is_hot() && view.wields(weapon) => ("shot_hot", None),
        Event::Awoke { id, at } | Event::PhaseBegan { id, at, .. } => {
            let kind = view.enemies().find(|enemy| enemy.id == *id)?.kind;
            (looks.enemy(kind).voice.as_deref()?, Some(*at))
        }
        _ => return None,
    })
}

fn of_card(name: &str, view: View<'_>) -> &'static str {
    match view.rules().card(name).and_then(|card| view.rules().tech(card)) {
        Some(tech) if tech.is_a_recipe() => "fusion",
        Some(tech) if tech.curse => "curse",
        _ => "card_taken",
    }
}

pub fn of_beat(beat: Beat) -> &'static str {
    match beat {
        Beat::Landed(_) => "boss_lands",
        Beat::Detonated => "boss_detonates",
    }
}

pub fn of_chime(chime: Chime) -> &'static str {
    match chime {
        Chime::Move => "menu_move",
        Chime::Accept => "menu_accept",
        Chime::Back => "menu_back",
        Chime::Refuse => "menu_refuse",
        Chime::Purchase => "purchase",
        Chime::Refund => "refund",
        Chime::Feat => "feat",
        Chime::Toll => "toll",
        Chime::Launch => "launch",
        Chime::Daybreak => "daybreak",
    }
}

/// The recipe's name, and where the sound comes from if not from the player.
fn event_sound<'a>(
    event: &Event,
    view: View<'_>,
    looks: &'a Looks,
) -> Option<(&'a str, Option<Vec2>)> {
    Some(match *event {
        Event::RoomEntered { .. } => ("mutate", None),
        Event::FightStarted {} => ("fight_start", None),
        Event::WaveStarted { wave: 2.. } => ("wave", None),
        Event::Marked { at } => ("spawn_marker", Some(at)),
        Event::Spawned { role: Role::Boss, .. } => ("boss_arrives", None),
        Event::Spawned { at, role: Role::Part, .. } => ("part_unfolds", Some(at)),
        Event::Spawned { at, role: Role::Missile, .. } => ("lob", Some(at)),
        Event::Spawned { at, summoned: true, .. } => ("summon", Some(at)),
        Event::Spawned { at, .. } => ("spawn", Some(at)),
        Event::PhaseBegan { .. } => ("boss_phase", None),
        Event::Beamed { team: Team::Player, from, .. } => ("arc", Some(from)),
        Event::Beamed { from, .. } => ("beam", Some(from)),
        Event::Arced { to, .. } => ("arc", Some(to)),
        Event::ZoneOpened { team: Team::Player, .. } => return None,
        Event::ZoneOpened { at, .. } => ("zone", Some(at)),
        Event::Teleported { to, .. } => ("teleport", Some(to)),
        Event::Crashed { at, .. } => ("stun", Some(at)),
        Event::PartBroken { at, .. } => ("part_broken", Some(at)),
        Event::ShotSplit { at, .. } => ("shot_split", Some(at)),
        Event::Awoke { .. } | Event::PartLost { .. } => return None,
        Event::Blocked { at, .. } => ("block", Some(at)),
        Event::Healed { id, .. } if id == view.seat().body() => ("heal", None),
        Event::Healed { at, .. } => ("heal_enemy", Some(at)),
        Event::OrbAppeared { at } => ("pickup", Some(at)),
        Event::Cast { ref spell, .. } => {
            (looks.of::<Spell>(spell).sound.as_deref().unwrap_or("zone"), None)
        }
        Event::PowerReleased { ref school, .. } => {
            (looks.of::<School>(school).sound.as_deref().unwrap_or("upgrade"), None)
        }
        Event::SpellReady { .. } => ("spell_ready", None),
        Event::Built { at, .. } => ("build", Some(at)),
        Event::Collapsed { at, .. } => ("wall_hit", Some(at)),
        Event::PropStruck { at, .. } => ("prop_hit", Some(at)),
        Event::PropBounced { at, .. } => ("prop_bounce", Some(at)),
        Event::PropLit { at, .. } => ("prop_lit", Some(at)),
        Event::PropBroke { ref kind, at } => {
            (looks.of::<Prop>(kind).sound.as_deref().unwrap_or("crumble"), Some(at))
        }
        Event::Revived { .. } | Event::Restarted { .. } => ("revive", None),
        Event::Wrecked { at, .. } => ("wrecked", Some(at)),
        Event::VaultDealt { again: false, .. } => ("vault_open", None),
        Event::VaultDealt { .. } => ("reroll", None),
        Event::CardTaken { ref name, .. } => (of_card(name, view), None),
        Event::EnemyHurt { at, critical: true, .. } => ("critical", Some(at)),
        Event::EliteArrived { at, .. } => ("elite_arrives", Some(at)),
        Event::CardDropped { at } => ("card_dropped", Some(at)),
        Event::CircleFilled { at, .. } => ("circle_filled", Some(at)),
        Event::ConvoySetOff { at } => ("convoy_horn", Some(at)),
        Event::WallsClosing {} => ("walls_closing", None),
        Event::GoalMet {} | Event::PrizeWon { .. } => ("prize", None),
        Event::ParReached {} => ("par_met", None),
        Event::StatusGained { ref status, at, .. } => {
            (looks.of::<Status>(status).sound.as_deref()?, Some(at))
        }
        Event::WoundUp { at, .. } => ("windup", Some(at)),
        Event::Charged { at, .. } => ("lunge", Some(at)),
        Event::Fired { ref weapon, team, at, .. } => {
            match (&looks.of::<Weapon>(weapon).sound, team) {
                (Some(sound), _) => (sound, Some(at)),
                (None, Team::Player) => ("shot", None),
                (None, Team::Hostile) => ("enemy_shot", Some(at)),
            }
        }
        Event::DryFired { .. } => ("dry_click", None),
        Event::ShotHitWall { team: Team::Player, at, .. } => ("wall_hit", Some(at)),
        Event::Exploded { harmless: true, .. } | Event::EnemyHurt { means: Means::Status, .. } => {
            return None;
        }
        Event::Exploded { team: Team::Player, by: None, at, .. }
            if view.companion_at(at).is_some() =>
        {
            (looks.of::<Companion>(view.companion_at(at)?.kind).sound.as_deref()?, Some(at))
        }
        Event::Exploded { by: Some(_), half_angle: ..PI, at, .. } => ("whoosh", Some(at)),
        Event::Exploded { team: Team::Player, radius: ..=SMALL_BLAST, at, .. } => ("pop", Some(at)),
        Event::Exploded { at, .. } => ("explosion", Some(at)),
        Event::Rammed { .. } => ("ram", None),
        Event::EnemyHurt { at, .. } => ("hit", Some(at)),
        Event::Killed { role: Role::Boss, .. } => ("boss_ruptures", None),
        Event::Killed { role: Role::Monolith, .. } => ("boss_death", None),
        Event::Killed { role: Role::Bonus | Role::Block, .. } => ("bonus", None),
        Event::Killed { role: Role::Avoid, .. } => ("penalty", None),
        Event::Killed { at, .. } => ("kill", Some(at)),
        Event::PlayerHurt { means: Means::Status, .. } => ("hit", None),
        Event::PlayerHurt { .. } => ("hurt", None),
        Event::BulletCollected { .. } | Event::IncomePaid { .. } => ("pickup", None),
        Event::CoreWarning { .. } => ("heat_warning", None),
        Event::CoreShutdown { .. } => ("shutdown", None),
        Event::CoreRecovering { .. } => ("recovery", None),
        Event::OvertimeWarning {} => ("overtime", None),
        Event::RoomCleared { .. } => ("room_clear", None),
        Event::Upgraded { .. } => ("upgrade", None),
        Event::Refused { .. } | Event::RanDry { .. } => ("menu_refuse", None),
        Event::RunEnded { outcome: Outcome::Victory } => ("victory", None),
        Event::RunEnded { .. } => ("death", None),
        Event::RanHot { .. } => ("run_hot", None),
        Event::ChainGrew { .. } => ("chain_link", None),
        Event::ChainEnded { links: 1.., .. } => ("chain_end", None),
        Event::RelicActed { ref relic, at, .. } => {
            (looks.of::<Relic>(relic).sound.as_deref()?, Some(at))
        }
        Event::WaveStarted { .. }
        | Event::ChainEnded { .. }
        | Event::Charging { .. }
        | Event::Traced { .. }
        | Event::Pulled { .. }
        | Event::ShotHitWall { .. }
        | Event::CoreReady { .. }
        | Event::Vanished { .. } => return None,
    })
}

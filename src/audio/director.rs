//! Which sound goes with which event, and how hard the music plays.

use super::connection::Connection;
use super::mixer::Mixer;
use crate::app::{App, Chime, Cue};
use crate::art::{Assets, Looks};
use crate::balance::schema::{Means, Relic, Role, School, Spell, Status, Weapon};
use crate::math::Vec2;
use crate::sim::{BodyId, CoreState, Event, Outcome, Phase, Team, VIEW_SIZE, View};

const THRUST_INTERVAL: f32 = 0.1;
/// With this many enemies every track plays.
const FULL_CROWD: f32 = 12.0;
/// How fast the music calms down, so that it does not drop out between waves.
const CALMING_PER_SECOND: f32 = 0.07;
/// The music sits under the effects.
const MUSIC_LEVEL: f32 = 0.8;

/// Plays whenever there is a sound device.
pub struct Director(Connection<Performance>);

impl Director {
    pub fn open(assets: &Assets) -> Self {
        let assets = assets.clone();
        Self(Connection::new(move || Performance::open(&assets)))
    }

    pub fn follow(&mut self, app: &App, cues: &[Cue], dt: f32) {
        self.0.maintain(|performance| performance.mixer.is_lost());
        if let Some(performance) = self.0.device() {
            performance.follow(app, cues, dt);
        }
    }

    /// The coins' flight is the window's own business, so it says when they land.
    pub fn coin_landed(&mut self) {
        if let Some(performance) = self.0.device() {
            performance.mixer.play("coin", 1.0, 0.0);
        }
    }
}

/// All that lasts as long as one device.
struct Performance {
    assets: Assets,
    mixer: Mixer,
    intensity: f32,
    until_thrust: f32,
}

impl Performance {
    /// `None` if there is no sound device.
    fn open(assets: &Assets) -> Option<Self> {
        let mixer = Mixer::open(assets.clone())?;
        Some(Self { assets: assets.clone(), mixer, intensity: 0.0, until_thrust: 0.0 })
    }

    fn follow(&mut self, app: &App, cues: &[Cue], dt: f32) {
        let settings = app.settings();
        // Squared, so that equal steps of a slider sound about equal.
        let level = |percent: u8| {
            (f32::from(settings.master_volume) * f32::from(percent) / 10_000.0).powi(2)
        };
        self.mixer.set_volumes(
            level(settings.effects_volume),
            MUSIC_LEVEL * level(settings.music_volume),
        );

        let view = app.session().map(|session| session.run.view());
        let listener = view.map_or(Vec2::ZERO, |view| view.player().position);
        for cue in cues {
            match cue {
                Cue::Menu(chime) => self.mixer.play(chime_sound(*chime), 1.0, 0.0),
                // The bot behind the menu plays in silence.
                Cue::Run(event) if view.is_some() => self.hear(event, listener),
                Cue::Run(_) | Cue::NewRun | Cue::Errand(_) => {}
            }
        }
        match view {
            Some(view) => self.accompany(
                view,
                app.is_paused() || app.session().is_some_and(|it| it.is_held_still()),
                dt,
            ),
            None => self.mixer.play_music("menu", 0.0, false),
        }
        #[cfg(target_arch = "wasm32")]
        self.mixer.feed_page();
    }

    fn hear(&mut self, event: &Event, listener: Vec2) {
        match event {
            Event::CoreWarning {} => self.mixer.speak("warning"),
            Event::CoreShutdown { .. } => self.mixer.speak("shutdown"),
            Event::CoreRecovering {} => self.mixer.speak("recovery"),
            _ => {}
        }
        if let Some((sound, at)) = event_sound(event, self.assets.looks()) {
            let pan = at.map_or(0.0, |at| (at.x - listener.x) / VIEW_SIZE.x);
            self.mixer.play(sound, 1.0, pan.clamp(-0.6, 0.6));
        }
    }

    fn accompany(&mut self, view: View<'_>, is_paused: bool, dt: f32) {
        let player = view.player();
        let crowd = view.enemies().filter(|it| it.role != Role::Block).count() as f32 / FULL_CROWD;
        let boss = view.enemies().find(|enemy| enemy.role == Role::Boss);
        self.intensity = match (view.phase(), boss) {
            (_, Some(boss)) => (0.1 + 0.3 * boss.phase as f32).min(1.0),
            (Phase::Fight, _) => {
                (0.35 + 0.65 * crowd.min(1.0)).max(self.intensity - CALMING_PER_SECOND * dt)
            }
            _ => 0.0,
        };
        let biome = self.assets.looks().biome(view.biome());
        let piece = if boss.is_some() { "boss" } else { &biome.music };
        let is_down = player.core == CoreState::Shutdown && view.phase() == Phase::Fight;
        self.mixer.play_music(piece, self.intensity, is_paused || is_down);

        self.until_thrust -= dt;
        if player.thrusting && !is_paused && self.until_thrust <= 0.0 {
            self.until_thrust = THRUST_INTERVAL;
            self.mixer.play(
                "thrust",
                1.0 + 0.7 * player.heat / view.rules().core.shutdown.get(),
                0.0,
            );
        }
    }
}

fn chime_sound(chime: Chime) -> &'static str {
    match chime {
        Chime::Move => "menu_move",
        Chime::Accept => "menu_accept",
        Chime::Back => "menu_back",
        Chime::Refuse => "menu_refuse",
        Chime::Purchase => "purchase",
        Chime::Refund => "refund",
    }
}

/// The recipe's name, and where the sound comes from if not from the player.
fn event_sound<'a>(event: &Event, looks: &'a Looks) -> Option<(&'a str, Option<Vec2>)> {
    Some(match *event {
        Event::RoomEntered { .. } => ("mutate", None),
        Event::FightStarted {} => ("fight_start", None),
        Event::WaveStarted { wave: 2.. } => ("wave", None),
        Event::Marked { at } => ("spawn_marker", Some(at)),
        Event::Spawned { role: Role::Boss, .. } => ("boss_arrives", None),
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
        Event::Blocked { at, .. } => ("block", Some(at)),
        Event::Healed { id: BodyId::PLAYER, .. } => ("heal", None),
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
        Event::Revived { .. } => ("revive", None),
        Event::VaultDealt { again: false } => ("vault_open", None),
        Event::VaultDealt { .. } => ("reroll", None),
        Event::CardTaken { .. } => ("card_taken", None),
        Event::EnemyHurt { at, critical: true, .. } => ("critical", Some(at)),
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
        Event::DryFired {} => ("dry_click", None),
        Event::ShotHitWall { team: Team::Player, at, .. } => ("wall_hit", Some(at)),
        Event::Exploded { harmless: true, .. } | Event::EnemyHurt { means: Means::Status, .. } => {
            return None;
        }
        Event::Exploded { at, .. } => ("explosion", Some(at)),
        Event::Rammed { .. } => ("ram", None),
        Event::EnemyHurt { at, .. } => ("hit", Some(at)),
        Event::Killed { role: Role::Boss | Role::Monolith, .. } => ("boss_death", None),
        Event::Killed { role: Role::Bonus | Role::Block, .. } => ("bonus", None),
        Event::Killed { role: Role::Avoid, .. } => ("penalty", None),
        Event::Killed { at, .. } => ("kill", Some(at)),
        Event::PlayerHurt { means: Means::Status, .. } => ("hit", None),
        Event::PlayerHurt { .. } => ("hurt", None),
        Event::BulletCollected { .. } | Event::IncomePaid { .. } => ("pickup", None),
        Event::CoreWarning {} => ("heat_warning", None),
        Event::CoreShutdown { .. } => ("shutdown", None),
        Event::CoreRecovering {} => ("recovery", None),
        Event::OvertimeWarning {} => ("overtime", None),
        Event::RoomCleared { .. } => ("room_clear", None),
        Event::Upgraded { .. } => ("upgrade", None),
        Event::Refused { .. } | Event::RanDry {} => ("menu_refuse", None),
        Event::RunEnded { outcome: Outcome::Victory } => ("victory", None),
        Event::RunEnded { .. } => ("death", None),
        Event::RanHot { .. } => ("run_hot", None),
        Event::ChainGrew { .. } => ("chain_link", None),
        Event::ChainEnded { links: 1.. } => ("chain_end", None),
        Event::Charging {} => ("charging", None),
        Event::RelicActed { ref relic, at, .. } => {
            (looks.of::<Relic>(relic).sound.as_deref()?, Some(at))
        }
        Event::WaveStarted { .. }
        | Event::ChainEnded { .. }
        | Event::Traced { .. }
        | Event::Pulled { .. }
        | Event::ShotHitWall { .. }
        | Event::CoreReady {}
        | Event::Vanished { .. } => return None,
    })
}

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Amount, Building, Enemy, Status, Weapon, default};
use crate::balance::names::{Entry, Link};
use crate::balance::units::{Count, Degrees, Few, Percent, Pixels, Seconds, Share, Signed, Speed};

/// Something that happens at once, to a body or at its place. That body is the effect's owner, unless
/// a rule's `at` or another effect's `then` picks another.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Fires one volley along its aim.
    Fire(Fire),
    /// Hits every foe on a line, up to the first wall.
    Beam(Beam),
    /// Hits every body within a radius, through walls.
    Explode(Explode),
    /// Leaps from the body to others of its side, each time to the nearest. From a shot it leaps to foes.
    Chain(Chain),
    /// Puts zones on the floor.
    Zone(Lay),
    /// Calls enemies that share its aim and pay nothing.
    Summon(Summon),
    /// Damages the body.
    Hurt(Amount),
    /// Heals the body. For the player this draws on the room's allowance.
    Heal(Amount),
    /// Heats the player's core, or cools it if negative.
    Heat(Signed),
    /// Gives the body a status, or another stack of it.
    Status(Link<Status>),
    /// Leaves pickups for the player.
    Drop(Loot),
    /// Takes a status off the body, with all its stacks.
    Cure(Link<Status>),
    /// Moves the body to the spot that it aims at, or as near to it as it fits.
    Teleport(Teleport),
    /// Hurls the player the way that they are flying, and nothing hurts them meanwhile.
    Dash(Dash),
    /// Wipes out the other side's shots within this radius.
    Erase(Pixels),
    /// Brings the player's spells back this much sooner.
    Recharge(Seconds),
    /// The body leaves the room, and pays nothing.
    Vanish,
    /// Fires weaker copies of the shot behind the effect. They carry all that it carried.
    Split(Split),
    /// Fires the player's gun for free, with all that its shots carry.
    Volley(Volley),
    /// Drags foes toward the place.
    Pull(Pull),
    /// Puts up one of the player's buildings for free, apart from those that they paid for.
    Build(Link<Building>),
    /// Takes bullets from the player, as far as they have any.
    Spend(Count),
}

impl Effect {
    /// The effects that it passes on to the bodies that it hits.
    pub fn then(&self) -> &[Self] {
        match self {
            Self::Beam(Beam { then, .. })
            | Self::Explode(Explode { then, .. })
            | Self::Chain(Chain { then, .. }) => then,
            _ => &[],
        }
    }

    /// Whether it sends something at the other side.
    pub fn is_attack(&self) -> bool {
        match self {
            Self::Fire(_) | Self::Beam(_) | Self::Zone(_) | Self::Summon(_) => true,
            Self::Split(_) | Self::Volley(_) => true,
            Self::Explode(blast) => blast.hits != Side::Allies,
            _ => false,
        }
    }
}

/// Whose bodies something reaches, as its owner sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The other side's.
    #[default]
    Foes,
    /// Its own side's, apart from its own.
    Allies,
    /// Both.
    Everyone,
}

/// Fires one volley along its aim.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fire {
    /// The gun.
    pub weapon: Link<Weapon>,
}

/// Hits every foe on a line, up to the first wall.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Beam {
    /// Its reach.
    pub length: Pixels,
    /// Its breadth.
    #[serde(default = "default::pixels::<16>")]
    pub width: Pixels,
    /// Damage to each body that it touches.
    #[serde(default = "Amount::full_damage")]
    pub damage: Amount,
    /// How many lines.
    #[serde(default = "default::few::<1>")]
    pub rays: Few,
    /// The angle between neighbouring lines.
    #[serde(default)]
    pub fan_degrees: Degrees,
    /// It ends at the spot that is aimed at, if that is nearer.
    #[serde(default)]
    pub to_mark: bool,
    /// Whom it reaches.
    #[serde(default)]
    pub hits: Side,
    /// What happens to each body that it damages.
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// Hits every body within a radius, through walls.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Explode {
    /// The blast's reach.
    pub radius: Pixels,
    /// Damage to each body that it touches.
    #[serde(default = "Amount::full_damage")]
    pub damage: Amount,
    /// The speed that it gives a body of mass 1.
    #[serde(default)]
    pub knockback: Speed,
    /// How much of the circle it covers, centred on the aim.
    #[serde(default = "default::degrees::<360>")]
    pub arc_degrees: Degrees,
    /// Its damage counts as melee instead of a blast.
    #[serde(default)]
    pub melee: bool,
    /// Whom it reaches.
    #[serde(default)]
    pub hits: Side,
    /// What happens to each body that it damages, or with no damage to each that it reaches.
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// Leaps from the body to others of its side, each time to the nearest.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    /// The longest leap.
    pub range: Pixels,
    /// The most leaps.
    pub leaps: Few,
    /// Damage to each body that it leaps to.
    #[serde(default = "Amount::full_damage")]
    pub damage: Amount,
    /// What happens to each body that it damages.
    #[serde(default)]
    pub then: Vec<Effect>,
}

/// Fires weaker copies of the shot behind the effect.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Split {
    /// How many.
    pub shots: Few,
    /// The angle between neighbouring copies.
    #[serde(default = "default::degrees::<30>")]
    pub fan_degrees: Degrees,
    /// How much of its damage each has.
    #[serde(default = "default::percent::<50>")]
    pub damage_percent: Percent,
    /// The furthest that they fly.
    #[serde(default = "default::pixels::<320>")]
    pub range: Pixels,
}

/// Fires the player's gun for free.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    /// How many volleys.
    #[serde(default = "default::few::<1>")]
    pub count: Few,
    /// The angle between neighbouring volleys.
    #[serde(default)]
    pub fan_degrees: Degrees,
    /// How much of the gun's damage each has.
    #[serde(default = "default::percent::<100>")]
    pub damage_percent: Percent,
}

/// Drags foes toward the place.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pull {
    /// Its reach.
    pub radius: Pixels,
    /// The speed that it gives a body of mass 1.
    pub speed: Speed,
}

/// Puts zones on the floor.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lay {
    /// Which zone.
    pub name: Link<Zone>,
    /// On the spot that it aims at, instead of under it.
    #[serde(default)]
    pub at_mark: bool,
    /// The furthest from its owner that the spot may be.
    #[serde(default = "default::pixels::<10000>")]
    pub range: Pixels,
    /// How many.
    #[serde(default = "default::few::<1>")]
    pub count: Few,
    /// All but the first lie this far from the spot, evenly around it.
    #[serde(default)]
    pub spread: Pixels,
}

/// Calls enemies that share its aim and pay nothing.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Summon {
    /// Which enemy.
    pub enemy: Link<Enemy>,
    /// How many.
    #[serde(default = "default::few::<1>")]
    pub count: Few,
    /// None comes while this many of them are in the room.
    pub most: Option<Few>,
    /// They must die for the room to clear, instead of vanishing with it.
    #[serde(default)]
    pub required: bool,
}

/// Moves the body to the spot that it aims at, or as near to it as it fits.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Teleport {
    /// The furthest that it goes.
    #[serde(default = "default::pixels::<10000>")]
    pub range: Pixels,
}

/// Hurls the player the way that they are flying, and nothing hurts them meanwhile.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dash {
    /// Pixels a second.
    pub speed: Speed,
    /// How long it lasts.
    pub seconds: Seconds,
}

/// Pickups for the player.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    /// Bullets, which fly to the player.
    #[serde(default)]
    pub bullets: Count,
    /// More bullets: this much of those that the player carries.
    #[serde(default)]
    pub bullets_percent: Share,
    /// An orb that flies to the player and heals this much of their maximum health.
    #[serde(default)]
    pub health_percent: Share,
}

/// A circle on the floor that warns, and then acts for whoever laid it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// Its size.
    #[serde(default)]
    pub radius: Pixels,
    /// How long it shows before it acts.
    pub warn_seconds: Seconds,
    /// How long it then acts. With 0 it acts once.
    #[serde(default)]
    pub seconds: Seconds,
    /// The time between its acts.
    #[serde(default = "default::seconds::<1>")]
    pub every_seconds: Seconds,
    /// As a biome's hazard, it rests this long and then warns again.
    #[serde(default = "default::seconds::<4>")]
    pub rest_seconds: Seconds,
    /// As a hazard it is a trap: after its rest it waits until a body of either side comes this near.
    pub trip_radius: Option<Pixels>,
    /// As a hazard, it turns its aim this far each time that it has acted.
    pub turn_degrees: Option<Degrees>,
    /// Whom it acts on.
    #[serde(default)]
    pub hits: Side,
    /// What happens at its centre as the warning ends.
    #[serde(default)]
    pub enter: Vec<Effect>,
    /// What happens to each body in it, each time that it acts.
    #[serde(default)]
    pub inside: Vec<Effect>,
}

impl Entry for Zone {
    const GROUP: &str = "zone";
}

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Tier, default};
use crate::balance::names::{Group, Link};
use crate::balance::units::{Bound, Count};

/// Something that should be true of the game, judged from bot runs. It affects no outcome.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Target {
    /// `false` leaves it unjudged.
    #[serde(default = "default::yes")]
    pub enabled: bool,
    /// It is judged only by `balance report --full`.
    #[serde(default)]
    pub full: bool,
    /// It holds when all of these do.
    pub check: Group<Check>,
}

/// One measure, who plays for it, and the range in which it must lie.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// What is measured.
    pub measure: Measure,
    /// How well the bots play.
    #[serde(default)]
    pub skill: Skill,
    /// How much of the shop they own. Careers always begin with nothing.
    #[serde(default)]
    pub shop: ShopLevel,
    /// Instead of `arena.tier`.
    pub tier: Option<Link<Tier>>,
    /// They play under pacts of this level, or of the highest if that is lower.
    #[serde(default)]
    pub pact_level: Count,
    /// Several kinds of bot instead of the `mixed` build.
    pub across: Option<Across>,
    /// The least value that passes.
    pub at_least: Option<Bound>,
    /// The greatest value that passes.
    pub at_most: Option<Bound>,
}

/// A figure worked out from many runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The percentage of runs won.
    WinPercent,
    /// The highest win percentage `across` the bots, less the lowest.
    WinSpread,
    /// The `mixed` build's win percentage, less that of each bot `across`.
    WinDeficit,
    /// The least by which the win percentage falls from each of the bots `across` to the next.
    WinStep,
    /// The win percentage of each of the bots `across`, less that of the `mixed` build alone.
    WinGain,
    /// The percentage of deaths that the deadliest enemy or hazard causes.
    DeadliestPercent,
    /// The percentage of cleared rooms in which par is met.
    ParPercent,
    /// The most points of wins that one technology, spell or drone adds, on paired seeds. Recipes are left out.
    CardWinGain,
    /// The most points of wins that one of them costs. Curses are left out.
    CardWinCost,
    /// How many standard errors the least useful of them improves its best figure by.
    CardBenefit,
    /// The percentage of won runs that have taken the commonest technology.
    CardShare,
    /// The percentage of won runs that have taken a fusion or an evolution.
    RecipePercent,
    /// In won runs, the kills a second in the two rooms before the last, over those in room 2.
    KillRateGrowth,
    /// The median number of enemies alive in those two rooms.
    LateCrowd,
    /// The percentage of fighting with the core running hot.
    RunningHotPercent,
    /// The coins a minute of playing each run to its end, over those of the best way to start again early.
    RestartRatio,
    /// The median room in which a run ends; a win counts as one past the last.
    DeathRoom,
    /// The percentage of runs lost before room 3.
    EarlyDeathPercent,
    /// The mean number of rooms cleared.
    RoomsCleared,
    /// The percentage of runs that go dry.
    DryPercent,
    /// The median room in which those first do.
    DryRoom,
    /// The mean coins of a run.
    Coins,
    /// The median number of wares that one run pays for on a new profile, cheapest first.
    Purchases,
    /// A room's coins a minute over those of the rooms before it, for the room where this is least.
    CoinRateRatio,
    /// The median minutes of fighting in a won run.
    FightMinutes,
    /// The percentage of fighting in won runs with no enemy alive.
    EmptyPercent,
    /// The percentage of runs that reach overtime.
    OvertimePercent,
    /// Playing and shopping in turn, the median number of the run that first wins.
    RunsToWin,
    /// The median percentage of the shop's value that has been bought by then.
    ShopBoughtPercent,
    /// The median number of missions flown to finish a campaign, from a new profile.
    CampaignAttempts,
    /// The percentage of first tries that are won in the sectors with least threat.
    CentralWinPercent,
    /// The same in the sectors with most.
    OutermostWinPercent,
    /// How many points more of those an expert wins than an average bot.
    OutermostSkillGap,
    /// The median minutes of a won mission.
    MissionMinutes,
}

impl Measure {
    pub fn is_of_campaigns(self) -> bool {
        use Measure::*;
        matches!(
            self,
            CampaignAttempts
                | CentralWinPercent
                | OutermostWinPercent
                | OutermostSkillGap
                | MissionMinutes
        )
    }
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Skill {
    /// Reacts in 400 ms and hits a chaser with about 60% of its shots.
    Novice,
    /// Reacts in 250 ms and hits with about 75%.
    #[default]
    Average,
    /// Reacts in 150 ms and hits with about 90%. It picks cards with a plan.
    Expert,
}

/// How many ranks of each attribute a bot owns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShopLevel {
    /// None.
    #[default]
    New,
    /// As many as bring an average `mixed` bot nearest to winning half of its runs.
    Mid,
    /// All.
    Full,
}

/// A set of bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Across {
    /// The four builds.
    Builds,
    /// Three bots that each always pick the same mutation.
    Mutations,
    /// One that never shoots, one that never upgrades, and one that holds fire and lives on salvage.
    Shortcuts,
    /// The same bot on each tier, easiest first.
    Tiers,
    /// The same bot at pact levels 0, 8, 16 and the highest.
    Pacts,
    /// One that takes plain doors whenever it can, and one for each twist.
    Doors,
    /// One that never thrusts.
    Thrust,
    /// One that picks cards with a plan, and one that picks them at random.
    Picking,
    /// Teams of two, three and four of the same bot, on the first half of the seeds.
    Teams,
}

use serde::{Deserialize, Serialize};

use super::{
    Biome, Building, Companion, Drone, Enemy, Fitting, Pact, Perk, Relic, Rules, Spell, Status,
    Tier, Trait, Twist,
};
use crate::balance::names::{Entry, Id};

macro_rules! sources {
    ($($entry:ident in $group:ident),*) => {
        /// Which entry of the tables a fitting is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Source {
            $($entry(Id<$entry>),)*
        }

        impl Source {
            pub fn group(self) -> &'static str {
                match self {
                    $(Self::$entry(_) => $entry::GROUP,)*
                }
            }
        }

        impl Rules {
            #[inline]
            pub fn fitting(&self, source: Source) -> Fitting<'_> {
                match source {
                    $(Source::$entry(id) => self.$group[id].fitting(),)*
                }
            }

            pub fn holds(&self, source: Source) -> bool {
                match source {
                    $(Source::$entry(id) => self.$group.holds(id),)*
                }
            }

            pub fn source_name(&self, source: Source) -> &str {
                match source {
                    $(Source::$entry(id) => self.$group.name(id),)*
                }
            }

            pub fn sources(&self) -> impl Iterator<Item = Source> {
                std::iter::empty()$(.chain(self.$group.iter().map(|(id, ..)| Source::$entry(id))))*
            }
        }
    };
}

sources!(Enemy in enemy, Status in status, Trait in traits, Biome in biome, Tier in tier, Relic in relic, Building in building, Spell in spell, Perk in perk, Drone in drone, Companion in companion, Pact in pact, Twist in twist);

impl Source {
    pub fn relic(self) -> Option<Id<Relic>> {
        if let Self::Relic(id) = self { Some(id) } else { None }
    }
}

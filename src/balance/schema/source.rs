use super::{Biome, Enemy, Fitting, Rules, Status, Tier, Trait};
use crate::balance::names::Id;

macro_rules! sources {
    ($($entry:ident in $group:ident),*) => {
        /// Which entry of the tables a fitting is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Source {
            $($entry(Id<$entry>),)*
        }

        impl Rules {
            pub fn fitting(&self, source: Source) -> Fitting<'_> {
                match source {
                    $(Source::$entry(id) => self.$group[id].fitting(),)*
                }
            }

            pub fn sources(&self) -> impl Iterator<Item = Source> {
                std::iter::empty()$(.chain(self.$group.iter().map(|(id, ..)| Source::$entry(id))))*
            }
        }
    };
}

sources!(Enemy in enemy, Status in status, Trait in traits, Biome in biome, Tier in tier);

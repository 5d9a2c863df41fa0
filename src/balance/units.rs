//! Numbers that know their unit and their range. The ranges are the simulation's safety limits.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use crate::math::Ticks;

/// Accepts `50` and `50.0` alike, within limits.
pub(super) struct Limits {
    pub what: &'static str,
    pub least: f64,
    pub most: f64,
    pub whole: bool,
}

impl Visitor<'_> for Limits {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}", self.what, self.least, self.most)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<f64, E> {
        let fits = (self.least..=self.most).contains(&number);
        if fits && (!self.whole || number.fract() == 0.0) {
            // Adding zero turns -0 into 0.
            return Ok(number + 0.0);
        }
        Err(E::invalid_value(de::Unexpected::Float(number), &self))
    }
}

macro_rules! unit {
    ($name:ident($inner:ty), $kind:literal, $least:literal..=$most:literal, $what:literal) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
        pub struct $name(pub(crate) $inner);

        impl $name {
            const LIMITS: Limits = Limits {
                what: $what,
                least: $least,
                most: $most,
                whole: matches!($kind.as_bytes(), b"integer"),
            };

            pub fn get(self) -> $inner {
                self.0
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                source.deserialize_f64(Self::LIMITS).map(|number| Self(number as $inner))
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                write_number(self.0, sink)
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn inline_schema() -> bool {
                true
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": $kind, "minimum": $least, "maximum": $most })
            }
        }
    };
}

/// Writes `50` for 50.0, and `0.1` for the `f32` nearest to it.
fn write_number<S: Serializer>(number: impl ToString, sink: S) -> Result<S::Ok, S::Error> {
    let shortest: f64 = number.to_string().parse().map_err(serde::ser::Error::custom)?;
    if shortest.fract() == 0.0 {
        sink.serialize_i64(shortest as i64)
    } else {
        sink.serialize_f64(shortest)
    }
}

unit!(Seconds(f32), "number", 0.0..=3600.0, "a time in seconds");
unit!(Pixels(f32), "number", 0.0..=10000.0, "a distance in pixels");
unit!(Radius(f32), "number", 2.0..=100.0, "a radius in pixels");
unit!(Speed(f32), "number", 0.0..=20000.0, "a speed in pixels a second");
unit!(Degrees(f32), "number", 0.0..=3600.0, "an angle in degrees");
unit!(Turn(f32), "number", -3600.0..=3600.0, "an angle in degrees");
unit!(Offset(f32), "number", -400.0..=400.0, "an offset in pixels");
unit!(Percent(f32), "number", 0.0..=10000.0, "a percentage");
unit!(Share(f32), "number", 0.0..=100.0, "a percentage");
unit!(Quantity(f32), "number", 0.0..=1000000.0, "a number");
unit!(Positive(f32), "number", 0.01..=1000000.0, "a number");
unit!(Signed(f32), "number", -100000.0..=100000.0, "a number");
unit!(Bound(f32), "number", -1000000.0..=1000000.0, "a number");
unit!(Points(f32), "number", 0.0..=1000.0, "a number of threat points");
unit!(Count(u32), "integer", 0.0..=1000000.0, "a whole number");
unit!(Headcount(u32), "integer", 0.0..=500.0, "a number of bodies");
unit!(Tiles(u32), "integer", 32.0..=256.0, "a number of tiles");
unit!(Span(u32), "integer", 11.0..=63.0, "a number of tiles");
unit!(Several(u32), "integer", 0.0..=16.0, "a whole number");
unit!(Few(u32), "integer", 1.0..=100.0, "a whole number");

impl Seconds {
    pub fn ticks(self) -> Ticks {
        Ticks::from_seconds(self.0)
    }
}

impl Degrees {
    pub fn radians(self) -> f32 {
        self.get() * (std::f32::consts::PI / 180.0)
    }
}

impl Turn {
    pub fn radians(self) -> f32 {
        self.get().to_radians()
    }
}

impl Percent {
    pub fn of(self, whole: f32) -> f32 {
        whole * self.get() / 100.0
    }
}

impl Share {
    pub fn of(self, whole: f32) -> f32 {
        whole * self.get() / 100.0
    }
}

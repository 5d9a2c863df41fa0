//! Every public item of release 2.0. If this file stops compiling, programs have broken.
#![allow(
    dead_code,
    clippy::extra_unused_lifetimes,
    clippy::needless_lifetimes,
    reason = "only the types matter"
)]

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use ten_rounds::*;

include!("../../released/2.0/api.rs");

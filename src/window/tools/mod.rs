//! Uses of the real window other than play.

pub mod benchmark;
pub mod gallery;

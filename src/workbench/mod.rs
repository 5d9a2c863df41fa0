//! The designer's tools: batches of bot runs, what they say about the targets, and what to change.

mod builds;
mod campaigns;
mod cards;
mod charts;
pub mod compare;
mod deaths;
mod examples;
mod html;
mod lab;
mod ledgers;
mod measures;
mod oddities;
pub mod reference;
pub mod report;
mod restarts;
pub mod sheet;
pub mod spreadsheet;
mod study;
mod sweep;
mod table;
mod targets;
mod tree;
pub mod tune;

pub use cards::Worth;
pub use cards::pairs::NOTE as PAIRS_NOTE;
pub use lab::{CHECK_RUNS, CHECK_SEED, Cohort, Lab, Progress};
pub use study::Study;
pub use sweep::Sweep;
pub use table::Table;
pub use targets::{Judgement, Strictness, judge};

/// A file of a report: its path within the report's folder, and its contents.
pub type OutputFile = (String, Vec<u8>);

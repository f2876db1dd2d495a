//! Everything that needs no cluster: verdicts, roll-ups, input files and generated files.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/invariants.rs"]
mod invariants;
#[path = "../support/recording.rs"]
mod recording;

mod helpers;
mod snapshots;

mod authoring;
mod availability;
mod causes;
mod cel;
mod compatibility;
mod departures;
mod fuzz;
mod generated;
mod input;
mod inventories;
mod layout;
mod library;
mod recordings;
mod reference;
mod rollup;
mod selecting;
mod verdicts;

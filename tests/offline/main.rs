//! Everything that needs no cluster: verdicts, roll-ups, input files and generated files.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../support/invariants.rs"]
mod invariants;

mod helpers;

mod cel;
mod compatibility;
mod fuzz;
mod generated;
mod input;
mod layout;
mod library;
mod reference;
mod rollup;
mod verdicts;

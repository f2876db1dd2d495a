//! An installation of each earlier release can be upgraded. The files in tests/data/release-* are
//! never edited.

mod chart;
#[allow(dead_code, reason = "the offline tests use the rest")]
#[path = "../offline/compatibility/released.rs"]
mod released;
mod upgrade;

//! An installation of release 0.1.0 can be upgraded. A later release may add to what it offered,
//! so a failure here is mended in the product, never in these tests or in tests/data/release-0.1.0.

mod chart;
#[path = "../offline/compatibility/released.rs"]
mod released;
mod upgrade;

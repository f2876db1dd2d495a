//! What release 0.1.0 offered still holds. A later release may add to it, so a failure here is
//! mended in the product, never in these tests or in tests/data/release-0.1.0.

mod commands;
mod evaluator;
mod released;
mod schemas;
mod types;
mod values;

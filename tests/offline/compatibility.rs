//! What earlier releases stored still opens, and what their docs showed still works. The files in
//! tests/data/release-* are never edited: a change that users must follow is in CHANGELOG.md.

mod commands;
mod evaluator;
mod released;
mod schemas;
mod types;
mod values;

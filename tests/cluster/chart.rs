//! The chart and deploy/: what they render, and the operator as their Pods would run it.

mod installs;
mod permissions;
mod values;

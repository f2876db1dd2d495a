//! `--wake-flux`. Flux does not watch aggregates, so when one fails or recovers this asks the
//! Kustomization or HelmRelease that applied it to run, and records the cause on that object.

mod allowance;
mod change;
mod owner;
#[cfg(test)]
mod tests;
mod waker;

pub use self::{
    change::{Change, News, Step},
    owner::{Owner, OwnerKey, REQUESTED_AT},
    waker::{Permit, Waker},
};

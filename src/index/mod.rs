//! Events in, dirty aggregates out. It is synchronous, does no I/O, runs no rule, and is told the time.
//!
//! Each entry of an *aggregate* has *parts*: a changing set of *selections*, which is *derived* from
//! the cluster's kinds, from inventories, and from the witnesses that its members' verdicts rest on.
//! A selection holds the key and verdict of each *member*, never the object. Each
//! hangs off a *source*, a watch that it shares with others. A *load* is a consistent LIST that fills
//! selections: all of a source's when it relists, or some when they are *seeded*. Each object is
//! *routed* to the selections that want it, which then wait for its verdict.
//!
//! A member that is not Current may have a *lead* to its cause: in a *census* of workloads'
//! dependents, or among the *suspects* that it lists and owns.

mod aggregate;
mod branches;
mod causes;
mod censuses;
mod departures;
mod derive;
mod discovery;
mod expansion;
mod facts;
mod filing;
mod gate;
mod held;
mod inventories;
mod keys;
mod kinds;
mod lag;
mod leads;
mod lifecycle;
mod loads;
mod matcher;
mod member_map;
mod members;
mod memory;
mod overload;
mod parts;
mod progress;
mod quota;
mod rechecks;
mod role;
mod route;
mod rules;
mod scopes;
mod search;
mod selection;
mod settings;
mod source;
mod state;
mod subscribers;
mod suspects;
mod sync;
mod table;
mod verdicts;
mod view;
mod witnesses;

#[cfg(test)]
pub use self::keys::LoadId;
pub use self::{
    branches::Branch,
    gate::{Claim, Proof, Unproven},
    keys::{MemberKey, SelectionId, SourceId, split_key},
    leads::Trail,
    loads::Seed,
    members::{Selected, Totals},
    memory::Memory,
    parts::Gap,
    role::Role,
    route::Route,
    selection::Selection,
    settings::{Audience, Limits},
    source::{SeedGroup, Shape, Source, SourceKey},
    state::Index,
    sync::SyncState,
    verdicts::Reading,
    view::{AggregateView, Entries, EntryView, PartView},
};

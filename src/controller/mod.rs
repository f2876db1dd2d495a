//! The tasks that join the cluster to the index, the judging and the roll-up.
//!
//! All run on one thread and share one [`State`], which none holds across an await. Watches
//! change it and wake the leader's loop, which runs the queued work in fair turns and starts
//! watches, seeds and writes. Losing the Lease drops them all.

mod admission;
mod aggregates;
mod children;
mod discovery;
mod events;
mod flux;
mod inquiry;
mod labels;
mod leader;
mod namespaces;
mod operator;
mod outbox;
mod planner;
mod planning;
mod queue;
mod relist;
mod review;
mod rules;
mod schedule;
mod seeds;
mod settings;
mod state;
mod stats;
mod survey;
mod tracked;
mod trouble;
mod waking;
mod write;
mod writer;

pub use self::{
    inquiry::Inquiry,
    operator::Operator,
    settings::Settings,
    state::{Exported, State},
    survey::Survey,
};

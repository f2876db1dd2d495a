//! Shares out the processor and the API server, so that no tenant can make another wait long.

mod round_robin;
mod slots;
mod work_queue;

pub use round_robin::RoundRobin;
pub use slots::{SlotId, Slots};
pub use work_queue::WorkQueue;

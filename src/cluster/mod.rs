//! API I/O: requests with deadlines, discovery, list-watch and the Lease. It knows no health.

mod all_kinds;
mod client;
mod discovery;
mod follow;
mod fresh;
mod http2;
mod lease;
mod list;
mod page;
mod pool;
mod recent;
mod retry;
mod schemas;
mod status;
mod watch;

pub use all_kinds::DiscoveryTags;
pub use client::{Client, Error, WRITE_TIMEOUT};
pub use discovery::{LOOK_EVERY, Resource};
pub use follow::{Signal, Trouble, Watch, follow};
pub use lease::{Election, Leadership};
pub use list::Query;
pub use retry::{Backoff, DISBELIEF, Retry};
pub use status::ManagedMetadata;

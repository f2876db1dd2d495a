//! API I/O: requests with deadlines, discovery, list-watch and the Lease. It knows no health.

mod all_kinds;
mod client;
mod discovery;
mod error;
mod follow;
mod fresh;
mod http2;
mod lease;
mod list;
mod pacer;
mod page;
mod pool;
mod recent;
mod resource;
mod retry;
mod schemas;
mod status;
mod time_slice;
mod watch;

pub use self::{
    all_kinds::DiscoveryTags,
    client::{Client, WRITE_TIMEOUT},
    error::Error,
    follow::{Signal, Trouble, Watch, follow},
    lease::{Election, Leadership},
    list::Query,
    recent::LOOK_EVERY,
    resource::Resource,
    retry::{Backoff, DISBELIEF, Retry},
    status::ManagedMetadata,
    time_slice::TIME_SLICE,
};

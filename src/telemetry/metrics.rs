//! A scrape. Gauges are read from the state each time, so a series cannot outlive its aggregate
//! and none is stored.

use jiff::Timestamp;

use super::{exposition::Exposition, series::Snapshot};
use crate::{
    controller::{Operator, State},
    index::SyncState,
};

/// The text of this moment, in parts that are written as they are sent.
pub fn render(operator: &Operator) -> impl Iterator<Item = String> + use<> {
    let mut out = Exposition::default();
    let _ = prometheus::TextEncoder.encode_utf8(&operator.stats.registry.gather(), &mut out.text);
    out.gauge("status_aggregator_build_info", "The running version.");
    out.sample(&[("version", env!("CARGO_PKG_VERSION"))], 1);
    let snapshot = operator.inspect(|state| {
        own(&mut out, state);
        Snapshot::of(state, &operator.settings.metric_labels)
    });
    let lease = operator.settings.lease.as_ref().map_or("", |(_, name)| name);
    out.gauge(
        "status_aggregator_leader",
        "1 while this process writes statuses and exports their series.",
    );
    out.sample(&[("lease", lease)], u8::from(snapshot.is_some()));
    [out.text].into_iter().chain(snapshot.into_iter().flat_map(Snapshot::into_parts))
}

fn own(out: &mut Exposition, state: &State) {
    let name = |sync: &SyncState| match sync {
        SyncState::Synced => "Live",
        SyncState::Syncing { .. } => "Syncing",
        SyncState::Stale { .. } => "Blind",
        SyncState::KindNotFound(_) => "KindNotFound",
        SyncState::Forbidden(_) => "Forbidden",
    };
    out.gauge("status_aggregator_watches", "Watches by state.");
    for wanted in ["Live", "Syncing", "Blind", "KindNotFound", "Forbidden"] {
        out.sample(
            &[("state", wanted)],
            state.sync_states().filter(|sync| name(sync) == wanted).count(),
        );
    }
    let blind_for = |sync: &SyncState| match sync {
        SyncState::Stale { since, .. } => Timestamp::now().duration_since(since.0).as_secs_f64(),
        _ => 0.0,
    };
    out.gauge(
        "status_aggregator_blind_seconds",
        "How long the longest-blind watch has been blind.",
    );
    out.sample(&[], state.sync_states().map(blind_for).fold(0.0, f64::max));
    out.gauge(
        "status_aggregator_aggregates_synced",
        "1 while every watch of the aggregates is up to date.",
    );
    out.sample(&[], u8::from(state.has_synced_aggregates()));
    out.gauge("status_aggregator_queue_depth", "Aggregates that wait for a status write.");
    out.sample(&[], state.queue_depth());
    out.gauge("status_aggregator_aggregates", "Aggregates that this process serves.");
    out.sample(&[], state.aggregates().len());
    out.gauge("status_aggregator_members", "Members of all their entries.");
    out.sample(&[], state.member_count());
}

//! A scrape. Gauges are read from the state each time, so a series cannot outlive its aggregate
//! and none is stored.

use jiff::Timestamp;

use super::{exposition::Exposition, series::Snapshot};
use crate::{
    engine::SyncState,
    operator::{leader::Leader, process::Operator},
};

/// The text of this moment, in parts that are written as they are sent.
pub fn render(operator: &Operator) -> impl Iterator<Item = String> + use<> {
    let counters =
        prometheus::TextEncoder.encode_to_string(&operator.shared().stats.registry.gather());
    let mut out = Exposition::new(counters.unwrap_or_default(), "");
    out.gauge("status_aggregator_build_info", "The running version.");
    out.sample(&[("version", env!("CARGO_PKG_VERSION"))], 1);
    let snapshot = operator.leader().map(|leader| {
        own(&mut out, &leader);
        Snapshot::of(&leader)
    });
    let lease = operator.shared().settings.lease.as_ref().map_or("", |lease| &lease.name);
    let help = "1 while this process writes statuses and exports their series.";
    out.gauge("status_aggregator_leader", help);
    out.sample(&[("lease", lease)], u8::from(snapshot.is_some()));
    [out.into_text()].into_iter().chain(snapshot.into_iter().flat_map(Snapshot::into_parts))
}

fn own(out: &mut Exposition, leader: &Leader) {
    let (engine, statuses, own) =
        (leader.runtime().engine(), leader.statuses(), leader.aggregate_syncs());
    let children = engine.informers().iter().map(|(_, informer)| informer.sync());
    let others = [engine.rules_sync()].into_iter().chain(engine.informers().discovery().trouble());
    let states = Vec::from_iter(children.chain(&own).chain(others));
    let name = |sync: &SyncState| match sync {
        SyncState::Synced => "Live",
        SyncState::Syncing { .. } => "Syncing",
        SyncState::Stale { .. } => "Blind",
        SyncState::KindNotFound { .. } => "KindNotFound",
        SyncState::Forbidden(_) => "Forbidden",
    };
    out.gauge("status_aggregator_watches", "Watches by state.");
    for wanted in ["Live", "Syncing", "Blind", "KindNotFound", "Forbidden"] {
        let count = states.iter().filter(|sync| name(sync) == wanted).count();
        out.sample(&[("state", wanted)], count);
    }
    let blind_for = |sync: &SyncState| match sync {
        SyncState::Stale { since, .. } => Timestamp::now().duration_since(since.0).as_secs_f64(),
        _ => 0.0,
    };
    let help = "How long the longest-blind watch has been blind.";
    out.gauge("status_aggregator_blind_seconds", help);
    out.sample(&[], states.iter().copied().map(blind_for).fold(0.0, f64::max));
    let help = "1 while every watch of the aggregates is up to date.";
    out.gauge("status_aggregator_aggregates_synced", help);
    out.sample(&[], u8::from(own.iter().all(|sync| *sync == SyncState::Synced)));
    out.gauge("status_aggregator_queue_depth", "Aggregates that wait for a status write.");
    out.sample(&[], statuses.queue_depth());
    out.gauge("status_aggregator_aggregates", "Aggregates that this process serves.");
    out.sample(&[], statuses.exported().len());
    out.gauge("status_aggregator_members", "Members of all their entries.");
    out.sample(&[], engine.member_count());
}

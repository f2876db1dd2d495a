//! What lies under a member, for a command to show. Only an engine that `shows_parts` finds any.

use std::rc::Rc;

use crate::{
    api::Member,
    catalog::{Catalog, Kind},
    health::Type,
};

/// How many kinds of an owner's own project are searched for what it owns.
const RELATED_KINDS: usize = 60;
const POD: (&str, &str) = ("", "Pod");
const REPLICA_SET: (&str, &str) = ("apps", "ReplicaSet");
const JOB: (&str, &str) = ("batch", "Job");
/// What any operator may own.
const WORKLOADS: [(&str, &str); 8] = [
    ("apps", "Deployment"),
    ("apps", "StatefulSet"),
    ("apps", "DaemonSet"),
    REPLICA_SET,
    JOB,
    ("", "PersistentVolumeClaim"),
    ("", "Service"),
    POD,
];

/// A resource, with all that it lists and owns.
pub struct Branch {
    pub member: Member,
    /// Current ones too. One that is both listed and owned comes twice.
    pub parts: Vec<Rc<Branch>>,
    /// Says what could not be read.
    pub notes: Vec<String>,
}

/// The kinds that a resource may own, whatever its rule says. Listing every kind would take minutes
/// where Crossplane runs, so a custom kind gets the workloads and its own project's.
pub fn likely_parts<'a>(owner: &Type, catalog: &'a Catalog) -> Vec<&'a Kind> {
    let known: &[_] = match owner.kind() {
        _ if !owner.is_built_in() => &WORKLOADS,
        "Deployment" => &[REPLICA_SET],
        "CronJob" => &[JOB],
        "ReplicaSet" | "StatefulSet" | "DaemonSet" | "Job" | "ReplicationController" => &[POD],
        _ => &[],
    };
    let is_related = |kind: &&Kind| {
        let prefix = kind.preferred().group().strip_suffix(owner.group());
        !owner.is_built_in()
            && prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
    };
    let related = catalog.kinds().filter(is_related).take(RELATED_KINDS);
    known.iter().filter_map(|name| catalog.get(*name)).chain(related).collect()
}

//! Follows the Namespaces, for `--metric-labels`.

use std::rc::Rc;

use super::{
    leader::Leader,
    relist::{Change, Relist},
    trouble::Reporter,
};
use crate::cluster::{self, Query, Signal, Watch};

pub async fn watch(leader: Rc<Leader>) {
    let timeout = leader.operator.settings.watch_timeout;
    let watch = Watch {
        api_version: "v1",
        kind: "Namespace",
        query: Query::default(),
        reads_schema: false,
        timeout,
        tenant: "--metric-labels",
    };
    let mut reporter = Reporter::new(watch.api_version, watch.kind);
    let mut relist = Relist::new(|namespace| Box::<str>::from(namespace.name()));
    reporter.is_optional = !leader.operator.settings.namespaces.is_empty();
    let sink = async |signal: Signal<'_>| {
        reporter.news(&signal, leader.operator.now());
        let labels = &mut leader.state.borrow_mut().metric_labels;
        let known = || labels.namespaces.keys().map(|name| (name.clone(), 0)).collect();
        for change in relist.changes(&signal, known) {
            match change {
                Change::Listed { key, object, .. } | Change::Changed { key, object } => {
                    labels.namespaces.insert(key, labels.read(object));
                }
                Change::Gone { key, .. } => _ = labels.namespaces.remove(&key),
            }
        }
        labels.has_answer |= matches!(signal, Signal::ListEnded(_) | Signal::Trouble(_));
    };
    match cluster::follow(&leader.operator.client, &watch, sink).await {}
}

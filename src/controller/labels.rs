//! `--metric-labels`: those labels of each aggregate, and of each Namespace.

use std::{collections::HashMap, rc::Rc};

use super::{leader::Leader, trouble::Reporter};
use crate::{
    cluster::{self, Query, Signal, Watch},
    object::Object,
};

/// One object's value for each key. Empty if it has none of them.
pub type Labels = Box<[Option<Rc<str>>]>;

pub struct MetricLabels {
    keys: Vec<String>,
    /// Nothing until they have been listed, or that has failed. A series that lacked its team for
    /// a moment would send an alert to the wrong one.
    namespaces: Option<HashMap<Box<str>, Labels>>,
}

impl MetricLabels {
    pub fn new(keys: Vec<String>) -> Self {
        Self { keys, namespaces: None }
    }

    pub fn read(&self, object: &Object<'_>) -> Labels {
        let values =
            self.keys.iter().map(|key| object.label(key).filter(|value| !value.is_empty()));
        if values.clone().all(|value| value.is_none()) {
            return Labels::default();
        }
        values.map(|value| value.map(Rc::from)).collect()
    }

    pub fn merged(&self, own: &Labels, namespace: &str) -> Option<Vec<Option<Rc<str>>>> {
        let places = [Some(own), self.namespaces.as_ref()?.get(namespace)];
        let value =
            |at| places.iter().flatten().find_map(|labels| labels.get(at).cloned().flatten());
        Some((0..self.keys.len()).map(value).collect())
    }
}

pub async fn watch_namespaces(leader: Rc<Leader>) {
    let timeout = leader.operator.settings.watch_timeout;
    let watch = Watch {
        api_version: "v1",
        kind: "Namespace",
        query: Query::default(),
        reads_schema: false,
        timeout,
        tenant: "--metric-labels",
    };
    let (mut reporter, mut listed) = (Reporter::new(watch.api_version, watch.kind), HashMap::new());
    reporter.is_optional = !leader.operator.settings.namespaces.is_empty();
    let sink = async |signal: Signal<'_>| {
        reporter.news(&signal, leader.operator.now());
        let labels = &mut leader.state.borrow_mut().metric_labels;
        match signal {
            Signal::Listing(_) => listed.clear(),
            Signal::Item(object) => _ = listed.insert(object.name().into(), labels.read(object)),
            Signal::ListEnded(_) => labels.namespaces = Some(std::mem::take(&mut listed)),
            Signal::Event { object, deleted } => {
                let own = labels.read(object);
                let namespaces = labels.namespaces.get_or_insert_default();
                namespaces.remove(&*object.name());
                namespaces.extend((!deleted).then(|| (object.name().into(), own)));
            }
            Signal::Trouble(_) => _ = labels.namespaces.get_or_insert_default(),
            Signal::Synced | Signal::Interrupted => {}
        }
    };
    match cluster::follow(&leader.operator.client, &watch, sink).await {}
}

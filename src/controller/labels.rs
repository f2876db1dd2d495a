//! `--metric-labels`: those labels of each aggregate, and of each Namespace.

use std::{collections::HashMap, rc::Rc};

use crate::object::Object;

/// One object's value for each key. Empty if it has none of them.
pub type Labels = Box<[Option<Rc<str>>]>;

pub struct MetricLabels {
    keys: Vec<String>,
    pub namespaces: HashMap<Box<str>, Labels>,
    /// Whether the Namespaces have been listed, or that has failed. A series that lacked its team
    /// for a moment would send an alert to the wrong one.
    pub has_answer: bool,
}

impl MetricLabels {
    pub fn new(keys: Vec<String>) -> Self {
        Self { keys, namespaces: HashMap::new(), has_answer: false }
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
        let places = [Some(own), self.namespaces.get(namespace)];
        let value =
            |at| places.iter().flatten().find_map(|labels| labels.get(at).cloned().flatten());
        self.has_answer.then(|| (0..self.keys.len()).map(value).collect())
    }
}

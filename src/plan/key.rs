//! What an aggregate is known by.

use std::{fmt, rc::Rc};

use crate::{api::AggregateKind, text};

/// Who shares work fairly with the others: a namespace, or all ClusterStatusAggregates as `""`.
pub type Tenant = Rc<str>;

/// Which aggregate. The namespace is empty for the cluster kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct AggregateKey {
    pub kind: AggregateKind,
    pub namespace: Rc<str>,
    pub name: Rc<str>,
}

impl AggregateKey {
    pub fn new(kind: AggregateKind, namespace: &str, name: &str) -> Self {
        let namespace = if kind == AggregateKind::Cluster { "" } else { namespace };
        Self { kind, namespace: namespace.into(), name: name.into() }
    }

    pub fn tenant(&self) -> &Tenant {
        &self.namespace
    }
}

impl fmt::Display for AggregateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::object(self.kind.name(), &self.namespace, &self.name))
    }
}

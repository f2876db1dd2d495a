//! What an aggregate is known by.

use std::rc::Rc;

use derive_more::{Deref, Display};

use crate::{api::AggregateKind, text};

/// Who shares work fairly with the others: a namespace, or all ClusterStatusAggregates as `""`.
pub type Tenant = Rc<str>;

/// Which aggregate. Each of its selections has a clone, so a clone is one pointer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deref, Display)]
#[deref(forward)]
#[display("{}", text::object(_0.kind.name(), &_0.namespace, &_0.name))]
pub struct AggregateKey(Rc<Identity>);

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Identity {
    pub kind: AggregateKind,
    /// Empty for the cluster kind.
    pub namespace: Rc<str>,
    pub name: Box<str>,
}

impl AggregateKey {
    pub fn new(kind: AggregateKind, namespace: &str, name: &str) -> Self {
        let namespace = if kind == AggregateKind::Cluster { "" } else { namespace };
        Self(Identity { kind, namespace: namespace.into(), name: name.into() }.into())
    }

    pub fn tenant(&self) -> &Tenant {
        &self.namespace
    }
}

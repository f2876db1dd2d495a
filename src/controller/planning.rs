//! The specs that have no plan yet, and what all plans share.

use std::collections::BTreeMap;

use super::admission::{Admission, Admitted, Size};
use crate::{
    api::v1alpha1::StatusAggregateSpec,
    fair::RoundRobin,
    health::RuleCache,
    plan::{AggregateKey, Tenant},
};

#[derive(Default)]
pub struct Planning {
    pub(super) cache: RuleCache,
    pub(super) admission: Admission,
    /// The specs whose rules wait to be compiled, and the order in which they will be.
    pub(super) waiting: BTreeMap<AggregateKey, (StatusAggregateSpec, Admitted)>,
    pub(super) turns: RoundRobin<Tenant, AggregateKey>,
    /// Those that their namespace had no room for. They are not kept, but read again.
    pub(super) refused: BTreeMap<AggregateKey, Size>,
}

impl Planning {
    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Tells whether a spec was waiting.
    pub fn forget(&mut self, key: &AggregateKey) -> bool {
        self.refused.remove(key);
        self.waiting.remove(key).is_some()
    }
}

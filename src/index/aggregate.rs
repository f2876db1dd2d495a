//! One aggregate as the index knows it.

use std::{collections::BTreeSet, rc::Rc};

use jiff::Timestamp;

use super::{
    gate::{Gate, GateEvent},
    keys::{SelectionId, SourceId},
    memory::Memory,
    parts::Parts,
    quota::{Overload, Quota},
};
use crate::{
    meter::Charge,
    plan::{Plan, Refusal},
};

pub(super) enum Spec {
    /// Its rules have waited to be compiled since this time.
    Compiling(Timestamp),
    Refused(Refusal),
    Planned(Plan),
}

pub(super) struct Aggregate {
    pub generation: i64,
    pub spec: Spec,
    pub entries: Vec<Parts>,
    pub memory: Memory,
    pub gate: Gate,
    /// Whether it depends on several watches or LISTs, which may show different moments.
    pub is_read_in_parts: bool,
    /// Whether two of those are of one kind.
    pub splits_a_kind: bool,
    /// The last generation's sources, which stay open until it is known which this one needs.
    pub inherited: BTreeSet<SourceId>,
    /// When an entry last went from unmet to met.
    pub recovered_at: Option<Timestamp>,
    /// When the members that it shares with many others will have held still for long enough.
    pub calm_at: Option<Timestamp>,
    /// Since when every version of every member has been seen and judged.
    pub watched_since: Timestamp,
    /// What stands for the last verdict of a member that has had none.
    pub presumes_current: bool,
    pub quota: Rc<Quota>,
    pub entries_weight: Charge,
    pub overload: Option<Box<Overload>>,
    /// Whether it is being filled again after an overload.
    pub is_on_trial: bool,
}

impl Aggregate {
    /// Those that its verdict rests on.
    pub fn selection_ids(&self) -> impl Iterator<Item = SelectionId> {
        self.entries.iter().flat_map(Parts::all_ids)
    }

    /// The informative ones too.
    pub fn all_selection_ids(&self) -> impl Iterator<Item = SelectionId> {
        let informants = self.entries.iter().flat_map(|parts| &parts.informants);
        self.selection_ids().chain(informants.copied())
    }

    pub fn step_gate(&mut self, event: GateEvent) {
        self.gate = self.gate.step(event);
    }

    /// Otherwise its selections, if it has any, are left over from the last generation.
    pub fn is_planned(&self) -> bool {
        matches!(self.spec, Spec::Planned(_))
    }
}

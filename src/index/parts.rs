//! An entry's changing set of selections.

use std::rc::Rc;

use super::keys::SelectionId;
use crate::{
    api::{Reason, Status, v1alpha1::Member},
    health::{Finding, Type},
    plan::{Entry, Refusal},
};

pub(super) struct Parts {
    pub entry: Rc<Entry>,
    pub ids: Vec<SelectionId>,
    /// The selection of its namespace selector.
    pub namespaces: Option<SelectionId>,
    /// What it says besides its members' verdicts. Most entries say nothing.
    pub verdicts: Option<Box<Verdicts>>,
    /// Whether something that its selections follow from has changed since they were derived.
    pub is_stale: bool,
    /// Whether it has once had an answer for every selection.
    pub is_filled: bool,
    /// The selections that only look for causes, and whether they have news.
    pub informants: Vec<SelectionId>,
    pub are_causes_stale: bool,
}

impl Parts {
    pub fn new(entry: &Rc<Entry>) -> Self {
        let (ids, namespaces, verdicts, is_filled, informants, are_causes_stale) =
            Default::default();
        Self {
            entry: entry.clone(),
            ids,
            namespaces,
            verdicts,
            is_stale: true,
            is_filled,
            informants,
            are_causes_stale,
        }
    }

    pub fn all_ids(&self) -> impl Iterator<Item = SelectionId> {
        self.ids.iter().copied().chain(self.namespaces)
    }

    pub fn is_absent(&self) -> bool {
        self.verdicts.as_ref().is_some_and(|verdicts| verdicts.is_absent)
    }

    pub fn has_gaps(&self) -> bool {
        self.verdicts.as_ref().is_some_and(|v| !v.gaps.is_empty() || v.refusal.is_some())
    }
}

/// What an entry says besides its members' verdicts.
#[derive(Default)]
pub(super) struct Verdicts {
    pub refusal: Option<Refusal>,
    /// The worst first.
    pub gaps: Vec<Gap>,
    /// Whether it is met because its optional kinds are not installed.
    pub is_absent: bool,
}

/// Something that keeps an entry from knowing all of its members. No quorum excuses it.
pub struct Gap {
    pub reason: Reason,
    pub member: Member,
    /// How many it stands for.
    pub weight: i32,
}

impl Verdicts {
    pub fn is_empty(&self) -> bool {
        self.refusal.is_none() && self.gaps.is_empty() && !self.is_absent
    }
}

impl Gap {
    pub(super) fn new(
        entry: &Entry,
        reason: Reason,
        type_: &Type,
        key: (&str, &str),
        message: String,
    ) -> Self {
        let (status, word) = match reason {
            Reason::ResourcesNotFound => (Status::NotFound, "NotFound".into()),
            Reason::KindNotFound => (Status::NotFound, reason.to_string()),
            _ => (reason.phase().into(), reason.to_string()),
        };
        let member = Finding::new(status, word, message).by(entry.path().into()).member(type_, key);
        Self { reason, member, weight: 1 }
    }
}

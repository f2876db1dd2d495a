//! What the metrics say of a status, beyond its outline.

use std::rc::Rc;

use crate::api::{Availability, Member, Reason};

#[derive(Clone, Debug)]
pub struct Headline {
    pub availability: Availability,
    /// Nothing while it is Ready and Available, and not degraded.
    pub culprit: Option<Rc<Culprit>>,
}

/// The one member to blame, which is blank if the trouble is the aggregate's own.
#[derive(Debug, Default)]
pub struct Culprit {
    pub kind: String,
    pub namespace: String,
    pub name: String,
    pub reason: String,
}

impl Headline {
    /// `members` are those in the way, worst first.
    pub(super) fn new<'a>(
        availability: Availability,
        reason: Reason,
        members: impl Iterator<Item = &'a Member>,
    ) -> Self {
        let blamed = members.min_by_key(|member| {
            (member.status, !member.cause.as_ref().is_some_and(|cause| cause.is_fault()))
        });
        let is_well = (availability, reason) == (Availability::Available, Reason::ResourcesReady)
            && blamed.is_none();
        let culprit = || match blamed {
            Some(member) => Culprit {
                kind: member.kind.clone(),
                namespace: member.namespace.clone(),
                name: member.name.clone(),
                reason: member.deepest_reason(),
            },
            None => Culprit { reason: reason.to_string(), ..Culprit::default() },
        };
        Self { availability, culprit: (!is_well).then(|| culprit().into()) }
    }
}

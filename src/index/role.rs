//! What a selection is for.

use crate::health::Witness;

/// What an entry does with the objects of a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// They are judged and counted.
    Members,
    /// Their inventories list the members.
    Owners,
    /// They are what a namespace selector selects.
    Namespaces,
    /// Some members' verdicts rest on them.
    Witness(Witness),
    /// They may explain a member's verdict. Nothing waits for them.
    Cause,
}

impl Role {
    pub(super) fn is_witness(self) -> bool {
        matches!(self, Self::Witness(_))
    }

    /// Whether its objects are held only for what they say about others.
    pub(super) fn is_auxiliary(self) -> bool {
        matches!(self, Self::Witness(_) | Self::Cause)
    }
}

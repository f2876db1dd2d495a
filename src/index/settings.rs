//! What an index is told at its start.

use jiff::SignedDuration;

use crate::api::limits;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Members of one entry.
    pub members: usize,
    /// See [`limits::QUOTA`].
    pub quota: usize,
    /// What has been syncing for this long is stale, whatever it waits for.
    pub patience: SignedDuration,
    /// How long a workload is not Current before a watch is opened for its cause. Other kinds
    /// need costlier watches, and wait three times as long.
    pub cause_delay: SignedDuration,
    /// How many watches one kind may have, each for one namespace or name, before a wider one
    /// takes over. With none, every watch is as wide as it can be.
    pub narrow_watches: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            members: limits::MEMBERS,
            quota: limits::QUOTA,
            patience: SignedDuration::MAX,
            cause_delay: SignedDuration::ZERO,
            narrow_watches: 0,
        }
    }
}

/// Whose credentials read the cluster, and who reads the result.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Operator,
    /// A command's user, who may have rights in one namespace only, and is shown every member.
    Caller,
}

impl Audience {
    /// As the subject of a sentence.
    pub fn name(self) -> &'static str {
        if self == Self::Caller { "you" } else { "the operator" }
    }

    /// How many members that are not Current are named.
    pub fn shown(self) -> usize {
        if self == Self::Caller { usize::MAX } else { limits::NOT_READY }
    }
}

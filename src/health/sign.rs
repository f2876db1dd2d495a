//! Whether a resource serves, which can differ from whether it is Current.

use crate::api::Status;

/// What one reading of a resource shows. Whether that is an outage also depends on its past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Serves,
    /// It serves, and something about it needs attention.
    Impaired,
    /// It is a workload that wants Pods.
    Pods(PodCounts),
    /// Nothing is asked of it, as when it is scaled to zero, or is work that runs to an end.
    Idle,
    /// It is working on a change, so it is as it was.
    Changing,
    Stopped,
    /// The same where that is normal for one that has never served, as for a Service with no endpoints.
    Unused,
    /// It is work that runs to an end, or a bare Pod, and it has failed.
    Failed,
    /// It is a Pod that is not ready. A replica is one of several that a controller keeps running.
    Unready {
        is_replica: bool,
    },
    /// It has been deleted. A required one is named, listed or under `onDelete: NotFound`.
    Deleted {
        is_required: bool,
    },
    /// These two need no past, as a nested aggregate has its own.
    Down,
    NotYet,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PodCounts {
    /// Those that are ready, and in no crash loop.
    pub ready: u16,
    pub wanted: u16,
    /// Its own minimum.
    pub needed: u16,
    /// Whether they have yet to show that they stay up.
    pub are_new: bool,
    /// How many others show that they have been ready.
    pub lost: u16,
}

/// What a member counts as in its aggregate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    Up,
    Degraded,
    Down,
    /// It has never served.
    NotYet,
    /// The same, and it is failing.
    Stuck,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Serving {
    pub sign: Sign,
    /// Whether it shows that it once served. In a member's verdict, whether that is known at all.
    pub has_served: bool,
    /// What the annotation `status-aggregator.io/critical` says.
    pub is_critical: Option<bool>,
    /// Whether objects that it rests on have yet to be read, and may make it worse.
    pub is_provisional: bool,
    /// Only an aggregate, which knows its member's past, sets this.
    pub standing: Standing,
}

impl Serving {
    pub fn with(self, sign: Sign) -> Self {
        Self { sign, ..self }
    }

    /// Whether it does some of its work, as far as this reading tells.
    pub fn serves(self) -> bool {
        match self.sign {
            Sign::Serves | Sign::Impaired | Sign::Idle | Sign::Unused => true,
            Sign::Pods(pods) => pods.ready > 0,
            Sign::Changing => self.has_served,
            _ => false,
        }
    }
}

impl From<Sign> for Serving {
    fn from(sign: Sign) -> Self {
        let standing = Standing::Up;
        Self { sign, has_served: false, is_critical: None, is_provisional: false, standing }
    }
}

impl From<Status> for Sign {
    fn from(status: Status) -> Self {
        match status {
            Status::Current => Self::Serves,
            Status::Unknown => Self::Unknown,
            Status::NotFound => Self::Deleted { is_required: false },
            Status::Terminating => Self::Changing,
            Status::InProgress | Status::Failed => Self::Stopped,
        }
    }
}

/// A count of Pods in the room that a member has for it.
pub fn few(count: impl TryInto<u16> + Default + PartialOrd) -> u16 {
    let is_positive = count > Default::default();
    count.try_into().unwrap_or(if is_positive { u16::MAX } else { 0 })
}

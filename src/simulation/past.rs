//! Which of an aggregate's members the operator must know to have served, and which it may.

use serde_json::Value;
use tokio::time::Instant;

use super::{
    kinds::Kind,
    members::{Bits, bit, bits_of},
    store::Snapshot,
};

/// It outlasts generations, as the operator's own memory must.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// Those that have served while nothing was wrong, and have been members ever since.
    pub must: Bits,
    /// Those that have served at all, unless they have since been no members while nothing was wrong.
    pub may: Bits,
    /// The same, with none ever left out.
    pub ever: Bits,
    /// When the set of objects that may serve last changed, and that set.
    serving: Option<(Instant, Bits)>,
}

impl Past {
    /// Takes in what serves now under some spec, and what is a member that is sure to be remembered.
    pub fn observe(&mut self, serving: Bits, kept: Bits) {
        self.serving.take_if(|(_, old)| *old != serving);
        self.serving.get_or_insert((Instant::now(), serving));
        (self.may, self.ever, self.must) =
            (self.may | serving, self.ever | serving, self.must & kept);
    }

    /// Call when the operator has seen and stored all that came before `seen`. Since then the `proven`
    /// have served throughout, and none but the `held` has been a member, if that is known.
    pub fn settle(&mut self, seen: Instant, proven: Bits, held: Option<Bits>) {
        self.must |= proven;
        if let Some((held, (_, serving))) = held.zip(self.serving.filter(|(at, _)| *at <= seen)) {
            self.may &= held | serving;
        }
    }

    /// After a restore of etcd, the stored status remembers another history.
    pub fn note_restore(&mut self) {
        (self.must, self.may) = (0, self.ever);
    }
}

/// The kinds whose objects say themselves whether they have served.
pub fn of_aggregates() -> Bits {
    bits_of(Kind::StatusAggregate) | bits_of(Kind::ClusterStatusAggregate)
}

/// The objects that serve by the most lenient rule.
pub fn serving(state: &Snapshot) -> Bits {
    let serves = |kind, status: &Value| match kind {
        Kind::Gadget => status["phase"] != "Failed",
        Kind::Deployment => status["readyReplicas"] != 0,
        Kind::PersistentVolumeClaim => status["phase"] == "Bound",
        Kind::Service => true,
        Kind::Job => false,
        _ => status["phase"] == "Running",
    };
    let all = Kind::MEMBERS.into_iter().flat_map(|kind| state.of_kind(kind));
    all.filter(|(key, stored)| serves(key.kind, &stored.value["status"]))
        .map(|(key, _)| bit(key))
        .sum()
}

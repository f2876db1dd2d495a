//! Whether a workload's Pods are as ready as Kubernetes says.

use jiff::SignedDuration;

use super::{
    case::killed,
    look_up::LookUp,
    pod::{Pod, State},
    subject::Subject,
};
use crate::{
    engine::informers::Digest,
    health::{Ending, SHORTEST_RUN, few},
    time::after,
};

/// How a workload's Pods take away from its own verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unstable {
    /// A container is in a crash loop. It must stay up for this many seconds.
    Crashing { seconds: u32, stable: Stable },
    /// One is not ready, which the workload has yet to say.
    Unready { stable: Stable },
    /// The first Pods of a revision have no readiness probe, and must stay up for this many.
    New { seconds: u32 },
}

/// The Pods that are ready and in no crash loop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stable {
    pub count: u16,
    /// Whether some are the first of a revision, and have yet to stay up.
    pub are_new: bool,
    /// How many others show that they have been ready.
    pub lost: u16,
}

/// What is asked of a workload's Pods.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// How many it should have at this moment.
    pub wanted: u32,
    /// How many seconds the first Pods of a revision must stay up, if they have no readiness probe.
    pub trial: u32,
}

/// `owned` has the Pods of each owner. `proven` is the last revision of which a Pod has stayed up.
pub fn assess(
    owned: &[(Subject, Vec<&Pod>)],
    Terms { wanted, trial }: Terms,
    proven: &mut Option<Digest>,
    look_up: &mut LookUp<'_>,
) -> Option<Unstable> {
    let (mut stable, mut probation, mut is_new) = (0, None, false);
    for (owner, pods) in owned {
        let mut up = Vec::with_capacity(pods.len());
        for &pod in pods.iter().filter(|pod| pod.is_live()) {
            let owed = crash_loop(pod, look_up);
            probation = probation.max(owed);
            up.extend((pod.is_ready() && owed.is_none()).then_some(pod));
        }
        stable += up.len();
        up.sort_unstable_by_key(|pod| pod.revision);
        let trial = SignedDuration::from_secs(trial.into());
        let passes_at = |pod: &Pod| match pod.state {
            State::Unprobed => after(pod.at.time(), trial),
            _ => pod.at.time(),
        };
        for alike in up.chunk_by(|a, b| a.revision == b.revision) {
            let revision = Some(Digest::of((owner, alike[0].revision)));
            let first_passed = alike.iter().map(|pod| passes_at(pod)).min();
            let first = alike.iter().filter(|pod| {
                pod.state == State::Unprobed && Some(pod.created.time()) < first_passed
            });
            let last_passes = first.map(|pod| passes_at(pod)).max();
            match last_passes.is_none_or(|at| revision == *proven || look_up.has_passed(at)) {
                true => *proven = revision,
                false => is_new = true,
            }
        }
    }
    let mut all = owned.iter().flat_map(|(_, pods)| pods);
    let lost =
        all.clone().filter(|pod| pod.detail.as_ref().is_some_and(|one| one.was_ready)).count();
    let is_short = stable < wanted as usize
        && ((stable == 0 && lost > 0) || all.any(|pod| pod.state == State::Unready));
    let stable = Stable { count: few(stable), are_new: is_new, lost: few(lost) };
    let crashing = probation
        .map(|time: SignedDuration| Unstable::Crashing { seconds: time.as_secs() as u32, stable });
    crashing
        .or(is_short.then_some(Unstable::Unready { stable }))
        .or(is_new.then_some(Unstable::New { seconds: trial }))
}

/// How long it must stay up, if it is in a crash loop.
pub fn crash_loop(pod: &Pod, look_up: &mut LookUp<'_>) -> Option<SignedDuration> {
    let detail = pod.detail.as_deref()?;
    let owed = detail.exits.iter().filter_map(|exit| {
        let probation = exit.probation().filter(|_| !look_up.has_passed(exit.loop_ends()))?;
        // A container that a probe has killed may exit with 0, and be ready again before that is reported.
        (exit.run.ending == Ending::Crash
            || (exit.is_probed && exit.kill(&look_up.events(detail.uid)).is_some()))
        .then_some(probation)
    });
    owed.max().or_else(|| killed(detail, look_up).map(|_| SHORTEST_RUN))
}

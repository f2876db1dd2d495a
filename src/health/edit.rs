//! A failure from before an object's last edit, which its controller may be about to clear.

use jiff::{SignedDuration, Timestamp};

use super::subject::Subject;
use crate::{
    api::{READY, STALLED},
    object::{
        Object,
        conditions::{self, items},
    },
    time::after,
};

/// How long its controller is given to replace the failure, after its last write.
pub const CATCH_UP: SignedDuration = SignedDuration::from_secs(10);
/// A controller that keeps writing its status cannot put the failure off for longer.
const LONGEST: SignedDuration = SignedDuration::from_secs(60);

/// When its spec was last changed. Nothing if it has never been edited.
pub fn edited_at(object: &Object<'_>) -> Option<Timestamp> {
    let writes = (object.generation()? > 1).then(|| object.writes())?;
    writes.iter().filter(|write| write.is_of_spec()).map(|write| write.time).max()?
}

/// The same, and when its status was last written.
pub fn last_writes(object: &Object<'_>) -> Option<(Timestamp, Timestamp)> {
    let (edited, writes) = (edited_at(object)?, object.writes());
    let of_status = writes.iter().filter(|write| write.subresource == "status");
    Some((edited, of_status.map(|write| write.time).max()??))
}

/// Whether all that its status says is older than a recent edit. No edit revives a Job or a Pod, and
/// a Deployment's conditions say more.
pub fn is_failure_outdated(subject: &Subject<'_>) -> bool {
    let (object, kind) = (subject.object(), subject.type_().group_kind());
    let until = || {
        let ((edited, observed), status) = (last_writes(object)?, object.section("status").ok()?);
        let is_of_this_edit = conditions::list(status).any(|c| {
            c.generation == object.generation()
                && ((c.type_ == STALLED && c.is_true()) || (c.type_ == READY && c.is_false()))
        });
        let times = items(&status["conditions"]).iter().flat_map(|condition| {
            ["lastUpdateTime", "lastTransitionTime"]
                .map(|key| condition[key].as_str()?.parse().ok())
        });
        let failed = times.flatten().max().unwrap_or(observed).min(observed);
        (failed < edited && !is_of_this_edit)
            .then(|| after(edited.max(observed), CATCH_UP).min(after(edited, LONGEST)))
    };
    !matches!(kind, ("batch", "Job") | ("", "Pod") | ("apps", "Deployment"))
        && until().is_some_and(|end| !subject.clock().has_passed(end))
}

//! Whether a resource that has no rule for that reports trouble, or is only working on a change.

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use crate::{
    api::{AVAILABLE, READY, RECONCILING, Status},
    health::{
        default::vocabulary::{SUMMARY_CONDITIONS, Tone, is_a_change, phase_tone},
        edit::edited_at,
        sign::Sign,
        subject::Subject,
        verdict::Finding,
    },
    object::conditions::{self, Condition, integer, items},
    time::after,
};

/// How long after an edit a resource may be unready for no reason that it names.
const EDIT_TAKES: SignedDuration = SignedDuration::from_mins(10);
/// One whose Ready turned False this long after it was made is taken to have been ready before.
const FIRST_TRY: SignedDuration = SignedDuration::from_hours(1);

/// Of a resource that is InProgress or Failed.
pub fn sign(
    subject: &Subject<'_>,
    finding: &Finding,
    (is_ruled, is_suspended): (bool, bool),
) -> Sign {
    let status = subject.object().section("status").unwrap_or(&Value::Null);
    let all = conditions::list(status);
    let holds = |type_| all.clone().any(|c| c.type_ == type_ && c.is_true());
    let is_summary = |c: &Condition<'_>| SUMMARY_CONDITIONS.contains(&c.type_);
    let unmet = all.clone().filter(is_summary).find(|c| !c.is_true());
    let has_failed = finding.status == Status::Failed;
    // A kind has a rule because its conditions mislead, or do not tell all.
    let says_so = match is_ruled || has_failed {
        true => holds(AVAILABLE) && !(is_ruled && has_failed),
        false => holds(AVAILABLE) || (holds(READY) && unmet.is_none()),
    };
    let phase = ["phase", "state"].into_iter().find_map(|key| status[key].as_str());
    let states = [unmet.map(|c| c.reason), phase, Some(&*finding.reason)];
    let is_bad = |state: &&str| matches!(phase_tone(state), Some(Tone::Bad | Tone::Final));
    let is_in_trouble = has_failed || states.iter().flatten().any(is_bad);
    let ready = ["readyReplicas", "availableReplicas"].map(|key| integer(&status[key]));
    if says_so || (!has_failed && ready.iter().any(|count| *count > Some(0))) {
        return Sign::Serves;
    }
    let is_new_edit = |edited| !subject.clock().has_passed(after(edited, EDIT_TAKES));
    let is_changing = || {
        is_suspended
            || holds(RECONCILING)
            || all.clone().any(|c| c.is_true() && is_a_change(c.type_) && is_a_change(c.reason))
            || unmet.is_some_and(|c| !c.is_false())
            || states.into_iter().flatten().any(is_a_change)
            || finding.reason == "NoStatus"
            || (finding.is_stale() && unmet.is_none())
            || edited_at(subject.object()).is_some_and(is_new_edit)
    };
    if !is_in_trouble && is_changing() { Sign::Changing } else { Sign::Stopped }
}

/// Whether one that does not serve shows that it once did.
pub fn has_served(subject: &Subject<'_>) -> bool {
    let status = subject.object().section("status").unwrap_or(&Value::Null);
    let first = subject.object().created().map(|created| after(created, FIRST_TRY));
    let is_lost = |condition: &Value| {
        let changed = condition["lastTransitionTime"].as_str();
        (condition["type"] == READY || condition["type"] == AVAILABLE)
            && condition["status"] == "False"
            && first.is_some()
            && changed.and_then(|time| time.parse::<Timestamp>().ok()) > first
    };
    status["phase"] == "Lost" || items(&status["conditions"]).iter().any(is_lost)
}

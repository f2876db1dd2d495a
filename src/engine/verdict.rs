//! A member's final verdict: its own, in the light of related objects and of its entry.
//!
//! No other code changes a status that the rules have given. Whether the member is down is for `standing.rs`.

use jiff::SignedDuration;

use super::related::{Backends, Diagnosis, Lack, Stable, Support, Unstable};
use crate::{
    api::{Member, Status, limits},
    health::{Basis, Behind, Convention, Finding, PodCounts, Runs, Sign, Verdict},
    plan::Overruling,
    text,
};

pub const FAIL_FAST_RULE: &str = "spec.failFastSeconds";

/// All that bears on a verdict besides the member's own object.
#[derive(Default)]
pub struct Circumstances<'a> {
    /// What the objects that it rests on say.
    pub support: Option<Support>,
    /// Whether some of those have yet to be read.
    pub is_provisional: bool,
    /// What its entry's pin or suspend policy says.
    pub overruling: Option<&'a Overruling>,
    /// Whether it is a CronJob whose last finished run failed.
    pub has_failed_run: bool,
    pub explanation: Option<Explanation>,
}

/// What a search for a member's cause has come to.
pub enum Explanation {
    /// With `failFastSeconds`, if that has ended.
    Pods(Diagnosis, Option<SignedDuration>),
    /// The deepest thing that it lists or owns, and that is not Current.
    /// With whether it is a workload that has no ready Pod.
    Part(Member, bool),
    /// Says what could not be read.
    Unread(String),
}

pub fn final_verdict(own: Verdict, circumstances: Circumstances<'_>) -> Verdict {
    let Circumstances { support, is_provisional, overruling, has_failed_run, explanation } =
        circumstances;
    let is_in_crash_loop = own.status == Status::Current
        && matches!(support, Some(Support::Pods(Unstable::Crashing { .. })));
    let mut verdict = match support {
        Some(Support::Pods(unstable)) => with_pods(own, unstable),
        Some(Support::NoEndpoints(backends, is_required)) => {
            without_endpoints(own, backends, is_required)
        }
        Some(Support::Lacks(lack)) => lacking(own, &lack),
        Some(Support::AwaitsFirstPod) => {
            let finding = Finding::current("it will be bound when a Pod first uses it");
            showing(Sign::Idle, overruled(own, finding, &Convention::BuiltIn.rule()))
        }
        None => own,
    };
    verdict.serving.is_provisional = is_provisional;
    if let Some(Overruling { finding, field, basis }) = overruling {
        verdict = Verdict { basis: *basis, ..overruled(verdict, finding.clone(), field) };
    }
    if has_failed_run {
        let failure = Runs::failure();
        verdict = match verdict.status {
            Status::Current => overruled(verdict, failure, &Convention::BuiltIn.rule()),
            _ => adding(verdict, &failure.message),
        };
        verdict.serving.sign = Sign::Failed;
    }
    match explanation.filter(|_| overruling.is_none() || has_failed_run) {
        Some(Explanation::Pods(diagnosis, None)) if is_in_crash_loop => {
            let (wait, verdict) = (verdict.message.clone(), explained(verdict, diagnosis, None));
            adding(verdict, &wait)
        }
        Some(Explanation::Pods(diagnosis, failed_after)) => {
            explained(verdict, diagnosis, failed_after)
        }
        Some(Explanation::Part(part, has_no_pod)) => {
            if has_no_pod && verdict.serving.sign == Sign::Changing {
                verdict.serving.sign = Sign::Stopped;
            }
            let name = text::object(&part.kind, &part.namespace, &part.name);
            let verdict = adding(verdict, &format!("{name}: {}", part.message));
            let cause = part.into_cause();
            Verdict {
                is_stuck: cause.failing_since.is_some(),
                cause: Some(cause.into()),
                ..verdict
            }
        }
        Some(Explanation::Unread(note)) if verdict.status != Status::Current || has_failed_run => {
            adding(verdict, &note)
        }
        _ => verdict,
    }
}

pub fn showing(sign: Sign, verdict: Verdict) -> Verdict {
    Verdict { serving: verdict.serving.with(sign), ..verdict }
}

fn without_endpoints(own: Verdict, backends: Backends, is_required: bool) -> Verdict {
    let (status, sign) = match backends.are_idle {
        _ if is_required => (Status::InProgress, Sign::Stopped),
        _ if own.status != Status::Current => return own,
        true => return showing(Sign::Idle, own),
        false => (Status::Current, Sign::Unused),
    };
    let finding = Finding::new(status, "NoEndpoints", "it has no ready endpoint");
    let verdict = match own.status {
        Status::Current => overruled(own, finding, "requireEndpoints"),
        _ => own,
    };
    let behind = Some(backends.workloads).filter(|all| !all.is_empty());
    Verdict { behind: behind.map(|all| Behind::Workloads(all).into()), ..showing(sign, verdict) }
}

fn lacking(own: Verdict, lack: &Lack) -> Verdict {
    let is_partial = matches!(
        lack,
        Lack::Port { is_partial: true, .. } | Lack::Service { is_partial: true, .. }
    );
    let sign = if is_partial && own.serving.serves() { Sign::Impaired } else { Sign::Stopped };
    let own = showing(sign, own);
    let (reason, message) = match lack {
        Lack::Pods { selector } => {
            ("SelectsNothing", format!("its selector {selector} matches no Pod and no workload"))
        }
        Lack::Port { name, .. } => {
            ("TargetPortNotFound", format!("no Pod that it selects has a port named {name}"))
        }
        Lack::Service { name, .. } => {
            ("BackendNotFound", format!("its backend Service {name} does not exist"))
        }
    };
    match own.status {
        Status::Current => {
            overruled(own, Finding::in_progress(reason, message), "requireEndpoints")
        }
        _ => adding(own, &message),
    }
}

fn with_pods(own: Verdict, unstable: Unstable) -> Verdict {
    let (stable, reason, message) = match unstable {
        Unstable::Crashing { seconds, stable } => (
            stable,
            "CrashLoop",
            format!("a container that has crashed must stay up for {seconds}s"),
        ),
        Unstable::Unready { stable } => (stable, "LessReady", "a Pod is not ready".into()),
        Unstable::New { seconds } => (
            Stable { count: u16::MAX, are_new: true, lost: 0 },
            "NewPods",
            format!("its new Pods have no readiness probe, so they must stay up for {seconds}s"),
        ),
    };
    let mut serving = own.serving;
    if let Sign::Pods(pods) = serving.sign {
        let (ready, are_new) = (pods.ready.min(stable.count), stable.are_new);
        serving.sign = Sign::Pods(PodCounts { ready, are_new, lost: stable.lost, ..pods });
        serving.has_served |= stable.lost > 0;
    }
    if own.status != Status::Current {
        return Verdict { serving, ..own };
    }
    let verdict =
        overruled(own, Finding::in_progress(reason, message), &Convention::BuiltIn.rule());
    Verdict { serving, basis: Basis::Default(Convention::BuiltIn), ..verdict }
}

fn explained(
    own: Verdict,
    Diagnosis { cause, summary, is_stuck, .. }: Diagnosis,
    failed_after: Option<SignedDuration>,
) -> Verdict {
    let is_waiting = own.status == Status::InProgress;
    let verdict = if let Some(duration) = failed_after.filter(|_| is_waiting) {
        let failed = overruled(own, Finding::failed(cause.reason.clone(), summary), FAIL_FAST_RULE);
        adding(failed, &format!("it has been failing for over {}s", duration.as_secs()))
    } else if own.message.contains(&cause.message) {
        own
    } else if is_waiting
        && matches!(own.basis, Basis::Default(_))
        && cause.is_fault()
        && !own.suspended
    {
        // Its own counts would only blame the Pods that are well.
        adding(Verdict { message: "".into(), ..own }, &summary)
    } else {
        adding(own, &summary)
    };
    Verdict { cause: Some(cause.into()), is_stuck, ..verdict }
}

/// Replaces the status and its explanation, and keeps the rest. What is made Current serves, unless its
/// Pods say otherwise.
fn overruled(old: Verdict, finding: Finding, rule: &str) -> Verdict {
    let is_promoted = finding.status == Status::Current && old.status != Status::Current;
    let serves = is_promoted && !matches!(old.serving.sign, Sign::Pods(_));
    Verdict {
        serving: if serves { old.serving.with(Sign::Serves) } else { old.serving },
        behind: old.behind,
        suspended: old.suspended,
        conditions: old.conditions,
        depth: old.depth,
        ..finding.by(rule.into())
    }
}

/// Adds words that a message lacks. Its own give way, if they leave too little room.
fn adding(mut verdict: Verdict, words: &str) -> Verdict {
    const MAX: usize = limits::MEMBER_MESSAGE_BYTES;
    if !verdict.message.contains(words) {
        let own = text::clip(&verdict.message, MAX.saturating_sub(words.len() + 2).max(MAX / 4));
        verdict.message =
            text::line(format!("{own}; {words}").trim_start_matches("; "), MAX).into();
    }
    verdict
}

//! The verdict on a member that has gone, if it still counts.

use jiff::Timestamp;

use super::memory::{JobRecord, Record};
use crate::{
    api::Status,
    health::{Finding, JobLife, Verdict},
    plan::Entry,
};

/// How a member came to be missing.
#[derive(Clone, Copy, PartialEq)]
pub enum Loss {
    /// It is still there, but no longer selected.
    Unmatched,
    Deleted,
    /// A LIST did not show it, so its last versions went unseen.
    Vanished,
}

/// Gives the verdict, and what is still to be remembered. `is_superseded` tells whether a newer Job
/// has been selected.
pub fn tombstone(
    (entry, is_listed): (&Entry, bool),
    (record, loss): (Option<&Record>, Loss),
    is_superseded: impl Fn(&JobLife) -> bool,
    now: Timestamp,
) -> (Option<Verdict>, Record) {
    let record = record.filter(|_| loss != Loss::Unmatched).cloned().unwrap_or_default();
    let not_found = |message| Finding::new(Status::NotFound, "NotFound", message);
    let of_job = record.job.as_deref().and_then(|JobRecord { life, outcome }| match outcome {
        Some(outcome) if life.has_expired(now) => {
            let message = format!("its TTL has removed it; {}", outcome.message);
            let message = message.trim_end_matches([';', ' ']).to_owned().into();
            Some((life, Finding { message, ..outcome.clone() }))
        }
        None if life.finished.is_none() && loss == Loss::Vanished => {
            Some((life, not_found("it was removed before it was seen to finish")))
        }
        _ => None,
    });
    match of_job {
        Some((life, _)) if !is_listed && is_superseded(life) => (None, Record::default()),
        Some((_, finding)) => (Some(finding.by("ttlSecondsAfterFinished".into())), record),
        None => {
            let finding = not_found(if is_listed { "it does not exist" } else { "it was deleted" });
            let verdict = (is_listed || record.is_kept).then(|| finding.by(entry.path().into()));
            (verdict, Record { job: None, ..record })
        }
    }
}

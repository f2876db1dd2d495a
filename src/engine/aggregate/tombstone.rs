//! The verdict on a member that has gone, if it still counts.

use jiff::Timestamp;

use super::record::{JobRecord, Record};
use crate::{
    api::{SeenAs, Status},
    engine::{interest::Listing, settings::Audience, verdict::showing},
    health::{Finding, JobLife, Serving, Sign, Verdict},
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

pub enum Tombstone {
    Judged(Verdict),
    /// Flux lists it, and has not made it.
    Skipped,
    None,
}

/// A member that is missing.
pub struct Missing<'a> {
    pub entry: &'a Entry,
    pub listing: Option<Listing>,
    pub has_health: bool,
    pub record: Option<&'a Record>,
    pub loss: Loss,
    pub audience: Audience,
}

pub fn deleted(entry: &Entry, listing: Option<Listing>) -> Sign {
    Sign::Deleted { is_required: listing.is_some() || entry.requires_its_members() }
}

/// Also gives what is still to be remembered. `is_superseded` tells whether a newer Job has been selected.
pub fn tombstone(
    Missing { entry, listing, has_health, record, loss, audience }: Missing<'_>,
    is_superseded: impl Fn(&JobLife) -> bool,
    now: Timestamp,
) -> (Tombstone, Record) {
    let record = record.filter(|_| loss != Loss::Unmatched).cloned().unwrap_or_default();
    let record = record.changing(|keeping| keeping.is_gone = true);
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
    let judged = |message| {
        // Where no more is known of its past, to have been there counts as having served.
        let serving = Serving { has_served: !record.is_empty(), ..deleted(entry, listing).into() };
        Tombstone::Judged(Verdict { serving, ..not_found(message).by(entry.path().into()) })
    };
    let tombstone = match (of_job, listing) {
        (Some((life, _)), None) if is_superseded(life) => {
            return (Tombstone::None, Record::default());
        }
        (Some((_, finding)), _) => {
            let verdict = finding.by("ttlSecondsAfterFinished".into());
            let sign = if verdict.status == Status::Current { Sign::Idle } else { Sign::Failed };
            return (Tombstone::Judged(showing(sign, verdict)), record);
        }
        (None, Some(listing)) => {
            let is_skipped = record.seen_as() == Some(SeenAs::Skipped)
                || (listing.is_by_flux && record.is_empty() && !has_health);
            if is_skipped { Tombstone::Skipped } else { judged("it does not exist") }
        }
        (None, None) if !record.is_kept() => Tombstone::None,
        (None, None) if audience == Audience::Caller => judged("it was deleted"),
        (None, None) => judged("it was deleted; if that was meant, change spec.revision"),
    };
    (tombstone, Record { job: None, ..record })
}

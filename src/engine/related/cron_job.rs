//! Whether a CronJob's last finished run failed, and why.

use jiff::Timestamp;

use super::{
    facts::{Facts, RelatedKind},
    look_up::LookUp,
    workload::{Diagnosis, Workload},
};
use crate::{
    health::{Runs, Type},
    object::Object,
};

/// What is needed of a CronJob to tell how its last finished run ended.
#[derive(Debug, PartialEq)]
pub struct CronJob {
    uid: Box<str>,
    last_success: Option<Timestamp>,
    /// Whether a run is known to have failed since then. Its Job may be gone.
    has_failed: bool,
    /// Whether a run has begun since then. One that began late shows only while it runs.
    has_run: bool,
}

impl CronJob {
    pub fn of(type_: &Type, object: &Object<'_>) -> Option<Self> {
        let runs = type_.is_cron_job().then(|| Runs::of(object))?;
        let (last_success, has_failed) = (runs.last_successful_time, runs.has_last_failed());
        let has_run = has_failed || runs.is_running();
        Some(Self { uid: object.meta("uid").into(), last_success, has_failed, has_run })
    }

    /// Keeps what was known of its last version.
    pub fn follow(&mut self, before: &Self) {
        if (&before.uid, before.last_success) == (&self.uid, self.last_success) {
            self.has_failed |= before.has_failed;
            self.has_run |= before.has_run;
        }
    }

    /// Takes in whether its Jobs show a failure, and tells whether its last finished run has failed.
    pub fn note_failure(&mut self, is_shown: bool) -> bool {
        self.has_failed |= is_shown;
        self.has_failed
    }

    /// Whether its Jobs have nothing to add to its status.
    pub fn is_at_rest(&self) -> bool {
        !self.has_run
    }

    /// Nothing unless the last Job to finish has failed.
    pub fn diagnose(&self, look_up: &mut LookUp<'_>) -> Option<Diagnosis> {
        let jobs = look_up.owned(RelatedKind::Job, &self.uid)?.into_iter();
        let finished = jobs.filter_map(|(name, facts)| match facts {
            Facts::Job { uid, finished, failure } => Some((*finished, name, uid, failure)),
            _ => None,
        });
        let (_, name, uid, failure) =
            finished.max().filter(|(at, ..)| Some(*at) > self.last_success)?;
        let (type_, failure) = (RelatedKind::Job.type_(), failure.as_deref()?);
        Workload::finished_job(uid).diagnose((&type_, name), look_up, None).or_else(|| {
            let cause = look_up.cause(&type_, name, "JobFailed", failure.into());
            Some(Diagnosis { cause, summary: failure.into(), fails_at: None })
        })
    }
}

//! Whether a CronJob's last finished run failed, and why.

use jiff::Timestamp;

use super::{
    diagnosis::Diagnosis,
    facts::{Facts, FinishedJob, RelatedKind},
    look_up::LookUp,
    subject::Subject,
    workload::Workload,
};
use crate::{
    health::{Runs, Type},
    object::Object,
};

/// What is needed of a CronJob to tell how its last finished run ended.
#[derive(Debug, PartialEq)]
pub struct CronJob {
    uid: Subject,
    last_success: Option<Timestamp>,
    /// Whether a run is known to have failed since then. Its Job may be gone.
    has_failed: bool,
    /// Whether a run has begun since then. One that began late shows only while it runs.
    has_run: bool,
    /// When its last run began, if that has ended and may have succeeded with no record.
    unrecorded: Option<Timestamp>,
    /// When the last run began that is known to have failed.
    failed_run: Option<Timestamp>,
    last_run: Option<Timestamp>,
}

impl CronJob {
    pub fn of(type_: &Type, object: &Object<'_>) -> Option<Self> {
        let runs = type_.is_cron_job().then(|| Runs::of(object))?;
        let (last_success, has_failed) = (runs.last_successful_time, runs.has_last_failed());
        let (has_run, last_run) = (runs.has_begun_since_success(), runs.last_schedule_time);
        let unrecorded = last_run.filter(|_| runs.may_go_unrecorded && !runs.is_running());
        let uid = Subject::of(&object.meta("uid"));
        Some(Self {
            uid,
            last_success,
            has_failed,
            has_run,
            unrecorded,
            failed_run: None,
            last_run,
        })
    }

    /// Keeps what was known of its last version.
    pub fn follow(&mut self, before: &Self) {
        if (&before.uid, before.last_success) == (&self.uid, self.last_success) {
            let may_be_mended = self.unrecorded > before.failed_run;
            self.has_failed |= before.has_failed && !may_be_mended;
            self.failed_run = before.failed_run;
            self.has_run |= before.has_run;
        }
    }

    /// Takes in whether its Jobs show a failure, and tells whether its last finished run has failed.
    pub fn note_failure(&mut self, is_shown: bool) -> bool {
        if is_shown {
            (self.has_failed, self.failed_run) = (true, self.last_run);
        }
        self.has_failed
    }

    /// Whether its Jobs have nothing to add to its status.
    pub fn is_at_rest(&self) -> bool {
        !self.has_run
    }

    /// The last Job to finish, unless a success has been recorded since.
    fn last_job<'a>(&self, look_up: &mut LookUp<'a>) -> Option<&'a FinishedJob> {
        let finished = look_up.about(RelatedKind::Job, self.uid)?.filter_map(|facts| match facts {
            Facts::Job(job) => Some(&**job),
            _ => None,
        });
        let job = finished.max_by_key(|job| (job.finished, &job.name));
        job.filter(|job| Some(job.finished) > self.last_success)
    }

    /// Nothing unless that has failed.
    pub fn diagnose(&self, look_up: &mut LookUp<'_>) -> Option<Diagnosis> {
        let job = self.last_job(look_up)?;
        let (type_, failure) = (RelatedKind::Job.type_(), job.failure.as_deref()?);
        let of_pods = Workload::finished_job(job.uid).diagnose((&type_, &job.name), look_up, None);
        of_pods.or_else(|| {
            Some(Diagnosis::untimed(look_up.cause(&type_, &job.name, "JobFailed", failure.into())))
        })
    }
}

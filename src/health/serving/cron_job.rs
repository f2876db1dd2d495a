//! What a CronJob's status tells of its runs.

use croner::{CronPattern, Weekday, parser::CronParser};
use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    api::Status,
    health::{edit::edited_at, sign::Sign, subject::Subject, verdict::Finding},
    object::Object,
    time::after,
};

/// How late a run may start.
const LATE: SignedDuration = SignedDuration::from_secs(60);
/// The same where the schedule is in the controller manager's time zone, and that is not UTC.
const LATE_ELSEWHERE: SignedDuration = SignedDuration::from_hours(26);
/// A Job with a shorter TTL, in seconds, may be gone before the CronJob's controller has seen how it ended.
const SURE_TTL: i64 = 60;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Runs {
    active: Vec<serde::de::IgnoredAny>,
    pub last_schedule_time: Option<Timestamp>,
    pub last_successful_time: Option<Timestamp>,
    /// Whether a run may succeed without that being recorded.
    #[serde(skip)]
    pub may_go_unrecorded: bool,
}

impl Runs {
    pub fn of(cron_job: &Object<'_>) -> Self {
        let spec = cron_job.section("spec").unwrap_or(&Value::Null);
        let ttl = spec["jobTemplate"]["spec"]["ttlSecondsAfterFinished"].as_i64();
        let may_go_unrecorded = ttl.is_some_and(|seconds| seconds < SURE_TTL);
        Self { may_go_unrecorded, ..cron_job.decode("status").unwrap_or_default() }
    }

    pub fn is_running(&self) -> bool {
        !self.active.is_empty()
    }

    pub fn has_begun_since_success(&self) -> bool {
        self.is_running() || self.last_schedule_time > self.last_successful_time
    }

    /// While one is running, the status does not tell how the one before it ended.
    pub fn has_last_failed(&self) -> bool {
        self.has_begun_since_success() && !self.is_running() && !self.may_go_unrecorded
    }

    pub fn failure() -> Finding {
        Finding::new(Status::Current, "LastRunFailed", "its last run did not succeed")
    }
}

/// The 31st of February is a common way to say never, and a search for it would go on for millennia.
fn has_a_day(pattern: &CronPattern) -> bool {
    const LEAP_YEAR: i32 = 2000;
    let is_named =
        |month, day| pattern.day_match(LEAP_YEAR, month, day, Weekday::Monday).unwrap_or(false);
    let mut months = (1..=12).filter(|&month| pattern.month_match(month).unwrap_or(false));
    !pattern.is_dow_wildcard() || months.any(|month| (1..=31).any(|day| is_named(month, day)))
}

/// Whether its last run has failed, one hangs, or one is overdue.
pub fn trouble(subject: &Subject<'_>) -> Option<(Sign, Finding)> {
    let (object, runs) = (subject.object(), Runs::of(subject.object()));
    if runs.has_last_failed() {
        return Some((Sign::Failed, Runs::failure()));
    }
    let spec = object.section("spec").ok().filter(|spec| spec["suspend"] != true)?;
    let named = spec["timeZone"].as_str();
    let zone = named.map_or(Ok(TimeZone::UTC), TimeZone::get).ok()?;
    let parser = CronParser::builder().sloppy_ranges(true).build();
    let schedule =
        parser.parse(spec["schedule"].as_str()?).ok().filter(|one| has_a_day(&one.pattern))?;
    let next = |time: Timestamp| {
        Some(schedule.find_next_occurrence(&time.to_zoned(zone.clone()), false).ok()?.timestamp())
    };
    let began = edited_at(object).or(object.created())?;
    let last = runs.last_schedule_time.filter(|last| *last >= began);
    let is_elsewhere = named.is_none()
        && last.is_none_or(|last| next(after(last, SignedDuration::from_secs(-1))) != Some(last));
    let due = next(last.unwrap_or(began))?;
    // Under Replace, each run ends the one before.
    let is_replaced = || {
        let first = next(runs.last_successful_time.unwrap_or(began).max(began));
        first.is_some() && first < last && !runs.may_go_unrecorded && !is_elsewhere
    };
    let is_late =
        || subject.clock().has_passed(after(due, if is_elsewhere { LATE_ELSEWHERE } else { LATE }));
    let (reason, message) = if runs.active.len() > 1
        || (runs.is_running() && spec["concurrencyPolicy"] == "Replace" && is_replaced())
        || (runs.is_running() && is_late())
    {
        ("RunHangs", "a run has not ended in time for the next".to_owned())
    } else if is_late() {
        ("RunOverdue", format!("the run that was due at {due} has not started"))
    } else {
        return None;
    };
    Some((Sign::Impaired, Finding::new(Status::Current, reason, message)))
}

//! Kinds whose work comes to an end, so that running is not enough and a failure is final.

use super::{Reported, by_conditions::is_an_end, vocabulary::words};
use crate::{
    api::Status,
    health::{Finding, conditions},
};

/// The last word of such a kind, unless another says that it repeats.
const KINDS: &[&str] =
    &["backup", "build", "experiment", "job", "migration", "restore", "run", "workflow"];
const REPEATING: &[&str] = &["cron", "periodic", "recurring", "scaled", "schedule", "scheduled"];
const UNDER_WAY: &[&str] = &["Active", "Created", "Running", "Started"];

pub fn unfinished(report: &Reported<'_>) -> Option<Finding> {
    if report.summary_holds {
        return None;
    }
    let kind = words(report.subject.type_.kind());
    if !KINDS.contains(&&**kind.last()?) || kind.iter().any(|word| REPEATING.contains(&&**word)) {
        return None;
    }
    let mut holding = conditions::list(report.status).filter(|c| c.is_true());
    if holding.clone().any(|c| is_an_end(&c)) {
        return None;
    }
    if let Some(failed) =
        holding.clone().find(|c| c.type_ == "Failed" && !c.is_stale(report.generation))
    {
        return Some(failed.finding(Status::Failed));
    }
    let is_under_way = |word: &str| UNDER_WAY.iter().any(|own| own.eq_ignore_ascii_case(word));
    let is_running =
        match ["phase", "state", "status"].iter().find_map(|key| report.status[key].as_str()) {
            Some(phase) => is_under_way(phase),
            None => holding.any(|c| is_under_way(c.type_)),
        };
    is_running.then(|| Finding::in_progress("NotFinished", "it has not finished"))
}

//! Why a workload is not ready, told from its Pods and its other dependents.
//!
//! A [`Census`] keeps a few facts about each object of one kind, by owner. It follows a watch, and
//! all aggregates share it. A [`Workload`] or a [`CronJob`] puts its questions to those through an
//! [`Inquiry`], which also notes what it must be told of.

mod census;
mod cron_job;
mod pod;
mod retries;
mod streak;
#[cfg(test)]
mod tests;
mod trouble;
mod workload;

pub use self::{
    census::{Census, Dependent, LookUp, OwnerKey},
    cron_job::CronJob,
    streak::{Recalled, STAYS_UP},
    workload::{Diagnosis, FailFast, Workload},
};

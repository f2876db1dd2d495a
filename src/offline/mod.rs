//! The operator's verdicts and roll-ups for objects that are already in hand.

mod input;
mod kinds;
mod numbers;
mod report;
mod roll_up;

use std::borrow::Cow;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use self::input::Input;
pub use self::report::{AggregateReport, InputError, Report, ResourceReport};
use crate::{
    api::{Rule, Status},
    health::{Rulebook, SharedRules, Verdict},
};

/// Judges objects and rolls aggregates up, exactly as the operator does but with no cluster.
#[derive(Clone, Debug, Default)]
pub struct Evaluator {
    pub(crate) rulebook: Rulebook,
    now: Option<Timestamp>,
    /// Whether reports give the terms of each verdict.
    pub(crate) explains: bool,
}

impl Evaluator {
    /// An evaluator with the built-in library and the default verdict.
    pub fn new() -> Self {
        Self::default()
    }

    /// Leaves the built-in library out.
    #[must_use]
    pub fn without_library(mut self) -> Self {
        self.rulebook.set_without_library(true);
        self
    }

    /// Judges everything by plain kstatus and ignores all rules.
    #[must_use]
    pub fn kstatus_only(mut self) -> Self {
        self.rulebook.set_kstatus_only(true);
        self
    }

    /// Judges as if it were this time, for saved objects. By default it reads the clock.
    #[must_use]
    pub fn at(mut self, now: Timestamp) -> Self {
        self.now = Some(now);
        self
    }

    /// Adds rules as a ClusterStatusRule of this name would. Those added first win a tie.
    pub fn with_shared_rules(mut self, name: &str, rules: Vec<Rule>) -> Result<Self, InputError> {
        let shared = SharedRules::compile(name, None, rules);
        if let Some(error) = shared.rules.error() {
            return Err(InputError::Rule(error.to_string()));
        }
        self.rulebook.insert(shared);
        Ok(self)
    }

    /// Judges one object. A custom kind is expected to get a status.
    pub fn judge(&self, object: &impl Serialize) -> Result<Verdict, InputError> {
        self.judge_after(Status::Current, object)
    }

    /// Judges the next version of an object that last had this status, which a rule may read.
    pub fn judge_after(
        &self,
        last: Status,
        object: &impl Serialize,
    ) -> Result<Verdict, InputError> {
        let json = encode(&[object])?;
        let resource = self.report(&json, last == Status::Current)?.resources.pop();
        resource.map(|one| one.verdict).ok_or_else(|| InputError::object(0, "it gave no verdict"))
    }

    /// Judges every object, and rolls up the aggregates among them. CRDs and ClusterStatusRules
    /// among them take effect. A namespaced object that names no namespace is in `default`.
    pub fn evaluate(&self, objects: &[impl Serialize]) -> Result<Report, InputError> {
        self.evaluate_json(&encode(objects)?)
    }

    pub(crate) fn evaluate_json(&self, json: &[Box<RawValue>]) -> Result<Report, InputError> {
        self.report(json, true)
    }

    pub(crate) fn report(
        &self,
        json: &[Box<RawValue>],
        was_current: bool,
    ) -> Result<Report, InputError> {
        let now = self.now.unwrap_or_else(Timestamp::now);
        // Plain kstatus reads such a number as Flux would.
        let restore = |json: &RawValue| {
            (!self.rulebook.kstatus_only()).then(|| numbers::restored(json)).flatten()
        };
        let json = Vec::from_iter(
            json.iter().map(|json| restore(json).map_or(Cow::Borrowed(&**json), Cow::Owned)),
        );
        let mut input = Input::read(&json, self.rulebook.clone(), now)?;
        let aggregates = roll_up::roll_up(&mut input, now);
        let resources = input.judge(was_current, self.explains);
        Ok(Report { resources, aggregates, warnings: input.warnings() })
    }
}

fn encode(objects: &[impl Serialize]) -> Result<Vec<Box<RawValue>>, InputError> {
    let encode = |(index, object)| to_raw_value(object).map_err(|e| InputError::object(index, e));
    objects.iter().enumerate().map(encode).collect()
}

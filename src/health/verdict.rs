//! What was decided about one object, and by what.

use std::{borrow::Cow, sync::Arc};

use serde::Serialize;

use super::{
    convention::Convention,
    sign::{Serving, Sign},
    type_::Type,
};
use crate::{
    api::{Cause, Member, Status, limits},
    object::{Undecodable, conditions::Condition},
    text,
};

/// The health of one object.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The health in a word.
    pub status: Status,
    /// Why, in a word. It may be empty.
    pub reason: Box<str>,
    /// Why, as one line of at most 1,024 bytes with control characters escaped.
    pub message: Box<str>,
    /// The rule or convention that decided.
    pub rule: Arc<str>,
    /// Whether the object is suspended or paused.
    pub suspended: bool,
    /// The abnormal conditions that the object has.
    pub conditions: Box<[Abnormal]>,
    /// For an aggregate, the depth that it publishes.
    #[serde(skip)]
    pub(crate) depth: Option<u8>,
    #[serde(skip)]
    pub(crate) basis: Basis,
    #[serde(skip)]
    pub(crate) serving: Serving,
    #[serde(skip)]
    pub(crate) behind: Option<Box<Behind>>,
    #[serde(skip)]
    pub(crate) cause: Option<Box<Cause>>,
    /// Whether that cause shows that it is not starting normally.
    #[serde(skip)]
    pub(crate) is_stuck: bool,
}

/// The resources whose outage a member may only be passing on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Behind {
    /// What a nested aggregate says is down, and degraded.
    Members { down: Vec<Member>, degraded: Vec<Member> },
    /// The kind and name of each workload that a Service selects.
    Workloads(Vec<(&'static str, Box<str>)>),
}

/// What decided a verdict, where that matters to what follows. `rule` says it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basis {
    Default(Convention),
    Pin,
    Other,
}

/// An abnormal condition that an object has.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "status", rename = "True")]
#[non_exhaustive]
pub struct Abnormal {
    /// The condition's type.
    #[serde(rename = "type")]
    pub type_: Arc<str>,
    /// Why, as a CamelCase word.
    pub reason: Box<str>,
    /// Why, as one line.
    pub message: Box<str>,
    /// Whether it is raised because it could not be evaluated.
    #[serde(skip)]
    pub(crate) is_error: bool,
}

/// A status with its explanation, before any of the text is bounded.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub status: Status,
    pub reason: Cow<'static, str>,
    pub message: Cow<'static, str>,
}

/// What a check can put in a finding.
pub trait Words: Into<Cow<'static, str>> {}
impl<T: Into<Cow<'static, str>>> Words for T {}

impl Finding {
    pub fn new(status: Status, reason: impl Words, message: impl Words) -> Self {
        let (reason, message) = (reason.into(), message.into());
        Self { status, reason, message }
    }

    pub fn current(message: impl Words) -> Self {
        Self::new(Status::Current, "", message)
    }

    pub fn in_progress(reason: impl Words, message: impl Words) -> Self {
        Self::new(Status::InProgress, reason, message)
    }

    pub fn failed(reason: impl Words, message: impl Words) -> Self {
        Self::new(Status::Failed, reason, message)
    }

    pub fn unknown(message: impl Words) -> Self {
        Self::new(Status::Unknown, "EvaluationError", message)
    }

    pub fn quoting(condition: Condition<'_>, status: Status) -> Self {
        Self::new(status, condition.reason.to_owned(), condition.quote())
    }

    /// For a condition that [is stale](Condition::is_stale).
    pub fn stale(condition: Condition<'_>, generation: Option<i64>) -> Self {
        Self::in_progress("LatestGenerationNotObserved", condition.staleness(generation))
    }

    /// Whether it says that the status is of an earlier generation.
    pub fn is_stale(&self) -> bool {
        self.reason == "LatestGenerationNotObserved"
    }

    /// Bounds the text and names what decided.
    pub fn by(self, rule: Arc<str>) -> Verdict {
        Verdict {
            status: self.status,
            reason: text::line(&self.reason, limits::REASON_BYTES).into(),
            message: text::line(&self.message, limits::MEMBER_MESSAGE_BYTES).into(),
            rule,
            suspended: false,
            conditions: Box::default(),
            depth: None,
            basis: Basis::Other,
            serving: Sign::from(self.status).into(),
            behind: None,
            cause: None,
            is_stuck: false,
        }
    }
}

pub struct DefaultVerdict(pub Finding, pub Convention);

impl DefaultVerdict {
    /// What the object itself reports as wrong.
    pub fn complaint(&self) -> Option<&Finding> {
        let reported = matches!(self.0.status, Status::InProgress | Status::Failed);
        (reported && !self.lacks_status()).then_some(&self.0)
    }

    pub fn lacks_status(&self) -> bool {
        self.1 == Convention::NoStatus
    }
}

impl From<Undecodable> for Finding {
    fn from(error: Undecodable) -> Self {
        Self::unknown(error.to_string())
    }
}

impl Verdict {
    /// The verdict as an item of `status.notReady`.
    pub(crate) fn member(&self, type_: &Type, (namespace, name): (&str, &str)) -> Member {
        Member {
            api_version: type_.api_version().into(),
            kind: type_.kind().into(),
            namespace: namespace.into(),
            name: text::clip(name, 1024).into(),
            status: self.status,
            reason: self.reason.to_string(),
            message: self.message.to_string(),
            rule: self.rule.to_string(),
            cause: self.cause.as_deref().cloned(),
            since: None,
            tolerated: false,
        }
    }
}

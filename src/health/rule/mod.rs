//! One rule, compiled and applied.

mod check;
mod field;

use std::{collections::BTreeSet, sync::Arc};

pub use self::{
    check::exists,
    field::{FieldError, invalid},
};
use self::{
    check::{Check, quote, trouble},
    field::{path, program},
};
use super::{
    settled,
    sign::Sign,
    subject::Subject,
    verdict::{Abnormal, Finding},
};
use crate::{
    api::{self, READY, RECONCILING, STALLED, Status, limits},
    expression::{Budget, Error, Term, cel::Program, jsonpath::JsonPath},
    text,
};

#[derive(Debug)]
pub struct Compiled {
    check: Option<Check>,
    wording: Wording,
    suspended: Option<Program>,
    available: Option<Program>,
    abnormal: Vec<(Arc<str>, Trigger, Wording)>,
    pub inventory: Option<Program>,
    pub inventory_pending: Option<Program>,
}

#[derive(Debug)]
enum Trigger {
    When(Program),
    Path(JsonPath),
}

/// The `reason` and `message` expressions.
#[derive(Debug)]
struct Wording([Option<Program>; 2]);

impl Compiled {
    pub fn new(rule: &api::Rule) -> Result<Self, FieldError> {
        let mut abnormal: Vec<(Arc<str>, _, _)> = Vec::new();
        for (n, condition) in rule.abnormal_conditions.iter().enumerate() {
            let at = |field| format!(".abnormalConditions[{n}]{field}");
            if let Some(problem) = type_problem(&condition.type_) {
                return invalid(&at(".type"), problem);
            }
            let trigger = match (program(&at(".when"), &condition.when)?, &condition.json_path) {
                (Some(when), None) => Trigger::When(when),
                (None, Some(source)) => Trigger::Path(path(&at(".jsonPath"), source)?),
                _ => return invalid(&at(""), "set exactly one of when and jsonPath"),
            };
            let reason = program(&at(".reason"), &condition.reason)?;
            let wording = Wording([reason, program(&at(".message"), &condition.message)?]);
            abnormal.push((condition.type_.as_str().into(), trigger, wording));
        }
        Ok(Self {
            check: Check::new(rule)?,
            wording: Wording([
                program(".reason", &rule.reason)?,
                program(".message", &rule.message)?,
            ]),
            suspended: program(".suspended", &rule.suspended)?,
            available: program(".available", &rule.available)?,
            abnormal,
            inventory: program(".inventory", &rule.inventory)?,
            inventory_pending: program(".inventoryPending", &rule.inventory_pending)?,
        })
    }

    /// The verdict, if this rule gives one.
    pub fn verdict(&self, subject: &Subject<'_>, budget: &Budget) -> Option<Finding> {
        Some(self.check.as_ref()?.apply(subject, budget))
    }

    pub fn terms(&self, subject: &Subject<'_>) -> Vec<Term> {
        self.check.iter().flat_map(|check| check.terms(subject)).collect()
    }

    fn expressions(&self) -> (Vec<&Program>, Vec<&JsonPath>) {
        let (mut programs, mut paths) =
            self.check.as_ref().map(Check::expressions).unwrap_or_default();
        let own = [&self.suspended, &self.available, &self.inventory, &self.inventory_pending];
        programs.extend(own.into_iter().chain(&self.wording.0).flatten());
        for (_, trigger, wording) in &self.abnormal {
            programs.extend(wording.0.iter().flatten());
            match trigger {
                Trigger::When(when) => programs.push(when),
                Trigger::Path(path) => paths.push(path),
            }
        }
        (programs, paths)
    }

    /// The top-level fields that it names.
    pub fn roots(&self) -> BTreeSet<String> {
        let (programs, paths) = self.expressions();
        let of_paths = paths.into_iter().map(|path| path.root().into());
        programs.into_iter().flat_map(Program::roots).chain(of_paths).collect()
    }

    /// The first field that it may read which tells more of an object than what it is and how it is doing.
    pub fn private_field(&self) -> Option<String> {
        let (programs, paths) = self.expressions();
        let of_paths = paths.into_iter().map(JsonPath::field);
        let is_public = |field: &Vec<&str>| {
            matches!(
                field[..],
                ["apiVersion" | "kind" | "status", ..]
                    | ["metadata", "name" | "namespace" | "labels" | "generation", ..]
            )
        };
        let mut all = programs.into_iter().flat_map(Program::fields).chain(of_paths);
        let field = all.find(|field| !is_public(field))?;
        Some(if field.is_empty() { "self".into() } else { text::line(&field.join("."), 128) })
    }

    /// Puts the rule's own reason and message on a finding, unless a deletion, a stale status or
    /// an error is the better explanation.
    pub fn explain(&self, finding: &mut Finding, subject: &Subject<'_>, budget: &Budget) {
        if finding.status == Status::Unknown || settled::unsettled(subject).is_some() {
            return;
        }
        let [reason, message] = self.wording.evaluate(subject, budget);
        finding.reason = reason.map_or(std::mem::take(&mut finding.reason), Into::into);
        finding.message = message.map_or(std::mem::take(&mut finding.message), Into::into);
    }

    pub fn suspended(&self, subject: &Subject<'_>, budget: &Budget) -> Result<bool, Finding> {
        match self.suspended.as_ref().map(|test| test.test(subject, budget)) {
            None | Some(Err(Error::Missing(_))) => Ok(false),
            Some(result) => result.map_err(|error| trouble("suspended", &error)),
        }
    }

    /// Whether a subject that is not Current serves, if this rule tells.
    pub fn available(&self, subject: &Subject<'_>, budget: &Budget) -> Option<Sign> {
        let test = self.available.as_ref()?;
        Some(match budget.apart(|| test.test(subject, budget)) {
            Ok(true) => Sign::Serves,
            Ok(false) | Err(Error::Missing(_)) => Sign::Stopped,
            Err(_) => Sign::Unknown,
        })
    }

    /// The abnormal conditions that the subject has. One that cannot be evaluated is raised, so
    /// that a broken check is not mistaken for a clean bill.
    pub fn abnormal(&self, subject: &Subject<'_>, budget: &Budget) -> Box<[Abnormal]> {
        let mut raised: Vec<Abnormal> = Vec::new();
        for (type_, trigger, wording) in &self.abnormal {
            let fired = match trigger {
                Trigger::When(when) => {
                    when.test(subject, budget).map(|holds| holds.then(String::new))
                }
                Trigger::Path(path) => quote(path, subject, budget),
            };
            let is_error = fired.is_err();
            let (reason, message) = match fired {
                Ok(None) | Err(Error::Missing(_)) => continue,
                Ok(Some(results)) => {
                    let [reason, message] = wording.evaluate(subject, budget);
                    (reason.unwrap_or_default(), message.unwrap_or(results))
                }
                Err(error) => ("EvaluationError".into(), error.to_string()),
            };
            let word = |text: &str| text::camel_case(text, limits::REASON_BYTES);
            let reason = Some(word(&reason)).filter(|word| !word.is_empty());
            if raised.iter().all(|other| other.type_ != *type_) {
                raised.push(Abnormal {
                    is_error,
                    type_: type_.clone(),
                    reason: reason.unwrap_or_else(|| word(type_)).into(),
                    message: text::line(&message, limits::MEMBER_MESSAGE_BYTES).into(),
                });
            }
        }
        raised.into()
    }
}

fn type_problem(type_: &str) -> Option<&'static str> {
    let name = type_.rsplit('/').next().unwrap_or_default();
    if [READY, RECONCILING, STALLED].contains(&type_) {
        Some("Ready, Reconciling and Stalled are the operator's own; choose another type")
    } else if !api::is_qualified_name(type_) || !name.starts_with(char::is_alphabetic) {
        Some(
            "write it as a word such as BackupFailing, with an optional prefix such as example.com/",
        )
    } else {
        None
    }
}

impl Wording {
    fn evaluate(&self, subject: &Subject<'_>, budget: &Budget) -> [Option<String>; 2] {
        self.0.each_ref().map(|program| {
            let text = program.as_ref()?.text(subject, budget, 2 * limits::MEMBER_MESSAGE_BYTES);
            Some(text.ok()?.trim_end_matches([':', ' ']).to_owned())
                .filter(|text| !text.trim().is_empty())
        })
    }
}

//! The rules chosen for one type, applied to its objects.

use std::sync::{Arc, LazyLock};

use super::{
    default, edit, kstatus,
    rule::{self, Compiled},
    ruleset::RuleEntry,
    serving::{self, Judged},
    sign::Sign,
    subject::Subject,
    verdict::{Basis, DefaultVerdict, Finding, Verdict},
};
use crate::{
    api::{Preset, Status},
    expression::{Budget, Term},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Judge {
    KStatus,
    /// For Secrets, whose content nothing may read.
    Existence,
    /// The winning rule for each aspect. The default fills the gaps.
    Rules {
        verdict: Option<Arc<RuleEntry>>,
        wording: Option<Arc<RuleEntry>>,
        ignores_generation: bool,
        suspended: Option<Arc<RuleEntry>>,
        abnormal: Option<Arc<RuleEntry>>,
        available: Option<Arc<RuleEntry>>,
    },
}

/// Which verdicts need their words.
#[derive(Clone, Copy, PartialEq)]
pub enum Explain {
    All,
    /// A Current verdict that serves comes back with no text, as an aggregate never shows it.
    Unhealthy,
}

impl Judge {
    pub fn judge(&self, subject: &Subject<'_>, explain: Explain) -> Verdict {
        self.judge_within(subject, explain, &Budget::new())
    }

    /// The verdict is void if the budget [is interrupted](Budget::is_interrupted) afterwards.
    pub fn judge_within(
        &self,
        subject: &Subject<'_>,
        explain: Explain,
        budget: &Budget,
    ) -> Verdict {
        self.with(subject, || budget.apart(|| self.apply(subject, explain, budget)))
    }

    /// The value of each term of what decides the verdict.
    pub fn terms(&self, subject: &Subject<'_>) -> Vec<Term> {
        let Self::Rules { verdict, .. } = self else { return Vec::new() };
        self.with(subject, || match verdict {
            Some(_) => usable(verdict).map(|rule| rule.terms(subject)).unwrap_or_default(),
            None => default::terms(subject),
        })
    }

    fn with<T>(&self, subject: &Subject<'_>, work: impl FnOnce() -> T) -> T {
        subject
            .ignoring_generation(matches!(self, Self::Rules { ignores_generation: true, .. }), work)
    }

    /// Whether it is the default alone.
    pub fn has_no_rule(&self) -> bool {
        matches!(self, Self::Rules { verdict, wording, suspended, abnormal, available, .. }
            if [verdict, wording, suspended, abnormal, available].iter().all(|rule| rule.is_none()))
    }

    /// Whether an object can be unhealthy, if a rule or the kind's secrecy decides that.
    pub fn gives_health(&self) -> Option<bool> {
        match self {
            Self::Existence => Some(false),
            Self::Rules { verdict: Some(rule), .. } => {
                Some(rule.source.preset != Some(Preset::Exists))
            }
            _ => None,
        }
    }

    /// Whether its rules can raise an abnormal condition of this type.
    pub fn may_raise(&self, type_: &str) -> bool {
        matches!(self, Self::Rules { abnormal: Some(rule), .. }
            if rule.source.abnormal_conditions.iter().any(|condition| condition.type_ == type_))
    }

    fn apply(&self, subject: &Subject<'_>, explain: Explain, budget: &Budget) -> Verdict {
        let Self::Rules { verdict, wording, suspended, abnormal, available, .. } = self else {
            return match self {
                Self::Existence => rule::exists(subject).by("default: Secrets exist or not".into()),
                _ => kstatus::judge(subject.type_(), subject.object(), subject.clock())
                    .by("kstatus".into()),
            };
        };
        let ruled = verdict.as_ref().and_then(|entry| match entry.compiled() {
            Ok(rule) => Some((rule.verdict(subject, budget)?, entry.name.clone())),
            Err(error) => Some((
                Finding::unknown(format!("its rule is invalid: {error}")),
                entry.name.clone(),
            )),
        });
        let mut basis = Basis::Other;
        let (mut finding, mut name) = ruled.unwrap_or_else(|| {
            let DefaultVerdict(finding, convention) = subject.default();
            basis = Basis::Default(*convention);
            (finding.clone(), convention.rule().into())
        });
        let is_suspended = match (suspended, usable(suspended)) {
            (Some(entry), Some(rule)) => rule.suspended(subject, budget).unwrap_or_else(|error| {
                (finding, name, basis) = (error, entry.name.clone(), Basis::Other);
                false
            }),
            _ => default::suspended(subject.object()),
        };

        // These cannot change the verdict, so they do not spend its budget.
        budget.apart(|| {
            let conditions = usable(abnormal).map(|rule| rule.abnormal(subject, budget));
            let by_rule = || {
                let told = usable(available).and_then(|rule| rule.available(subject, budget));
                // A rule for every kind is false of the kinds that it does not know, so that proves nothing.
                let is_general = available.as_ref().is_some_and(|rule| rule.target.is_every_kind());
                told.filter(|&sign| sign != Sign::Stopped || !is_general)
            };
            let is_only_stale = || {
                let judge = || {
                    let ruled = usable(verdict).and_then(|rule| rule.verdict(subject, budget));
                    ruled.map_or_else(|| subject.default().0.status, |finding| finding.status)
                };
                finding.is_stale()
                    && !subject.ignores_generation()
                    && subject.ignoring_generation(true, judge) == Status::Current
            };
            let judged = Judged {
                finding: &finding,
                is_ruled: basis == Basis::Other,
                is_suspended,
                available: &by_rule,
                is_only_stale: &is_only_stale,
            };
            let (serves, outage) = serving::read(subject, &judged);
            let explained = if let Some(outage) = outage {
                outage.by(name)
            } else if finding.status == Status::Current && explain == Explain::Unhealthy {
                static NAMELESS: LazyLock<Arc<str>> = LazyLock::new(Arc::default);
                Verdict { basis, ..Finding::current("").by(NAMELESS.clone()) }
            } else {
                if let Some(rule) = usable(wording) {
                    rule.explain(&mut finding, subject, budget);
                }
                if finding.status == Status::Failed && edit::is_failure_outdated(subject) {
                    let message =
                        format!("it has been edited since it failed: {}", finding.message);
                    finding = Finding::in_progress("EditedSinceFailure", message);
                }
                Verdict { basis, ..finding.by(name) }
            };
            let conditions = conditions.unwrap_or_default();
            Verdict { suspended: is_suspended, conditions, serving: serves, ..explained }
        })
    }
}

fn usable(entry: &Option<Arc<RuleEntry>>) -> Option<&Compiled> {
    entry.as_ref()?.compiled().ok()
}

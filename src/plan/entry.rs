//! One checked item of `spec.resources`: what it selects and what it needs of them.

use super::{AggregateKey, Refusal, Selector};
use crate::{
    api::{
        self, AggregateKind, Counts, MinReady, ResourceEntry, Status, StatusAggregateSpec,
        SuspendPolicy, limits,
    },
    health::{Finding, Type, Verdict},
    object::Object,
    text,
};

/// How a verdict names the revision pin as what decided it.
pub const PIN_RULE: &str = "spec.revision";

#[derive(Debug)]
pub struct Entry {
    pub position: usize,
    pub type_: Type,
    pub filter: Filter,
    pub namespaces: Namespaces,
    min_count: i32,
    need: Need,
    pin: Option<Box<Pin>>,
    suspend_policy: SuspendPolicy,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    Name(Box<str>),
    /// `all: true` is the empty selector.
    Labels(Selector),
}

/// Which namespaces an entry looks in.
#[derive(Debug)]
pub enum Namespaces {
    /// A StatusAggregate's own. It may not see cluster-scoped kinds.
    Own(Box<str>),
    One(Box<str>),
    Anywhere,
    /// Those that this entry on Namespaces selects.
    Matching(std::rc::Rc<Entry>),
}

#[derive(Clone, Copy, Debug)]
enum Need {
    Count(i32),
    Percent(i32),
}

#[derive(Debug)]
struct Pin {
    revision: String,
    label: Option<String>,
    annotation: Option<String>,
}

/// A field of an entry, and what is wrong with it.
type Checked<T> = Result<T, (&'static str, String)>;

impl Entry {
    pub fn new(
        owner: &AggregateKey,
        spec: &StatusAggregateSpec,
        position: usize,
        entry: &ResourceEntry,
    ) -> Result<Self, Refusal> {
        let at = format!("spec.resources[{position}]");
        if owner.kind == AggregateKind::Namespaced {
            if entry.namespace_selector.is_some() {
                return Err(Refusal::not_permitted(&format!("{at} has a namespaceSelector")));
            }
            if let Some(other) = entry.namespace.as_ref().filter(|ns| **ns != *owner.namespace) {
                return Err(Refusal::not_permitted(&format!("{at} names the namespace {other}")));
            }
        }
        let check = || {
            let type_ = type_of(entry)?;
            Ok(Self {
                position,
                filter: filter(entry)?,
                namespaces: namespaces(owner, position, entry)?,
                min_count: bounded(".minCount", entry.min_count.unwrap_or(1))?,
                need: need(entry)?,
                pin: pin(spec, entry, &type_)?,
                suspend_policy: entry.suspend_policy.unwrap_or_default(),
                type_,
            })
        };
        check().map_err(|(field, problem)| Refusal::invalid(format!("{at}{field}: {problem}")))
    }

    /// The one namespace to look in, once the kind's scope is known; empty for all or none.
    pub fn namespace(&self, kind_is_namespaced: bool) -> Result<&str, Refusal> {
        let at = || format!("spec.resources[{}]", self.position);
        let kind = self.type_.kind();
        match (&self.namespaces, kind_is_namespaced) {
            (Namespaces::Own(namespace) | Namespaces::One(namespace), true) => Ok(namespace),
            (Namespaces::Own(_), false) => {
                Err(Refusal::not_permitted(&format!("{}: {kind} is cluster-scoped", at())))
            }
            (Namespaces::Matching(_), false) => Err(Refusal::invalid(format!(
                "{}: {kind} is cluster-scoped; remove namespaceSelector",
                at()
            ))),
            (Namespaces::Anywhere, true) if matches!(self.filter, Filter::Name(_)) => {
                Err(Refusal::invalid(format!(
                    "{}: {kind} is namespaced, so a name needs a namespace or a namespaceSelector",
                    at()
                )))
            }
            _ => Ok(""),
        }
    }

    pub fn matches(&self, name: &str, object: &Object<'_>) -> bool {
        match &self.filter {
            Filter::Name(wanted) => **wanted == *name,
            Filter::Labels(selector) => selector.matches(object),
        }
    }

    /// Applies the revision pin and the suspend policy to a member's own verdict.
    pub fn adjust(&self, verdict: Verdict, object: &Object<'_>) -> Verdict {
        if let Some(mismatch) = self.pin.as_ref().and_then(|pin| pin.mismatch(object)) {
            return verdict.overruled(mismatch, PIN_RULE);
        }
        let finding = match (self.suspend_policy, verdict.status) {
            _ if !verdict.suspended => return verdict,
            (SuspendPolicy::Ready, Status::InProgress | Status::Failed) => {
                Finding::current("it is suspended")
            }
            (SuspendPolicy::NotReady, Status::Current | Status::InProgress) => {
                Finding::in_progress("Suspended", "it is suspended")
            }
            _ => return verdict,
        };
        verdict.overruled(finding, "suspendPolicy")
    }

    /// How many must be Current, given how many are selected.
    fn needed(&self, selected: i32) -> i32 {
        let expected = selected.max(self.min_count);
        match self.need {
            _ if expected == 0 => 0,
            Need::Count(count) => count,
            Need::Percent(percent) => (expected * percent + 99) / 100,
        }
    }

    /// How many more members must exist.
    pub fn shortfall(&self, members: &Counts) -> i32 {
        (self.min_count.max(self.needed(members.total)) - members.total).max(0)
    }

    pub fn is_met(&self, members: &Counts) -> bool {
        members.total >= self.min_count && members.current >= self.needed(members.total)
    }

    /// Whether Failed members put the entry out of reach.
    pub fn has_failed(&self, members: &Counts) -> bool {
        let hopeful = members.total.max(self.min_count) - members.failed;
        members.failed > 0 && hopeful < self.needed(members.total)
    }
}

impl Pin {
    fn mismatch(&self, object: &Object<'_>) -> Option<Finding> {
        let label = self.label.as_ref().map(|key| ("label", key, object.label(key)));
        let annotation =
            self.annotation.as_ref().map(|key| ("annotation", key, object.annotation(key)));
        let mut pins = label.into_iter().chain(annotation);
        let (place, key, value) = pins.find(|pin| pin.2 != Some(&self.revision))?;
        let actual =
            value.map_or("not set".into(), |value| format!("{:?}", text::clip(value, 256)));
        let message =
            format!("waiting for revision {:?}; its {place} {key} is {actual}", self.revision);
        Some(Finding::in_progress("RevisionMismatch", message))
    }
}

fn type_of(entry: &ResourceEntry) -> Checked<Type> {
    let type_ = Type::new(&entry.api_version, &entry.kind);
    if !api::is_word(type_.kind()) {
        Err((".kind", "write one kind, such as Deployment".into()))
    } else if !type_.is_well_formed() {
        Err((
            ".apiVersion",
            "write it as group/version, such as apps/v1, or v1 for core kinds".into(),
        ))
    } else {
        Ok(type_)
    }
}

fn filter(entry: &ResourceEntry) -> Checked<Filter> {
    match (&entry.name, &entry.selector, entry.all == Some(true)) {
        (Some(name), None, false) if name.is_empty() || name.contains(['/', '%']) => Err((
            ".name",
            "a name is not empty and has no / or %; use namespace for the namespace".into(),
        )),
        (Some(name), None, false) => Ok(Filter::Name(name.as_str().into())),
        (None, Some(selector), false) => match Selector::new(selector)
            .map_err(|e| (".selector", e))?
        {
            selector if selector.is_empty() => {
                Err((".selector", "it may not be empty; use all: true to select everything".into()))
            }
            selector => Ok(Filter::Labels(selector)),
        },
        (None, None, true) => Ok(Filter::Labels(Selector::default())),
        _ => Err(("", "set exactly one of name, selector and all: true".into())),
    }
}

fn namespaces(owner: &AggregateKey, position: usize, entry: &ResourceEntry) -> Checked<Namespaces> {
    match (&entry.namespace, &entry.namespace_selector) {
        _ if owner.kind == AggregateKind::Namespaced => {
            Ok(Namespaces::Own((*owner.namespace).into()))
        }
        (None, None) => Ok(Namespaces::Anywhere),
        (Some(name), None) if api::is_word(name) => Ok(Namespaces::One(name.as_str().into())),
        (Some(name), None) => Err((".namespace", format!("{name:?} is not a namespace's name"))),
        (None, Some(selector)) => Ok(Namespaces::Matching(std::rc::Rc::new(Entry {
            position,
            type_: Type::new("v1", "Namespace"),
            filter: Filter::Labels(Selector::new(selector).map_err(|e| (".namespaceSelector", e))?),
            namespaces: Namespaces::Anywhere,
            min_count: 0,
            need: Need::Count(0),
            pin: None,
            suspend_policy: SuspendPolicy::Evaluate,
        }))),
        (Some(_), Some(_)) => {
            Err(("", "set at most one of namespace and namespaceSelector".into()))
        }
    }
}

fn bounded(field: &'static str, count: u32) -> Checked<i32> {
    let within = i32::try_from(count).ok().filter(|_| count as usize <= limits::MEMBERS);
    within.ok_or_else(|| (field, format!("the limit is {}", limits::MEMBERS)))
}

fn need(entry: &ResourceEntry) -> Checked<Need> {
    match &entry.min_ready {
        None => Ok(Need::Percent(100)),
        Some(MinReady::Count(count)) => bounded(".minReady", *count).map(Need::Count),
        Some(MinReady::Percent(text)) => (text.strip_suffix('%'))
            .and_then(|digits| digits.parse().ok())
            .filter(|percent| (0..=100).contains(percent))
            .map(Need::Percent)
            .ok_or((".minReady", "write a number, or a percentage from 0% to 100%".into())),
    }
}

fn pin(
    spec: &StatusAggregateSpec,
    entry: &ResourceEntry,
    type_: &Type,
) -> Checked<Option<Box<Pin>>> {
    let (label, annotation) = (entry.revision_label.clone(), entry.revision_annotation.clone());
    let field = match (&label, &annotation) {
        (None, None) => return Ok(None),
        (_, None) => ".revisionLabel",
        _ => ".revisionAnnotation",
    };
    if annotation.is_some() && type_.is_secret() {
        return Err((field, "the annotations of Secrets are never read; use revisionLabel".into()));
    }
    if let Some(key) = label.iter().chain(&annotation).find(|key| !api::is_qualified_name(key)) {
        return Err((field, format!("{key:?} is not a key")));
    }
    match spec.revision.clone().filter(|revision| !revision.is_empty()) {
        Some(revision) => Ok(Some(Box::new(Pin { revision, label, annotation }))),
        None => Err((field, "it needs spec.revision".into())),
    }
}

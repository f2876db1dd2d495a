//! One checked item of `spec.resources`: what it selects and what it needs of them.

use std::rc::Rc;

use super::{
    filter::{Annotations, Exclusions, Filter, is_ignored},
    key::AggregateKey,
    kinds::Kinds,
    origin::Origin,
    quorum::Quorum,
    refusal::{Checked, Refusal},
    release::{self, Tie},
    selector::Selector,
};
use crate::{
    api::{
        self, AggregateKind, Applier, DeletePolicy, ResourceEntry, Status, StatusAggregateSpec,
        SuspendPolicy,
    },
    health::{Basis, Finding, Type, Verdict},
    object::Object,
    text,
};

/// What an entry says of a member, in place of the member's own verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Overruling {
    pub finding: Finding,
    /// The field that decides.
    pub field: &'static str,
    pub basis: Basis,
}

#[derive(Debug)]
pub struct Entry {
    pub position: usize,
    pub kinds: Kinds,
    pub is_kind_optional: bool,
    pub filter: Filter,
    pub annotations: Annotations,
    pub exclusions: Exclusions,
    pub namespaces: Namespaces,
    /// Whether the members are what the selected resources list.
    pub is_inventory: bool,
    pub quorum: Quorum,
    pub on_delete: Option<DeletePolicy>,
    pub requires_endpoints: Option<bool>,
    pub tie: Tie,
    /// Its aggregate's, unless that is empty.
    pub origin: Option<Rc<Origin>>,
    pin: Option<Box<Pin>>,
    suspend_policy: SuspendPolicy,
}

/// Which namespaces an entry looks in.
#[derive(Debug)]
pub enum Namespaces {
    /// A StatusAggregate's own. It may not see cluster-scoped kinds.
    Own(Box<str>),
    One(Box<str>),
    Anywhere,
    /// Those that this filter selects.
    Matching(Filter),
}

#[derive(Debug)]
struct Pin {
    revision: String,
    label: Option<String>,
    annotation: Option<String>,
}

impl Entry {
    pub fn new(
        (owner, origin): (&AggregateKey, &Rc<Origin>),
        spec: &StatusAggregateSpec,
        position: usize,
        entry: &ResourceEntry,
    ) -> Result<Self, Refusal> {
        if !entry.same_release {
            return Self::with_tie((owner, origin), spec, position, (entry, Tie::None));
        }
        let (entry, tie) = release::spell_out(entry, origin).map_err(|e| invalid(position, e))?;
        Self::with_tie((owner, origin), spec, position, (&entry, tie))
    }

    /// The one that follows the Kustomization which has applied its aggregate.
    pub fn following(
        (owner, origin): (&AggregateKey, &Rc<Origin>),
        spec: &StatusAggregateSpec,
        position: usize,
    ) -> Result<Self, Refusal> {
        let rest = ResourceEntry { min_count: Some(0), ..ResourceEntry::default() };
        let entry = origin.applier.as_ref().map(|applier| release::naming(applier, rest));
        Self::with_tie((owner, origin), spec, position, (&entry.unwrap_or_default(), Tie::Follows))
    }

    fn with_tie(
        (owner, origin): (&AggregateKey, &Rc<Origin>),
        spec: &StatusAggregateSpec,
        position: usize,
        (entry, tie): (&ResourceEntry, Tie),
    ) -> Result<Self, Refusal> {
        let at = format!("spec.resources[{position}]");
        let namespace = entry.namespace.as_deref().filter(|name| !name.is_empty());
        let is_confined =
            owner.kind == AggregateKind::Namespaced && !matches!(tie, Tie::Listed | Tie::Follows);
        if is_confined {
            if entry.namespace_selector.is_some() {
                return Err(Refusal::not_permitted(&format!("{at} has a namespaceSelector")));
            }
            if let Some(other) = namespace.filter(|name| **name != *owner.namespace) {
                return Err(Refusal::not_permitted(&format!("{at} names the namespace {other}")));
            }
        }
        let check = || {
            let checked = Self {
                position,
                kinds: Kinds::new(entry)?,
                // A kind that is not in apps/v1 is then a slip, and not one that is yet to be installed.
                is_kind_optional: entry.optional_kind
                    && (entry.kind.is_empty() || !entry.api_version.is_empty()),
                filter: Filter::new(entry)?,
                annotations: Annotations::new(entry)?,
                exclusions: Exclusions::new(entry)?,
                namespaces: namespaces(is_confined.then_some(&owner.namespace), namespace, entry)?,
                is_inventory: entry.inventory,
                quorum: Quorum::new(entry)?,
                on_delete: entry.on_delete,
                requires_endpoints: entry.require_endpoints,
                tie,
                origin: (!origin.is_empty()).then(|| origin.clone()),
                pin: pin(spec, entry)?,
                suspend_policy: entry.suspend_policy.unwrap_or_default(),
            };
            if let Kinds::One(type_) = &checked.kinds {
                checked.check_secrecy(type_)?;
            }
            Ok(checked)
        };
        check().map_err(|problem| invalid(position, problem))
    }

    /// How messages and verdicts name it.
    pub fn path(&self) -> String {
        match self.tie {
            Tie::Follows => "spec.resources".into(),
            _ => format!("spec.resources[{}]", self.position),
        }
    }

    /// What has applied its aggregate.
    pub fn applier(&self) -> Option<&Applier> {
        self.origin.as_ref()?.applier.as_ref()
    }

    /// Whether that is what it selects. It may be in any namespace, so it is believed only if it lists the aggregate.
    pub fn selects_applier(&self) -> bool {
        matches!(self.tie, Tie::Listed | Tie::Follows)
    }

    /// Whether what it selects are owners, and no members.
    pub fn selects_owners(&self) -> bool {
        self.is_inventory || self.tie == Tie::Follows
    }

    /// Whether what it selects depends on the kinds that the cluster serves.
    pub fn needs_catalog(&self) -> bool {
        (self.is_inventory || self.is_kind_optional || matches!(self.kinds, Kinds::Named(_)))
            && self.tie != Tie::Unapplied
    }

    pub fn names_its_member(&self) -> bool {
        !self.selects_owners() && matches!(self.filter, Filter::Name(_))
    }

    /// Whether it has one member, which is missed without having been remembered.
    pub fn requires_its_member(&self) -> bool {
        let may_be_several = matches!(self.namespaces, Namespaces::Matching(_));
        let may_be_none = self.quorum.allows_none() || self.is_kind_optional;
        self.names_its_member() && !may_be_several && !may_be_none
    }

    /// Whether the loss of a member is an outage, even where no inventory lists it.
    pub fn requires_its_members(&self) -> bool {
        self.names_its_member() || self.on_delete == Some(DeletePolicy::NotFound)
    }

    /// The namespace and the name that it asks for; empty where it asks for no single one.
    pub fn target(&self) -> (&str, &str) {
        let namespace = match &self.namespaces {
            Namespaces::Own(namespace) | Namespaces::One(namespace) => namespace,
            _ => "",
        };
        match &self.filter {
            Filter::Name(name) => (namespace, name),
            Filter::Labels(_) => (namespace, ""),
        }
    }

    /// The one namespace to look in, once a kind's scope is known; nothing for all or none.
    pub fn namespace(&self, type_: &Type, is_namespaced: bool) -> Result<Option<&str>, Refusal> {
        self.check_secrecy(type_).map_err(|problem| invalid(self.position, problem))?;
        let (kind, at) = (type_.kind(), self.path());
        match (&self.namespaces, is_namespaced) {
            (Namespaces::Own(namespace) | Namespaces::One(namespace), true) => Ok(Some(namespace)),
            (Namespaces::Own(_), false) => {
                Err(Refusal::not_permitted(&format!("{at}: {kind} is cluster-scoped")))
            }
            (Namespaces::Matching(_), false) => Err(Refusal::invalid(format!(
                "{at}: {kind} is cluster-scoped; remove namespaceSelector"
            ))),
            (Namespaces::Anywhere, true)
                if matches!(self.filter, Filter::Name(_)) && !self.selects_applier() =>
            {
                Err(Refusal::invalid(format!(
                    "{at}: {kind} is namespaced, so a name needs a namespace or a namespaceSelector"
                )))
            }
            _ => Ok(None),
        }
    }

    fn check_secrecy(&self, type_: &Type) -> Checked<()> {
        let unread = |field, fix| {
            Err((field, format!("the annotations of Secrets are never read; use {fix}")))
        };
        if !type_.is_secret() {
            Ok(())
        } else if self.pin.as_ref().is_some_and(|pin| pin.annotation.is_some()) {
            unread(".revisionAnnotation", "revisionLabel")
        } else if !self.annotations.0.is_empty() {
            unread(".matchAnnotations", "a selector")
        } else if self.is_inventory {
            Err((".inventory", "Secrets are checked for existence only; remove it".into()))
        } else {
            Ok(())
        }
    }

    /// Whether it selects an object of one of its kinds and namespaces.
    pub fn selects(&self, type_: &Type, name: &str, object: &Object<'_>) -> bool {
        self.filter.matches(name, object)
            && self.annotations.matches(object)
            && match self.filter {
                Filter::Name(_) if self.is_inventory => true,
                Filter::Name(_) => !self.exclusions.matches(type_.kind(), name, object),
                Filter::Labels(_) => !self.leaves_out(type_, name, object),
            }
    }

    /// Whether it leaves out an object that it does not name.
    pub fn leaves_out(&self, type_: &Type, name: &str, object: &Object<'_>) -> bool {
        self.exclusions.matches(type_.kind(), name, object) || is_ignored(type_, object)
    }

    pub fn pins_an_annotation(&self) -> bool {
        self.pin.as_ref().is_some_and(|pin| pin.annotation.is_some())
    }

    /// What the revision pin or the suspend policy says of a member. Only of one that `is_viewable` may it quote an annotation.
    pub fn overruling(
        &self,
        own: &Verdict,
        object: &Object<'_>,
        (is_pinned, is_viewable): (bool, bool),
    ) -> Option<Overruling> {
        let pin = self.pin.as_ref().filter(|_| is_pinned);
        if let Some(finding) = pin.and_then(|pin| pin.mismatch(object, is_viewable)) {
            return Some(Overruling { finding, field: "spec.revision", basis: Basis::Pin });
        }
        let finding = match (self.suspend_policy, own.status) {
            _ if !own.suspended => return None,
            (SuspendPolicy::Ready, Status::InProgress | Status::Failed) => {
                Finding::current("it is suspended")
            }
            (SuspendPolicy::NotReady, Status::Current | Status::InProgress) => {
                Finding::in_progress("Suspended", "it is suspended")
            }
            _ => return None,
        };
        Some(Overruling { finding, field: "suspendPolicy", basis: Basis::Other })
    }
}

impl Pin {
    fn mismatch(&self, object: &Object<'_>, is_viewable: bool) -> Option<Finding> {
        let label = self.label.as_ref().map(|key| ("label", key, object.label(key)));
        let annotation =
            self.annotation.as_ref().map(|key| ("annotation", key, object.annotation(key)));
        let label_is_wrong = label.is_some_and(|pin| pin.2 != Some(&self.revision));
        let mut pins = label.into_iter().chain(annotation);
        let (place, key, value) = pins.find(|pin| pin.2 != Some(&self.revision))?;
        let actual = match value {
            None => "not set".into(),
            Some(value) if is_viewable || label_is_wrong => format!("{:?}", text::clip(value, 256)),
            Some(_) => "another".into(),
        };
        let message =
            format!("waiting for revision {:?}; its {place} {key} is {actual}", self.revision);
        Some(Finding::in_progress("RevisionMismatch", message))
    }
}

fn invalid(position: usize, (field, problem): (&str, String)) -> Refusal {
    Refusal::invalid(format!("spec.resources[{position}]{field}: {problem}"))
}

fn namespaces(
    own: Option<&str>,
    namespace: Option<&str>,
    entry: &ResourceEntry,
) -> Checked<Namespaces> {
    match (namespace, &entry.namespace_selector) {
        _ if let Some(own) = own => Ok(Namespaces::Own(own.into())),
        (None, None) => Ok(Namespaces::Anywhere),
        (Some(name), None) if api::is_word(name) => Ok(Namespaces::One(name.into())),
        (Some(name), None) => Err((".namespace", format!("{name:?} is not a namespace's name"))),
        (None, Some(selector)) => match Selector::new(selector) {
            Ok(selector) => Ok(Namespaces::Matching(Filter::Labels(selector))),
            Err(problem) => Err((".namespaceSelector", problem)),
        },
        (Some(_), Some(_)) => {
            Err(("", "set at most one of namespace and namespaceSelector".into()))
        }
    }
}

fn pin(spec: &StatusAggregateSpec, entry: &ResourceEntry) -> Checked<Option<Box<Pin>>> {
    let (label, annotation) = (entry.revision_label.clone(), entry.revision_annotation.clone());
    let field = match (&label, &annotation) {
        (None, None) => return Ok(None),
        (_, None) => ".revisionLabel",
        _ => ".revisionAnnotation",
    };
    if let Some(key) = label.iter().chain(&annotation).find(|key| !api::is_qualified_name(key)) {
        return Err((field, format!("{key:?} is not a key")));
    }
    match spec.revision.clone().filter(|revision| !revision.is_empty()) {
        Some(revision) => Ok(Some(Box::new(Pin { revision, label, annotation }))),
        None => Err((field, "it needs spec.revision".into())),
    }
}

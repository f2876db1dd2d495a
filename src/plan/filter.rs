//! Which objects an entry takes, among those of its kinds and namespaces.

use super::{refusal::Checked, selector::Selector};
use crate::{
    api::{self, IGNORE_ANNOTATION, ResourceEntry, limits},
    health::Type,
    object::Object,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    Name(Box<str>),
    /// `all: true` is the empty selector.
    Labels(Selector),
}

/// `matchAnnotations`.
#[derive(Debug, Default)]
pub struct Annotations(pub Box<[(String, String)]>);

/// `exclude`.
#[derive(Debug, Default)]
pub struct Exclusions(Box<[Exclusion]>);

#[derive(Debug)]
struct Exclusion {
    kind: Option<String>,
    name: Option<String>,
    selector: Option<Selector>,
}

impl Filter {
    pub(super) fn new(entry: &ResourceEntry) -> Checked<Self> {
        match (&entry.name, &entry.selector, entry.all == Some(true)) {
            (Some(name), None, false) if !api::is_object_name(name) => Err((
                ".name",
                "a name is not empty and has no / or %; use namespace for the namespace".into(),
            )),
            (Some(name), None, false) => Ok(Self::Name(name.as_str().into())),
            (None, Some(selector), false) => {
                match Selector::new(selector).map_err(|e| (".selector", e))? {
                    selector if selector.is_empty() => Err((
                        ".selector",
                        "it may not be empty; use all: true to select everything".into(),
                    )),
                    selector => Ok(Self::Labels(selector)),
                }
            }
            (None, None, true) => Ok(Self::Labels(Selector::default())),
            _ => Err(("", "set exactly one of name, selector and all: true".into())),
        }
    }

    pub fn matches(&self, name: &str, object: &Object<'_>) -> bool {
        match self {
            Self::Name(wanted) => **wanted == *name,
            Self::Labels(selector) => selector.matches(object),
        }
    }
}

impl Annotations {
    pub(super) fn new(entry: &ResourceEntry) -> Checked<Self> {
        // Unlike a label's, the prefix of an annotation may have capitals.
        let is_key = |key: &&String| api::is_qualified_name(&key.to_ascii_lowercase());
        match entry.match_annotations.keys().find(|key| !is_key(key)) {
            Some(key) => Err((".matchAnnotations", format!("{key:?} is not a key"))),
            None => Ok(Self(entry.match_annotations.clone().into_iter().collect())),
        }
    }

    pub(super) fn matches(&self, object: &Object<'_>) -> bool {
        self.0.iter().all(|(key, value)| object.annotation(key) == Some(value))
    }
}

impl Exclusions {
    pub(super) fn new(entry: &ResourceEntry) -> Checked<Self> {
        if entry.exclude.len() > limits::EXCLUSIONS {
            let limit = limits::EXCLUSIONS;
            return Err((".exclude", format!("the limit is {limit} items; use a selector")));
        }
        let check =
            |(n, item)| Exclusion::new(item).map_err(|e| (".exclude", format!("item {n}: {e}")));
        entry.exclude.iter().enumerate().map(check).collect::<Result<_, _>>().map(Self)
    }

    /// Whether every resource of this kind is left out, or every one of this name, whatever it holds.
    pub fn covers(&self, kind: &str, name: Option<&str>) -> bool {
        self.0.iter().any(|item| item.selector.is_none() && item.fits(kind, name))
    }

    pub(super) fn matches(&self, kind: &str, name: &str, object: &Object<'_>) -> bool {
        self.0.iter().any(|item| {
            item.fits(kind, Some(name)) && item.selector.as_ref().is_none_or(|s| s.matches(object))
        })
    }
}

impl Exclusion {
    fn new(item: &api::Exclusion) -> Result<Self, String> {
        let selector = item.selector.as_ref().map(Selector::new).transpose()?;
        if selector.as_ref().map_or(item.kind.is_none() && item.name.is_none(), Selector::is_empty)
        {
            Err("give a kind, a name, or a selector that is not empty".into())
        } else if item.kind.as_ref().is_some_and(|kind| !api::is_word(kind)) {
            Err("write one kind, such as Job, without its group".into())
        } else {
            Ok(Self { kind: item.kind.clone(), name: item.name.clone(), selector })
        }
    }

    fn fits(&self, kind: &str, name: Option<&str>) -> bool {
        self.kind.as_ref().is_none_or(|own| own.eq_ignore_ascii_case(kind))
            && self.name.as_deref().is_none_or(|own| Some(own) == name)
    }
}

/// The annotations of a Secret are never read. Those of other objects are decoded only if they
/// mention us, since this meets every member.
pub(super) fn is_ignored(type_: &Type, object: &Object<'_>) -> bool {
    object.meta_raw("annotations").is_some_and(|json| json.contains(api::GROUP))
        && !type_.is_secret()
        && object.annotation(IGNORE_ANNOTATION) == Some("true")
}

//! The kinds that an entry asks for.

use super::refusal::Checked;
use crate::{
    api::{self, ResourceEntry},
    health::Type,
    text,
};

/// What Flux takes a health check's missing `apiVersion` for.
const DEFAULT_API_VERSION: &str = "apps/v1";

#[derive(Debug)]
pub enum Kinds {
    One(Type),
    /// As `kubectl get` takes them, or `*`.
    Named(Box<[String]>),
}

impl Kinds {
    pub(super) fn new(entry: &ResourceEntry) -> Checked<Self> {
        if entry.kinds.is_empty() == entry.kind.is_empty() {
            return Err(("", "set exactly one of kind and kinds".into()));
        }
        if entry.kinds.is_empty() {
            return one(entry).map(Self::One);
        }
        let is_name = |name: &&String| {
            *name == "*" || api::is_subdomain(&name.trim_end_matches('.').to_ascii_lowercase())
        };
        let problem = if !entry.api_version.is_empty() || entry.name.is_some() {
            "it goes with selector or all: true, and without apiVersion or name".into()
        } else if let Some(name) = entry.kinds.iter().find(|name| !is_name(name)) {
            format!(
                "{:?} is not one kind's name; write it as deploy, deployments.apps, a category or '*'",
                text::clip(name, 128)
            )
        } else {
            return Ok(Self::Named(entry.kinds.as_slice().into()));
        };
        Err((".kinds", problem))
    }

    /// What stands for them all in a status.
    pub fn as_type(&self) -> Type {
        match self {
            Self::One(type_) => type_.clone(),
            Self::Named(names) => Self::unresolved(&names.join(",")),
        }
    }

    /// What stands for a name in a status.
    pub fn unresolved(name: &str) -> Type {
        Type::new("", &text::clip(name, 63))
    }
}

fn one(entry: &ResourceEntry) -> Checked<Type> {
    let given = Some(entry.api_version.as_str()).filter(|given| !given.is_empty());
    let type_ = Type::new(given.unwrap_or(DEFAULT_API_VERSION), &entry.kind);
    if !api::is_word(type_.kind()) {
        Err((".kind", "write one kind, such as Deployment, or use kinds for several".into()))
    } else if !type_.is_well_formed() {
        Err((
            ".apiVersion",
            "write it as group/version, such as apps/v1, or v1 for core kinds".into(),
        ))
    } else {
        Ok(type_)
    }
}

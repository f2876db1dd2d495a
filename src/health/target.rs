//! Which types a rule serves, and how specifically.

use std::fmt;

use super::type_::Type;
use crate::api::{Rule, split_api_version};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    api_version: Box<str>,
    group: Box<str>,
    version: Box<str>,
    kind: Option<Box<str>>,
}

/// Greater is more specific.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Specificity {
    names_kind: bool,
    /// The length of a wildcard's suffix, or the maximum for an exact group.
    group: usize,
    version: VersionFit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum VersionFit {
    Other,
    Any,
    Exact,
}

impl Target {
    /// A misspelt `apiVersion` is invalid, and still serves the group that it was meant for, so
    /// that those kinds are Unknown and no others are touched.
    pub fn of(rule: &Rule) -> Self {
        let spelling = rule.api_version.trim().to_ascii_lowercase();
        let (group, version) = match split_api_version(&spelling) {
            (_, word) if !spelling.contains('/') && !is_core_version(word) => (word, "*"),
            parts => parts,
        };
        Self {
            group: group.trim().into(),
            version: version.into(),
            api_version: rule.api_version.as_str().into(),
            kind: rule.kind.as_deref().filter(|kind| !kind.is_empty()).map(Into::into),
        }
    }

    /// What is wrong with the `apiVersion`, if anything.
    pub fn problem(&self) -> Option<String> {
        let word = |text: &str, extra: &str| {
            let allowed =
                |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || extra.contains(c);
            !text.is_empty() && text.chars().all(allowed)
        };
        let is_group = |text: &str| word(text.trim_start_matches("*."), ".-");
        let is_version = |text: &str| text == "*" || word(text, "-");
        match (self.api_version.split_once('/'), &*self.api_version) {
            (Some((group, version)), _) if is_group(group) && is_version(version) => None,
            (None, version) if is_core_version(version) && is_version(version) => None,
            (None, group) if is_group(group) => Some(format!(
                "{group} has no version; write {group}/v1, or {group}/* for every version"
            )),
            _ => {
                Some("write it as group/version, such as example.com/v1 or *.example.com/*".into())
            }
        }
    }

    pub fn is_every_kind(&self) -> bool {
        &*self.api_version == "*/*"
    }

    pub fn is_secret(&self) -> bool {
        self.group.is_empty() && self.kind.as_deref() == Some("Secret")
    }

    /// The type that a target which fits none is a likely typo of: a few letters off, or with the wrong group.
    /// It comes with the number of edits between the two.
    pub fn nearest<'a>(&self, types: impl Iterator<Item = &'a Type>) -> Option<(usize, &'a Type)> {
        let edits = |own: &str, other: &str| {
            strsim::osa_distance(&own.to_lowercase(), &other.to_lowercase())
        };
        let distance = |type_: &Type| {
            let kind = self.kind.as_deref().map(|kind| edits(kind, type_.kind()));
            let group = || edits(self.group.trim_start_matches("*."), type_.group());
            match kind {
                Some(0) => Some(group()),
                Some(3..) => None,
                kind => Some(kind.unwrap_or(0) + group()).filter(|sum| *sum <= 2),
            }
        };
        types.filter_map(|type_| Some((distance(type_)?, type_))).min()
    }

    pub fn fit(&self, type_: &Type) -> Option<Specificity> {
        if self.kind.as_deref().is_some_and(|kind| kind != type_.kind()) {
            return None;
        }
        let (group, version) = (&*self.group, &*self.version);
        Some(Specificity {
            names_kind: self.kind.is_some(),
            group: match group.strip_prefix('*') {
                Some(suffix) => type_.group().ends_with(suffix).then_some(suffix.len())?,
                None => (group == type_.group()).then_some(usize::MAX)?,
            },
            version: match version {
                "*" => VersionFit::Any,
                _ if version == type_.version() => VersionFit::Exact,
                _ => VersionFit::Other,
            },
        })
    }
}

/// Whether an `apiVersion` with no slash means the core group, and is not a group by itself.
fn is_core_version(word: &str) -> bool {
    let is_numbered = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    matches!(word, "*" | "core")
        || (word.strip_prefix('v').is_some_and(is_numbered) && !word.contains('.'))
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.api_version)?;
        self.kind.iter().try_for_each(|kind| write!(f, " {kind}"))
    }
}

//! What is valid in a rule, and probably not what its author meant.

use std::{fmt, sync::Arc};

use super::{
    roots::meant_root,
    ruleset::{RuleEntry, RuleSet},
    type_::Type,
};

#[derive(Debug, PartialEq)]
pub enum Mistake {
    MisspeltField { position: usize, written: String, meant: &'static str },
    KindNotFound { position: usize, target: String, nearest: Option<(usize, Type)> },
}

impl RuleSet {
    /// `types` are those that there are, if that is known.
    pub fn mistakes(&self, types: Option<&[Type]>) -> Vec<Mistake> {
        let mut all = self.misspelt_fields();
        all.extend(types.into_iter().flat_map(|types| self.unused(types.iter())));
        all
    }

    fn misspelt_fields(&self) -> Vec<Mistake> {
        let of = |(position, entry): (usize, &Arc<RuleEntry>)| {
            let roots = entry.compiled().map(|rule| rule.roots()).unwrap_or_default();
            roots.into_iter().filter_map(move |written| {
                Some(Mistake::MisspeltField { position, meant: meant_root(&written)?, written })
            })
        };
        self.entries().iter().enumerate().flat_map(of).collect()
    }

    /// The rules that serve none of these types.
    fn unused<'a>(&self, types: impl Iterator<Item = &'a Type> + Clone) -> Vec<Mistake> {
        let all = self.entries().iter().map(|entry| &entry.target).enumerate();
        let unserved = types
            .clone()
            .filter(|type_| all.clone().all(|(_, target)| target.fit(type_).is_none()));
        all.clone()
            .filter(|(_, target)| types.clone().all(|type_| target.fit(type_).is_none()))
            .map(|(position, target)| Mistake::KindNotFound {
                position,
                target: target.to_string(),
                nearest: target
                    .nearest(unserved.clone())
                    .map(|(edits, type_)| (edits, type_.clone())),
            })
            .collect()
    }
}

impl Mistake {
    /// The reason and the message of a condition that names them all.
    pub fn summary(all: &[Self]) -> Option<(&'static str, String)> {
        let message = Vec::from_iter(all.iter().map(Self::to_string)).join("; ");
        Some((all.first()?.reason(), message.replace("?;", "?")))
    }

    /// Whether it is a slip of the pen, and not just a rule for a kind that is elsewhere.
    pub fn is_typo(&self) -> bool {
        matches!(
            self,
            Self::MisspeltField { .. } | Self::KindNotFound { nearest: Some((..=1, _)), .. }
        )
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::MisspeltField { .. } => "MisspeltField",
            Self::KindNotFound { .. } => "KindNotFound",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MisspeltField { position, written, meant } => {
                write!(f, "spec.rules[{position}] reads {written}; did you mean {meant}?")
            }
            Self::KindNotFound { position, target, nearest } => {
                write!(f, "spec.rules[{position}] is for {target}, which was not found")?;
                nearest.iter().try_for_each(|(_, type_)| write!(f, "; did you mean {type_}?"))
            }
        }
    }
}

//! What is valid in a rule, and probably not what its author meant.

use derive_more::Display;

use super::{roots::meant_root, ruleset::RuleSet, type_::Type};

#[derive(Debug, PartialEq, Display)]
pub enum Mistake {
    #[display("spec.rules[{position}] reads {written}; did you mean {meant}?")]
    MisspeltField { position: usize, written: String, meant: &'static str },
    #[display("spec.rules[{position}] is for {target}, which was not found{}", hint(nearest))]
    KindNotFound { position: usize, target: String, nearest: Option<(usize, Type)> },
}

fn hint(nearest: &Option<(usize, Type)>) -> String {
    nearest.iter().map(|(_, type_)| format!("; did you mean {type_}?")).collect()
}

impl Mistake {
    /// `types` are those that there are, if that is known.
    pub fn all_in(rules: &RuleSet, types: Option<&[Type]>) -> Vec<Self> {
        let (entries, mut all) = (rules.entries(), Vec::new());
        for (position, entry) in entries.iter().enumerate() {
            for written in entry.compiled().map(|rule| rule.roots()).unwrap_or_default() {
                let meant = meant_root(&written);
                all.extend(meant.map(|meant| Self::MisspeltField { position, written, meant }));
            }
        }
        let Some(types) = types else { return all };
        let is_unserved = |type_: &&Type| entries.iter().all(|one| one.target.fit(type_).is_none());
        for (position, target) in entries.iter().map(|entry| &entry.target).enumerate() {
            if types.iter().all(|type_| target.fit(type_).is_none()) {
                let nearest = target.nearest(types.iter().filter(is_unserved));
                let nearest = nearest.map(|(edits, type_)| (edits, type_.clone()));
                all.push(Self::KindNotFound { position, target: target.to_string(), nearest });
            }
        }
        all
    }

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

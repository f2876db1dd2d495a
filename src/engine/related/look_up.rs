//! Questions about what a workload owns.

use super::{
    facts::{Facts, RelatedKind},
    index::Index,
};
use crate::{api::Cause, health::Type};

/// It notes each question, since the answer changes with those objects.
pub struct LookUp<'a> {
    namespace: &'a str,
    /// Gives nothing for a kind that has not been read.
    index_of: &'a dyn Fn(RelatedKind) -> Option<&'a Index>,
    asked: Vec<(RelatedKind, Box<str>)>,
}

impl<'a> LookUp<'a> {
    pub fn new(namespace: &'a str, index_of: &'a dyn Fn(RelatedKind) -> Option<&'a Index>) -> Self {
        Self { namespace, index_of, asked: Vec::new() }
    }

    pub fn into_asked(self) -> Vec<(RelatedKind, Box<str>)> {
        self.asked
    }

    /// The name and the facts of each object that has this owner.
    pub fn owned(&mut self, kind: RelatedKind, uid: &str) -> Option<Vec<(&'a str, &'a Facts)>> {
        self.asked.push((kind, uid.into()));
        Some((self.index_of)(kind)?.about(uid).collect())
    }

    pub fn cause(&self, type_: &Type, name: &str, reason: &str, message: String) -> Cause {
        Cause {
            api_version: type_.api_version().into(),
            kind: type_.kind().into(),
            namespace: self.namespace.into(),
            name: name.into(),
            reason: reason.into(),
            message,
            failing_since: None,
        }
    }
}

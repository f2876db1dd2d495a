//! What has lately been done to an aggregate's members, for its history. It outlasts generations.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::tracks::Identity;
use crate::{
    api::{MemberChange, limits},
    engine::{
        evaluator::{Edits, Marks},
        keys::split_key,
    },
    health::Type,
    text,
    time::whole_second,
};

const KEPT: usize = 8;

#[derive(Default)]
pub struct Journal {
    /// Each with whether it has been read in this generation.
    marks: BTreeMap<Identity, (Marks, bool)>,
    /// The oldest first.
    changes: Vec<MemberChange>,
}

impl Journal {
    /// Forgets the members that the last generation did not have.
    pub fn begin_generation(&mut self) {
        self.marks.retain(|_, (_, is_read)| std::mem::take(is_read));
    }

    /// The newest first.
    pub fn changes(&self) -> impl Iterator<Item = &MemberChange> {
        self.changes.iter().rev()
    }

    /// Takes in a member that has been read. Tells whether it has been changed.
    pub fn note(&mut self, member: (&Type, &str), edits: Edits, now: Timestamp) -> bool {
        let (new, words) = match edits {
            Edits::Compared(marks, words) => (marks, words),
            Edits::Dated(time, None) => return self.add(member, "its spec was edited", time),
            Edits::Dated(time, Some(revision)) => {
                return self.add(
                    member,
                    &format!("its spec was edited, for revision {revision}"),
                    time,
                );
            }
        };
        let identity = Identity::of_member(member.0.group_kind(), member.1);
        let old = self.marks.insert(identity, (new, true)).map_or(new, |(old, _)| old);
        let mut told = Vec::new();
        if old.selector != new.selector {
            told.push(format!("its selector changed to {words}"));
        } else if old.images != new.images {
            told.push(format!("its image changed to {words}"));
        } else if old.template != new.template {
            told.push("it got a new revision of its Pod template".into());
        }
        if let Some((from, to)) = old.replicas.zip(new.replicas).filter(|(from, to)| from != to) {
            told.push(format!("its replicas changed from {from} to {to}"));
        }
        !told.is_empty() && self.add(member, &told.join(", and "), now)
    }

    pub fn note_deletion(&mut self, member: (&Type, &str), now: Timestamp) {
        self.add(member, "it was deleted", now);
    }

    pub fn forget(&mut self, (type_, key): (&Type, &str)) {
        if !self.marks.is_empty() {
            self.marks.remove(&Identity::of_member(type_.group_kind(), key));
        }
    }

    fn add(&mut self, (type_, key): (&Type, &str), message: &str, time: Timestamp) -> bool {
        let (namespace, name) = split_key(key);
        let change = MemberChange {
            time: whole_second(time),
            kind: type_.kind().into(),
            namespace: namespace.into(),
            name: text::clip(name, 1024).into(),
            message: text::line(message, limits::HISTORY_MESSAGE_BYTES),
        };
        let at = self.changes.partition_point(|other| other.time <= change.time);
        if self.changes.contains(&change) || (at == 0 && self.changes.len() == KEPT) {
            return false;
        }
        self.changes.reserve_exact(1);
        self.changes.insert(at, change);
        self.changes.drain(..self.changes.len().saturating_sub(KEPT));
        true
    }
}

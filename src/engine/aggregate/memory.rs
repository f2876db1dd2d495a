//! What a generation remembers of resources that may go. The status keeps a copy for the next leader.

use std::{cell::OnceCell, mem::take, rc::Rc};

use fieldwork::Fieldwork;
use jiff::Timestamp;

use super::{
    clocks::Clocks,
    journal::Journal,
    member_map::MemberMap,
    record::Record,
    releases::Releases,
    seen::{self, GROUP_BYTES},
    tracks::Tracks,
};
use crate::{
    api::{AggregateStatus, Availability, SeenJob, SeenKind, SeenMembers, Status, limits},
    engine::keys::{MemberKey, member_key, split_key},
    health::Type,
};

/// What a generation starts from.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub status: &'a AggregateStatus,
    /// Whether a member that has had no verdict counts as having been Current.
    pub was_ready: bool,
    /// Of the spec without `sourceRevision`, if that may change by itself.
    pub spec_digest: Option<&'a str>,
}

impl<'a> From<&'a AggregateStatus> for Past<'a> {
    fn from(status: &'a AggregateStatus) -> Self {
        Self { status, was_ready: false, spec_digest: None }
    }
}

#[derive(Default, Fieldwork)]
pub struct Memory {
    kinds: Vec<Records>,
    /// What `seen` last gave, if there are more records than a status holds. To go through them all
    /// would cost far more than the rest of a status.
    seen: OnceCell<Box<Seen>>,
    /// In order. Unlike the rest, they outlast the generation.
    #[field(get, set)]
    seen_kinds: Box<[SeenKind]>,
    /// Whether the status that it was recalled from had no room for all of it.
    #[field(get)]
    is_incomplete: bool,
    /// How many names `onDelete: NotFound` keeps, and their bytes.
    names: u32,
    bytes: u32,
    /// Whether such a name has found no room, until someone takes note.
    has_overflowed: bool,
    /// Whether the status may name causes that have yet to be read again.
    #[field(get)]
    is_recalling: bool,
    /// Whether a member that has had no verdict counts as having been Current. If that is so only while the
    /// aggregate is Ready, a guess can keep it Ready but cannot make it so.
    #[field(get)]
    presumes_current: bool,
    /// These two outlast the generation as well.
    #[field(get, get_mut)]
    tracks: Tracks,
    #[field(get, get_mut)]
    journal: Journal,
    #[field(get, get_mut)]
    clocks: Clocks,
    #[field(get, get_mut)]
    releases: Releases,
    #[field(get)]
    spec_digest: Option<Box<str>>,
}

type Seen = (Vec<SeenMembers>, Vec<SeenJob>);

/// Those of one entry and kind.
struct Records {
    entry: usize,
    type_: Type,
    members: MemberMap<Record>,
}

impl Memory {
    pub fn of(Past { status, spec_digest, .. }: Past<'_>, generation: i64, now: Timestamp) -> Self {
        let is_new = status.observed_generation != generation;
        // A new commit by itself dismisses nothing.
        let starts_afresh =
            is_new && (spec_digest.is_none() || spec_digest != status.spec_digest.as_deref());
        let mut memory = Self {
            clocks: Clocks::of(status, generation, now),
            releases: Releases::new(starts_afresh.then_some(now), generation),
            seen_kinds: status.seen_kinds[..].into(),
            spec_digest: spec_digest.map(Box::from),
            ..Self::default()
        };
        if starts_afresh {
            return memory;
        }
        memory.is_incomplete = status.seen_omitted && !is_new;
        memory.is_recalling = !is_new
            && (!status.not_ready.is_empty()
                || !status.degraded.is_empty()
                || status.availability().is_some_and(|found| found != Availability::Available));
        for ((entry, type_, key), mut record) in seen::read(status, now) {
            // Flux runs such a Job again, and the last success must not pass for the next.
            let is_run_again = is_new && (record.is_of_list() || record.applier().is_some());
            record.job.take_if(|job| is_run_again && job.status() == Some(Status::Current));
            memory.set(entry, &type_, &key, record);
        }
        memory
    }

    /// Takes over what outlasts a generation.
    pub fn inherit(&mut self, old: &mut Self) {
        (self.tracks, self.journal) = (take(&mut old.tracks), take(&mut old.journal));
    }

    pub fn presume_current(&mut self, presumes: bool) {
        self.presumes_current = presumes;
    }

    pub fn end_recall(&mut self) {
        self.is_recalling = false;
    }

    pub fn take_overflow(&mut self) -> bool {
        take(&mut self.has_overflowed)
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    fn position(&self, entry: usize, type_: &Type) -> Result<usize, usize> {
        let wanted = (entry, type_.group_kind());
        self.kinds.binary_search_by(|own| (own.entry, own.type_.group_kind()).cmp(&wanted))
    }

    pub fn get(&self, entry: usize, type_: &Type, key: &str) -> Option<&Record> {
        self.kinds[self.position(entry, type_).ok()?].members.get(key)
    }

    pub fn of_kind(
        &self,
        entry: usize,
        type_: &Type,
    ) -> impl Iterator<Item = (&MemberKey, &Record)> + use<'_> {
        self.position(entry, type_).into_iter().flat_map(|at| self.kinds[at].members.iter())
    }

    /// The kinds of which an entry has some record.
    pub fn types(&self, entry: usize) -> impl Iterator<Item = &Type> {
        let own = self.kinds.iter().filter(move |records| records.entry == entry);
        own.map(|records| &records.type_)
    }

    /// An empty record forgets the member. One past the limits of `onDelete: NotFound` is not kept.
    pub fn set(&mut self, entry: usize, type_: &Type, key: &MemberKey, mut record: Record) {
        self.seen.take();
        let at = self.position(entry, type_).unwrap_or_else(|at| {
            self.kinds.reserve_exact(1);
            self.kinds
                .insert(at, Records { entry, type_: type_.clone(), members: MemberMap::new() });
            at
        });
        let members = &mut self.kinds[at].members;
        let is_strict = |record: &Record| record.keeping.as_ref().is_some_and(|one| one.is_strict);
        let was_strict = members.remove(key).as_ref().is_some_and(is_strict);
        let prefix = member_key(split_key(key).0, "");
        let neighbour = members.first_from(&prefix).filter(|(other, _)| other.starts_with(&prefix));
        if let Some(shared) = neighbour.and_then(|(_, other)| other.keeping.as_ref())
            && record.keeping.as_ref() == Some(shared)
        {
            record.keeping = Some(Rc::clone(shared));
        }
        if was_strict != is_strict(&record) {
            let group = GROUP_BYTES + type_.api_version().len() + type_.kind().len() + prefix.len();
            let bytes = (split_key(key).1.len() + 3 + neighbour.map_or(group, |_| 0)) as u32;
            if was_strict {
                (self.names, self.bytes) = (self.names - 1, self.bytes.saturating_sub(bytes));
            } else if (self.names as usize) < limits::SEEN
                && (self.bytes + bytes) as usize <= limits::SEEN_BYTES
            {
                (self.names, self.bytes) = (self.names + 1, self.bytes + bytes);
            } else {
                (self.has_overflowed, record.keeping) = (true, None);
            }
        }
        if !record.is_empty() {
            members.insert(key.clone(), record);
        } else if members.is_empty() {
            self.kinds.remove(at);
        }
    }

    /// For `status.seen` and `status.seenJobs`.
    pub fn seen(&self) -> Seen {
        let all = self.kinds.iter().flat_map(|Records { entry, type_, members }| {
            members.iter().map(move |(key, record)| (*entry, type_, key, record))
        });
        if self.kinds.iter().map(|kind| kind.members.len()).sum::<usize>() <= limits::SEEN {
            return seen::write(all);
        }
        Seen::clone(self.seen.get_or_init(|| seen::write(all).into()))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::record::Keeping, *};

    #[test]
    fn with_more_members_than_a_status_holds_it_names_those_that_are_gone_now() {
        let (mut memory, type_) = (Memory::default(), Type::new("example.com/v1", "Widget"));
        let set = |memory: &mut Memory, name: &str, is_gone| {
            let keeping = Some(Keeping { is_gone, ..Keeping::default() }.into());
            memory.set(0, &type_, &member_key("shop", name).into(), Record { keeping, job: None });
        };
        let names =
            |memory: &Memory| Vec::from_iter(memory.seen().0.into_iter().flat_map(|one| one.names));
        (0..limits::SEEN).for_each(|n| set(&mut memory, &n.to_string(), false));
        assert_eq!(names(&memory).len(), limits::SEEN);
        for (is_gone, expected) in [(false, vec![]), (true, vec!["last"]), (false, vec![])] {
            set(&mut memory, "last", is_gone);
            assert_eq!(names(&memory), expected);
        }
    }
}

//! What is remembered of how members and entries have served, while no selection holds it, and its
//! form in a status.

use std::{collections::BTreeMap, fmt::Write, hash::Hasher};

use fnv::FnvHasher;
use jiff::Timestamp;

use crate::{
    api::{AggregateStatus, Availability, Served, Status, limits},
    engine::{
        keys::member_key,
        standing::{Had, Track},
    },
    health::Type,
    plan::{Entry, Filter, Kinds},
};

/// Stands for a member in every version of its kind, or for what an entry selects. No release may change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity(u64);

impl Identity {
    fn of<'a>(parts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut hasher = FnvHasher::default();
        for part in parts {
            hasher.write(part.as_bytes());
            hasher.write_u8(0);
        }
        Self((hasher.finish() ^ (hasher.finish() >> 40)) & ((1 << 40) - 1))
    }

    pub fn of_member((group, kind): (&str, &str), key: &str) -> Self {
        Self::of([group, kind, key])
    }

    /// Of the entries that would else have this one.
    pub fn nth(self, count: u64) -> Self {
        Self(self.0 + count)
    }

    pub fn of_entry(entry: &Entry) -> Self {
        let (namespace, name) = entry.target();
        let labels = match &entry.filter {
            Filter::Labels(selector) => selector.to_string(),
            Filter::Name(_) => String::new(),
        };
        let kinds = match &entry.kinds {
            Kinds::One(type_) => vec![type_.group(), type_.kind()],
            Kinds::Named(names) => names.iter().map(String::as_str).collect(),
        };
        let role = if entry.is_inventory { "owners" } else { "members" };
        Self::of([role, namespace, name, &labels].into_iter().chain(kinds))
    }
}

pub type TrackMap = BTreeMap<Identity, Track>;

#[derive(Default)]
pub struct Tracks {
    /// Those of the last generation, the last leader, or a selection that was stopped. They are
    /// dropped once every member has been read.
    members: TrackMap,
    entries: Box<[(Identity, Track)]>,
}

impl Tracks {
    /// Adds what only a stored status knows.
    pub fn recall(&mut self, status: &AggregateStatus) {
        #[cfg(test)]
        if crate::planted::has(crate::planted::Fault::ServedIsNotRecalled) {
            return;
        }
        let Some(served) = &status.served else { return self.recall_missing(status) };
        for (identity, track) in read(&served.members).take(limits::SERVED) {
            self.members.entry(identity).or_insert(track);
        }
        let stored = read(&served.entries).take(limits::ENTRIES + 1);
        let all = TrackMap::from_iter(stored.chain(self.entries.iter().copied()));
        self.entries = all.into_iter().collect();
    }

    /// A status with no `served` tells this much: in an outage, the members that are missing are down.
    fn recall_missing(&mut self, status: &AggregateStatus) {
        let is_lost = status.availability() == Some(Availability::Lost);
        for member in
            status.not_ready.iter().filter(|one| is_lost && one.status == Status::NotFound)
        {
            let [group, kind, namespace, name] = member.identity();
            let identity = Identity::of_member((group, kind), &member_key(namespace, name));
            self.members
                .entry(identity)
                .or_insert(Track { down_since: member.since, ..Track::default() });
        }
    }

    pub fn has_members(&self) -> bool {
        !self.members.is_empty()
    }

    pub fn member(&self, kind: (&str, &str), key: &str) -> Track {
        let found = self.has_members().then(|| self.members.get(&Identity::of_member(kind, key)));
        found.flatten().copied().unwrap_or_default()
    }

    /// Past the limit there is room only for those that are down.
    pub fn keep(&mut self, type_: &Type, key: &str, track: Track) {
        let room = limits::SERVED << usize::from(track.down_since.is_some());
        if track != Track::default() && self.members.len() < room {
            add(&mut self.members, (Identity::of_member(type_.group_kind(), key), track));
        } else if track != Track::default() {
            self.forget(type_, key);
        }
    }

    pub fn forget(&mut self, type_: &Type, key: &str) {
        if self.has_members() {
            self.members.remove(&Identity::of_member(type_.group_kind(), key));
        }
    }

    pub fn forget_members(&mut self) {
        self.members = TrackMap::new();
    }

    pub fn entry(&self, identity: Identity) -> Track {
        let at = self.entries.binary_search_by_key(&identity, |(own, _)| *own);
        at.map(|at| self.entries[at].1).unwrap_or_default()
    }

    pub fn set_entries(&mut self, entries: TrackMap) {
        self.entries = entries.into_iter().collect();
    }

    /// With what the selections hold, and the entries as they are to be. Nothing if that is empty.
    pub fn write(
        &self,
        of_selections: impl Iterator<Item = (Identity, Track)>,
        entries: Option<&TrackMap>,
    ) -> Option<Served> {
        let mut held = TrackMap::new();
        of_selections.for_each(|one| add(&mut held, one));
        for (identity, track) in &self.members {
            held.entry(*identity).or_insert(*track);
        }
        let mut excess = held.len().saturating_sub(limits::SERVED);
        held.retain(|_, track| {
            track.down_since.is_some() || excess.checked_sub(1).map(|left| excess = left).is_none()
        });
        let entries = match entries {
            Some(new) => write(new.iter()),
            None => write(self.entries.iter().map(|(identity, track)| (identity, track))),
        };
        let served = Served { members: write(held.iter().take(limits::SERVED)), entries };
        (served != Served::default()).then_some(served)
    }
}

/// Two entries may hold one member, and what either has seen it do counts.
fn add(all: &mut TrackMap, (identity, track): (Identity, Track)) {
    let known = all.entry(identity).or_insert(track);
    if track.had.has_served() {
        *known = track;
    }
}

/// Each item is `DIGEST[:HAD][@SINCE][+|-]`. HAD is 1 if left out, 0 for never and `i` for idle. The
/// sign is that of the annotation.
fn write<'a>(all: impl Iterator<Item = (&'a Identity, &'a Track)>) -> String {
    let mut text = String::new();
    for (identity, track) in all.filter(|(_, track)| track.had != Had::default()) {
        _ = write!(text, "{}{:x}", if text.is_empty() { "" } else { " " }, identity.0);
        _ = match track.had {
            Had::IDLE => write!(text, ":i"),
            had if had.count() == 1 => Ok(()),
            had => write!(text, ":{}", had.count()),
        };
        track.down_since.inspect(|since| _ = write!(text, "@{}", since.as_second()));
        text.extend(track.is_critical.map(|is_critical| if is_critical { '+' } else { '-' }));
    }
    text
}

fn read(text: &str) -> impl Iterator<Item = (Identity, Track)> {
    text.split(' ').filter_map(|item| {
        let rest = item.trim_end_matches(['+', '-']);
        let is_critical = (rest != item).then(|| item.ends_with('+'));
        let (rest, since) = rest.split_once('@').unwrap_or((rest, ""));
        let (digest, had) = rest.split_once(':').unwrap_or((rest, "1"));
        let had = if had == "i" { Had::IDLE } else { Had::of(had.parse().ok()?) };
        let down_since = since.parse().ok().and_then(|second| Timestamp::from_second(second).ok());
        let identity = Identity(u64::from_str_radix(digest, 16).ok()?);
        Some((identity, Track { had, down_since, is_critical }))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_release_has_stored_reads_back_as_it_was() {
        let stored = "1 2:0 3:i- 4:12@1700000000+";
        let all = TrackMap::from_iter(read(&format!("{stored} x 5:y  :")));
        assert_eq!(write(all.iter()), stored);
        let web = Identity::of_member(("apps", "Deployment"), "shop/web");
        assert_eq!(format!("{:x}", web.0), "ee30de6890");
    }

    #[test]
    fn past_the_limit_those_that_are_down_are_kept() {
        let track = |n| Track {
            had: Had::of(1),
            down_since: (n % 1000 == 0).then_some(Timestamp::UNIX_EPOCH),
            is_critical: None,
        };
        let held = (0..3 * limits::SERVED as u64).map(|n| (Identity(n), track(n)));
        let text = Tracks::default().write(held, None).unwrap().members;
        assert_eq!((text.split(' ').count(), text.matches('@').count()), (limits::SERVED, 30));
    }
}

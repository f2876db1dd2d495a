//! Whether an aggregate is Available: whether something that has served is down.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{assess::Sight, stored::Stored};
use crate::{
    api::{Availability, Counts, Member, Reason},
    engine::{
        aggregate::{
            AggregateView, Entries, EntryView, Gap, Identity, Memory, Selected, SelectionView,
            Standings, TrackMap,
        },
        interest::Role,
        keys::{member_key, split_key},
        standing::{Had, Track},
        sync::SyncState,
    },
    health::{Behind, Serving, Standing, Type, Verdict, few},
    time::whole_second,
};

/// How far an entry's members are known, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    All,
    /// Some are still being read.
    Pending,
    Unknown(Reason),
}

/// What one entry comes to.
pub struct Outlook<'a> {
    pub view: &'a EntryView<'a>,
    pub memory: &'a Memory,
    pub sight: Sight<'a>,
    pub known: Known,
    /// Whether `minReady` lets its members be down.
    pub is_tolerant: bool,
    /// What is wrong with it as a whole.
    pub loss: Option<Loss>,
    /// Whether it lacks something that it has never had.
    pub is_waiting: bool,
    identity: Identity,
    pub track: Track,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Loss {
    /// It has fewer members than it names, or asks for by number.
    Members,
    /// Too few of the Pods that it selects are ready.
    Replicas,
    /// An owner or a kind has gone, and its members with it.
    Source { is_outage: bool },
}

impl Loss {
    fn is_outage(self) -> bool {
        self != Self::Source { is_outage: false }
    }
}

/// All entries of an aggregate.
pub struct Outlooks<'a>(pub Vec<Outlook<'a>>);

impl<'a> Outlooks<'a> {
    pub fn of(view: &'a AggregateView<'a>) -> Self {
        let Entries::Planned(entries) = &view.entries else { return Self(Vec::new()) };
        // Entries may differ only in their numbers, and each has its own past.
        let mut twins = BTreeMap::<_, u64>::new();
        let outlook = |entry: &'a EntryView<'a>| {
            let first = Identity::of_entry(entry.entry);
            let before = twins.entry(first).and_modify(|count| *count += 1).or_default();
            Outlook::of((entry, first.nth(*before)), view)
        };
        Self(entries.iter().map(outlook).collect())
    }

    /// What is to be remembered of the entries.
    pub fn tracks(&self) -> Option<TrackMap> {
        let all = self.0.iter().filter(|one| one.track != Track::default());
        (!self.0.is_empty()).then(|| all.map(|one| (one.identity, one.track)).collect())
    }

    /// Whether a member that was down may still be, though that cannot be told now.
    pub fn has_lost_sight_of(&self, member: &Member) -> bool {
        let [group, kind, namespace, name] = member.identity();
        let verdict = self.verdict((group, kind), &member_key(namespace, name));
        let may_be_down = |verdict: &Verdict| {
            let Serving { standing, is_provisional, .. } = verdict.serving;
            is_provisional || matches!(standing, Standing::Unknown | Standing::Down)
        };
        let knows_all = !self.0.is_empty() && self.0.iter().all(|one| one.known == Known::All);
        !knows_all && verdict.is_none_or(may_be_down)
    }

    /// `found` is the reason of Ready, before any timer.
    pub fn availability(
        &self,
        view: &AggregateView<'_>,
        stored: &Stored,
        found: Reason,
    ) -> Availability {
        let known = match &view.entries {
            Entries::Planned(_) => self.0.iter().map(|one| one.known).max(),
            Entries::Unplanned(sync) if view.grace.is_pending(sync) => None,
            _ => Some(Known::Unknown(found)),
        };
        let known = known.unwrap_or(Known::Pending);
        let standings: Standings = self.0.iter().map(|one| one.sight.totals.standings).sum();
        let is_new = !stored.has_served() && found != Reason::ResourcesReady;
        // After a change of spec, all that it selects may be new.
        let is_all_new = known == Known::All
            && standings.serving + standings.degraded == 0
            && (standings.not_yet > 0 || self.0.iter().any(Outlook::lacks_what_it_asks_for));
        let is_waiting = (is_new || is_all_new) && self.0.iter().any(|one| one.is_waiting);
        match (known, stored.availability()) {
            _ if self.has_outage() => Availability::Lost,
            (Known::Pending, _) if stored.down().iter().any(|one| self.has_lost_sight_of(one)) => {
                Availability::Lost
            }
            (Known::Pending, Some(Availability::Available)) => Availability::Available,
            _ if is_waiting => Availability::NotYet,
            (Known::All, _) => Availability::Available,
            (Known::Pending, _) => Availability::Unknown(Reason::ResourcesInProgress),
            (Known::Unknown(reason), _) => Availability::Unknown(reason),
        }
    }

    fn has_outage(&self) -> bool {
        let strict = self.0.iter().filter(|one| !one.is_tolerant);
        let mut parts = strict.flat_map(|one| &one.sight.parts);
        // Services come last, as each must be compared with its workloads.
        self.0.iter().any(Outlook::is_lost)
            || parts.clone().any(|(type_, members)| {
                type_.kind() != "Service" && members.totals().standings.down > 0
            })
            || parts.any(|&(_, members)| self.down(members).next().is_some())
    }

    /// The members that are down, less each Service whose workload is a member that tells the same, or may be.
    pub fn down(
        &self,
        members: Selected<'a>,
    ) -> impl Iterator<Item = (&'a str, &'a Verdict, Timestamp)> {
        members.down().filter(|(key, verdict, _)| {
            let Some(Behind::Workloads(all)) = verdict.behind.as_deref() else { return true };
            !all.iter().any(|(kind, name)| {
                let workload = self.verdict(("apps", kind), &member_key(split_key(key).0, name));
                match workload.filter(|one| !one.serving.is_provisional) {
                    Some(workload) => !workload.serving.serves(),
                    None => self.0.iter().any(|one| one.known == Known::Pending),
                }
            })
        })
    }

    /// Of a member of any entry.
    pub fn verdict(&self, kind: (&str, &str), key: &str) -> Option<&'a Verdict> {
        let parts = self.0.iter().flat_map(|one| &one.sight.parts);
        parts.filter(|(type_, _)| type_.group_kind() == kind).find_map(|(_, all)| all.get(key))
    }
}

impl<'a> Outlook<'a> {
    fn of((view, identity): (&'a EntryView<'a>, Identity), aggregate: &AggregateView<'a>) -> Self {
        let (sight, memory, quorum) = (Sight::of(view), aggregate.memory, view.entry.quorum);
        let (counts, standings) = (sight.totals.counts, sight.totals.standings);
        let mut track = memory.tracks().entry(identity);
        let (had, asked) = (i32::from(track.had.count()), asked_for(view));
        let gone = if had > 0 { Gone::of(view, memory) } else { Gone::default() };
        // What has never served counts neither for `minReady` nor against it.
        let tolerates =
            |serving| quorum.tolerates(serving, counts.total - standings.not_yet + gone.members);
        let may_serve = standings.serving + standings.unknown;

        let mut known = known(view);
        // What is missed does not count against it, but may hold the members that it is short of.
        let is_short = quorum.shortfall(&counts) > 0;
        let missed = view.unseen.missed.iter().map(|gap| gap.reason).max();
        if let Some(reason) = missed.filter(|_| known == Known::All && is_short && !view.is_absent)
        {
            known = Known::Unknown(reason);
        }
        let is_counted = known == Known::All && !view.is_absent;
        let is_tolerant = quorum.is_tolerant() && (!is_counted || tolerates(may_serve));
        if standings.unknown > 0 && !tolerates(standings.serving) {
            known = known.max(Known::Unknown(Reason::EvaluationError));
        }

        // One that takes the place of a missing member ends the outage only once it serves.
        let starting = if track.down_since.is_some() { standings.starting } else { 0 };
        let has_too_few = is_counted && counts.existing() - starting < asked.min(had);
        let has_replicas = match quorum.is_tolerant() {
            true => quorum.tolerates(may_serve, counts.total),
            false => standings.serving > 0,
        };
        let loss = if gone != Gone::default() {
            let is_outage = gone.needs_owner || (gone.needs_members && !is_tolerant) || has_too_few;
            Some(Loss::Source { is_outage })
        } else if has_too_few {
            Some(Loss::Members)
        } else {
            let has_none = is_counted && had > 0 && standings.broken_replicas > 0 && !has_replicas;
            has_none.then_some(Loss::Replicas)
        };
        if loss.is_some_and(Loss::is_outage) {
            track.down_since.get_or_insert(whole_second(view.grace.now));
        } else if is_counted {
            let most = had.max(standings.proven.min(asked.max(1)));
            let is_exempt = standings.exempt > 0 && standings.exempt == counts.existing();
            let had = if most == 0 || is_exempt { Had::default() } else { Had::of(few(most)) };
            track = Track { had, ..Track::default() };
        }

        let come = Counts { current: counts.total - standings.not_yet, ..counts };
        let asked_of_them = if is_counted { Some(quorum) } else { quorum.of_part() };
        let is_waiting = view.gaps.iter().any(|gap| is_absence(gap.reason))
            || view.selections.iter().any(|one| is_gone(&one.sync))
            || asked_of_them.is_some_and(|quorum| !quorum.is_met(&come));
        Self { view, memory, sight, known, is_tolerant, loss, is_waiting, identity, track }
    }

    /// Whether it is down as a whole.
    pub fn is_lost(&self) -> bool {
        self.loss.is_some_and(Loss::is_outage)
    }

    fn lacks_what_it_asks_for(&self) -> bool {
        self.sight.totals.counts.existing() < asked_for(self.view) && !self.view.is_absent
    }
}

fn asked_for(view: &EntryView<'_>) -> i32 {
    view.entry.quorum.asked_for().max(view.entry.requires_its_member().into())
}

fn is_absence(reason: Reason) -> bool {
    matches!(reason, Reason::KindNotFound | Reason::ResourcesNotFound)
}

/// Whether a kind is served in no version.
pub fn is_gone(sync: &SyncState) -> bool {
    matches!(sync, SyncState::KindNotFound { has_other_version: false, .. })
}

fn known(view: &EntryView<'_>) -> Known {
    let unread = view.sync_states().filter(|sync| !is_gone(sync));
    let blocked = unread.filter_map(|sync| view.grace.obstacle(sync)).map(|(reason, ..)| reason);
    // What is listed now goes on serving through a rollout.
    let gaps = view.gaps.iter().map(|gap| gap.reason).filter(|&reason| {
        !is_absence(reason) && (reason != Reason::InventoryPending || view.is_unapplied)
    });
    let unserved = view.unseen.missed.iter().filter(|gap| {
        view.selections.iter().any(|one| is_gone(&one.sync) && is_of_kind(gap, one.type_))
    });
    let worst = blocked.chain(gaps).chain(unserved.map(|gap| gap.reason)).max();
    let is_read = |one: &SelectionView<'_>| one.is_complete || is_gone(&one.sync);
    let is_complete = view.is_derived && view.selections.iter().all(is_read);
    worst.map_or(if is_complete { Known::All } else { Known::Pending }, Known::Unknown)
}

fn is_of_kind(gap: &Gap, type_: &Type) -> bool {
    gap.member.identity()[..2] == <[&str; 2]>::from(type_.group_kind())
}

/// What has gone with an owner, or with its kind, and so has no verdict.
#[derive(Default, PartialEq)]
struct Gone {
    owners: i32,
    members: i32,
    /// Whether some of them are named, listed or under `onDelete: NotFound`.
    needs_owner: bool,
    needs_members: bool,
}

impl Gone {
    fn of(view: &EntryView<'_>, memory: &Memory) -> Self {
        let (entry, mut gone) = (view.entry, Self::default());
        let is_required = entry.requires_its_members() || !entry.target().1.is_empty();
        for gap in view.gaps {
            let [group, kind, namespace, name] = gap.member.identity();
            let track = memory.tracks().member((group, kind), &member_key(namespace, name));
            if gap.reason == Reason::ResourcesNotFound && !name.is_empty() {
                gone.owners += 1;
            } else if gap.reason == Reason::KindNotFound && track.had.has_served() {
                gone.members += 1;
                gone.needs_members |= track.is_critical != Some(false);
            }
        }
        let is_unserved = |type_| view.unseen.missed.iter().any(|gap| is_of_kind(gap, type_));
        for one in
            view.selections.iter().filter(|one| is_gone(&one.sync) && !is_unserved(one.type_))
        {
            let records = memory.of_kind(entry.position, one.type_);
            let count = records.filter(|(_, record)| record.is_kept()).count() as i32;
            if one.role == Role::Owners {
                gone.owners += count.max(is_required.into());
            } else if count > 0 {
                gone.members += count;
                gone.needs_members |= is_required;
            }
        }
        gone.needs_owner = gone.owners > 0 && is_required;
        gone
    }
}

//! Names the members that are down or degraded, and those that keep an aggregate from being Available.

use std::collections::HashSet;

use fieldwork::Fieldwork;
use jiff::Timestamp;

use super::{
    availability::{Known, Loss, Outlook, Outlooks, is_gone},
    message::{self, Complaint},
    tally::{self, Unready},
};
use crate::{
    api::{Member, Reason, Status, limits},
    engine::keys::split_key,
    health::{Behind, Standing, Type, Verdict},
};

/// Some members, and how many more there are.
#[derive(Default, Fieldwork)]
pub struct Named {
    #[field(get)]
    members: Vec<Member>,
    more: i32,
}

impl Named {
    /// Keeps the first of each resource, up to a limit.
    fn trim(mut self, most: usize) -> Self {
        let mut seen = HashSet::new();
        self.members.retain(|member| seen.insert(member.identity().map(String::from)));
        self.more += self.members.drain(self.members.len().min(most)..).count() as i32;
        self
    }

    /// Adds the first few of some members, of which there are about `count`.
    fn add<'a>(
        &mut self,
        (type_, all): (&Type, impl Iterator<Item = (&'a str, &'a Verdict, Option<Timestamp>)>),
        (count, most): (i32, usize),
        inner: impl Fn(&Behind) -> Vec<Member>,
    ) {
        let mut taken = 0;
        for (key, verdict, since) in all.take(most) {
            let inner = verdict.behind.as_deref().map(&inner).filter(|all| !all.is_empty());
            let own = || vec![Member { since, ..verdict.member(type_, split_key(key)) }];
            self.members.extend(inner.unwrap_or_else(own));
            taken += 1;
        }
        self.more += if taken == most { (count - taken as i32).max(0) } else { 0 };
    }

    pub fn message(&self) -> String {
        let total = self.more + self.members.len() as i32;
        message::causes(self.members.iter().map(Complaint::of), total)
    }
}

/// Those that have been so for longest come first. `before` is what the stored status says.
pub fn down(outlooks: &Outlooks<'_>, before: &[Member], most: usize) -> Named {
    let mut named = Named::default();
    for outlook in &outlooks.0 {
        if !outlook.is_tolerant {
            add_down(&mut named, (outlooks, outlook), most);
        }
        let since = outlook.track.down_since;
        let whole = outlook.is_lost().then(|| of_loss(outlook)).into_iter().flatten();
        named.members.extend(whole.map(|member| Member { since, ..member }));
    }
    // Else its alert would end, only to start again.
    named.members.extend(before.iter().filter(|one| outlooks.has_lost_sight_of(one)).cloned());
    for member in &mut named.members {
        let old = before.iter().find(|old| old.identity() == member.identity());
        member.since = old.and_then(|old| old.since).into_iter().chain(member.since).min();
    }
    named.members.sort_by_key(|member| member.since);
    named.trim(most)
}

fn add_down<'a>(named: &mut Named, (all, one): (&Outlooks<'a>, &Outlook<'a>), most: usize) {
    for &(type_, members) in &one.sight.parts {
        let down = all.down(members).map(|(key, verdict, since)| (key, verdict, Some(since)));
        named.add((type_, down), (members.totals().standings.down, most), |behind| match behind {
            Behind::Members { down, .. } => down.clone(),
            Behind::Workloads(_) => Vec::new(),
        });
    }
}

/// A member that has never served counts only if the aggregate `has_been_ready`.
pub fn degraded(outlooks: &Outlooks<'_>, has_been_ready: bool, most: usize) -> Named {
    let mut named = Named::default();
    for outlook in &outlooks.0 {
        if outlook.is_tolerant {
            add_down(&mut named, (outlooks, outlook), most);
        }
        if !outlook.is_lost() {
            named.members.extend(of_loss(outlook));
        }
        for &(type_, members) in &outlook.sight.parts {
            let standings = members.totals().standings;
            let count = standings.degraded + if has_been_ready { standings.stuck } else { 0 };
            let all = members.ailing().filter(|(_, verdict)| match verdict.serving.standing {
                Standing::Stuck => has_been_ready,
                standing => standing == Standing::Degraded,
            });
            let all = all.take(count as usize).map(|(key, verdict)| (key, verdict, None));
            named.add((type_, all), (count, most), |behind| match behind {
                Behind::Members { down, degraded } => [&down[..], degraded].concat(),
                Behind::Workloads(_) => Vec::new(),
            });
        }
    }
    named.members.iter_mut().for_each(|member| member.since = None);
    named.members.sort_by_key(|member| member.status);
    named.trim(most)
}

/// What stands for an entry's loss as a whole.
fn of_loss(outlook: &Outlook<'_>) -> Vec<Member> {
    let Outlook { view, memory, sight, loss, .. } = outlook;
    let gone = tally::unseen(view).into_iter().chain(view.gaps.iter().map(Unready::from));
    let gone = gone.map(|item| item.member).filter(|member| member.status == Status::NotFound);
    let missing = tally::missing(view.entry, view.entry.quorum, &sight.totals.counts);
    let worst = || {
        let mut all = sight.parts.iter().flat_map(|&(type_, members)| {
            members.unhealthy().map(move |(key, verdict)| verdict.member(type_, split_key(key)))
        });
        // Which of them is to blame may change during the outage, so only a named one is named.
        let (namespace, name) = view.entry.target();
        all.next().map(|first| Member {
            message: match name {
                "" => format!("too few serve; {}: {}", first.name, first.message),
                _ => first.message,
            },
            namespace: namespace.into(),
            name: name.into(),
            ..first
        })
    };
    match loss {
        None => Vec::new(),
        Some(Loss::Source { .. }) => {
            // The members that have gone with their kind are named as they were a moment before.
            let remembered = |whole: Member| {
                let type_ = Type::new(&whole.api_version, &whole.kind);
                let has_gone =
                    view.selections.iter().any(|one| *one.type_ == type_ && is_gone(&one.sync));
                let records = memory.of_kind(view.entry.position, &type_);
                let keys = records
                    .filter(|(_, record)| has_gone && record.is_kept())
                    .take(limits::NOT_READY);
                let names = keys.map(|(key, _)| split_key(key));
                let all = Vec::from_iter(names.map(|(namespace, name)| Member {
                    namespace: namespace.into(),
                    name: name.into(),
                    ..whole.clone()
                }));
                if all.is_empty() { vec![whole] } else { all }
            };
            gone.flat_map(remembered).collect()
        }
        Some(Loss::Members) => {
            Vec::from_iter(gone.chain(missing.map(|item| item.member)).next().or_else(worst))
        }
        Some(Loss::Replicas) => Vec::from_iter(worst()),
    }
}

/// What has never served, or cannot be seen or judged.
pub fn obstacles(outlooks: &Outlooks<'_>, most: usize) -> Named {
    let mut named = Named::default();
    for Outlook { view, sight, known, is_waiting, .. } in &outlooks.0 {
        let is_unsure = matches!(known, Known::Unknown(_));
        if !is_unsure && !is_waiting {
            continue;
        }
        let gaps = view.gaps.iter();
        let gaps = gaps.filter(|gap| view.is_unapplied || gap.reason != Reason::InventoryPending);
        let gaps = gaps.chain(view.unseen.missed.iter().filter(|_| is_unsure)).map(Unready::from);
        let missing =
            sight.quorum.and_then(|all| tally::missing(view.entry, all, &sight.totals.counts));
        named.members.extend(
            tally::unseen(view).into_iter().chain(gaps).chain(missing).map(|item| item.member),
        );
        for &(type_, members) in &sight.parts {
            let standings = members.totals().standings;
            let count = standings.not_yet + standings.unknown;
            let is_current = |(_, verdict): &(&str, &Verdict)| verdict.status == Status::Current;
            let all = members.unhealthy().chain(members.ailing().filter(is_current));
            let all = all.filter(|(_, verdict)| {
                matches!(
                    verdict.serving.standing,
                    Standing::NotYet | Standing::Stuck | Standing::Unknown
                )
            });
            let all = all.take(count as usize).map(|(key, verdict)| (key, verdict, None));
            named.add((type_, all), (count, most), |_| Vec::new());
        }
    }
    named.members.sort_by_key(|member| (member.status == Status::Unknown, member.status));
    named.trim(most)
}

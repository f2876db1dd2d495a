//! Counts the members of all entries, and names the worst.

use std::collections::{BTreeMap, HashSet};

use super::{
    Grace,
    message::{self, Cause},
};
use crate::{
    api::{Counts, Member, Status, limits, split_api_version},
    health::{Abnormal, Finding, Type, Verdict},
    index::{AggregateView, Entries, EntryView, Selected, split_key},
    plan::{Entry, Filter, Namespaces},
    text,
};

#[derive(Default)]
pub struct Tally {
    /// What stands in the way; empty when nothing does.
    pub explanation: String,
    pub counts: Counts,
    pub not_ready: Vec<Member>,
    /// The type, reason and message of each abnormal condition.
    pub abnormal: Vec<(String, String, String)>,
}

/// A member that is not Current, and whether its entry is unmet.
struct Unready {
    member: Member,
    blocks: bool,
    /// How many members it stands for, beyond those that its entry counts.
    weight: i32,
}

impl Tally {
    pub fn of(view: &AggregateView<'_>, grace: Grace) -> Self {
        let explanation = match &view.entries {
            Entries::Planned(entries) => return Self::of_entries(entries, grace),
            Entries::Refused(refusal) => &refusal.message,
            Entries::Unplanned(sync) => grace.obstacle(sync).map_or("", |(.., cause)| cause),
        };
        Self { explanation: explanation.into(), ..Self::default() }
    }

    fn of_entries(entries: &[EntryView<'_>], grace: Grace) -> Self {
        let (mut unready, mut seen) = (Vec::new(), Vec::new());
        for EntryView { entry, sync, members } in entries {
            if let Some((why, status, message)) = grace.obstacle(sync) {
                let known = members.map_or(0, |members| members.totals().counts.total);
                let finding = Finding::new(status, why.to_string(), message.to_owned());
                unready.push(whole_entry(entry, finding, known.max(1)));
            } else if let Some(members) = *members {
                let counts = members.totals().counts;
                let blocks = !entry.is_met(&counts);
                unready.extend(missing(entry, &counts));
                unready.extend(members.unhealthy().take(limits::NOT_READY).map(
                    |(key, verdict)| Unready {
                        member: verdict.member(&entry.type_, split_key(key)),
                        blocks,
                        weight: 0,
                    },
                ));
                seen.push((&entry.type_, members));
            }
        }
        unready.sort_by_key(|item| (item.member.status, !item.blocks));

        let mut counts = count_once(&seen);
        let mut listed = Vec::from_iter(distinct(unready.iter()));
        listed.iter().for_each(|item| counts.add(item.member.status, item.weight));
        // A resource that one entry tolerates may stand in another's way, for another reason.
        let blocking = Vec::from_iter(distinct(unready.iter().filter(|item| item.blocks)));
        let causes = blocking.iter().map(|item| item.cause());
        let explanation = message::causes(causes, counts.total - counts.current);

        // However many are tolerated, they leave room for those in the way.
        let mut room = limits::NOT_READY.saturating_sub(listed.iter().filter(|i| i.blocks).count());
        listed.retain(|item| item.blocks || room.checked_sub(1).map(|left| room = left).is_some());
        let not_ready = listed.iter().take(limits::NOT_READY).map(|item| item.member.clone());
        Self { explanation, counts, not_ready: not_ready.collect(), abnormal: abnormal(&seen) }
    }
}

/// The first item for each resource.
fn distinct<'a>(items: impl Iterator<Item = &'a Unready>) -> impl Iterator<Item = &'a Unready> {
    let mut named = HashSet::new();
    items.filter(move |Unready { member, .. }| {
        let group = split_api_version(&member.api_version).0;
        member.name.is_empty()
            || named.insert([group, &member.kind, &member.namespace, &member.name])
    })
}

impl Unready {
    fn cause(&self) -> Cause<'_> {
        let Member { kind, namespace, name, message, .. } = &self.member;
        Cause { object: text::object(kind, namespace, name), message, weight: self.weight.max(1) }
    }
}

fn whole_entry(entry: &Entry, finding: Finding, weight: i32) -> Unready {
    let namespace = match &entry.namespaces {
        Namespaces::Own(namespace) | Namespaces::One(namespace) => namespace,
        _ => "",
    };
    let name = match &entry.filter {
        Filter::Name(name) => name,
        Filter::Labels(_) => "",
    };
    let verdict = finding.by(format!("spec.resources[{}]", entry.position).into());
    Unready { member: verdict.member(&entry.type_, (namespace, name)), blocks: true, weight }
}

fn missing(entry: &Entry, members: &Counts) -> Option<Unready> {
    let shortfall = Some(entry.shortfall(members)).filter(|&n| n > 0)?;
    let found = format!("found {} of the {} needed", members.total, members.total + shortfall);
    let message = match &entry.filter {
        Filter::Name(_) if members.total == 0 && shortfall == 1 => "it does not exist".into(),
        Filter::Labels(selector) if !selector.is_empty() => {
            format!("{found} with labels {selector}")
        }
        _ => found,
    };
    Some(whole_entry(entry, Finding::new(Status::NotFound, "NotFound", message), shortfall))
}

/// Sums the entries, counting a resource that several select once, by its worst verdict. The
/// largest entry of each kind is never walked.
fn count_once(seen: &[(&Type, Selected<'_>)]) -> Counts {
    let mut by_kind: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (type_, members) in seen {
        by_kind.entry(type_.group_kind()).or_default().push((members.totals(), *members));
    }
    let mut counts = Counts::default();
    for mut entries in by_kind.into_values() {
        entries.sort_by_key(|(totals, _)| totals.counts.total);
        let Some((mut totals, largest)) = entries.pop() else { continue };
        let mut counted: BTreeMap<&str, &Verdict> = BTreeMap::new();
        for (key, verdict) in entries.into_iter().flat_map(|(_, members)| members.all()) {
            let before = counted.get(key).copied().or_else(|| largest.get(key));
            if before.is_none_or(|before| verdict.status.is_worse_than(before.status)) {
                before.inspect(|before| totals.add(before, -1));
                totals.add(verdict, 1);
                counted.insert(key, verdict);
            }
        }
        counts.merge(totals.counts);
    }
    counts
}

/// A member by its group and kind, and its key.
type Identity<'a> = ((&'a str, &'a str), &'a str);

/// The members that have one condition.
#[derive(Default)]
struct Holders<'a> {
    first: Vec<(Identity<'a>, &'a Abnormal)>,
    last: Option<Identity<'a>>,
    count: i32,
}

fn abnormal(seen: &[(&Type, Selected<'_>)]) -> Vec<(String, String, String)> {
    let mut notable = Vec::new();
    for (type_, members) in seen {
        let kind = type_.group_kind();
        notable.extend(members.notable().map(|(key, verdict)| ((kind, key), verdict)));
    }
    notable.sort_by_key(|(identity, _)| *identity);
    let mut by_type: BTreeMap<&str, Holders<'_>> = BTreeMap::new();
    for (identity, verdict) in notable {
        for condition in &verdict.conditions {
            let holders = by_type.entry(&condition.type_).or_default();
            if holders.last.replace(identity) != Some(identity) {
                holders.count += 1;
                if holders.first.len() < limits::NOT_READY {
                    holders.first.push((identity, condition));
                }
            }
        }
    }
    let describe = |(type_, holders): (&str, Holders<'_>)| {
        let causes = holders.first.iter().map(|(((_, kind), key), condition)| {
            let (namespace, name) = split_key(key);
            Cause {
                object: text::object(kind, namespace, name),
                message: &condition.message,
                weight: 1,
            }
        });
        let reason = holders.first.first()?.1.reason.to_string();
        Some((type_.into(), reason, message::causes(causes, holders.count)))
    };
    by_type.into_iter().take(limits::ABNORMAL_PER_AGGREGATE).filter_map(describe).collect()
}

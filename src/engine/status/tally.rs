//! Counts the members of all entries, and names the worst.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{
    assess::Sight,
    message::{self, Complaint},
};
use crate::{
    api::{Counts, KINDS_NOT_READ, LIKELY_MISTAKE, Member, Reason, Status, limits},
    engine::{
        aggregate::{AggregateView, Entries, EntryView, Gap, Selected, SelectionView, Totals},
        interest::Role,
        keys::split_key,
        settings::Audience,
    },
    health::{Abnormal, Finding, Type, Verdict},
    plan::{Entry, Filter, Quorum, Tie},
    text,
};

#[derive(Default)]
pub struct Tally {
    /// What stands in the way; empty when nothing does.
    pub explanation: String,
    pub counts: Counts,
    /// How many are Current only because they show no sign of health.
    pub signless: i32,
    pub not_ready: Vec<Member>,
    /// The type, reason and message of each abnormal condition.
    pub abnormal: Vec<(String, String, String)>,
    /// Whether some inventory does.
    pub nests_too_deep: bool,
}

/// A member that is not Current, and whether its entry is unmet.
#[derive(Clone)]
pub struct Unready {
    pub member: Member,
    blocks: bool,
    /// How many members it stands for, beyond those that its entry counts.
    pub weight: i32,
}

impl From<&Gap> for Unready {
    fn from(gap: &Gap) -> Self {
        Self::blocking(gap.member.clone(), gap.weight)
    }
}

impl Tally {
    pub fn of(view: &AggregateView<'_>) -> Self {
        let explanation = match &view.entries {
            Entries::Planned(entries) => return Self::of_entries(view, entries),
            Entries::Refused(refusal) => &refusal.message,
            Entries::Unplanned(sync) => view.grace.obstacle(sync).map_or("", |(.., cause)| cause),
        };
        Self { explanation: explanation.into(), ..Self::default() }
    }

    fn of_entries(aggregate: &AggregateView<'_>, entries: &[EntryView<'_>]) -> Self {
        let (mut unready, mut seen) = (Vec::new(), Vec::new());
        for view in entries {
            let Sight { parts, totals, quorum } = Sight::of(view);
            let blocks = !quorum.is_some_and(|quorum| quorum.is_met(&totals.counts));
            unready.extend(unseen(view));
            unready.extend(quorum.and_then(|quorum| missing(view.entry, quorum, &totals.counts)));
            for &(type_, members) in &parts {
                for (key, verdict) in members.unhealthy().take(aggregate.audience.shown()) {
                    let since = members.unhealthy_since(key);
                    let member = Member { since, ..verdict.member(type_, split_key(key)) };
                    unready.push(Unready { member, blocks, weight: 0 });
                }
            }
            unready.extend(view.all_gaps().map(Unready::from));
            seen.extend(parts);
        }
        unready.sort_by_key(|item| (item.member.status, !item.blocks));

        let Totals { mut counts, signless, .. } = count_once(&seen);
        let mut listed = Vec::from_iter(distinct(unready.iter()));
        listed.iter().for_each(|item| counts.count(item.member.status, item.weight));
        // A resource that one entry tolerates may stand in another's way, for another reason.
        let blocking = Vec::from_iter(distinct(unready.iter().filter(|item| item.blocks)));
        let causes = blocking.iter().map(|item| item.complaint());
        let explanation = message::causes(causes, counts.total - counts.current);

        // However many are tolerated, they leave room for those in the way.
        let mut room =
            aggregate.audience.shown().saturating_sub(listed.iter().filter(|i| i.blocks).count());
        listed.retain(|item| item.blocks || room.checked_sub(1).map(|left| room = left).is_some());
        let in_the_way =
            HashSet::<_>::from_iter(blocking.iter().map(|item| item.member.identity()));
        let not_ready = listed.iter().take(aggregate.audience.shown()).map(|item| {
            let tolerated = !item.blocks && !in_the_way.contains(&item.member.identity());
            Member { tolerated, ..item.member.clone() }
        });
        let mut abnormal = abnormal(&seen);
        let typos = aggregate
            .typos
            .map(|(reason, message)| (LIKELY_MISTAKE.into(), (*reason).into(), message.clone()));
        for own in kinds_not_read(entries, aggregate.audience).into_iter().chain(typos) {
            // A rule may raise a condition of that name.
            if abnormal.iter().all(|(type_, ..)| *type_ != own.0) {
                abnormal.push(own);
            }
        }
        let mut gaps = entries.iter().flat_map(|entry| entry.gaps);
        let nests_too_deep = gaps.any(|gap| gap.reason == Reason::NestingTooDeep);
        Self {
            explanation,
            counts,
            signless,
            not_ready: not_ready.collect(),
            abnormal,
            nests_too_deep,
        }
    }
}

/// The first item for each resource.
fn distinct<'a>(items: impl Iterator<Item = &'a Unready>) -> impl Iterator<Item = &'a Unready> {
    let mut named = HashSet::new();
    items.filter(move |Unready { member, .. }| {
        member.name.is_empty() || named.insert(member.identity())
    })
}

impl Unready {
    fn blocking(member: Member, weight: i32) -> Self {
        Self { member, blocks: true, weight }
    }

    fn complaint(&self) -> Complaint<'_> {
        Complaint { weight: self.weight.max(1), ..Complaint::of(&self.member) }
    }
}

/// An item that stands for some of what an entry asks for.
fn placeholder(
    entry: &Entry,
    type_: &Type,
    key: (&str, &str),
    finding: Finding,
    weight: i32,
) -> Unready {
    Unready::blocking(finding.by(entry.path().into()).member(type_, key), weight)
}

/// What cannot be counted: each item of an inventory by name, and else each kind.
pub fn unseen(view: &EntryView<'_>) -> Vec<Unready> {
    let (entry, mut items) = (view.entry, Vec::new());
    let finding = |(why, status, message): (Reason, _, &str)| {
        Finding::new(status, why.to_string(), message.to_owned())
    };
    let known = |part: &SelectionView<'_>| {
        part.members
            .filter(|_| part.role == Role::Members)
            .map_or(0, |members| members.totals().counts.total)
    };
    if let Some(shared) = view
        .grace
        .obstacle(&view.sync)
        .filter(|_| view.sync_states().all(|sync| *sync == view.sync))
    {
        let weight = view.selections.iter().map(known).sum::<i32>().max(1);
        let type_ = entry.kinds.as_type();
        return vec![placeholder(entry, &type_, entry.target(), finding(shared), weight)];
    }
    for part in &view.selections {
        let Some(obstacle) = view.grace.obstacle(&part.sync) else { continue };
        let item = |key, weight| placeholder(entry, part.type_, key, finding(obstacle), weight);
        match part.listed.filter(|listed| !listed.is_empty()) {
            Some(listed) => {
                let named = listed.keys().take(limits::NOT_READY);
                items.extend(named.map(|key| item(split_key(key), 1)));
                let unnamed = listed.len().saturating_sub(limits::NOT_READY);
                items.last_mut().into_iter().for_each(|last| last.weight += unnamed as i32);
            }
            // In an outage, the many kinds that had no member would only crowd out the others.
            _ if !part.sync.is_denied() && known(part) == 0 && !items.is_empty() => {}
            _ => items.push(item(entry.target(), known(part).max(1))),
        }
    }
    for (kind, sync) in &view.related {
        let item = |why| placeholder(entry, &kind.type_(), (entry.target().0, ""), finding(why), 1);
        items.extend(view.grace.obstacle(sync).map(item));
    }
    items
}

pub fn missing(entry: &Entry, quorum: Quorum, members: &Counts) -> Option<Unready> {
    let shortfall = Some(quorum.shortfall(members)).filter(|&n| n > 0)?;
    let found = format!("found {} of the {} needed", members.total, members.total + shortfall);
    let labels = match &entry.filter {
        Filter::Labels(selector) if !selector.is_empty() => Some(format!("labels {selector}")),
        _ => None,
    };
    let annotations =
        entry.annotations.0.iter().map(|(key, value)| format!("annotation {key}={value}"));
    let marks = Vec::from_iter(labels.into_iter().chain(annotations)).join(" and ");
    let message = match &entry.filter {
        _ if entry.tie == Tie::Annotated => format!("{found} in its Helm release"),
        _ if entry.is_inventory => format!("{found} in its inventory"),
        _ if !marks.is_empty() => format!("{found} with {marks}"),
        Filter::Name(_) if members.total == 0 && shortfall == 1 => "it does not exist".into(),
        _ => found,
    };
    let finding = Finding::new(Status::NotFound, "NotFound", message);
    Some(placeholder(entry, &entry.kinds.as_type(), entry.target(), finding, shortfall))
}

/// The abnormal condition that names the kinds that entries go without.
fn kinds_not_read(
    entries: &[EntryView<'_>],
    audience: Audience,
) -> Option<(String, String, String)> {
    let kinds = BTreeSet::from_iter(
        entries.iter().flat_map(|entry| &entry.unseen.skipped).map(String::as_str),
    );
    let mut names = Vec::from_iter(kinds.iter().copied().take(limits::NOT_READY)).join(", ");
    if kinds.len() > limits::NOT_READY {
        names = format!("{names} and {} more", kinds.len() - limits::NOT_READY);
    }
    let who = audience.name();
    let message = format!("these kinds are left out until {who} can list and watch them: {names}");
    (!kinds.is_empty()).then(|| (KINDS_NOT_READ.into(), Reason::Forbidden.to_string(), message))
}

/// Sums the entries, counting a resource that several select once, by its worst verdict. The
/// largest entry of each kind is never walked.
fn count_once(seen: &[(&Type, Selected<'_>)]) -> Totals {
    let mut by_kind: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (type_, members) in seen {
        by_kind.entry(type_.group_kind()).or_default().push((members.totals(), *members));
    }
    let mut all = Totals::default();
    for mut entries in by_kind.into_values() {
        entries.sort_by_key(|(totals, _)| totals.counts.total);
        let Some((mut totals, largest)) = entries.pop() else { continue };
        let mut counted: BTreeMap<&str, &Verdict> = BTreeMap::new();
        for (key, verdict) in entries.into_iter().flat_map(|(_, members)| members.all()) {
            let before = counted.get(key).copied().or_else(|| largest.get(key));
            if before.is_none_or(|before| verdict.status.is_worse_than(before.status)) {
                before.inspect(|before| totals = totals - Totals::of(before));
                totals = totals + Totals::of(verdict);
                counted.insert(key, verdict);
            }
        }
        all = all + totals;
    }
    all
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
            let object = text::object(kind, namespace, name);
            Complaint { object, message: &condition.message, weight: 1 }
        });
        let reason = holders.first.first()?.1.reason.to_string();
        Some((type_.into(), reason, message::causes(causes, holders.count)))
    };
    by_type.into_iter().take(limits::ABNORMAL_PER_AGGREGATE).filter_map(describe).collect()
}

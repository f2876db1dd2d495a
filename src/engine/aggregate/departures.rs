//! Finds out whether the members that a selection has lost were meant to go.

use std::{collections::BTreeMap, rc::Rc};

use jiff::{SignedDuration, Timestamp};

use super::{
    context::{Context, Env},
    query::Query,
    record::Record,
};
use crate::{
    api::{AggregateKind, ApplierKind, SeenAs},
    engine::{
        keys::{MemberKey, split_key},
        related::{Dependent, RelatedKind, StoreId, Subject, listing_name},
    },
    health::{flux::LIST_FOLLOWS, release::inventory_id},
    time::{Alarms, after},
};

/// How long a deletion is no outage: Helm's other writes come on other watches, and whether a namespace
/// has gone takes one LIST.
const WRITES_FOLLOW: SignedDuration = SignedDuration::from_secs(2);
const NAMESPACE_IS_READ: SignedDuration = SignedDuration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    MeantToGo,
    /// It may yet turn out to have been, in a moment.
    Undecided,
    Missed,
}

/// Whether something that had the member still has: its namespace, or the list of its applier.
struct Inquiry {
    store: StoreId,
    subject: Subject,
    /// The number of the last LIST that may be from before the member went.
    sent: u32,
    /// Whether the member is forgotten if this cannot be read.
    is_needed: bool,
}

struct Departure {
    went: Timestamp,
    undecided_until: Timestamp,
    inquiries: Vec<Inquiry>,
    _dependent: Rc<Dependent>,
}

#[derive(Default)]
pub struct Departures {
    all: BTreeMap<MemberKey, Departure>,
    due: Alarms<MemberKey>,
}

impl Departures {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn next_due(&self) -> Option<Timestamp> {
        self.due.next()
    }

    pub fn pop_due(&mut self, now: Timestamp) -> Option<MemberKey> {
        self.due.pop_due(now)
    }

    pub fn remove(&mut self, key: &MemberKey) {
        self.all.remove(key);
        self.due.set(key, None);
    }

    /// Starts to ask about a member that has gone.
    pub fn begin(&mut self, key: &MemberKey, query: &Query, cx: &mut Context<'_>) {
        let record = query.record(key, cx).cloned().unwrap_or_default();
        let (namespace, is_listed) = (split_key(key).0, query.wanted().listed().is_some());
        let (mut asked, mut wait) = (Vec::new(), SignedDuration::ZERO);
        if cx.owner.key.kind == AggregateKind::Cluster && !namespace.is_empty() && !is_listed {
            asked.push((RelatedKind::Namespace, "", namespace.to_owned(), false));
            wait = NAMESPACE_IS_READ;
        }
        // A Job that its TTL has removed may be a hook, which is in no list.
        let applier = record
            .applier()
            .filter(|one| record.job.is_none() || one.kind == ApplierKind::Kustomization);
        if let Some(applier) = applier.filter(|_| !is_listed) {
            let id = inventory_id(query.type_(cx.env).group_kind(), split_key(key));
            let is_needed = record.seen_as() == Some(SeenAs::Fleeting);
            let kind = RelatedKind::of_applier(applier.kind);
            asked.extend(kind.map(|kind| {
                (kind, &*applier.namespace, listing_name(&applier.name, &id), is_needed)
            }));
            wait = kind.map_or(WRITES_FOLLOW, |_| LIST_FOLLOWS);
        }
        if query.wanted().listing(key).is_some_and(|listing| listing.is_by_flux) {
            wait = LIST_FOLLOWS;
        }
        if wait.is_zero() || cx.env.settings.is_offline {
            return;
        }
        let dependent =
            Rc::new(Dependent { selection: query.id(), key: key.clone(), is_gating: false });
        let Env { related, informers, .. } = &mut *cx.env;
        let inquire = |(kind, namespace, name, is_needed): (_, _, String, _)| {
            let subject = Subject::of(&name);
            let store = related.subscribe(&dependent, (kind, namespace, subject), informers);
            Inquiry { store, subject, sent: related.request_list(store, informers), is_needed }
        };
        let (inquiries, undecided_until) =
            (asked.into_iter().map(inquire).collect(), after(cx.now, wait));
        self.due.set(key, Some(undecided_until));
        let departure =
            Departure { went: cx.now, undecided_until, inquiries, _dependent: dependent };
        self.all.insert(key.clone(), departure);
    }

    /// Nothing if nothing was asked about it.
    pub fn judge(&self, key: &str, query: &Query, cx: &Context<'_>) -> Option<Fate> {
        let (departure, env) = (self.all.get(key)?, &*cx.env);
        let is_pruned = |record: &Record| {
            let keeping = record.keeping.as_ref().filter(|_| record.job.is_none())?;
            let release = record.applier().filter(|one| one.kind == ApplierKind::Release)?;
            let (member, own) = ((release, keeping.times), query.entry().applier());
            Some(cx.memory.releases().may_have_pruned(member, departure.went, own))
        };
        let answers = Vec::from_iter(departure.inquiries.iter().map(|one| one.has_let_go(env)));
        let by_helm = query.record(key, cx).and_then(is_pruned);
        // Only a namespace is sure to be final.
        let is_final = query.record(key, cx).is_some_and(|record| record.applier().is_none())
            && query.wanted().listed().is_none()
            && !answers.contains(&None);
        Some(if by_helm == Some(true) || answers.contains(&Some(true)) {
            Fate::MeantToGo
        } else if departure.undecided_until > cx.now && !is_final {
            Fate::Undecided
        } else {
            Fate::Missed
        })
    }
}

/// Call once a member is missed, so that a later release is not taken for the cause.
pub fn forget_helm_release(key: &MemberKey, query: &Query, cx: &mut Context<'_>) {
    let is_of_helm =
        |one: &&Record| one.applier().is_some_and(|by| by.kind == ApplierKind::Release);
    if let Some(record) = query.record(key, cx).filter(is_of_helm) {
        query.set_record(key, record.changing(|one| one.applier = None), cx);
    }
}

impl Inquiry {
    /// Nothing until that has been read.
    fn has_let_go(&self, env: &Env) -> Option<bool> {
        let store = &env.related[self.store];
        if store.sync(&env.informers, false, env.settings.blind_grace).is_denied() {
            return Some(self.is_needed);
        }
        let index = store.index().filter(|_| store.is_listed_after(self.sent))?;
        Some(!store.has_overflowed() && index.about(self.subject).next().is_none())
    }
}

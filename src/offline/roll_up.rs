//! Runs the index over objects in hand, which stand in for every watch and LIST.

use std::collections::BTreeSet;

use super::{input::Input, kinds, report::AggregateReport};
use crate::{
    api::{AggregateKind, limits, v1alpha1::AggregateStatus},
    catalog::Catalog,
    health::{RuleCache, Type},
    index::{Index, Limits, Shape, SourceId, SyncState},
    judging::Judging,
    plan::{self, AggregateKey, Filter, Kinds, Namespaces, Plan},
    rollup,
};

/// An aggregate of the input.
struct Found {
    position: usize,
    key: AggregateKey,
    status: AggregateStatus,
}

struct Snapshot {
    index: Index,
    found: Vec<Found>,
    /// The kinds that count as namespaced if nothing says otherwise, because a StatusAggregate
    /// selects them and could select no others.
    of_tenants: BTreeSet<Type>,
    /// The kinds that an entry names with no namespace, as it could only a cluster-scoped one.
    named_bare: BTreeSet<Type>,
}

impl Input<'_> {
    pub fn roll_up(&mut self) -> Vec<AggregateReport> {
        let mut snapshot = self.plan();
        // Each round carries verdicts one level up, or a depth one step round a cycle.
        for _ in 0..3 * limits::DEPTH {
            self.fill(&mut snapshot);
            let mut changed = false;
            for Found { position, key, status } in &mut snapshot.found {
                snapshot.index.assume_consistent(key, self.now);
                let Some(view) = snapshot.index.view(key, &SyncState::Synced, self.now) else {
                    continue;
                };
                if let Some(found) = rollup::at_once(&view, self.now) {
                    *status = found;
                    changed |= self.set_status(*position, status);
                }
            }
            if !changed {
                break;
            }
        }
        let report = |Found { position, key, status }| {
            let object = self.object(position);
            let (namespace, name) = (object.namespace().into(), object.name().into());
            AggregateReport { kind: key.kind.name(), namespace, name, full_status: status }
        };
        snapshot.found.into_iter().map(report).collect()
    }

    fn plan(&self) -> Snapshot {
        let mut index = Index::new(self.rulebook.clone(), false, Limits::default());
        let (mut cache, mut found, mut has_unsettled) = (RuleCache::default(), Vec::new(), false);
        let mut named_bare = BTreeSet::new();
        for (position, type_) in self.types.iter().enumerate() {
            let Some(kind) = type_.aggregate_kind() else { continue };
            let object = self.object(position);
            let namespace = Some(object.namespace()).filter(|namespace| !namespace.is_empty());
            has_unsettled |= kind == AggregateKind::Namespaced && namespace.is_none();
            let key =
                AggregateKey::new(kind, namespace.as_deref().unwrap_or("default"), &object.name());
            let plan = plan::read_spec(&object).and_then(|spec| Plan::new(&key, &spec, &mut cache));
            for entry in plan.iter().flat_map(|plan| &plan.entries) {
                if let (Kinds::One(type_), Filter::Name(_), Namespaces::Anywhere) =
                    (&entry.kinds, &entry.filter, &entry.namespaces)
                {
                    named_bare.insert(type_.clone());
                }
            }
            let plan = plan.map(|plan| Plan { durations: None, ..plan });
            index.set_aggregate(&key, object.generation().unwrap_or(1), plan, self.now);
            index.recall(&key, &object.decode("status").unwrap_or_default(), self.now);
            // A snapshot has no past, and its roll-ups must agree with its verdicts.
            index.presume_current(&key, true);
            found.push(Found { position, key, status: AggregateStatus::default() });
        }
        let mut of_tenants = BTreeSet::new();
        if found.iter().any(|one| one.key.kind == AggregateKind::Namespaced) {
            of_tenants.extend(index.sources().map(|(_, source)| source.key.type_.clone()));
        }
        // Manifests that have yet to be given a namespace.
        of_tenants.extend(self.types.iter().filter(|_| has_unsettled).cloned());
        Snapshot { index, found, of_tenants, named_bare }
    }

    fn catalog(&self, snapshot: &Snapshot) -> Catalog {
        let mut catalog = Catalog::partial();
        let of_objects = BTreeSet::from_iter(&self.types).into_iter();
        let of_objects =
            of_objects.map(|type_| kinds::guessed(type_, self.is_namespaced(snapshot, type_)));
        let defined = self.defined.iter().map(|defined| defined.kind.clone());
        kinds::common().chain(defined).chain(of_objects).for_each(|kind| catalog.insert(kind));
        catalog
    }

    /// Lists the aggregates, whose statuses may have changed, and then whatever is wanted.
    fn fill(&self, snapshot: &mut Snapshot) {
        let mut is_first = true;
        loop {
            if snapshot.index.wants_discovery()
                && let Some(id) = snapshot.index.begin_discovery()
            {
                let catalog = self.catalog(snapshot);
                snapshot.index.end_discovery(id, Some(catalog));
            }
            snapshot.found.iter().for_each(|one| snapshot.index.catch_up(&one.key, self.now));
            let due = snapshot.index.sources().filter(|(_, source)| {
                source.needs_list() || (is_first && source.key.type_.aggregate_kind().is_some())
            });
            let due = Vec::from_iter(due.map(|(id, source)| (id, source.key.type_.clone())));
            if due.is_empty() && !snapshot.index.wants_discovery() {
                return;
            }
            due.iter().for_each(|(id, type_)| self.load(snapshot, *id, type_));
            is_first = false;
        }
    }

    fn is_namespaced(&self, snapshot: &Snapshot, type_: &Type) -> bool {
        let guess = || {
            let mut objects = self.objects_of(type_).peekable();
            snapshot.of_tenants.contains(type_)
                || (objects.peek().is_none() && !snapshot.named_bare.contains(type_))
                || objects.any(|o| !o.namespace().is_empty())
        };
        let defined = self.definition(type_).map(|defined| defined.kind.namespaced);
        defined.or(type_.known_namespaced()).unwrap_or_else(guess)
    }

    /// Shows the index the objects of one type, as a LIST would.
    fn load(&self, snapshot: &mut Snapshot, id: SourceId, type_: &Type) {
        let namespaced = self.is_namespaced(snapshot, type_);
        let index = &mut snapshot.index;
        index.set_shape(
            id,
            Shape { namespaced, expects_status: self.expects_status(type_) },
            self.now,
        );
        let Some(load) = index.begin_relist(id, self.now) else { return };
        let mut judging = Judging::without_backlog();
        let scope = index.source(id).and_then(|source| source.key.namespace.clone());
        for mut object in self.objects_of(type_) {
            object.settle_namespace(namespaced);
            if scope.as_ref().is_some_and(|namespace| **namespace != object.namespace()) {
                continue;
            }
            if let Some(route) = index.route_item(load, &object, self.now) {
                judging.judge(index, &route, &object, self.now);
            }
        }
        index.finish_load(load, None, self.now);
        index.set_sync(id, SyncState::Synced, self.now);
    }
}

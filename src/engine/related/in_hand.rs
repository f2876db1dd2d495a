//! Related objects that are in hand, for judging one object apart from any aggregate.

use std::{cell::OnceCell, collections::HashMap};

use jiff::Timestamp;

use super::{
    dependency::{Dependency, Support},
    diagnosis::{Diagnosis, Eventful},
    facts::RelatedKind,
    index::{Index, Source},
    look_up::LookUp,
    workload::Workload,
};
use crate::{
    api::Status,
    engine::informers::Digest,
    health::{Type, Verdict},
    meter::Meter,
    object::Object,
};

pub struct InHand<'a> {
    objects_of: &'a dyn Fn(&Type) -> Vec<Object<'a>>,
    /// For each kind that has been asked for, by namespace.
    indexes: [OnceCell<HashMap<String, Index>>; RelatedKind::COUNT],
    /// Stands for a namespace that has none of a kind.
    none: Index,
    requires_endpoints: Option<bool>,
    now: Timestamp,
}

impl<'a> InHand<'a> {
    pub fn new(
        objects_of: &'a dyn Fn(&Type) -> Vec<Object<'a>>,
        requires_endpoints: Option<bool>,
        now: Timestamp,
    ) -> Self {
        let none = Index::new(RelatedKind::Service, &Meter::default());
        Self { objects_of, indexes: Default::default(), none, requires_endpoints, now }
    }

    /// What they do to an object's own verdict, and its cause.
    pub fn assess(
        &self,
        type_: &Type,
        object: &Object<'_>,
        own: &Verdict,
    ) -> (Option<Support>, Option<Diagnosis>) {
        let (namespace, name) = (object.namespace(), object.name());
        let index_of = |kind: RelatedKind| {
            self.indexes[kind as usize]
                .get_or_init(|| self.index(kind))
                .get(kind.namespace(&namespace))
                .or((kind.is_backend() && kind != RelatedKind::ServiceEndpoints)
                    .then_some(&self.none))
        };
        let mut look_up = LookUp::new(&namespace, &index_of, self.now);
        let dependency = Dependency::of(type_, object, own, self.requires_endpoints);
        let support = dependency.and_then(|on| on.check(&name, &mut None, &mut look_up));
        let is_unready = match &support {
            Some(Support::Pods(_)) => true,
            Some(Support::AwaitsFirstPod | Support::NoEndpoints(_, true)) => false,
            _ => matches!(own.status, Status::InProgress | Status::Failed),
        };
        let diagnose = || match Workload::of(type_, object) {
            Some(workload) => workload.diagnose((type_, &name), &mut look_up, None),
            None => Eventful::of(type_, object, self.now)?.diagnose((type_, &name), &mut look_up),
        };
        (support, is_unready.then(diagnose).flatten())
    }

    fn index(&self, kind: RelatedKind) -> HashMap<String, Index> {
        let (mut all, bytes) = (HashMap::new(), Meter::default());
        for object in (self.objects_of)(&kind.type_()) {
            let namespace = kind.namespace(&object.namespace()).to_owned();
            let index = all.entry(namespace).or_insert_with(|| Index::new(kind, &bytes));
            index.observe((Digest::of(object.name()), &object), Source::List, self.now);
        }
        all
    }
}

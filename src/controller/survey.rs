//! Answers an inquiry once, from LISTs alone.

use std::{cell::RefCell, rc::Rc};

use futures::StreamExt;
use jiff::Timestamp;

use super::{inquiry::Inquiry, trouble};
use crate::{
    api::v1alpha1::AggregateStatus,
    catalog::Catalog,
    cluster::{Client, Error, Resource, Trouble},
    index::{Audience, Branch, Entries, Index, Limits, Shape, SourceId, SourceKey, SyncState},
    judging::Judging,
    object::Object,
    rollup,
};

const LISTS_AT_ONCE: usize = 8;
/// Each goes one level further down. Objects that keep changing could go on for ever.
const ROUNDS: usize = 40;

pub struct Survey {
    /// It names every member that is not Current.
    pub status: AggregateStatus,
    pub branches: Vec<Rc<Branch>>,
    /// The kinds that `'*'` went without.
    pub unread: Vec<String>,
}

impl Inquiry {
    /// Nothing if the cluster did not hold still for long enough.
    pub async fn survey(&self, client: &Client, catalog: &Catalog) -> Option<Survey> {
        let (key, now) = (Self::key(), Timestamp::now());
        let shared = RefCell::new(self.index(Limits::default(), now));
        for _ in 0..ROUNDS {
            let due = {
                let index = &mut *shared.borrow_mut();
                if index.wants_discovery()
                    && let Some(id) = index.begin_discovery()
                {
                    index.end_discovery(id, Some(catalog.clone()));
                }
                index.catch_up(&key, now);
                let due = index
                    .sources()
                    .filter(|(_, source)| source.needs_list() && !source.sync.is_troubled());
                Vec::from_iter(due.map(|(id, source)| (id, source.key.clone())))
            };
            if due.is_empty() && !shared.borrow().wants_discovery() {
                break;
            }
            let reader = Reader { client, index: &shared, now };
            futures::stream::iter(&due)
                .for_each_concurrent(LISTS_AT_ONCE, |(id, source)| reader.read(*id, source))
                .await;
        }
        let mut index = shared.into_inner();
        index.assume_consistent(&key, now);
        let view = index.view(&key, &SyncState::Synced, now)?;
        let unread = match &view.entries {
            Entries::Planned(entries) => {
                entries.iter().flat_map(|entry| entry.unread.clone()).collect()
            }
            _ => Vec::new(),
        };
        Some(Survey {
            status: rollup::at_once(&view, now)?,
            branches: index.branches(&key, now),
            unread,
        })
    }
}

struct Reader<'a> {
    client: &'a Client,
    index: &'a RefCell<Index>,
    now: Timestamp,
}

impl Reader<'_> {
    async fn read(&self, id: SourceId, source: &SourceKey) {
        let (type_, mut resource) = (&source.type_, None);
        let outcome = match self.client.discover(type_.api_version(), type_.kind()).await {
            Ok(found) => self.list_as_its_schema_says(id, source, resource.insert(found)).await,
            Err(error) => Err(error),
        };
        let news = outcome.map_or_else(
            |error| {
                let trouble =
                    Trouble { error: &error, resource: resource.as_ref(), other_versions: &[] };
                trouble::describe(&trouble, &type_.to_string(), Audience::Caller, self.now)
            },
            |()| SyncState::Synced,
        );
        self.index.borrow_mut().set_sync(id, news, self.now);
    }

    /// Most kinds have only objects with conditions, or none at all, and their schemas are not worth reading.
    async fn list_as_its_schema_says(
        &self,
        id: SourceId,
        source: &SourceKey,
        resource: &mut Resource,
    ) -> Result<(), Error> {
        let known = self.index.borrow().source(id).and_then(|source| source.shape);
        let guess = known.map_or(resource.expects_status, |shape| shape.expects_status);
        resource.expects_status = guess;
        if self.list(id, source, resource).await? && !source.type_.is_built_in() {
            self.client.read_schema(resource).await?;
            if resource.expects_status != guess {
                self.list(id, source, resource).await?;
            }
        }
        Ok(())
    }

    /// Tells whether some object has no conditions, and so may have no status.
    async fn list(
        &self,
        id: SourceId,
        source: &SourceKey,
        resource: &Resource,
    ) -> Result<bool, Error> {
        let shape =
            Shape { namespaced: resource.namespaced, expects_status: resource.expects_status };
        self.index.borrow_mut().set_shape(id, shape, self.now);
        let Some(load) = self.index.borrow_mut().begin_relist(id, self.now) else {
            return Ok(false);
        };
        let (mut judging, mut lacks_status) = (Judging::without_backlog(), false);
        let each = async |object: &Object<'_>| {
            let index = &mut *self.index.borrow_mut();
            if let Some(route) = index.route_item(load, object, self.now) {
                lacks_status |=
                    object.raw("status").is_none_or(|json| !json.contains("\"conditions\""));
                judging.judge(index, &route, object, self.now);
            }
        };
        self.client.list(resource, &super::children::query(source), each).await?;
        self.index.borrow_mut().finish_load(load, None, self.now);
        Ok(lacks_status)
    }
}

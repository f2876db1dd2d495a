//! The model cluster's LISTs, which may come in several pages.

use std::{borrow::Cow, collections::HashMap, rc::Rc};

use serde_json::json;

use super::store::{Key, Store, Versioned};

pub type Query<'a> = HashMap<Cow<'a, str>, Cow<'a, str>>;

/// The version and the remaining items of each LIST that has more pages, by its continue token.
#[derive(Default)]
pub struct Pages {
    open: HashMap<String, (u64, Vec<Rc<Versioned>>)>,
    issued: u64,
}

impl Pages {
    /// As Kubernetes allows, a page may have fewer items than were asked for.
    pub fn answer(
        &mut self,
        store: &Store,
        scope: &Key,
        query: &Query<'_>,
        luck: u64,
    ) -> (u16, String) {
        self.open.retain(|_, (version, _)| *version >= store.compacted);
        let list = match query.get("continue") {
            Some(token) => self.open.remove(&**token),
            None => Some((store.current.version, selected(store, scope, query))),
        };
        let Some((version, mut items)) = list else { return (410, String::new()) };
        let most = if (luck / 5).is_multiple_of(3) { 2 } else { query["limit"].parse().unwrap() };
        let rest = items.split_off(most.min(items.len()));
        let mut metadata = json!({"resourceVersion": version.to_string()});
        if !rest.is_empty() {
            self.issued += 1;
            metadata["continue"] = self.issued.to_string().into();
            self.open.insert(self.issued.to_string(), (version, rest));
        }
        let items = Vec::from_iter(items.iter().map(|item| &*item.json)).join(",");
        (200, format!(r#"{{"items":[{items}],"metadata":{metadata}}}"#))
    }
}

fn selected(store: &Store, scope: &Key, query: &Query<'_>) -> Vec<Rc<Versioned>> {
    let label = query.get("labelSelector").map(|selector| selector.split_once('=').unwrap());
    let matches = |(key, stored): &(&Key, &Rc<Versioned>)| {
        scope.covers(key)
            && label.is_none_or(|(name, value)| stored.value["metadata"]["labels"][name] == value)
    };
    store.current.of_kind(scope.kind).filter(matches).map(|(_, stored)| stored.clone()).collect()
}

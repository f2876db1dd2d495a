//! What an aggregate's entries really select, worked out with none of the operator's code.

use serde_json::Value;

use super::store::{Key, Kind, Store};

/// One bit for each object that an entry could select.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Members {
    pub selected: u32,
    pub healthy: u32,
}

pub struct Entry {
    /// Nothing when the entry can never be met.
    kind: Option<Kind>,
    namespace: Option<String>,
    name: Option<String>,
    has_selector: bool,
    is_pinned: bool,
    min_count: u32,
    min_ready: Value,
}

pub fn is_ready(aggregate: &Value) -> bool {
    let status = &aggregate["status"];
    status["phase"] == "Current"
        && status["observedGeneration"] == aggregate["metadata"]["generation"]
}

impl Entry {
    pub fn new(owner: &Key, entry: &Value) -> Self {
        let text = |field: &str| entry[field].as_str().map(String::from);
        let own = Some(owner.namespace.clone()).filter(|own| !own.is_empty());
        let is_permitted = own.is_none() || text("namespace").is_none() || text("namespace") == own;
        let kind = Kind::ALL.into_iter().find(|kind| entry["kind"] == format!("{kind:?}"));
        Self {
            kind: kind.filter(|_| is_permitted),
            namespace: own.or(text("namespace")),
            name: text("name"),
            has_selector: !entry["selector"].is_null(),
            is_pinned: !entry["revisionLabel"].is_null(),
            min_count: entry["minCount"].as_u64().map_or(1, |count| count as u32),
            min_ready: entry["minReady"].clone(),
        }
    }

    pub fn members(&self, store: &Store) -> Members {
        let mut members = Members::default();
        for (key, stored) in
            store.current.objects.iter().filter(|(key, _)| Some(key.kind) == self.kind)
        {
            let labels = || &stored.value["metadata"]["labels"];
            if self.namespace.as_ref().is_some_and(|namespace| *namespace != key.namespace)
                || self.name.as_ref().is_some_and(|name| *name != key.name)
                || (self.has_selector && labels()["app"] != "shop")
            {
                continue;
            }
            let is_healthy = match key.kind {
                Kind::Widget | Kind::Gadget => stored.value["status"]["phase"] == "Running",
                _ => is_ready(&stored.value),
            };
            let bit =
                1 << (key.name.parse::<u32>().unwrap() + 16 * u32::from(key.namespace == "b"));
            members.selected |= bit;
            if is_healthy && (!self.is_pinned || labels()["version"] == "1") {
                members.healthy |= bit;
            }
        }
        members
    }

    pub fn is_met(&self, members: Members) -> bool {
        let (count, healthy) = (members.selected.count_ones(), members.healthy.count_ones());
        let needed = match &self.min_ready {
            _ if count == 0 => 0,
            Value::Number(number) => number.as_u64().unwrap() as u32,
            Value::String(_) => (count * 60).div_ceil(100),
            _ => count,
        };
        self.kind.is_some() && count >= self.min_count && healthy >= needed
    }
}

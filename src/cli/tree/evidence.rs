//! What a tree quotes and no status ever holds: warning Events, and the logs of crashed containers.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use http::StatusCode;
use jiff::Timestamp;
use k8s_openapi::api::core::v1::{ContainerState, Event, ObjectReference, Pod, PodStatus};

use super::node::{Node, Remark};
use crate::{
    api::Member,
    cluster::{self, Client, Error, Query, Resource},
    object::Object,
    text,
};

const EVENTS_SHOWN: usize = 3;
const LOG_LINES: &str = "5";
const LOG_BYTES: &str = "65536";
const LINE_BYTES: usize = 400;
/// In one tree: the Pods whose logs are read, of which each has another owner.
const LOGS_READ: usize = 5;
/// The kubelet of a broken node may never answer.
const LOG_TIMEOUT: Duration = Duration::from_secs(3);

struct Warning {
    about: ObjectReference,
    at: Timestamp,
    remark: Remark,
}

pub struct Evidence<'a> {
    client: &'a Client,
    /// By namespace, the latest first.
    warnings: HashMap<String, Vec<Warning>>,
    logs_read: usize,
}

pub fn unreadable(what: &str, error: &Error) -> String {
    if error.is(StatusCode::FORBIDDEN) {
        format!("you may not read {what}")
    } else {
        format!("cannot read {what}: {error}")
    }
}

impl<'a> Evidence<'a> {
    pub fn new(client: &'a Client) -> Self {
        Self { client, warnings: HashMap::new(), logs_read: 0 }
    }

    pub async fn add_to(&mut self, root: &mut Node) {
        let mut families = vec![std::slice::from_mut(root)];
        while let Some(siblings) = families.pop() {
            let (mut has_logs, at) = (false, families.len());
            for node in siblings {
                if node.is_plain_object() {
                    self.add_events(node).await;
                    let is_pod = (&*node.member.api_version, &*node.member.kind) == ("v1", "Pod");
                    has_logs = has_logs
                        || (is_pod
                            && self.logs_read < LOGS_READ
                            && self.add_logs(node).await.is_some());
                }
                families.insert(at, &mut node.children);
            }
        }
    }

    async fn add_events(&mut self, node: &mut Node) {
        let Member { kind, namespace, name, .. } = &node.member;
        // Kubernetes keeps the Events of cluster-scoped objects in `default`.
        let place = if namespace.is_empty() { "default" } else { namespace };
        if !self.warnings.contains_key(place) {
            let (query, mut all) =
                (Query { fields: "type=Warning".into(), ..Query::in_namespace(place) }, Vec::new());
            let each = async |event: &Object<'_>| all.extend(warning(event));
            let outcome =
                cluster::list(self.client, &Resource::of::<Event>(true), &query, each).await;
            node.notes.extend(outcome.err().map(|error| unreadable("events", &error)));
            all.sort_by_key(|warning| Reverse(warning.at));
            self.warnings.insert(place.into(), all);
        }
        let is_about =
            |at: &ObjectReference| (at.kind.as_ref(), at.name.as_ref()) == (Some(kind), Some(name));
        let mut own = self.warnings[place].iter().filter(|one| is_about(&one.about)).peekable();
        // The older ones may be about a predecessor of the same name.
        let (uid, mut seen) = (own.peek().map(|latest| &latest.about.uid), BTreeSet::new());
        let own = own.filter(|warning| {
            Some(&warning.about.uid) == uid && seen.insert(&warning.remark.message)
        });
        node.events = own.take(EVENTS_SHOWN).map(|warning| warning.remark.clone()).collect();
    }

    /// Nothing unless a container has crashed.
    async fn add_logs(&mut self, node: &mut Node) -> Option<()> {
        let (pods, Member { namespace, name, .. }, mut status) =
            (Resource::of::<Pod>(true), &node.member, None);
        let each = async |pod: &Object<'_>| status = pod.decode::<PodStatus>("status");
        let query = Query::in_namespace(namespace).named(name);
        cluster::list(self.client, &pods, &query, each).await.ok()?;
        let (container, is_previous) = crashed(status?)?;
        self.logs_read += 1;
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("container", &*container), ("previous", &is_previous.to_string())])
            .extend_pairs([("tailLines", LOG_LINES), ("limitBytes", LOG_BYTES)])
            .finish();
        let uri = format!("{}/log?{query}", pods.object_path(namespace, name));
        match self.client.within(LOG_TIMEOUT, self.client.get_text(&uri)).await {
            Ok(log) => node.logs = log.lines().map(|line| text::line(line, LINE_BYTES)).collect(),
            Err(error) => node.notes.push(unreadable("its log", &error)),
        }
        Some(())
    }
}

/// The name of a container that has crashed, and whether that was its previous run.
fn crashed(status: PodStatus) -> Option<(String, bool)> {
    let exit =
        |state: &Option<ContainerState>| Some(state.as_ref()?.terminated.as_ref()?.exit_code);
    let all = status.init_container_statuses.into_iter().chain(status.container_statuses).flatten();
    all.filter(|container| !container.ready).find_map(|container| match exit(&container.state) {
        Some(code) => (code != 0).then_some((container.name, false)),
        None => {
            let waits_for = container.state.and_then(|state| state.waiting?.reason);
            let has_crashed = exit(&container.last_state).is_some()
                || waits_for.as_deref() == Some("CrashLoopBackOff");
            has_crashed.then_some((container.name, true))
        }
    })
}

fn warning(event: &Object<'_>) -> Option<Warning> {
    let times =
        [event.text("lastTimestamp"), event.text("eventTime"), event.meta("creationTimestamp")];
    let at = times.iter().filter_map(|time| time.parse().ok()).max()?;
    let remark =
        Remark { reason: event.text("reason").into(), message: event.text("message").into() };
    Some(Warning { about: event.decode("involvedObject")?, at, remark })
}

//! Keeps every version of some kinds, and what the driver knew to be true of each.
//!
//! All objects share one etcd, so their resourceVersions order them against the driver's notes.

use std::{
    fs,
    ops::Deref,
    pin::pin,
    sync::{Arc, Mutex},
};

use futures::StreamExt;
use jiff::Timestamp;
use kube::{
    Api,
    api::{ApiResource, DynamicObject},
    core::{GroupVersionKind, TypeMeta},
    runtime::{WatchStreamExt, watcher},
};
use serde_json::{Value, json};

use crate::{
    control_plane::repository,
    driving::text,
    harness::*,
    program::Program,
    recording::{Header, Truth, Version},
};

struct Note {
    /// It holds for the versions after this one.
    revision: u64,
    /// An object's label, or the start of one and `*`.
    pattern: String,
    /// The step, and what is true in it.
    claim: Option<(String, Truth)>,
}

impl Note {
    fn covers(&self, label: &str, revision: u64) -> bool {
        let stem = self.pattern.strip_suffix('*');
        self.revision < revision
            && stem.map_or(label == self.pattern, |stem| label.starts_with(stem))
    }
}

/// The usual label.
pub fn kind_and_name(object: &Value) -> String {
    format!("{}/{}", text(&object["kind"]), text(&object["metadata"]["name"]))
}

pub fn revision_of(object: &Value) -> u64 {
    text(&object["metadata"]["resourceVersion"]).parse().unwrap()
}

pub struct Recorder<'a> {
    cluster: &'a Cluster,
    /// What the notes call an object.
    label: fn(&Value) -> String,
    versions: Arc<Mutex<Vec<(Timestamp, Value)>>>,
    notes: Mutex<Vec<Note>>,
}

impl Deref for Recorder<'_> {
    type Target = Cluster;

    fn deref(&self) -> &Cluster {
        self.cluster
    }
}

impl<'a> Recorder<'a> {
    pub fn new(cluster: &'a Cluster, label: fn(&Value) -> String) -> Self {
        // Some controllers listen on every interface, and have no flag against it.
        let devices = fs::read_to_string("/proc/net/dev").unwrap();
        assert_eq!(devices.matches(':').count(), 1, "run it with only loopback, by `make record`");
        Self { cluster, label, versions: Arc::default(), notes: Mutex::default() }
    }

    /// Returns once the kinds are watched.
    pub async fn watch(&self, api_version: &str, kinds: &[&str]) {
        for kind in kinds {
            let types = TypeMeta { api_version: api_version.into(), kind: (*kind).into() };
            let resource = ApiResource::from_gvk(&GroupVersionKind::try_from(&types).unwrap());
            let api = Api::<DynamicObject>::all_with(self.admin.clone(), &resource);
            let (versions, (listed, is_listed)) =
                (self.versions.clone(), tokio::sync::oneshot::channel());
            tokio::spawn(async move {
                let mut events = pin!(watcher(api, Default::default()).default_backoff());
                let mut listed = Some(listed);
                while let Some(event) = events.next().await {
                    match event {
                        Ok(watcher::Event::InitDone) => _ = listed.take().map(|to| to.send(())),
                        Ok(watcher::Event::Apply(object) | watcher::Event::InitApply(object)) => {
                            let object = json!(object).with(json!(types));
                            versions.lock().unwrap().push((Timestamp::now(), object));
                        }
                        _ => {}
                    }
                }
            });
            is_listed.await.unwrap();
        }
    }

    async fn revision(&self) -> u64 {
        let list = self.request("GET", "/api/v1/namespaces?limit=1", &Value::Null).await;
        revision_of(&list.unwrap())
    }

    /// Says what is true of some objects from now on. Call it before causing that.
    pub async fn note(&self, step: &str, truth: Truth, patterns: &[&str]) {
        self.note_after(self.revision().await, step, truth, patterns);
    }

    pub async fn note_of(&self, step: &str, truth: Truth, objects: &[&Value]) {
        let revision = self.revision().await;
        for object in objects {
            self.note_after(revision, step, truth, &[&(self.label)(object)]);
        }
    }

    /// As `note`, from a revision that some other object gives as evidence.
    pub fn note_after(&self, revision: u64, step: &str, truth: Truth, patterns: &[&str]) {
        let note = |pattern: &&str| Note {
            revision,
            pattern: (*pattern).into(),
            claim: Some((step.into(), truth)),
        };
        self.notes.lock().unwrap().extend(patterns.iter().map(note));
    }

    /// Leaves an object out from now on, because the driver cannot know what is true of it.
    pub async fn skip(&self, object: &Value) {
        let note =
            Note { revision: self.revision().await, pattern: (self.label)(object), claim: None };
        self.notes.lock().unwrap().push(note);
    }

    /// Waits until no object has changed for longer than a rate-limited controller's pause.
    pub async fn quiet(&self) {
        let count = || self.versions.lock().unwrap().len();
        eventually(async || {
            let before = count();
            seconds(1.5).await;
            (count() == before).then_some(()).ok_or("something keeps changing")
        })
        .await;
    }

    /// The first version so far that `wanted` accepts.
    pub fn first(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.versions.lock().unwrap().iter().find(|(_, object)| wanted(object)).unwrap().1.clone()
    }

    /// Writes the versions that have a note to the recording named after the first of `rules`.
    pub async fn save(self, rules: &[&str], programs: &[Program]) {
        // For the watches to catch up.
        seconds(1.0).await;
        let header = Header {
            rules: rules.iter().map(|&name| name.into()).collect(),
            controllers: programs.iter().map(|one| (one.0.into(), one.version())).collect(),
        };
        let mut versions = self.versions.lock().unwrap().clone();
        versions.sort_by_key(|(_, object)| revision_of(object));
        versions.dedup_by_key(|(_, object)| revision_of(object));
        let (notes, mut lines) = (self.notes.lock().unwrap(), format!("{}\n", json!(header)));
        for (at, object) in versions {
            let (label, revision) = ((self.label)(&object), revision_of(&object));
            let covering = notes.iter().filter(|note| note.covers(&label, revision));
            if let Some(Note { claim: Some((step, truth)), .. }) =
                covering.max_by_key(|note| note.revision)
            {
                let at = at.round(jiff::Unit::Millisecond).unwrap();
                let version =
                    Version { step: step.clone(), truth: *truth, at, object: trim(object) };
                lines += &(serde_json::to_string(&version).unwrap() + "\n");
            }
        }
        // Some errors quote a path in the control plane's folder.
        let lines = lines.replace(self.file("").to_str().unwrap(), "");
        fs::write(repository(&format!("tests/recordings/{}.jsonl", rules[0])), lines).unwrap();
    }
}

/// Drops what no rule can read, and bookkeeping.
fn trim(object: Value) -> Value {
    object.with(json!({"metadata": {
        "managedFields": null, "resourceVersion": null, "uid": null, "finalizers": null,
        "annotations": {"kubectl.kubernetes.io/last-applied-configuration": null},
    }}))
}

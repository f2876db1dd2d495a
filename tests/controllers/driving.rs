//! Changing and awaiting other projects' objects.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{
    control_plane::{repository, stdout_of},
    harness::*,
};

/// Other projects' controllers may sit out a timeout or a backoff of 30 s first.
const PATIENCE: Duration = Duration::from_secs(75);

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub trait Driving {
    /// Runs it at the top of this repository.
    fn kubectl(&self, args: &[&str]) -> String;
    /// Applies a file of tests/controllers/manifests, named without its `.yaml`.
    fn apply_manifest(&self, name: &str);
    /// A merge patch.
    async fn patch(&self, object: &Value, patch: Value) -> Value;
    /// Waits for a version that `wanted` accepts.
    async fn observe(&self, object: &Value, wanted: impl Fn(&Value) -> bool) -> Value;
    /// Waits for a condition that is not stale, and has `words` in "STATUS REASON MESSAGE".
    async fn says(&self, object: &Value, type_: &str, words: &str) -> Value;
    async fn all_say(&self, objects: &[&Value], type_: &str, words: &str) {
        for object in objects {
            self.says(object, type_, words).await;
        }
    }
    /// Changes an annotation, which makes most controllers look at it again.
    async fn touch(&self, object: &Value);
    /// Waits until it has not changed for a second.
    async fn rests(&self, object: &Value);
    async fn await_gone(&self, object: &Value);
    /// Deletes it, and waits until it is gone.
    async fn remove(&self, object: &Value);
}

impl Driving for Cluster {
    fn kubectl(&self, args: &[&str]) -> String {
        stdout_of(self.tool("kubectl").current_dir(repository("")).args(args).output().unwrap())
    }

    fn apply_manifest(&self, name: &str) {
        self.kubectl(&["apply", "-f", &format!("tests/controllers/manifests/{name}.yaml")]);
    }

    async fn patch(&self, object: &Value, patch: Value) -> Value {
        self.request("PATCH", &object.path(), &patch).await.unwrap()
    }

    async fn observe(&self, object: &Value, wanted: impl Fn(&Value) -> bool) -> Value {
        within(PATIENCE, async || {
            let seen = self.get(&object.path()).await;
            if wanted(&seen) {
                return Ok(seen);
            }
            seconds(0.075).await;
            Err(format!("{} has the status {}", object.path(), seen["status"]))
        })
        .await
    }

    async fn says(&self, object: &Value, type_: &str, words: &str) -> Value {
        self.observe(object, |seen| {
            let found = condition(&seen["status"], type_);
            let observed = [found, &seen["status"]].map(|holder| &holder["observedGeneration"]);
            let observed = observed.into_iter().find(|generation| !generation.is_null());
            let said = ["status", "reason", "message"].map(|key| text(&found[key])).join(" ");
            observed.is_none_or(|generation| *generation == seen["metadata"]["generation"])
                && said.contains(words)
        })
        .await
    }

    async fn touch(&self, object: &Value) {
        let annotations = json!({"example.com/touched": fastrand::u32(..).to_string()});
        self.patch(object, json!({"metadata": {"annotations": annotations}})).await;
    }

    async fn rests(&self, object: &Value) {
        eventually(async || {
            let before = self.get(&object.path()).await;
            seconds(1.0).await;
            (self.get(&object.path()).await == before).then_some(()).ok_or("it keeps changing")
        })
        .await;
    }

    async fn remove(&self, object: &Value) {
        self.delete(object).await;
        self.await_gone(object).await;
    }

    async fn await_gone(&self, object: &Value) {
        within(PATIENCE, async || match self.request("GET", &object.path(), &Value::Null).await {
            Ok(left) => Err(left),
            Err(_) => Ok(()),
        })
        .await;
    }
}

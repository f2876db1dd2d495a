//! Writes the status of Pods as a kubelet would, on cue. No Pod is scheduled, so none lingers.

use std::{collections::HashMap, pin::pin};

use futures::StreamExt;
use k8s_openapi::api::core::v1::Pod;
use kube::{
    Api, ResourceExt,
    api::{Patch, PatchParams},
    runtime::{WatchStreamExt, watcher},
};
use serde_json::{Value, json};
use tokio::{sync::watch, task::JoinHandle};

/// What becomes of the Pods of an image. With no cue they stay Pending.
#[derive(Clone, Copy)]
pub enum Fate {
    /// They turn Ready, or succeed if they are a Job's.
    Works,
    /// They crash over and over, or fail if they are a Job's.
    Crashes,
}

pub struct Kubelet {
    cues: watch::Sender<HashMap<String, Fate>>,
    task: JoinHandle<()>,
}

impl Kubelet {
    pub fn start(client: kube::Client) -> Self {
        let (cues, mut fates) = watch::channel(HashMap::new());
        let task = tokio::spawn(async move {
            let pods = Api::<Pod>::all(client.clone());
            let mut changes = pin!(watcher(pods.clone(), Default::default()).default_backoff());
            loop {
                tokio::select! { _ = changes.next() => {}, _ = fates.changed() => {} }
                let fates = fates.borrow_and_update().clone();
                for pod in pods.list(&Default::default()).await.into_iter().flatten() {
                    let Some(status) = next_status(&pod, &fates) else { continue };
                    let own = Api::<Pod>::namespaced(client.clone(), &pod.namespace().unwrap());
                    let patch = Patch::Merge(json!({"status": status}));
                    // The Pod may have been deleted since.
                    let _ =
                        own.patch_status(&pod.name_any(), &PatchParams::default(), &patch).await;
                }
            }
        });
        Self { cues, task }
    }

    pub fn cue(&self, image: &str, fate: Fate) {
        self.cues.send_modify(|cues| _ = cues.insert(image.into(), fate));
    }
}

impl Drop for Kubelet {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// Nothing if the Pod has no cue, or has met its fate.
fn next_status(pod: &Pod, fates: &HashMap<String, Fate>) -> Option<Value> {
    let (spec, old) = (pod.spec.as_ref()?, pod.status.as_ref()?);
    let container = &spec.containers[0];
    let runs_once = spec.restart_policy.as_deref() == Some("Never");
    let (phase, ready, state) = match (fates.get(container.image.as_ref()?)?, runs_once) {
        (Fate::Works, false) => ("Running", true, json!({"running": {}})),
        (Fate::Works, true) => ("Succeeded", false, json!({"terminated": {"exitCode": 0}})),
        (Fate::Crashes, false) => {
            ("Running", false, json!({"waiting": {"reason": "CrashLoopBackOff"}}))
        }
        (Fate::Crashes, true) => ("Failed", false, json!({"terminated": {"exitCode": 1}})),
    };
    let was_ready = old.container_statuses.iter().flatten().next().map(|status| status.ready);
    (was_ready != Some(ready)).then(|| {
        json!({
            "phase": phase,
            "conditions": [{
                "type": "Ready", "status": if ready { "True" } else { "False" },
                "lastTransitionTime": jiff::Timestamp::now(),
            }],
            "containerStatuses": [{
                "name": container.name, "image": container.image, "imageID": "",
                "ready": ready, "restartCount": 0, "state": state,
            }],
        })
    })
}

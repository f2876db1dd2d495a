//! A gate must not answer for the last rollout.

use serde_json::{Value, json};

use crate::harness::*;

const WIDGET_WATCH: &[&str] = &["/widgets?", "watch=true"];

fn pinned(revision: &str) -> Value {
    let entry = selecting("Widget").with(json!({"revisionLabel": "version", "minCount": 2}));
    aggregate("shop", &[entry]).with_spec(json!({"revision": revision}))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_new_revision_is_neither_ready_nor_stalled_by_the_old_one_in_any_order() {
    let cluster = Cluster::start(&[]).await;
    let _operator = cluster.operator(&["--watch-timeout", "5m"]);
    let member = |name, phase, revision: &str| widget(name, phase).labelled("version", revision);
    for (old_phase, old_reason) in [("Running", "ResourcesReady"), ("Failed", "ResourcesFailed")] {
        for (position, lags) in
            [0, 1, 2].into_iter().flat_map(|position| [(position, false), (position, true)])
        {
            let (old, new) = (format!("old-{position}-{lags}"), format!("new-{position}-{lags}"));
            for object in [member("a", old_phase, &old), member("b", old_phase, &old), pinned(&old)]
            {
                cluster.apply(&object).await;
            }
            cluster.expect(&shop(), old_reason).await;
            if lags {
                cluster.proxy.inject(Fault::Lag, WIDGET_WATCH);
            }
            let mut steps = vec![member("a", "Pending", &new), member("b", "Pending", &new)];
            steps.insert(position, pinned(&new));
            for step in steps {
                cluster.apply(&step).await;
                if step["kind"] == "StatusAggregate" {
                    cluster
                        .expect(
                            &shop(),
                            if position < 2 { "RevisionMismatch" } else { "ResourcesInProgress" },
                        )
                        .await;
                }
            }
            cluster.proxy.heal();
            cluster.expect(&shop(), "ResourcesInProgress").await;
            let reasons = cluster.reasons(&shop()).await;
            assert!(
                reasons.iter().all(|r| r == "RevisionMismatch" || r == "ResourcesInProgress"),
                "{reasons:?}"
            );
            cluster.apply(&member("a", "Running", &new)).await;
            cluster.apply(&member("b", "Running", &new)).await;
            cluster.expect(&shop(), "ResourcesReady 2/2").await;
        }
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_new_generation_is_not_answered_from_a_lagging_watch() {
    let (cluster, _operator) = Cluster::with_ready_shop(&["--watch-timeout", "5m"]).await;
    cluster.proxy.inject(Fault::Lag, WIDGET_WATCH);
    for phase in ["Failed", "Running", "Pending"] {
        cluster.apply(&widget("a", phase).with_spec(json!({"step": phase}))).await;
    }
    cluster.apply(&shop().with_spec(json!({"revision": "2"}))).await;
    cluster.expect(&shop(), "ResourcesInProgress").await;
    // The held events, one of them healthy, are older than the LIST and must change nothing.
    cluster.proxy.heal();
    cluster.apply(&widget("b", "Pending")).await;
    cluster.expect(&shop(), "ResourcesInProgress 0/2").await;
    assert_eq!(cluster.reasons(&shop()).await, ["ResourcesInProgress"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn good_news_on_one_watch_cannot_overtake_bad_news_on_another() {
    let (cluster, _operator) = Cluster::with_ready_shop(&["--watch-timeout", "5m"]).await;
    let both = aggregate("both", &[selecting("Widget"), selecting("Gadget")]);
    cluster.apply(&child("Gadget", "g", "Pending")).await;
    cluster.apply(&both).await;
    cluster.expect(&both, "ResourcesInProgress 1/2").await;
    cluster.proxy.inject(Fault::Lag, WIDGET_WATCH);
    cluster.apply(&widget("a", "Failed")).await;
    cluster.apply(&child("Gadget", "g", "Running")).await;
    cluster.expect(&both, "ResourcesFailed 1/2").await;
    assert_eq!(cluster.reasons(&both).await, ["ResourcesInProgress", "ResourcesFailed"]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_stale_write_conflicts_and_a_forged_status_is_corrected() {
    let (cluster, operator) = Cluster::with_ready_shop(&["--watch-timeout", "5m"]).await;
    let mut ready = cluster.status(&shop()).await;
    cluster.proxy.inject(Fault::Lag, &["/statusaggregates?", "watch=true"]);
    cluster.apply(&shop().with_spec(json!({"revision": "2"}))).await;
    cluster.apply(&widget("a", "Failed")).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
    assert_eq!(operator.metric("status_aggregator_writes_total{outcome=\"conflict\"}"), Some(1.0));

    cluster.proxy.heal();
    (ready["notReady"], ready["down"]) = (Value::Null, Value::Null);
    cluster.set_status(&shop(), ready).await;
    cluster.expect(&shop(), "ResourcesFailed").await;
}

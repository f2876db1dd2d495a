//! Pods on a real kubelet, judged with no option set. They all run at once, since each takes minutes.

mod applications;
mod gate;
mod journal;
mod monitors;
mod paging;
mod releases;
mod situations;

use std::{env, fs, time::Duration};

use futures::future::join_all;
use jiff::Timestamp;
use serde_json::json;

use self::{
    applications::{Application, SHARED, SLOW},
    journal::Journal,
};
use crate::{
    control_plane::{BINARY, repository},
    driving::{Driving, text},
    flux::{Flux, KUSTOMIZE_CONTROLLER},
    harness::*,
    timeline::{Outcome, Seen, Timeline},
    workloads::KINDS,
};

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs a real node and Flux's controllers; run `make test-node`"]
async fn what_is_broken_is_named_and_never_ready_and_what_will_work_is_never_failed() {
    let flux = Flux::start_on(&["--node"], &[KUSTOMIZE_CONTROLLER]).await;
    flux.kubelet.stop();
    let _operator = flux.install_operator(&["replicas=1"]).await;
    let journal = Journal::start(&flux);
    let all = KINDS
        .into_iter()
        .flat_map(applications::whole)
        .chain(KINDS.into_iter().flat_map(applications::broken));
    let runs = join_all((0u16..).zip(all).map(async |(number, application)| {
        // Two processors cannot start all of them at once.
        seconds(f32::from(number) * 2.0).await;
        run(&flux, &journal, application).await
    }));
    let (results, ..) = tokio::join!(
        runs,
        make_secret(&flux),
        releases::under_flux(&flux, &journal),
        releases::under_wait(&flux, &journal)
    );

    let (mut complaints, mut recording) = (Vec::new(), String::new());
    for (timeline, waited) in results {
        let name = text(&timeline.aggregate.object["metadata"]["name"]).to_owned();
        let mut statuses = journal.statuses(&name);
        statuses.retain(|seen| seen.at <= timeline.ends);
        match timeline.check(&statuses).and_then(|told| waited.map(|()| told)) {
            Ok(told) => println!("{name}: {told}"),
            Err(complaint) => {
                let line = |seen: &Seen| {
                    format!("  {} {} {}\n", seen.at, seen.object["phase"], message(&seen.object))
                };
                complaints.push(format!(
                    "{name}: {complaint}\n{}",
                    String::from_iter(statuses.iter().map(line))
                ));
            }
        }
        if name.starts_with("deployment") {
            recording += &format!(
                "{}\n",
                json!(Timeline { versions: journal::trimmed(timeline.versions), ..timeline })
            );
        }
    }
    if env::var_os("UPDATE_RECORDING").is_some_and(|value| !value.is_empty()) {
        fs::write(repository("tests/data/kubelet.jsonl"), recording).unwrap();
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
    assert_contains(
        &flux.kubectl(&["get", "sagg", "deployment-liveness"]),
        "killed by its liveness probe",
    );
}

/// It comes after the limit of each application that needs it.
async fn make_secret(cluster: &Cluster) {
    seconds(SLOW as f32 + 50.0).await;
    cluster.apply(&object("v1", "Secret", "late")).await;
    fs::write(format!("{SHARED}/late"), "").unwrap();
}

/// Also tells whether `wait` has agreed.
async fn run(
    cluster: &Cluster,
    journal: &Journal,
    application: Application,
) -> (Timeline, Result<(), String>) {
    let (name, aggregate) = (application.name(), application.aggregate());
    let at = Timestamp::now();
    for object in application.members.iter().chain([&aggregate]) {
        cluster.apply(object).await;
    }
    let target = |member: &serde_json::Value| {
        format!("{}/{}", text(&member["kind"]), text(&member["metadata"]["name"]))
    };
    let targets = Vec::from_iter(application.members.iter().map(target));
    let says = async |holds: &dyn Fn(&serde_json::Value) -> bool| {
        let deadline = Timestamp::now() + Duration::from_mins(2);
        while Timestamp::now() < deadline
            && !journal.statuses(name).last().is_some_and(|last| holds(&last.object))
        {
            seconds(0.5).await;
        }
    };
    let (agrees, output) = match &application.outcome {
        Outcome::Works => {
            let (code, output) = wait(cluster, targets, "6m").await;
            // A worker is to end a run, and be Ready again.
            seconds(
                (SLOW as f32 + 25.0 - Timestamp::now().duration_since(at).as_secs_f32()).max(0.0),
            )
            .await;
            says(&|status| status["phase"] == "Current").await;
            (code == 0, output)
        }
        // Nothing can tell that an application will crash, until it has.
        Outcome::Broken { words, is_hopeless, .. } => {
            says(&|status| message(status).contains(words)).await;
            let (code, output) = wait(cluster, targets, "200s").await;
            says(&|status| !is_hopeless || status["phase"] == "Failed").await;
            (
                code == 1
                    && output.contains(words)
                    && output.contains("a resource has failed") == *is_hopeless,
                output,
            )
        }
    };
    let (versions, ends) = (journal.versions(name), Timestamp::now());
    let timeline = Timeline {
        outcome: application.outcome.clone(),
        aggregate: Seen { at, object: aggregate },
        versions,
        ends,
    };
    (timeline, if agrees { Ok(()) } else { Err(format!("`wait` did not agree:\n{output}")) })
}

/// The exit code of `wait`, and all that it has said.
async fn wait(cluster: &Cluster, targets: Vec<String>, timeout: &str) -> (i32, String) {
    let mut command = cluster.command(BINARY);
    command.arg("wait").args(targets).args(["--timeout", timeout]);
    let output = tokio::task::spawn_blocking(move || command.output().unwrap()).await.unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

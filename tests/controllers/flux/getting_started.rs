//! docs/getting-started.md, followed with the files that it shows.

use std::{fs, time::Duration};

use serde_json::Value;

use super::*;
use crate::{
    control_plane::{BINARY, repository, stdout_of},
    driving::{Driving, text},
    harness::*,
    kubelet::Fate,
};

struct Page(String);

impl Page {
    /// The first YAML block that has this text.
    fn manifest(&self, part: &str) -> Value {
        let mut blocks = self.0.split("```yaml\n").skip(1).filter_map(|s| s.split("```").next());
        serde_saphyr::from_str(blocks.find(|block| block.contains(part)).unwrap()).unwrap()
    }

    /// The output that it shows for a command.
    fn output_of(&self, command: &str) -> Vec<&str> {
        let after = self.0.split_once(&format!("$ {command}\n")).unwrap().1;
        after.lines().take_while(|line| !line.starts_with(['$', '`'])).collect()
    }
}

/// Leaves out the layout, and the words that hold a time or a generated name.
fn words(lines: &[&str]) -> Vec<String> {
    let is_time = |word: &str| word.strip_suffix('s').is_some_and(|n| n.parse::<u32>().is_ok());
    let words = lines.iter().flat_map(|line| line.split_whitespace());
    words.filter(|word| !word.starts_with("web-") && !is_time(word)).map(String::from).collect()
}

async fn prints_as_shown(flux: &Flux, page: &Page, command: &str) {
    let (program, args) = command.split_once(' ').unwrap();
    let shown = words(&page.output_of(command));
    eventually(async || {
        let mut run = if program == "kubectl" { flux.tool(program) } else { flux.command(BINARY) };
        let terminal = fs::File::create(flux.file("terminal")).unwrap();
        run.stdout(terminal.try_clone().unwrap()).stderr(terminal);
        run.current_dir(flux.file("")).args(args.split(' ')).status().unwrap();
        let printed = fs::read_to_string(flux.file("terminal")).unwrap();
        words(&[&printed]).ends_with(&shown).then_some(()).ok_or(printed)
    })
    .await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs Flux's controllers; run `make test-flux`"]
async fn the_page_leads_from_a_scan_to_a_gate_and_a_labelled_outage() {
    let page = Page(fs::read_to_string(repository("docs/getting-started.md")).unwrap());
    let flux = Flux::start(&[KUSTOMIZE_CONTROLLER]).await;
    flux.kubelet.cue("nginx:typo", Fate::BadImage);
    flux.kubelet.cue("nginx:1.28", Fate::Works);
    let apply = |file: &str, manifest: &Value| {
        fs::write(flux.file(file), manifest.to_string()).unwrap();
        flux.kubectl(&["apply", "-f", flux.file(file).to_str().unwrap()]);
    };

    let broken = page.manifest("kind: Deployment");
    let web: Value = broken.to_string().replace("nginx:typo", "nginx:1.28").parse().unwrap();
    flux.apply(&namespace("shop")).await;
    apply("web.yaml", &broken);
    prints_as_shown(&flux, &page, "status-aggregator scan -n shop").await;
    prints_as_shown(&flux, &page, "status-aggregator tree deploy/web -n shop").await;
    apply("web.yaml", &web);
    prints_as_shown(&flux, &page, "status-aggregator wait -f web.yaml").await;

    let values = page.manifest("metricLabels");
    let label = format!("metricLabels={{{}}}", text(&values["metricLabels"][0]));
    let operator = flux.install_operator(&[&label]).await;
    let shop = page.manifest("matchLabels: {app.kubernetes.io/part-of");
    apply("aggregate.yaml", &shop);
    prints_as_shown(&flux, &page, "kubectl get sagg shop -n shop").await;

    let shop = page.manifest("spec: {}");
    let gate = page.manifest("healthChecks");
    flux.git.write("shop/aggregate.yaml", std::slice::from_ref(&shop));
    let release = async |web: &Value| {
        flux.git.write("shop/web.yaml", std::slice::from_ref(web));
        let revision = flux.push().await;
        flux.apply(&gate).await;
        within(Duration::from_secs(200), async || {
            seconds(0.2).await;
            let seen = flux.get(&gate.path()).await;
            let message = text(&ready(&seen)["message"]).to_owned();
            outcome(&seen, &revision).map(|passed| (passed, message)).ok_or(seen)
        })
        .await
    };
    assert!(release(&web).await.0);
    assert_eq!(flux.get(&shop.path()).await["spec"], shop["spec"]);
    let (passed, why) = release(&broken).await;
    assert!(!passed && why.contains("failed early"), "{why}");
    assert_eq!(condition(&flux.status(&shop).await, "Available")["status"], "True");
    assert!(release(&web).await.0);

    fs::write(flux.file("monitoring.yaml"), values.to_string()).unwrap();
    let mut helm = flux.tool("helm");
    helm.arg("template").arg(repository("charts/status-aggregator"));
    helm.arg("--api-versions=monitoring.coreos.com/v1");
    let chart = stdout_of(helm.arg("--values").arg(flux.file("monitoring.yaml")).output().unwrap());
    assert_contains(&chart, "alert: StatusAggregateUnavailable");
    flux.kubectl(&["label", "namespace", "shop", "team=checkout"]);
    flux.patch(&gate, serde_json::json!({"spec": {"suspend": true}})).await;
    flux.delete(&web).await;
    for (metric, part) in [
        ("labels", "label_team=\"checkout\""),
        ("available", "} 0"),
        ("cause", "member_name=\"web\",reason=\"NotFound\""),
    ] {
        let series = format!("statusaggregate_{metric}{{");
        let is_shown = |line: &str| line.starts_with(&series) && line.contains(part);
        until(&series, || operator.metrics().lines().any(is_shown)).await;
    }
}

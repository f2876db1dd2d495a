//! Kuadrant's policies, with cert-manager for TLSPolicy. No gateway, Limitador or Authorino runs:
//! the driver writes their statuses, and they are not recorded.

use serde_json::{Value, json};

use super::{
    cert_manager::{self, CERT_MANAGER},
    recorder::{Recorder, kind_and_name, revision_of},
};
use crate::{
    driving::Driving, harness::*, process::Process, program::Program, recording::Truth::*,
};

const KUADRANT: Program = Program("kuadrant-operator");
const POLICIES: &str = "kuadrant.io/v1";

fn limit() -> Value {
    object(POLICIES, "RateLimitPolicy", "limit")
}

fn auth() -> Value {
    object(POLICIES, "AuthPolicy", "auth")
}

fn tls() -> Value {
    object(POLICIES, "TLSPolicy", "tls")
}

fn installation() -> Value {
    object("kuadrant.io/v1beta1", "Kuadrant", "kuadrant")
}

fn limitador() -> Value {
    object("limitador.kuadrant.io/v1alpha1", "Limitador", "limitador")
}

fn conditions(type_: &str, status: &str) -> Value {
    json!([{
        "type": type_, "status": status, "reason": "StandIn", "message": "written by the driver",
        "lastTransitionTime": "2026-01-01T00:00:00Z",
    }])
}

type Driver<'a> = super::driver::Driver<'a, ()>;

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "rewrites a recording; run `make record`"]
async fn record() {
    let cluster = Cluster::start(&[]).await;
    KUADRANT.install_crds(&cluster);
    CERT_MANAGER.install_crds(&cluster);
    let driver = Driver { recorder: Recorder::new(&cluster, kind_and_name), stand_in: () };
    let kinds = ["RateLimitPolicy", "AuthPolicy", "TLSPolicy", "DNSPolicy"];
    driver.watch(POLICIES, &kinds).await;
    driver.watch("kuadrant.io/v1beta1", &["Kuadrant"]).await;

    let operator = driver.start();
    driver.without_a_target().await;
    // Stopped, so that no write about the missing target is in flight.
    drop(operator);
    driver.apply_manifest("kuadrant/route");
    driver.note_of("its target arrives", Pending, &[&limit(), &auth()]).await;
    let operator = driver.start();
    driver.enforce().await;
    let _cert_manager = driver.issue_a_certificate().await;

    let all = [&limit(), &auth(), &tls(), &installation()];
    driver.note_of("the operator restarts", Ready, &all).await;
    drop(operator);
    let _operator = driver.start();
    for object in all {
        driver.touch(object).await;
    }
    // A run that changes nothing leaves nothing to wait for.
    seconds(3.0).await;
    driver.edit_and_break().await;
    driver.override_and_conflict().await;

    // With no garbage collector, a foreground deletion holds them.
    driver.note_of("deleted", Deleting, &all).await;
    let all = ["ratelimitpolicy/limit", "authpolicy/auth", "tlspolicy/tls", "kuadrant/kuadrant"];
    driver.skip(&object(POLICIES, "TLSPolicy", "rival")).await;
    driver.kubectl(&[&["delete", "--cascade=foreground", "--wait=false"][..], &all].concat());
    driver.recorder.save(&["kuadrant"], &[KUADRANT]).await;
}

impl Driver<'_> {
    /// Says that a policy became true when some other object was last written.
    async fn note_evidence(&self, step: &str, policy: &Value, evidence: &Value) {
        let written = revision_of(&self.get(&evidence.path()).await);
        self.note_after(written, step, Settling, &[&kind_and_name(policy)]);
    }

    /// Its extension and wasm servers are off: the second starts only if its file exists.
    fn start(&self) -> Process {
        let mut command = KUADRANT.command(self);
        command.args(["--metrics-bind-address=0", "--health-probe-bind-address=0"]);
        command.env("OPERATOR_NAMESPACE", "default").env("WITH_EXTENSIONS", "false");
        KUADRANT.spawn(self, command.env("WASM_SERVER_FILE_PATH", self.file("absent")))
    }

    fn write_status(&self, name: &str, status: Value) {
        let patch = json!({"status": status}).to_string();
        self.kubectl(&["patch", name, "--subresource=status", "--type=merge", "--patch", &patch]);
    }

    fn set_ready(&self, name: &str, status: &str) {
        self.write_status(name, json!({"conditions": conditions("Ready", status)}));
    }

    async fn without_a_target(&self) {
        let both = [&limit(), &auth()];
        self.apply_manifest("kuadrant/gateway");
        let listener = json!({
            "name": "https", "attachedRoutes": 1, "supportedKinds": [{"kind": "HTTPRoute"}],
            "conditions": conditions("Programmed", "True"),
        });
        self.write_status("gateway/public", json!({"listeners": [listener]}));
        self.note_of("its target is missing", Terminal, &both).await;
        self.apply_manifest("kuadrant/policies");
        self.all_say(&both, "Accepted", "was not found").await;

        // After this event the operator words the same error differently.
        self.note_of("its target is missing, and Kuadrant arrives", Terminal, &both).await;
        self.note_of("created with no Limitador or Authorino", Pending, &[&installation()]).await;
        self.apply_manifest("kuadrant/kuadrant");
        self.says(&installation(), "Ready", "Ready condition not found").await;
        self.all_say(&both, "Accepted", "TargetNotFound").await;
    }

    async fn enforce(&self) {
        let (limit, auth, installation) = (&limit(), &auth(), &installation());
        self.all_say(&[limit, auth], "Enforced", "not in the path").await;
        self.note_of("the route is accepted", Pending, &[limit, auth]).await;
        // It is only copied into an EnvoyFilter.
        let service = json!({"host": "limitador.test", "ports": {"grpc": 8081}});
        self.write_status("limitador/limitador", json!({"service": service}));
        let parent = json!({
            "parentRef": {"name": "public"}, "controllerName": "istio.io/gateway-controller",
            "conditions": conditions("Accepted", "True"),
        });
        self.write_status("httproute/shop", json!({"parents": [parent]}));
        self.says(limit, "Enforced", "sync: [Limitador]").await;
        self.says(auth, "Enforced", "sync: [Authorino").await;

        self.note_of("Limitador is ready", Settling, &[limit]).await;
        self.set_ready("limitador/limitador", "True");
        self.says(limit, "Enforced", "True").await;
        self.note_of("Authorino is ready", Settling, &[installation]).await;
        self.set_ready("authorino/authorino", "True");
        self.says(installation, "Ready", "True").await;
        self.note_of("its AuthConfig is ready", Settling, &[auth]).await;
        self.set_ready(self.kubectl(&["get", "authconfigs", "--output=name"]).trim(), "True");
        self.says(auth, "Enforced", "True").await;
    }

    async fn issue_a_certificate(&self) -> Process {
        let tls = &tls();
        self.note_of("its issuer is missing", Pending, &[tls]).await;
        self.apply_manifest("kuadrant/tls");
        self.says(tls, "Accepted", "unable to find issuer").await;
        self.note_of("its issuer is not ready", Pending, &[tls]).await;
        self.apply_manifest("kuadrant/issuer");
        self.says(tls, "Enforced", "Issuer not ready").await;
        let cert_manager = cert_manager::start(self);
        self.says(tls, "Enforced", "True").await;
        self.note_evidence("its Secret is written", tls, &object("v1", "Secret", "shop")).await;
        cert_manager
    }

    async fn edit_and_break(&self) {
        let (limit, installation) = (&limit(), &installation());
        self.note_of("edited", Pending, &[limit]).await;
        let rates = json!([{"limit": 7, "window": "1s"}]);
        self.patch(limit, json!({"spec": {"limits": {"burst": {"rates": rates}}}})).await;
        self.says(limit, "Enforced", "True").await;
        self.note_evidence("the edit reaches Limitador", limit, &limitador()).await;

        for (step, truth, status) in
            [("Limitador is down", Breaking, "False"), ("Limitador is back", Settling, "True")]
        {
            self.note_of(step, truth, &[limit, installation]).await;
            self.set_ready("limitador/limitador", status);
            self.says(limit, "Enforced", status).await;
            self.says(installation, "Ready", status).await;
        }

        self.note_of("an invalid expression", Terminal, &[limit]).await;
        self.patch(limit, json!({"spec": {"when": [{"predicate": "request.method =="}]}})).await;
        self.says(limit, "Enforced", "InvalidCelExpression").await;
        self.note_of("the expression is mended", Settling, &[limit]).await;
        self.patch(limit, json!({"spec": {"when": null}})).await;
        self.says(limit, "Enforced", "True").await;
    }

    async fn override_and_conflict(&self) {
        let (limit, ceiling) = (&limit(), &object(POLICIES, "RateLimitPolicy", "ceiling"));
        self.note_of("partly overridden", Broken, &[limit]).await;
        self.note_of("it overrides another", Settling, &[ceiling]).await;
        self.apply_manifest("kuadrant/ceiling");
        self.says(limit, "Enforced", "partially").await;
        self.says(ceiling, "Enforced", "True").await;
        self.note_of("overridden", Terminal, &[limit]).await;
        self.note_of("edited to override all of it", Settling, &[ceiling]).await;
        self.patch(ceiling, json!({"spec": {"overrides": {"strategy": "atomic"}}})).await;
        self.says(limit, "Enforced", "Overridden").await;
        self.says(ceiling, "Enforced", "True").await;
        self.note_of("the override is deleted", Settling, &[limit]).await;
        self.remove(ceiling).await;
        self.says(limit, "Enforced", "True").await;

        let (rival, dns) =
            (&object(POLICIES, "TLSPolicy", "rival"), &object(POLICIES, "DNSPolicy", "dns"));
        self.note_of("conflicted", Terminal, &[rival]).await;
        self.apply_manifest("kuadrant/rival");
        self.says(rival, "Accepted", "Conflicted").await;
        self.note_of("its operator is not installed", Terminal, &[dns]).await;
        self.apply_manifest("kuadrant/dns");
        self.says(dns, "Accepted", "MissingDependency").await;
    }
}

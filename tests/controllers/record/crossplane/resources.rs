//! A Provider and its managed resources, then an XRD and its composite.

use std::fs;

use serde_json::{Value, json};

use super::{CROSSPLANE, Driver, PACKAGES, PROVIDER_NOP};
use crate::{
    driving::{Driving, text},
    harness::*,
    process::Process,
    recording::Truth::*,
};

const NOP: &str = "nop.crossplane.io/v1alpha1";
const FUNCTION_ADDRESS: &str = "127.0.0.1:5001";

pub fn provider() -> Value {
    cluster_object(PACKAGES, "Provider", "nop")
}

pub fn nop(name: &str) -> Value {
    cluster_object(NOP, "NopResource", name)
}

pub fn definition() -> Value {
    cluster_object(
        "apiextensions.crossplane.io/v2",
        "CompositeResourceDefinition",
        "apps.example.com",
    )
}

pub fn composite() -> Value {
    cluster_object(EXAMPLE, "App", "shop")
}

impl Driver<'_> {
    async fn current_revision(&self, package: &Value) -> String {
        text(&self.get(&package.path()).await["status"]["currentRevision"]).into()
    }

    /// Gives the provider's Deployment the status that its Pod would.
    async fn set_provider_available(&self, status: &str) {
        let name = self.current_revision(&provider()).await;
        let condition =
            json!({"type": "Available", "status": status, "message": "said by the driver"});
        let deployment = deployment(&name).within("crossplane-system");
        self.set_status(&deployment, json!({"conditions": [condition]})).await;
        self.says(&provider(), "Healthy", status).await;
    }

    pub(super) async fn managed_resources(&self) -> Process {
        const ALL: [&str; 3] = ["solo", "lost", "observer"];
        const CRD: &str = "nopresources.nop.crossplane.io";
        self.note("the provider is not running", Pending, &["nop", "nop#1", "solo"]).await;
        self.note("installed", Settling, &[CRD]).await;
        let crd = PROVIDER_NOP.file("crds/nop.crossplane.io_nopresources.yaml");
        self.stand_in.publish("nop", "v1.0.0", "nop", &fs::read_to_string(crd).unwrap());
        self.apply_manifest("crossplane/provider");
        self.says(&provider(), "Healthy", "no condition of type").await;
        let defined = cluster_object(
            "apiextensions.crossplane.io/v1alpha1",
            "ManagedResourceDefinition",
            CRD,
        );
        self.says(&defined, "Established", "True").await;
        self.watch(NOP, &["NopResource"]).await;
        self.note("the result of its creation is lost", Terminal, &["lost"]).await;
        self.note("it needs a feature that is off", Broken, &["observer"]).await;
        self.apply_manifest("crossplane/managed");

        self.note("the provider starts", Settling, &["nop", "nop#1"]).await;
        self.note("a namespace is missing", Pending, &["solo"]).await;
        let mut command = PROVIDER_NOP.command(self);
        command.arg("--max-reconcile-rate=10").env("TLS_SERVER_CERTS_DIR", self.file("tls"));
        let process = PROVIDER_NOP.spawn(self, &mut command);
        self.set_provider_available("True").await;
        for name in ALL {
            self.says(&nop(name), "Synced", "False").await;
        }

        self.note("mended", Settling, &ALL).await;
        self.apply(&namespace("first")).await;
        self.kubectl(&["annotate", "nopresource/lost", "crossplane.io/external-create-pending-"]);
        // The provider ignores a change to that annotation alone.
        self.touch(&nop("lost")).await;
        self.patch(&nop("observer"), json!({"spec": {"managementPolicies": ["*"]}})).await;
        for name in ALL {
            self.says(&nop(name), "Synced", "True").await;
        }

        // This provider names no generation, so the edit's own version is still Current.
        self.note("edited to need another namespace", Breaking, &["solo"]).await;
        self.patch(
            &nop("solo"),
            json!({"spec": {"writeConnectionSecretToRef": {"namespace": "second"}}}),
        )
        .await;
        self.says(&nop("solo"), "Synced", "False").await;
        self.note("that namespace is created", Settling, &["solo"]).await;
        self.apply(&namespace("second")).await;
        self.says(&nop("solo"), "Synced", "True").await;
        process
    }

    /// Crossplane may write a composite's previous conditions back once, just after it turns Ready.
    async fn await_composed(&self) {
        self.says(&composite(), "Ready", "True").await;
        self.rests(&composite()).await;
        self.says(&composite(), "Ready", "True").await;
    }

    /// Only its endpoint is filled in, so the Function itself is not recorded.
    async fn start_function(&self) -> Process {
        let mut command = self.command(CROSSPLANE.file("function"));
        command.arg(FUNCTION_ADDRESS).args([self.file("tls/tls.crt"), self.file("tls/tls.key")]);
        let process = Process::spawn(&mut command, self.file("function.log"));
        self.stand_in.publish("parts", "v1.0.0", "parts", "");
        self.apply_manifest("crossplane/function");
        let function = cluster_object(PACKAGES, "Function", "parts");
        self.says(&function, "Healthy", "waiting for package runtime").await;
        let revision =
            cluster_object(PACKAGES, "FunctionRevision", &self.current_revision(&function).await);
        self.set_status(&revision, json!({"endpoint": FUNCTION_ADDRESS})).await;
        process
    }

    pub(super) async fn composites(&self, provider: &Process) -> Process {
        let shop = composite();
        self.note("the provider stops", Breaking, &["nop", "nop#1"]).await;
        provider.signal("STOP");
        self.set_provider_available("False").await;

        self.note("created", Settling, &["apps.example.com"]).await;
        self.apply_manifest("crossplane/definition");
        self.says(&definition(), "Established", "True").await;
        self.watch(EXAMPLE, &["App"]).await;
        self.note("its function is missing", Pending, &["shop"]).await;
        self.note("its function is missing", Unseen, &["app#1"]).await;
        self.apply_manifest("crossplane/composition");
        self.apply_manifest("crossplane/composite");
        self.says(&shop, "Synced", "FunctionRevision").await;

        self.note("the function is installed", Settling, &["app#1"]).await;
        self.note("a part waits for the provider", Pending, &["shop", "database"]).await;
        let function = self.start_function().await;
        self.says(&shop, "Ready", "database").await;
        self.note("the provider resumes", Changing, &["shop"]).await;
        self.note("the provider resumes", Settling, &["database", "nop", "nop#1"]).await;
        provider.signal("CONT");
        self.set_provider_available("True").await;
        self.await_composed().await;

        self.note("edited to add a part, which waits", Pending, &["shop", "cache"]).await;
        provider.signal("STOP");
        let patch = "--patch-file=tests/controllers/manifests/crossplane/composite-patch.yaml";
        self.kubectl(&["patch", "app/shop", "--type=merge", patch]);
        self.says(&shop, "Ready", "cache").await;
        self.note("the function refuses it", Broken, &["shop"]).await;
        self.patch(&shop, json!({"spec": {"refusal": "no such size"}})).await;
        self.says(&shop, "Synced", "no such size").await;
        self.note("mended", Changing, &["shop"]).await;
        self.note("the provider resumes", Settling, &["cache"]).await;
        self.patch(&shop, json!({"spec": {"refusal": null}})).await;
        provider.signal("CONT");
        self.await_composed().await;

        self.note("a part cannot apply an edit", Unseen, &["shop"]).await;
        self.note("edited to need a namespace", Breaking, &["database"]).await;
        let part = json!({"spec": {"writeConnectionSecretToRef": {"namespace": "third", "name": "database"}}});
        self.patch(&shop, json!({"spec": {"parts": {"database": part}}})).await;
        self.says(&nop("database"), "Synced", "False").await;
        self.await_composed().await;
        self.note("that namespace is created", Settling, &["database"]).await;
        self.apply(&namespace("third")).await;
        self.says(&nop("database"), "Synced", "True").await;

        self.refused_schema().await;
        function
    }

    async fn refused_schema(&self) {
        let path =
            "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/refusal/type";
        let patch = json!([{"op": "replace", "path": path, "value": "text"}]).to_string();
        self.note("an invalid schema", Broken, &["apps.example.com"]).await;
        self.kubectl(&["patch", "xrd/apps.example.com", "--type=json", "--patch", &patch]);
        self.await_event("apps.example.com", "Unsupported value").await;
        self.note("the schema is mended", Settling, &["apps.example.com"]).await;
        self.apply_manifest("crossplane/definition");
        self.says(&definition(), "Established", "True").await;
    }
}

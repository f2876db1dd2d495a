//! A Configuration, its revisions and the Lock.

use serde_json::{Value, json};

use super::{Driver, PACKAGES, registry::ADDRESS};
use crate::{driving::Driving, harness::*, record::recorder::revision_of, recording::Truth::*};

pub fn platform() -> Value {
    cluster_object(PACKAGES, "Configuration", "platform")
}

impl Driver<'_> {
    pub(super) async fn configurations(&self) {
        let (platform, lock) =
            (platform(), cluster_object("pkg.crossplane.io/v1beta1", "Lock", "lock"));
        let choose = async |tag: &str| {
            let package = format!("{ADDRESS}/platform:{tag}");
            self.patch(&platform, json!({"spec": {"package": package}})).await;
        };

        self.note("it cannot be pulled", Pending, &["platform"]).await;
        self.apply_manifest("crossplane/configuration");
        self.says(&platform, "Installed", "404").await;
        self.note("published", Settling, &["platform", "platform#1"]).await;
        self.note("packages are installed", Changing, &["lock"]).await;
        self.stand_in.publish("platform", "v1.0.0", "platform", "");
        self.says(&platform, "Healthy", "True").await;

        self.note("the registry loses its tag", Breaking, &["platform"]).await;
        self.stand_in.rename_tag("platform", "v1.0.0", "lost");
        self.touch(&platform).await;
        self.says(&platform, "Installed", "404").await;
        self.note("the tag is back", Settling, &["platform"]).await;
        self.stand_in.rename_tag("platform", "lost", "v1.0.0");
        self.says(&platform, "Healthy", "True").await;

        self.note("a dependency is missing", Pending, &["platform", "platform#2"]).await;
        self.note("superseded", Settling, &["platform#1"]).await;
        self.stand_in.publish("platform", "v2.0.0", "dependent", "");
        choose("v2.0.0").await;
        self.says(&platform, "Healthy", "missing dependencies").await;
        self.says(&lock, "Resolved", "False").await;
        let needy = self.first(|seen| seen["packages"][0]["dependencies"][0].is_object());
        self.note_after(revision_of(&needy) - 1, "a dependency is missing", Pending, &["lock"]);
        let step = "the dependency is published";
        self.note(step, Settling, &["platform", "platform#2", "base", "base#1"]).await;
        self.note(step, Changing, &["lock"]).await;
        self.stand_in.publish("base", "v1.0.0", "platform", "");
        self.says(&platform, "Healthy", "True").await;
        self.says(&cluster_object(PACKAGES, "Configuration", "base"), "Healthy", "True").await;
        self.says(&lock, "Resolved", "True").await;

        self.note("the wrong kind of package", Broken, &["platform", "platform#3"]).await;
        self.note("superseded", Settling, &["platform#2"]).await;
        self.stand_in.publish("platform", "v3.0.0", "parts", "");
        choose("v3.0.0").await;
        self.says(&platform, "Healthy", "with message").await;
        self.note("rolled back", Settling, &["platform", "platform#4"]).await;
        choose("v1.0.0").await;
        self.says(&platform, "Healthy", "True").await;
    }
}

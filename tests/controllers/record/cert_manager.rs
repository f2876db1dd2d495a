//! cert-manager with a self-signed issuer, and a CA issuer made from it.

use serde_json::{Value, json};

use super::recorder::{Recorder, kind_and_name, revision_of};
use crate::{
    driving::Driving, harness::*, process::Process, program::Program, recording::Truth::*,
};

pub const CERT_MANAGER: Program = Program("cert-manager");
const API: &str = "cert-manager.io/v1";

/// It has no listener.
pub fn start(cluster: &Cluster) -> Process {
    CERT_MANAGER.spawn(cluster, &mut CERT_MANAGER.command(cluster))
}

fn certificate(name: &str) -> Value {
    object(API, "Certificate", name)
}

fn request(name: &str) -> Value {
    object(API, "CertificateRequest", name)
}

fn secret(name: &str) -> Value {
    object("v1", "Secret", name)
}

fn authority() -> Value {
    object(API, "Issuer", "ca")
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "rewrites a recording; run `make record`"]
async fn record() {
    let cluster = Cluster::start(&[]).await;
    CERT_MANAGER.install_crds(&cluster);
    let recorder = Recorder::new(&cluster, kind_and_name);
    recorder.watch(API, &["Issuer", "Certificate", "CertificateRequest"]).await;
    let controller = start(&cluster);
    issue(&cluster, &recorder).await;

    let routine = [&authority(), &certificate("web"), &certificate("temporary"), &request("web-1")];
    recorder.note_of("cert-manager restarts", Ready, &routine).await;
    drop(controller);
    let controller = start(&cluster);
    for object in routine {
        cluster.touch(object).await;
    }
    edit(&cluster, &recorder).await;
    break_the_authority(&cluster, &recorder).await;

    // Stopped, so that no retry is in flight.
    drop(controller);
    let (web, short) = (&certificate("web"), &certificate("short"));
    recorder.note_of("the authority is mended", Pending, &[web, short]).await;
    recorder.skip(&request("web-3")).await;
    let pair = cluster.get(&secret("root").path()).await["data"].take();
    cluster.patch(&secret("ca"), json!({"data": pair})).await;
    let _controller = start(&cluster);
    await_issued(&cluster, &recorder, "short").await;
    await_issued(&cluster, &recorder, "web").await;

    // With no garbage collector, a foreground deletion holds them.
    recorder.note_of("deleted", Deleting, &[web, short, &authority()]).await;
    let all = ["certificate/web", "certificate/short", "issuer/ca"];
    cluster.kubectl(&[&["delete", "--cascade=foreground", "--wait=false"][..], &all].concat());
    recorder.save(&["cert-manager"], &[CERT_MANAGER]).await;
}

/// A certificate becomes true when its Secret is written, and not before.
async fn await_issued(cluster: &Cluster, recorder: &Recorder<'_>, name: &str) {
    let certificate = certificate(name);
    cluster.says(&certificate, "Ready", "True").await;
    cluster.observe(&certificate, |seen| condition(&seen["status"], "Issuing").is_null()).await;
    let written = revision_of(&cluster.get(&secret(name).path()).await);
    recorder.note_after(
        written,
        "its Secret is written",
        Settling,
        &[&kind_and_name(&certificate)],
    );
}

async fn await_placeholder(cluster: &Cluster, name: &str) {
    cluster.observe(&certificate(name), |seen| seen["status"]["notAfter"].is_string()).await;
}

async fn issue(cluster: &Cluster, recorder: &Recorder<'_>) {
    let (web, first, authority) = (&certificate("web"), &request("web-1"), &authority());
    recorder
        .note_of("created before its issuer", Pending, &[web, &certificate("temporary"), first])
        .await;
    cluster.apply_manifest("cert-manager/web");
    cluster.apply_manifest("cert-manager/temporary");
    cluster.says(first, "Ready", "not found").await;
    await_placeholder(cluster, "temporary").await;

    recorder.note_of("the issuer has no Secret", Pending, &[authority, web, first]).await;
    cluster.apply_manifest("cert-manager/issuer");
    cluster.says(authority, "Ready", "False").await;
    cluster.says(first, "Ready", "does not have a Ready").await;

    recorder.note("self-signed", Settling, &["Issuer/self", "CertificateRequest/root-1"]).await;
    recorder.note("self-signed", Pending, &["Certificate/root"]).await;
    cluster.apply_manifest("cert-manager/root");
    await_issued(cluster, recorder, "root").await;

    recorder.note_of("the issuer's Secret arrives", Settling, &[authority, first]).await;
    let pair = cluster.get(&secret("root").path()).await["data"].take();
    cluster.apply(&secret("ca").with(json!({"data": pair}))).await;
    await_issued(cluster, recorder, "web").await;
    await_issued(cluster, recorder, "temporary").await;
}

async fn edit(cluster: &Cluster, recorder: &Recorder<'_>) {
    let (web, second) = (&certificate("web"), &request("web-2"));
    recorder.note_of("edited", Pending, &[web]).await;
    recorder.note_of("made by an edit", Settling, &[second]).await;
    cluster.patch(web, json!({"spec": {"dnsNames": ["shop.test", "www.shop.test"]}})).await;
    let signed = cluster.says(second, "Ready", "True").await;
    await_issued(cluster, recorder, "web").await;

    // A self-signed issuer can sign only a request that names its private key.
    let spec = json!({"issuerRef": {"name": "self"}, "request": signed["spec"]["request"]});
    let keyless = &request("keyless").with_spec(spec);
    recorder.note_of("it cannot be signed", Terminal, &[keyless]).await;
    cluster.apply(keyless).await;
    cluster.says(keyless, "Ready", "False Failed").await;
}

async fn break_the_authority(cluster: &Cluster, recorder: &Recorder<'_>) {
    let (web, short, stuck) = (&certificate("web"), &certificate("short"), &certificate("stuck"));
    cluster.apply_manifest("cert-manager/short");
    cluster.says(short, "Ready", "True").await;
    recorder.note_of("a routine renewal", Ready, &[short]).await;
    cluster.observe(short, |seen| seen["status"]["revision"].as_u64() >= Some(2)).await;

    // With the wrong key it fails every request. The Issuer does not notice.
    recorder.note_of("a renewal fails while it is valid", Ready, &[short]).await;
    let key = cluster.get(&secret("web").path()).await["data"]["tls.key"].take();
    cluster.patch(&secret("ca"), json!({"data": {"tls.key": key}})).await;
    cluster.says(short, "Issuing", "False Failed").await;
    recorder.note_of("it expires", Breaking, &[short]).await;

    recorder.note_of("edited while signing fails", Pending, &[web]).await;
    recorder.note_of("signing fails", Broken, &[&request("web-3")]).await;
    cluster.patch(web, json!({"spec": {"dnsNames": ["shop.test", "api.shop.test"]}})).await;
    cluster.says(web, "Issuing", "False Failed").await;

    // Its placeholder looks valid to cert-manager, which therefore never tries again.
    recorder.note_of("its placeholder is never replaced", Broken, &[stuck]).await;
    cluster.apply_manifest("cert-manager/stuck");
    await_placeholder(cluster, "stuck").await;
    cluster
        .apply(&object(API, "Issuer", "late").with_spec(json!({"ca": {"secretName": "ca"}})))
        .await;
    cluster.says(stuck, "Issuing", "False Failed").await;
    cluster.says(short, "Ready", "False Expired").await;
}

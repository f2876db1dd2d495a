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
    issue(&recorder).await;

    let routine = [&authority(), &certificate("web"), &certificate("temporary"), &request("web-1")];
    recorder.note_of("cert-manager restarts", Ready, &routine).await;
    drop(controller);
    let controller = start(&cluster);
    for object in routine {
        cluster.touch(object).await;
    }
    edit(&recorder).await;
    break_the_authority(&recorder).await;

    // Stopped, so that no retry is in flight.
    drop(controller);
    let (web, short) = (&certificate("web"), &certificate("short"));
    recorder.note_of("the authority is mended", Pending, &[web, short]).await;
    recorder.skip(&request("web-3")).await;
    let pair = cluster.get(&secret("root").path()).await["data"].take();
    cluster.patch(&secret("ca"), json!({"data": pair})).await;
    let _controller = start(&cluster);
    await_issued(&recorder, "short").await;
    await_issued(&recorder, "web").await;

    // With no garbage collector, a foreground deletion holds them.
    recorder.note_of("deleted", Deleting, &[web, short, &authority()]).await;
    let all = ["certificate/web", "certificate/short", "issuer/ca"];
    cluster.kubectl(&[&["delete", "--cascade=foreground", "--wait=false"][..], &all].concat());
    recorder.save(&["cert-manager"], &[CERT_MANAGER]).await;
}

/// A certificate becomes true when its Secret is written, and not before.
async fn await_issued(recorder: &Recorder<'_>, name: &str) {
    let certificate = certificate(name);
    recorder.says(&certificate, "Ready", "True").await;
    recorder.observe(&certificate, |seen| condition(&seen["status"], "Issuing").is_null()).await;
    let written = revision_of(&recorder.get(&secret(name).path()).await);
    recorder.note_after(
        written,
        "its Secret is written",
        Settling,
        &[&kind_and_name(&certificate)],
    );
}

async fn await_placeholder(recorder: &Recorder<'_>, name: &str) {
    recorder.observe(&certificate(name), |seen| seen["status"]["notAfter"].is_string()).await;
}

async fn issue(recorder: &Recorder<'_>) {
    let (web, first, authority) = (&certificate("web"), &request("web-1"), &authority());
    recorder
        .note_of("created before its issuer", Pending, &[web, &certificate("temporary"), first])
        .await;
    recorder.apply_manifest("cert-manager/web");
    recorder.apply_manifest("cert-manager/temporary");
    recorder.says(first, "Ready", "not found").await;
    await_placeholder(recorder, "temporary").await;

    recorder.note_of("the issuer has no Secret", Pending, &[authority, web, first]).await;
    recorder.apply_manifest("cert-manager/issuer");
    recorder.says(authority, "Ready", "False").await;
    recorder.says(first, "Ready", "does not have a Ready").await;

    recorder.note("self-signed", Settling, &["Issuer/self", "CertificateRequest/root-1"]).await;
    recorder.note("self-signed", Pending, &["Certificate/root"]).await;
    recorder.apply_manifest("cert-manager/root");
    await_issued(recorder, "root").await;

    recorder.note_of("the issuer's Secret arrives", Settling, &[authority, first]).await;
    let pair = recorder.get(&secret("root").path()).await["data"].take();
    recorder.apply(&secret("ca").with(json!({"data": pair}))).await;
    await_issued(recorder, "web").await;
    await_issued(recorder, "temporary").await;
}

async fn edit(recorder: &Recorder<'_>) {
    let (web, second) = (&certificate("web"), &request("web-2"));
    recorder.note_of("edited", Pending, &[web]).await;
    recorder.note_of("made by an edit", Settling, &[second]).await;
    recorder.patch(web, json!({"spec": {"dnsNames": ["shop.test", "www.shop.test"]}})).await;
    let signed = recorder.says(second, "Ready", "True").await;
    await_issued(recorder, "web").await;

    // A self-signed issuer can sign only a request that names its private key.
    let spec = json!({"issuerRef": {"name": "self"}, "request": signed["spec"]["request"]});
    let keyless = &request("keyless").with_spec(spec);
    recorder.note_of("it cannot be signed", Terminal, &[keyless]).await;
    recorder.apply(keyless).await;
    recorder.says(keyless, "Ready", "False Failed").await;
}

async fn break_the_authority(recorder: &Recorder<'_>) {
    let (web, short, stuck) = (&certificate("web"), &certificate("short"), &certificate("stuck"));
    recorder.apply_manifest("cert-manager/short");
    recorder.says(short, "Ready", "True").await;
    recorder.note_of("a routine renewal", Ready, &[short]).await;
    recorder.observe(short, |seen| seen["status"]["revision"].as_u64() >= Some(2)).await;

    // With the wrong key it fails every request. The Issuer does not notice.
    recorder.note_of("a renewal fails while it is valid", Ready, &[short]).await;
    let key = recorder.get(&secret("web").path()).await["data"]["tls.key"].take();
    recorder.patch(&secret("ca"), json!({"data": {"tls.key": key}})).await;
    recorder.says(short, "Issuing", "False Failed").await;
    recorder.note_of("it expires", Breaking, &[short]).await;

    recorder.note_of("edited while signing fails", Pending, &[web]).await;
    recorder.note_of("signing fails", Broken, &[&request("web-3")]).await;
    recorder.patch(web, json!({"spec": {"dnsNames": ["shop.test", "api.shop.test"]}})).await;
    recorder.says(web, "Issuing", "False Failed").await;

    // Its placeholder looks valid to cert-manager, which therefore never tries again.
    recorder.note_of("its placeholder is never replaced", Broken, &[stuck]).await;
    recorder.apply_manifest("cert-manager/stuck");
    await_placeholder(recorder, "stuck").await;
    recorder
        .apply(&object(API, "Issuer", "late").with_spec(json!({"ca": {"secretName": "ca"}})))
        .await;
    recorder.says(stuck, "Issuing", "False Failed").await;
    recorder.says(short, "Ready", "False Expired").await;
}

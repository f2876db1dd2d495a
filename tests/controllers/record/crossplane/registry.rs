//! An OCI registry for the packages in manifests/crossplane.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::{
    control_plane::{repository, stdout_of},
    http_server::{HttpServer, answer},
};

/// The manifests name it.
pub const ADDRESS: &str = "127.0.0.1:5000";

/// It serves the files of a folder.
pub struct Registry(PathBuf);

impl Registry {
    pub async fn start(root: PathBuf) -> Self {
        fs::create_dir(&root).unwrap();
        let served = root.clone();
        HttpServer::start_at(ADDRESS, move |request| {
            let path = request.uri().path().trim_start_matches("/v2/");
            match fs::read(served.join(path)) {
                Ok(file) => answer(200, "application/vnd.oci.image.manifest.v1+json", file),
                Err(_) => answer(if path.is_empty() { 200 } else { 404 }, "text/plain", ""),
            }
        })
        .await;
        Self(root)
    }

    /// Publishes `package-SOURCE.yaml`, followed by `more`.
    pub fn publish(&self, name: &str, tag: &str, source: &str, more: &str) {
        let source = format!("tests/controllers/manifests/crossplane/package-{source}.yaml");
        let package = fs::read_to_string(repository(&source)).unwrap() + more;
        fs::write(self.0.join("package.yaml"), package).unwrap();
        let mut tar = Command::new("tar");
        let layer = tar.arg("-cC").arg(&self.0).arg("package.yaml").output().unwrap().stdout;

        let home = self.0.join(name);
        let config = store(&home.join("blobs"), "config.v1+json", b"{}");
        let layer = store(&home.join("blobs"), "layer.v1.tar", &layer);
        let manifest = json!({"schemaVersion": 2, "config": config, "layers": [layer]}).to_string();
        store(&home.join("manifests"), "manifest.v1+json", manifest.as_bytes());
        fs::write(home.join("manifests").join(tag), manifest).unwrap();
        fs::create_dir_all(home.join("tags")).unwrap();
        fs::write(home.join("tags/list"), json!({"tags": [tag]}).to_string()).unwrap();
    }

    pub fn rename_tag(&self, name: &str, from: &str, to: &str) {
        let manifests = self.0.join(name).join("manifests");
        fs::rename(manifests.join(from), manifests.join(to)).unwrap();
    }
}

/// Files content under its digest, and gives its descriptor.
fn store(folder: &Path, media_type: &str, content: &[u8]) -> Value {
    let file = folder.join("new");
    fs::create_dir_all(folder).unwrap();
    fs::write(&file, content).unwrap();
    let sum = stdout_of(Command::new("sha256sum").arg(&file).output().unwrap());
    let digest = format!("sha256:{}", &sum[..64]);
    fs::rename(file, folder.join(&digest)).unwrap();
    let media_type = format!("application/vnd.oci.image.{media_type}");
    json!({"mediaType": media_type, "digest": digest, "size": content.len()})
}

//! A Git repository, served over HTTP by `git upload-pack`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use http::Method;
use serde_json::Value;

use crate::{
    control_plane::{repository, stdout_of},
    http_server::{HttpServer, answer},
};

pub struct Git {
    root: PathBuf,
    pub server: HttpServer,
}

/// It reads nobody's configuration.
fn git(root: &Path) -> Command {
    let mut git = Command::new("git");
    git.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("GIT_CONFIG_NOSYSTEM", "1");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com", "-C"]).arg(root);
    git
}

fn upload_pack(root: &Path, flags: &[&str], input: &[u8]) -> Vec<u8> {
    let mut git = git(root);
    git.args(["upload-pack", "--stateless-rpc"]).args(flags).arg(".");
    let mut child = git.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap().stdout
}

impl Git {
    pub async fn init(root: PathBuf) -> Self {
        fs::create_dir(&root).unwrap();
        stdout_of(git(&root).args(["init", "--initial-branch=main"]).output().unwrap());
        let served = root.clone();
        let server = HttpServer::start(move |request| {
            if request.method() == Method::POST {
                let pack = upload_pack(&served, &[], request.body());
                return answer(200, "application/x-git-upload-pack-result", pack);
            }
            let refs = upload_pack(&served, &["--advertise-refs"], b"");
            let body = [b"001e# service=git-upload-pack\n0000", &*refs].concat();
            answer(200, "application/x-git-upload-pack-advertisement", body)
        });
        Self { root, server: server.await }
    }

    pub fn url(&self) -> String {
        self.server.url() + "/fleet.git"
    }

    pub fn run(&self, args: &[&str]) -> String {
        stdout_of(git(&self.root).args(args).output().unwrap())
    }

    /// Copies a folder of this project to the same path in the work tree.
    pub fn copy(&self, path: &str) {
        let parent = self.root.join(path).parent().unwrap().to_owned();
        fs::create_dir_all(&parent).unwrap();
        stdout_of(Command::new("cp").arg("-R").args([repository(path), parent]).output().unwrap());
    }

    pub fn write(&self, path: &str, objects: &[Value]) {
        let file = self.root.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, String::from_iter(objects.iter().map(|one| format!("---\n{one}\n"))))
            .unwrap();
    }

    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.root.join(path)).unwrap();
        assert!(text.contains(old), "no {old:?} in {path}");
        fs::write(self.root.join(path), text.replace(old, new)).unwrap();
    }

    /// Commits the work tree, and gives the revision as Flux spells it.
    pub fn commit(&self) -> String {
        self.run(&["add", "--all"]);
        self.run(&["commit", "--allow-empty", "--message=Change"]);
        format!("main@sha1:{}", self.run(&["rev-parse", "HEAD"]).trim())
    }
}

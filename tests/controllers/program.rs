//! A controller in the folder of hack/controllers.sh.

use std::{
    fs,
    net::TcpListener,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    control_plane::{ControlPlane, repository, stdout_of},
    process::Process,
};

#[derive(Clone, Copy)]
pub struct Program(pub &'static str);

impl Program {
    pub fn file(self, name: &str) -> PathBuf {
        let folder = stdout_of(Command::new(repository("hack/controllers.sh")).output().unwrap());
        let file = Path::new(folder.trim()).join(self.0).join(name);
        assert!(file.exists(), "{file:?} is missing; see CONTRIBUTING.md");
        file
    }

    pub fn version(self) -> String {
        fs::read_to_string(self.file("version")).unwrap().trim().into()
    }

    pub fn install_crds(self, plane: &ControlPlane) {
        plane.install_crds(self.file("crds"));
    }

    /// The caller must put every listener on loopback: most bind all interfaces by default.
    pub fn command(self, plane: &ControlPlane) -> Command {
        plane.command(self.file(self.0))
    }

    pub fn spawn(self, plane: &ControlPlane, command: &mut Command) -> Process {
        command.stdout(fs::File::create(plane.file(&format!("{}.out", self.0))).unwrap());
        Process::spawn(command, plane.file(&format!("{}.log", self.0)))
    }
}

/// For a program that must be told its port. It is below the kernel's ephemeral range, so no
/// outgoing connection takes it meanwhile.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| fastrand::u16(10_000..20_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

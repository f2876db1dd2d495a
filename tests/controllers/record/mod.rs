//! Drives each project's objects through their lives, and rewrites tests/recordings.

mod cert_manager;
mod cluster_api;
mod crossplane;
mod driver;
mod flux;
mod kuadrant;
mod recorder;

//! What is read of a member to tell, later, what has been done to it.

use jiff::Timestamp;
use serde_json::Value;

use crate::{
    api::Status,
    engine::informers::Digest,
    health::{Type, Verdict, edited_at},
    object::{Object, conditions::items},
};

pub enum Edits {
    /// Of a workload, a CronJob or a Service. With its images, or its selector.
    Compared(Marks, String),
    /// Of another kind that is not Current: when its spec was edited, and to which revision.
    Dated(Timestamp, Option<Box<str>>),
}

/// What is kept to compare the next version with.
#[derive(Clone, Copy, PartialEq)]
pub struct Marks {
    pub images: u32,
    pub template: u32,
    pub selector: u32,
    pub replicas: Option<u16>,
}

impl Edits {
    pub fn of(type_: &Type, object: &Object<'_>, own: &Verdict) -> Option<Self> {
        let template = match type_.group_kind() {
            ("apps", _) => "/template",
            ("batch", "CronJob") => "/jobTemplate/spec/template",
            ("", "Service") => {
                let labels = object.section("spec").ok()?["selector"].as_object()?;
                let pairs = labels.iter().map(|(key, value)| [key, value.as_str().unwrap_or("")]);
                let words = Vec::from_iter(pairs.map(|pair| pair.join("="))).join(",");
                let selector = Digest::of(&words).short();
                let marks = Marks { images: 0, template: 0, selector, replicas: None };
                return Some(Self::Compared(marks, words));
            }
            _ if own.status == Status::Current => return None,
            _ => {
                // A generation also rises with no edit, as when a Pod is given its Node.
                let edited = edited_at(object).filter(|time| Some(*time) > object.created())?;
                let status = object.section("status").ok()?;
                let revision = status["lastAttemptedRevision"].as_str();
                let is_new = |revision: &&str| status["lastAppliedRevision"] != **revision;
                return Some(Self::Dated(edited, revision.filter(is_new).map(Box::from)));
            }
        };
        let spec = object.section("spec").ok()?;
        let template = spec.pointer(template)?;
        let all = ["containers", "initContainers"].map(|key| items(&template["spec"][key]));
        let images = all.into_iter().flatten().map(|container| &container["image"]);
        let images = Vec::from_iter(images.filter_map(Value::as_str)).join(", ");
        let marks = Marks {
            images: Digest::of(&images).short(),
            template: Digest::of(template).short(),
            selector: 0,
            replicas: spec["replicas"].as_u64().and_then(|count| count.try_into().ok()),
        };
        Some(Self::Compared(marks, images))
    }
}

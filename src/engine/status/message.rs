//! Names objects and their causes in one bounded line.

use crate::{api::Member, text};

const GROUPS: usize = 5;
const NAMES_PER_GROUP: usize = 3;
/// Leaves room under the condition's limit for an opening and for "and N more".
const BYTES: usize = 3072;

pub struct Complaint<'a> {
    pub object: String,
    pub message: &'a str,
    /// How many members it stands for.
    pub weight: i32,
}

impl<'a> Complaint<'a> {
    pub fn of(Member { kind, namespace, name, message, .. }: &'a Member) -> Self {
        Self { object: text::object(kind, namespace, name), message, weight: 1 }
    }
}

/// Groups equal causes, and ends with how many of `total` members it leaves out.
pub fn causes<'a>(causes: impl Iterator<Item = Complaint<'a>>, total: i32) -> String {
    let mut groups: Vec<(&str, Vec<String>)> = Vec::new();
    let (mut shown, mut bytes) = (0, 0);
    for Complaint { object, message, weight } in causes {
        let group = groups.iter().position(|group| group.0 == message);
        let size = object.len() + group.map_or(message.len(), |_| 0);
        match group {
            _ if bytes + size > BYTES => break,
            Some(at) if groups[at].1.len() < NAMES_PER_GROUP => groups[at].1.push(object),
            None if groups.len() < GROUPS => groups.push((message, vec![object])),
            _ => continue,
        }
        (shown, bytes) = (shown + weight, bytes + size);
    }
    let describe = |(message, objects): (&str, Vec<String>)| match message {
        "" => objects.join(", "),
        _ => format!("{}: {message}", objects.join(", ")),
    };
    let mut parts: Vec<_> = groups.into_iter().map(describe).collect();
    if total > shown && shown > 0 {
        parts.push(format!("and {} more", total - shown));
    }
    parts.join("; ")
}

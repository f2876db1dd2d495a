//! The statuses of a run as text, so that two runs or two commits can be compared.

use std::{collections::BTreeMap, time::Duration};

use jiff::Timestamp;
use serde_json::Value;

use super::store::{Key, Snapshot};

/// FNV-1a, which is the same on every machine and with every compiler.
pub fn checksum(text: &str) -> u64 {
    let hash = (text.bytes()).fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    hash ^ (hash >> 32)
}

#[derive(Debug, Default, PartialEq)]
pub struct Trace {
    lines: Vec<String>,
    /// When each step of a paced run began, and the status that each aggregate last came to.
    steps: Vec<Timestamp>,
    settled: BTreeMap<Key, Value>,
}

impl Trace {
    pub fn add_write(&mut self, at: Duration, key: &Key, status: &Value) {
        self.lines.push(format!("{} {} {status}", at.as_millis(), key.name));
    }

    /// Adds the statuses that have changed in a step. Each time in them becomes its step's number.
    /// The history is left out, as the phases on the way depend on which of two reads ends first.
    pub fn add_step(&mut self, began: Timestamp, state: &Snapshot) {
        self.steps.push(began);
        for (key, stored) in state.objects.iter().filter(|(key, _)| key.kind.is_aggregate()) {
            let mut status = stored.value["status"].clone();
            status.as_object_mut().map(|fields| fields.remove("history"));
            self.number_times(&mut status);
            if self.settled.insert(key.clone(), status.clone()).as_ref() != Some(&status) {
                self.lines.push(format!("{} {} {status}", self.steps.len(), key.name));
            }
        }
    }

    fn number_times(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.number_times(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.number_times(field)),
            Value::String(text) => {
                if let Ok(time) = text.parse::<Timestamp>() {
                    *value = self.steps.partition_point(|began| *began <= time).into();
                }
            }
            _ => {}
        }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| format!("{line}\n")).collect()
    }
}

//! A volume claim that is Bound, and has yet to get what its spec asks for.

use serde_json::Value;

use crate::{api::Status, health::verdict::Finding, object::conditions};

/// The conditions that are True until a change is made. The most telling come first.
const CHANGES: [&str; 6] = [
    "ControllerResizeError",
    "NodeResizeError",
    "ModifyVolumeError",
    "FileSystemResizePending",
    "Resizing",
    "ModifyingVolume",
];

pub fn unfinished_change(spec: &Value, status: &Value) -> Option<Finding> {
    let states =
        [&status["allocatedResourceStatuses"]["storage"], &status["modifyVolumeStatus"]["status"]];
    let mut states = states.into_iter().filter_map(Value::as_str);
    let refusal = states.find(|state| state.ends_with("Infeasible") || state.ends_with("Failed"));
    let verdict = if refusal.is_some() { Status::Failed } else { Status::InProgress };
    let holds = |type_: &&str| conditions::list(status).find(|c| c.type_ == *type_ && c.is_true());
    if let Some(change) = CHANGES.iter().find_map(holds) {
        let reason = refusal.unwrap_or(change.type_).to_owned();
        return Some(Finding::new(verdict, reason, change.quote()));
    }
    let have = status["capacity"]["storage"].as_str()?;
    let want = spec["resources"]["requests"]["storage"].as_str()?;
    let message = format!("it has {have} of the {want} that it asks for");
    let reason = refusal.unwrap_or("Resizing").to_owned();
    (bytes(have)? < bytes(want)?).then(|| Finding::new(verdict, reason, message))
}

fn bytes(quantity: &str) -> Option<f64> {
    let number = quantity.trim_end_matches(char::is_alphabetic);
    let scale = match &quantity.as_bytes()[number.len()..] {
        [] => 1.0,
        [b'm'] => 0.001,
        [unit, rest @ ..] => {
            let power = b"KMGTPE".iter().position(|own| own.eq_ignore_ascii_case(unit))?;
            (if rest == b"i" { 1024_f64 } else { 1000.0 }).powi(power as i32 + 1)
        }
    };
    Some((number.parse::<f64>().ok()? * scale).floor())
}

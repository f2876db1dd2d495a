//! Decodes the spec of one of our objects.

use super::refusal::Refusal;
use crate::object::Object;

pub fn read_spec<T: serde::de::DeserializeOwned>(object: &Object<'_>) -> Result<T, Refusal> {
    decode("spec", object.raw("spec").ok_or_else(|| Refusal::invalid("spec: it is required"))?)
}

/// The error names the field, below `root`.
pub fn decode<T: serde::de::DeserializeOwned>(root: &str, json: &str) -> Result<T, Refusal> {
    let mut json = serde_json::Deserializer::from_str(json);
    serde_path_to_error::deserialize(&mut json).map_err(|error| {
        // The position is in JSON that the user never saw.
        let problem = error.inner().to_string();
        let problem = problem.rsplit_once(" at line ").map_or(&*problem, |parts| parts.0);
        let field = format!("{root}.{}", error.path());
        Refusal::invalid(format!("{}: {problem}", field.trim_end_matches('.')))
    })
}

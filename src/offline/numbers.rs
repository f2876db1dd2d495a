//! Numbers that a tool has saved in another form, made what an API server would have given.

use serde_json::{
    Value,
    value::{RawValue, to_raw_value},
};

use crate::health::Type;

/// The integers in the specs of Kubernetes' workloads that a verdict reads.
const SPEC_COUNTS: [&str; 6] = [
    "/spec/completions",
    "/spec/parallelism",
    "/spec/progressDeadlineSeconds",
    "/spec/replicas",
    "/spec/updateStrategy/rollingUpdate/partition",
    "/spec/updateStrategy/rollingUpdate/maxUnavailable",
];

/// Nothing if the object needs no change. A custom kind's strings stay, as they may be meant.
pub fn restored(json: &RawValue) -> Option<Box<RawValue>> {
    let original: Value = serde_json::from_str(json.get()).ok()?;
    let mut object = original.clone();
    make_whole(&mut object);
    let type_ = Type::new(object["apiVersion"].as_str()?, object["kind"].as_str()?);
    let counts_pods = matches!(type_.group(), "apps" | "autoscaling" | "batch" | "policy")
        || type_.group_kind() == ("", "ReplicationController");
    for path in
        ["/metadata/generation"].into_iter().chain(SPEC_COUNTS.into_iter().filter(|_| counts_pods))
    {
        object.pointer_mut(path).into_iter().for_each(unquote);
    }
    let status = object.get_mut("status").and_then(Value::as_object_mut).filter(|_| counts_pods);
    let counts = status
        .into_iter()
        .flatten()
        .filter(|(key, _)| !key.ends_with("Revision") && !key.ends_with("Indexes"));
    counts.for_each(|(_, value)| unquote(value));
    (object != original).then(|| to_raw_value(&object).ok())?
}

fn make_whole(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < 1e15) {
                *value = (whole as i64).into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        _ => {}
    }
}

fn unquote(value: &mut Value) {
    if let Some(number) =
        value.as_str().and_then(|text| text.trim().parse::<f64>().ok()).filter(|n| n.is_finite())
    {
        *value = number.into();
        make_whole(value);
    }
}

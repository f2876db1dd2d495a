//! The condition rules, which every status that any test sees must obey.

use serde_json::Value;

pub fn condition<'a>(status: &'a Value, type_: &str) -> &'a Value {
    let all = status["conditions"].as_array().into_iter().flatten();
    all.into_iter().find(|c| c["type"] == type_).unwrap_or(&Value::Null)
}

pub fn check(status: &Value) {
    if status["observedGeneration"] == -1 {
        return assert_eq!(status.as_object().unwrap().len(), 1, "{status}");
    }
    let (ready, companion, reasons) = match status["phase"].as_str().unwrap() {
        "Current" => ("True", "", "ResourcesReady"),
        "InProgress" => (
            "False",
            "Reconciling",
            "ResourcesInProgress ResourcesNotFound InventoryPending KindNotFound RevisionMismatch Stabilizing FailureGrace",
        ),
        "Unknown" => {
            ("Unknown", "Reconciling", "Forbidden WatchUnavailable EvaluationError OperatorRemoved")
        }
        _ => (
            "False",
            "Stalled",
            "ResourcesFailed ProgressDeadlineExceeded InvalidSpec NotPermitted NestingTooDeep",
        ),
    };
    let main = condition(status, "Ready");
    assert_eq!(main["status"], ready, "{status}");
    assert!(reasons.split(' ').any(|reason| main["reason"] == reason), "{status}");
    for type_ in ["Reconciling", "Stalled"] {
        let other = condition(status, type_);
        assert_eq!(!other.is_null(), type_ == companion, "{type_} in {status}");
        assert!(
            other.is_null()
                || (other["reason"] == main["reason"] && other["message"] == main["message"]),
            "{status}"
        );
    }
    for condition in status["conditions"].as_array().unwrap() {
        assert_eq!(condition["observedGeneration"], status["observedGeneration"], "{status}");
        let may_be_false = condition["type"] == "Ready" || condition["type"] == "Available";
        assert!(may_be_false || condition["status"] == "True", "{status}");
        let message = condition["message"].as_str().unwrap();
        assert!(
            !message.is_empty() && message.len() <= 4096 && !message.contains(char::is_control),
            "{status}"
        );
    }

    let history = status["history"].as_array().map_or(&[][..], Vec::as_slice);
    assert!(history.first().is_none_or(|last| last["phase"] == status["phase"]), "{status}");
    let is_change = |two: &[Value]| {
        ["phase", "availability"].iter().any(|key| two[0][key] != two[1][key])
            || two[0]["availability"] == "Down"
    };
    assert!(history.len() <= 20 && history.windows(2).all(is_change), "{status}");

    let named = |list: &str| status[list].as_array().map_or(0, Vec::len);
    let available = &condition(status, "Available")["reason"];
    let is_degraded = condition(status, "Degraded")["reason"] == "ResourcesDegraded";
    assert!(named("down") <= 10 && named("degraded") <= 10, "{status}");
    assert!(named("down") > 0 || available != "ResourcesUnavailable", "{status}");
    assert!(named("down") == 0 || available != "ResourcesAvailable", "{status}");
    assert_eq!(named("degraded") > 0, is_degraded, "{status}");

    let count = |key: &str| status["counts"][key].as_u64().unwrap();
    let parts = ["current", "inProgress", "failed", "terminating", "notFound", "unknown"];
    assert_eq!(parts.map(count).iter().sum::<u64>(), count("total"), "{status}");
    assert_eq!(status["summary"], format!("{}/{}", count("current"), count("total")), "{status}");
    let worst_first = ["Failed", "Unknown", "NotFound", "InProgress", "Terminating"];
    let rank =
        |member: &Value| worst_first.iter().position(|name| member["status"] == *name).unwrap();
    let ranks: Vec<_> = status["notReady"].as_array().into_iter().flatten().map(rank).collect();
    assert!(ranks.is_sorted() && ranks.len() <= 50, "{status}");
    assert_eq!(ranks.is_empty(), count("current") == count("total"), "{status}");
}

//! The chart's defaults. What they render is tested with the cluster, where Helm is at hand.

use std::fs;

use serde_json::Value;

use super::released::FIRST;
use crate::helpers::{repository, yaml};

/// Stricter than `assert_kept`: a list or an empty map that gains an item is a changed default.
fn assert_same_defaults(at: &str, old: &Value, today: &Value) {
    match old.as_object().filter(|keys| !keys.is_empty()) {
        Some(keys) => {
            for (key, value) in keys {
                assert_same_defaults(&format!("{at}.{key}"), value, &today[key]);
            }
        }
        None => assert_eq!(old, today, "the default of {at}"),
    }
}

#[test]
fn every_chart_value_keeps_its_default_but_those_that_the_changelog_names() {
    let old = fs::read_to_string(FIRST.path("chart/values.yaml")).unwrap();
    let today = fs::read_to_string(repository("charts/status-aggregator/values.yaml")).unwrap();
    let mut old = yaml(&old);
    for section in ["monitor", "prometheusRule"] {
        old[section]["enabled"] = "auto".into();
    }
    assert_same_defaults(".Values", &old, &yaml(&today));
}

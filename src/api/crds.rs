//! The CRDs: what the derives give, plus printer columns, selectable fields and two defaults.

use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions::v1::{
    CustomResourceColumnDefinition, CustomResourceDefinition, CustomResourceDefinitionVersion,
    JSON, JSONSchemaProps, SelectableField,
};
use kube::CustomResourceExt;
use serde_json::json;

use super::v1alpha1::{ClusterStatusAggregate, ClusterStatusRule, StatusAggregate};

/// The definitions of all three kinds.
pub fn crds() -> [CustomResourceDefinition; 3] {
    let ready = |field| format!(".status.conditions[?(@.type==\"Ready\")].{field}");
    let status_of = |type_| format!(".status.conditions[?(@.type==\"{type_}\")].status");
    let aggregate = [
        ("Ready", status_of("Ready")),
        ("Available", status_of("Available")),
        ("Phase", ".status.phase".into()),
        ("Summary", ".status.summary".into()),
        ("Message", ready("message")),
        ("Since", ".status.history[0].time".into()),
    ];
    let rule = [
        ("Accepted", status_of("Accepted")),
        ("Enforced", status_of("Enforced")),
        ("Message", ready("message")),
    ];
    let of_aggregate = |mut crd: CustomResourceDefinition| {
        for version in &mut crd.spec.versions {
            version.selectable_fields =
                Some(vec![SelectableField { json_path: ".status.phase".into() }]);
            if let Some(spec) = property(version, "spec") {
                // Server-side apply leaves a null where it has removed the last field of a spec.
                spec.default = Some(JSON(json!({})));
            }
        }
        crd
    };
    [
        of_aggregate(finish(StatusAggregate::crd(), &aggregate)),
        of_aggregate(finish(ClusterStatusAggregate::crd(), &aggregate)),
        finish(ClusterStatusRule::crd(), &rule),
    ]
}

fn finish(
    mut crd: CustomResourceDefinition,
    columns: &[(&str, String)],
) -> CustomResourceDefinition {
    let column = |name: &str, path: &str| CustomResourceColumnDefinition {
        name: name.into(),
        type_: if matches!(name, "Since" | "Age") { "date" } else { "string" }.into(),
        json_path: path.into(),
        ..Default::default()
    };
    for version in &mut crd.spec.versions {
        let all = columns.iter().map(|(name, path)| column(name, path));
        let age = column("Age", ".metadata.creationTimestamp");
        version.additional_printer_columns = Some(all.chain([age]).collect());
        if let Some(status) = property(version, "status") {
            // kstatus calls an object with no status Current; this makes a new one InProgress.
            status.default = Some(JSON(json!({"observedGeneration": -1})));
            status.nullable = None;
        }
    }
    crd
}

fn property<'a>(
    version: &'a mut CustomResourceDefinitionVersion,
    name: &str,
) -> Option<&'a mut JSONSchemaProps> {
    version.schema.as_mut()?.open_api_v3_schema.as_mut()?.properties.as_mut()?.get_mut(name)
}

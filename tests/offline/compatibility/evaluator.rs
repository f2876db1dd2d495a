//! A program that uses all of the released `Evaluator` and its reports. Each field is compared
//! with a value of its released type, so that a change of type does not compile.

use std::{error::Error, fmt::Debug, hash::Hash, sync::Arc};

use serde::Serialize;
use serde_json::{Value, json};
use status_aggregator::{
    Abnormal, AggregateReport, Evaluator, InputError, Report, ResourceReport, Verdict,
    api::v1alpha1::{AggregateStatus, Phase, Rule, Status},
};

use super::released::FIRST;
use crate::helpers::assert_contains;

/// Unlike `assert_eq!`, it takes only two values of one type.
#[track_caller]
fn assert_same<T: Debug + PartialEq>(found: &T, wanted: T) {
    assert_eq!(*found, wanted);
}

fn rule(current: &str) -> Rule {
    let mut rule = Rule::default();
    (rule.api_version, rule.current) = ("example.com/v1".into(), Some(current.into()));
    rule
}

#[test]
fn reports_keep_their_fields() {
    let input = std::fs::read_to_string(FIRST.path("check-input.yaml")).unwrap();
    let objects: Vec<Value> = serde_saphyr::from_multiple(&input).unwrap();
    let report: Report = Evaluator::new().evaluate(&objects).unwrap();
    let resources: Vec<ResourceReport> = report.resources;
    let aggregates: Vec<AggregateReport> = report.aggregates;
    assert_eq!((resources.len(), aggregates.len()), (5, 2));

    let database = &resources[4];
    assert_same(&database.api_version, String::from("example.com/v1"));
    assert_same(&database.kind, String::from("Database"));
    assert_same(&database.namespace, String::from("shop"));
    assert_same(&database.name, String::from("orders"));

    let verdict: Verdict = database.verdict.clone();
    assert_same(&verdict.status, Status::Failed);
    assert_same(&verdict.reason, Box::<str>::from("Error"));
    assert_same(&verdict.message, Box::<str>::from("the disk is full"));
    assert_same(
        &verdict.rule,
        Arc::<str>::from("ClusterStatusRule/databases: example.com/v1 Database"),
    );
    assert_same(&verdict.suspended, true);

    let conditions: Box<[Abnormal]> = verdict.conditions;
    assert_same(&conditions[0].type_, Arc::<str>::from("BackupFailing"));
    assert_same(&conditions[0].reason, Box::<str>::from("BackupFailing"));
    assert_same(&conditions[0].message, Box::<str>::from("bucket not found"));

    let shop = &aggregates[0];
    assert_same::<&'static str>(&shop.kind, "StatusAggregate");
    assert_same(&shop.namespace, String::from("shop"));
    assert_same(&shop.name, String::from("shop"));
    let status: &AggregateStatus = &shop.full_status;
    assert_same(&status.phase, Some(Phase::Failed));
}

#[test]
fn each_option_still_decides() {
    let secret = json!({
        "apiVersion": "bitnami.com/v1alpha1", "kind": "SealedSecret", "metadata": {"name": "a"},
        "status": {"conditions": [{"type": "Synced", "status": "False"}]},
    });
    for (evaluator, status, decider) in [
        (Evaluator::new(), Status::InProgress, "library/sealed-secrets"),
        (Evaluator::default(), Status::InProgress, "library/sealed-secrets"),
        (Evaluator::new().without_library(), Status::InProgress, "default"),
        (Evaluator::new().kstatus_only(), Status::Current, "kstatus"),
    ] {
        let verdict: Verdict = evaluator.judge(&secret).unwrap();
        assert_eq!(verdict.status, status);
        assert_contains(&verdict.rule, decider);
    }

    let first: Evaluator = Evaluator::new().with_shared_rules("z", vec![rule("true")]).unwrap();
    let both = first.with_shared_rules("a", vec![rule("false")]).unwrap();
    let widget = json!({"apiVersion": "example.com/v1", "kind": "Widget"});
    assert_eq!(both.judge(&widget).unwrap().status, Status::Current, "the first added wins");
}

#[test]
fn errors_keep_their_variants() {
    let objects = [json!({"apiVersion": "v1", "kind": "ConfigMap"}), json!({})];
    let error = Evaluator::new().evaluate(&objects).unwrap_err();
    let InputError::Object { index, problem } = &error else { panic!("{error:?}") };
    assert_same(index, 1_usize);
    assert_same(problem, error.to_string());

    let error = Evaluator::new().with_shared_rules("a", vec![rule("status.")]).unwrap_err();
    let InputError::Rule(problem) = &error else { panic!("{error:?}") };
    assert_same(problem, error.to_string());
    assert_contains(problem, "current");
}

/// Compiles only while each type keeps its traits.
const _: () = {
    const fn evaluator<T: Clone + Debug + Default + Send + Sync>() {}
    const fn verdict<T: Clone + Debug + Eq + Hash + Serialize + Send + Sync>() {}
    const fn report<T: Debug + Serialize + Send + Sync>() {}
    const fn error<T: Error + Send + Sync + 'static>() {}
    evaluator::<Evaluator>();
    verdict::<Verdict>();
    verdict::<Abnormal>();
    report::<Report>();
    report::<ResourceReport>();
    report::<AggregateReport>();
    error::<InputError>();
};

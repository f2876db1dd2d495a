use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    owner::{Owner, REQUESTED_AT},
    waker::{Change, News, Step, Waker},
};
use crate::{
    api::{AggregateKind, Phase},
    object::Object,
    plan::AggregateKey,
};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn key() -> AggregateKey {
    AggregateKey::new(AggregateKind::Namespaced, "shop", "web")
}

/// A waker that follows [`key`], whose status was stored with this phase.
fn waker(phase: Phase) -> Waker {
    let labels = json!({
        "kustomize.toolkit.fluxcd.io/name": "shop", "kustomize.toolkit.fluxcd.io/namespace": "flux",
    });
    let (json, mut waker) = (json!({"metadata": {"labels": labels}}).to_string(), Waker::default());
    waker.observe(&key(), &Object::parse(&json).unwrap(), Some(phase));
    waker
}

fn change(waker: &mut Waker, phase: Phase) -> Option<Box<Change>> {
    waker.announce(&key(), phase, "the disk is full");
    waker.next(at(0))
}

/// An owner that lists [`key`], with `value` put at `pointer`.
fn owner_with(ready: &str, pointer: &str, value: Value) -> Owner {
    let mut owner = json!({"metadata": {}, "spec": {}, "status": {
        "conditions": [{"type": "Ready", "status": ready}],
        "inventory": {"entries": [{"id": "shop_web_status-aggregator.io_StatusAggregate"}]},
    }});
    *owner.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(owner).unwrap()
}

fn owner(ready: &str) -> Owner {
    owner_with(ready, "/spec", json!({}))
}

#[test]
fn only_a_new_failure_and_a_return_to_ready_are_news() {
    use Phase::*;
    let mut fresh = waker(InProgress);
    let phases = [Current, InProgress, Unknown, Failed, InProgress, Failed, InProgress, Current];
    let news = phases.map(|phase| change(&mut fresh, phase).map(|change| change.news));
    let wanted = [(0, News::Ready), (3, News::Failed), (7, News::Recovered)];
    assert!(news.iter().enumerate().filter_map(|(n, news)| Some((n, (*news)?))).eq(wanted));

    let restarted = change(&mut waker(Failed), Current).unwrap();
    assert_eq!(restarted.news, News::Recovered);
}

#[test]
fn an_owner_is_woken_only_if_it_lists_the_aggregate_and_is_idle() {
    let failure = change(&mut waker(Phase::Current), Phase::Failed).unwrap();
    assert_eq!(failure.step(&owner("True")), Step::Wake);
    assert_eq!(failure.step(&owner("Unknown")), Step::LookAgain);
    let id = "/status/inventory/entries/0/id";
    for (pointer, value) in [
        (id, json!("other_web_status-aggregator.io_StatusAggregate")),
        (id, json!("_web_status-aggregator.io_ClusterStatusAggregate")),
        ("/status", json!({})),
        ("/spec", json!({"suspend": true})),
        ("/spec", json!({"kubeConfig": {"secretRef": {"name": "remote"}}})),
        ("/metadata", json!({"deletionTimestamp": "2026-01-01T00:00:00Z"})),
    ] {
        assert_eq!(
            failure.step(&owner_with("True", pointer, value.clone())),
            Step::Leave,
            "{value}"
        );
    }
}

#[test]
fn the_end_of_a_rollout_wakes_only_an_owner_that_gave_up() {
    let ready = change(&mut waker(Phase::InProgress), Phase::Current).unwrap();
    let steps = ["True", "Unknown", "False"].map(|status| ready.step(&owner(status)));
    assert_eq!(steps, [Step::Leave, Step::Leave, Step::Wake]);
}

#[test]
fn a_run_that_was_under_way_is_followed_by_another_only_if_it_missed_the_change() {
    let mut waker = waker(Phase::Current);
    let failure = change(&mut waker, Phase::Failed).unwrap();
    waker.look_again(failure, at(0));
    assert!(waker.next(at(1)).is_none());
    let failure = waker.next(at(2)).unwrap();
    assert_eq!(failure.step(&owner("False")), Step::Leave);
    assert_eq!(failure.step(&owner("True")), Step::Wake);
    let requested = json!({"annotations": {REQUESTED_AT: "not handled"}});
    assert_eq!(failure.step(&owner_with("False", "/metadata", requested)), Step::Wake);

    let (mut change, mut second) = (Some(failure), 2);
    while let Some(again) = change {
        waker.look_again(again, at(second));
        second += 2;
        change = waker.next(at(second));
    }
    assert_eq!((second, waker.due_at()), (22, None));
}

#[test]
fn a_later_change_replaces_one_that_waits_or_is_in_hand() {
    let mut waker = waker(Phase::Current);
    let in_hand = change(&mut waker, Phase::Failed).unwrap();
    waker.announce(&key(), Phase::Current, "");
    waker.defer(in_hand, at(100));
    let recovery = waker.next(at(0)).unwrap();
    assert_eq!(recovery.news, News::Recovered);
    waker.defer(recovery, at(100));
    assert_eq!(change(&mut waker, Phase::Failed).unwrap().news, News::Failed);
    assert!(waker.next(at(100)).is_none());
}

#[test]
fn wakes_that_keep_coming_die_out_and_a_quiet_spell_forgives_them() {
    let mut waker = waker(Phase::Current);
    let owner = change(&mut waker, Phase::Failed).unwrap().owners.remove(0);
    let mut now = 0;
    let mut wake_after = |pause| {
        waker.note_wake(&owner, at(now + pause));
        let gap = waker.rests_until(&owner, at(now + pause)).unwrap().as_second() - now - pause;
        now += pause + gap;
        gap
    };
    let gaps = [0; 14].map(&mut wake_after);
    assert_eq!(gaps, [2, 2, 2, 2, 2, 30, 60, 120, 240, 480, 960, 1920, 3600, 3600]);
    assert_eq!([599, 600].map(wake_after), [3600, 2]);
}

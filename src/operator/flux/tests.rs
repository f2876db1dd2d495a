use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    change::{Change, News, Step},
    owner::{Owner, REQUESTED_AT},
    waker::{Permit, Waker},
};
use crate::{
    api::{AggregateKind, Phase},
    object::Object,
    plan::AggregateKey,
};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn key_in(namespace: &str, name: &str) -> AggregateKey {
    AggregateKey::new(AggregateKind::Namespaced, namespace, name)
}

fn key() -> AggregateKey {
    key_in("shop", "web")
}

fn observe(waker: &mut Waker, key: &AggregateKey, phase: Phase) {
    let labels = json!({
        "kustomize.toolkit.fluxcd.io/name": "shop", "kustomize.toolkit.fluxcd.io/namespace": "flux",
    });
    let json = json!({"metadata": {"labels": labels}}).to_string();
    waker.observe(key, &Object::parse(&json).unwrap(), Some(phase));
}

/// A waker that follows [`key`], whose status was stored with this phase.
fn waker(phase: Phase) -> Waker {
    let mut waker = Waker::default();
    observe(&mut waker, &key(), phase);
    waker
}

fn change(news: News, looks: u8) -> Change {
    Change { key: key(), owners: Vec::new(), news, note: None, looks }
}

/// An owner that lists [`key`], with `value` put at `pointer`.
fn owner_with(ready: &str, pointer: &str, value: Value) -> Owner {
    let mut owner = json!({"metadata": {}, "spec": {}, "status": {
        "conditions": [{"type": "Ready", "status": ready, "message": ""}],
        "inventory": {"entries": [{"id": "shop_web_status-aggregator.io_StatusAggregate"}]},
    }});
    *owner.pointer_mut(pointer).unwrap() = value;
    serde_json::from_value(owner).unwrap()
}

fn owner(ready: &str) -> Owner {
    owner_with(ready, "/spec", json!({}))
}

fn owner_failed_over(name: &str) -> Owner {
    let message =
        format!("timeout waiting for: [StatusAggregate/shop/{name} status: 'InProgress']");
    owner_with("False", "/status/conditions/0/message", message.into())
}

#[test]
fn failures_and_returns_to_ready_are_news() {
    use Phase::*;
    let news_of = |waker: &mut Waker, phase| {
        waker.announce(&key(), phase, "");
        let (slot, mut change) = waker.begin(at(0))?;
        let news = change.news;
        change.owners.clear();
        waker.end(slot, change, at(0));
        Some(news)
    };
    let mut fresh = waker(InProgress);
    let phases = [Current, InProgress, Unknown, Failed, InProgress, Failed, InProgress, Current];
    let news = Vec::from_iter(phases.into_iter().filter_map(|phase| news_of(&mut fresh, phase)));
    assert_eq!(news, [News::Ready, News::Failed, News::FailedAgain, News::Recovered]);
    assert_eq!(fresh.due_at(at(0)), None);

    // What another leader has written counts too.
    assert_eq!(news_of(&mut waker(Failed), Current), Some(News::Recovered));
    let mut overtaken = waker(Failed);
    observe(&mut overtaken, &key(), Current);
    assert_eq!(news_of(&mut overtaken, Failed), Some(News::Failed));
}

#[test]
fn an_owner_is_woken_only_if_it_lists_the_aggregate_and_is_idle() {
    let failure = change(News::Failed, 0);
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
        let owner = owner_with("True", pointer, value.clone());
        assert_eq!(failure.step(&owner), Step::Leave, "{value}");
    }
}

#[test]
fn a_run_is_followed_by_another_only_if_it_missed_the_change() {
    use Step::*;
    let unhandled = owner_with("False", "/metadata", json!({"annotations": {REQUESTED_AT: "new"}}));
    let owners = [owner("True"), owner_failed_over("web"), owner_failed_over("web-2"), unhandled];
    for (news, looks, wanted) in [
        (News::Failed, 1, [Wake, Leave, Leave, Wake]),
        (News::FailedAgain, 0, [Wake, Leave, Leave, Wake]),
        (News::Recovered, 1, [Leave, Wake, Leave, Wake]),
        (News::Ready, 0, [Leave, Wake, Leave, Leave]),
    ] {
        let change = change(news, looks);
        assert_eq!(owners.each_ref().map(|owner| change.step(owner)), wanted, "{news:?}");
        assert_eq!(change.step(&owner("Unknown")), LookAgain);
    }
}

#[test]
fn a_change_is_given_up_in_the_end_and_later_if_its_event_is_not_recorded() {
    for (is_recorded, last_look) in [(true, 20), (false, 1220)] {
        let (mut waker, mut now) = (waker(Phase::Current), at(0));
        waker.announce(&key(), Phase::Failed, "");
        while let Some((slot, mut change)) = waker.begin(now) {
            change.note.take_if(|_| is_recorded);
            waker.end(slot, change, now);
            now = waker.due_at(now).unwrap_or(now);
        }
        assert_eq!(now, at(last_look));
    }
}

#[test]
fn a_later_change_replaces_one_that_waits_or_is_in_hand() {
    let mut waker = waker(Phase::Current);
    waker.announce(&key(), Phase::Failed, "");
    for (phase, news) in [(Phase::Current, News::Failed), (Phase::Failed, News::Recovered)] {
        let (slot, in_hand) = waker.begin(at(0)).unwrap();
        assert_eq!(in_hand.news, news);
        waker.announce(&key(), phase, "");
        waker.end(slot, in_hand, at(0));
    }
    let (slot, waiting) = waker.begin(at(0)).unwrap();
    waker.end(slot, waiting, at(0));
    waker.announce(&key(), Phase::Current, "");
    assert_eq!(waker.begin(at(0)).unwrap().1.news, News::Recovered);
    assert_eq!(waker.due_at(at(0)), None);
}

#[test]
fn a_change_that_hangs_holds_up_only_its_own_tenant() {
    let mut waker = Waker::default();
    for name in ["a1", "a2", "b1", "c1", "d1", "e1"] {
        let key = key_in(&name[..1], name);
        observe(&mut waker, &key, Phase::Current);
        waker.announce(&key, Phase::Failed, "");
    }
    let mut begun_at = |second| {
        let begun = std::iter::from_fn(|| waker.begin(at(second)));
        Vec::from_iter(begun.map(|(_, change)| change.key.name.to_string())).join(" ")
    };
    assert_eq!([0, 1].map(&mut begun_at), ["a1 b1 c1 d1", "e1"]);
}

#[test]
fn a_loop_of_any_period_under_an_hour_ends_and_spares_other_tenants() {
    for period in [2, 600, 3599] {
        let mut waker = waker(Phase::Current);
        waker.announce(&key(), Phase::Failed, "");
        let owner = waker.begin(at(0)).unwrap().1.owners.remove(0);
        let mut permit =
            |tenant: &str, second| waker.permit_wake(&owner, &tenant.into(), at(second));
        for n in 0..20 {
            assert_eq!(permit("shop", n * period), Permit::Granted);
            assert_eq!(permit("shop", n * period + 1), Permit::TooSoon);
        }
        assert_eq!(permit("shop", 20 * period), Permit::UsedUp);
        assert_eq!(permit("other", 20 * period), Permit::Granted);
        assert_eq!(permit("shop", 19 * period + 3600), Permit::Granted);
    }
}

#[test]
fn events_are_limited_too() {
    let mut waker = waker(Phase::Current);
    assert_eq!((0..30).filter(|&second| waker.permit_event(&key(), at(second))).count(), 20);
}

//! Turns new specs into plans. Rules are compiled by a task of their own, tenants in turn.

use std::{rc::Rc, time::Duration};

use jiff::Timestamp;
use tokio::time::sleep;

use super::{
    admission::{Admitted, Size},
    aggregates,
    leader::Leader,
    state::State,
};
use crate::{
    api::{self, v1alpha1::StatusAggregateSpec},
    health::{RuleCache, RuleSet},
    object::Object,
    plan::{self, AggregateKey, Plan},
};

/// Rules take up to 10 ms a KiB to compile, so longer ones than this get a thread.
const SHORT_RULE_BYTES: usize = 1024;
/// How often the specs that found no room are looked at.
const RETRY_EVERY: Duration = Duration::from_secs(5);

impl State {
    /// Takes in a tracked aggregate's new spec.
    pub(super) fn plan(&mut self, key: &AggregateKey, object: &Object<'_>, now: Timestamp) {
        let Some(tracked) = self.tracked.get_mut(key) else { return };
        let (planning, generation) = (&mut self.planning, tracked.generation);
        let has_turn = planning.forget(key);
        tracked.admitted = None;
        let admit = |spec: StatusAggregateSpec| {
            plan::check_size(&spec)?;
            let size = Size::of(object.raw("spec").unwrap_or_default(), &spec);
            let admitted = planning.admission.admit(key.tenant(), &size);
            let admitted =
                admitted.inspect_err(|_| _ = planning.refused.insert(key.clone(), size))?;
            Ok((spec, admitted))
        };
        match plan::read_spec(object).and_then(admit) {
            Err(refusal) => self.index.set_aggregate(key, generation, Err(refusal), now),
            Ok((spec, admitted))
                if spec.rules.is_empty() || planning.cache.get(&spec.rules).is_some() =>
            {
                self.set_plan(key, &spec, admitted, now);
            }
            Ok(waiting) => {
                planning.waiting.insert(key.clone(), waiting);
                if !has_turn {
                    planning.turns.push(key.tenant(), key.clone());
                }
                self.index.await_plan(key, generation, now);
            }
        }
    }

    fn set_plan(
        &mut self,
        key: &AggregateKey,
        spec: &StatusAggregateSpec,
        admitted: Admitted,
        now: Timestamp,
    ) {
        let Some(tracked) = self.tracked.get_mut(key) else { return };
        let plan = Plan::new(key, spec, &mut self.planning.cache);
        tracked.admitted = plan.is_ok().then_some(admitted);
        self.index.set_aggregate(key, tracked.generation, plan, now);
        self.index.presume_current(key, tracked.is_ready());
    }
}

/// Compiles rules without making the Lease, the probes or any verdict wait.
pub async fn compile<T: Send + 'static>(
    rule_bytes: usize,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    if rule_bytes <= SHORT_RULE_BYTES {
        tokio::task::yield_now().await;
        return work();
    }
    match tokio::task::spawn_blocking(work).await {
        Ok(compiled) => compiled,
        // A panic ends the process, so the runtime must be shutting down.
        Err(_) => std::future::pending().await,
    }
}

pub async fn compile_waiting(leader: Rc<Leader>) {
    loop {
        let next = leader.state.borrow_mut().planning.turns.pop(|_| true);
        let Some(key) = next else {
            leader.rules_queued.notified().await;
            continue;
        };
        let uncompiled = {
            let planning = &leader.state.borrow().planning;
            let rules = planning.waiting.get(&key).map(|(spec, _)| &spec.rules);
            rules.filter(|rules| planning.cache.get(rules).is_none()).cloned()
        };
        let compiled = match uncompiled {
            Some(rules) => {
                let (bytes, source) = (api::rule_bytes(&rules), rules.clone());
                Some((rules, compile(bytes, || RuleSet::compile(RuleCache::ORIGIN, source)).await))
            }
            None => None,
        };
        leader.update(|state, now| {
            let planning = &mut state.planning;
            // The cache keeps them only while someone else does.
            let _held = compiled.map(|(rules, set)| planning.cache.insert(rules, set));
            let Some((spec, admitted)) = planning.waiting.remove(&key) else { return };
            if planning.cache.get(&spec.rules).is_some() {
                return state.set_plan(&key, &spec, admitted, now);
            }
            // The spec has changed meanwhile.
            planning.turns.push(key.tenant(), key.clone());
            planning.waiting.insert(key, (spec, admitted));
        });
        tokio::task::yield_now().await;
    }
}

/// Reads a refused spec again once its namespace has room for it.
pub async fn readmit(leader: Rc<Leader>) {
    loop {
        sleep(RETRY_EVERY).await;
        leader.state.borrow_mut().planning.admission.tidy();
        let refused = leader.state.borrow().planning.refused.clone();
        for (key, size) in refused {
            let version = {
                let state = &mut *leader.state.borrow_mut();
                let fits = state.planning.admission.admit(key.tenant(), &size).is_ok();
                let Some(tracked) = state.tracked.get_mut(&key).filter(|_| fits) else { continue };
                tracked.spec_digest = None;
                tracked.version
            };
            aggregates::refresh(&leader, &key, version).await;
        }
    }
}

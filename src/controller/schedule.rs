//! One spell of leadership: its tasks, and the loop that hands out their work.

use std::{collections::HashMap, convert::Infallible, rc::Rc, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tokio::{
    sync::Notify,
    task::{AbortHandle, JoinSet},
    time::Instant,
};
use tracing::warn;

use super::{
    aggregates, children, discovery, events,
    leader::Leader,
    namespaces,
    operator::Operator,
    planner, rules,
    state::{Lane, State},
    waking, writer,
};
use crate::{
    api::AggregateKind,
    cluster::{Election, TIME_SLICE},
    index::SourceId,
    plan::Tenant,
    time::{earliest, signed},
};

/// The loop turns at least this often, so that a gap in time shows.
const TICK: Duration = Duration::from_secs(1);
/// After a gap this long, what waits in the sockets may be old good news.
const PAUSE: SignedDuration = SignedDuration::from_millis(2500);
/// After one this long anything may have happened, even a restore of etcd.
const LONG_PAUSE: SignedDuration = SignedDuration::from_secs(10);

#[derive(Default)]
struct Tasks {
    all: JoinSet<()>,
    watches: HashMap<SourceId, (AbortHandle, Tenant)>,
}

impl Leader {
    /// Leads until dropped, or until the process has been stopped for so long that it must start afresh.
    pub async fn run(operator: &Rc<Operator>) {
        let namespaces = &operator.settings.namespaces;
        let scopes: Vec<_> = match namespaces.as_slice() {
            _ if operator.settings.inquiry.is_some() => Vec::new(),
            [] => vec![(AggregateKind::Namespaced, ""), (AggregateKind::Cluster, "")],
            _ => namespaces.iter().map(|name| (AggregateKind::Namespaced, &**name)).collect(),
        };
        let leader = Rc::new(Self {
            operator: operator.clone(),
            state: Rc::new(State::new(&operator.settings, scopes.len(), operator.now()).into()),
            rules_changed: Notify::new(),
            rules_queued: Notify::new(),
            events_queued: Notify::new(),
            discovery_wanted: Notify::new(),
            changed: Notify::new(),
        });
        operator.state.replace(Rc::downgrade(&leader.state));

        let mut tasks = Tasks::default();
        tasks.all.spawn_local(discovery::follow(leader.clone()));
        if let Some(inquiry) = &operator.settings.inquiry {
            leader.update(|state, now| {
                state.begin_inquiry(inquiry, operator.settings.index_limits, now)
            });
            return leader.schedule(tasks).await;
        }
        for (slot, (kind, namespace)) in scopes.into_iter().enumerate() {
            tasks.all.spawn_local(aggregates::watch(leader.clone(), slot, kind, namespace.into()));
        }
        tasks.all.spawn_local(rules::watch(leader.clone()));
        if namespaces.is_empty() {
            tasks.all.spawn_local(rules::report(leader.clone()));
        }
        if !operator.settings.metric_labels.is_empty() {
            tasks.all.spawn_local(namespaces::watch(leader.clone()));
        }
        tasks.all.spawn_local(events::send(leader.clone()));
        tasks.all.spawn_local(planner::compile_waiting(leader.clone()));
        tasks.all.spawn_local(planner::readmit(leader.clone()));
        leader.schedule(tasks).await;
    }

    async fn schedule(self: Rc<Self>, mut tasks: Tasks) {
        let (mut last_turn, mut tidied) = (self.operator.now(), Instant::now());
        loop {
            let now = self.operator.now();
            let gap = now.duration_since(std::mem::replace(&mut last_turn, now));
            if gap > LONG_PAUSE || gap < -PAUSE {
                return warn!(%gap, "the process was stopped or the clock has jumped; starting afresh");
            } else if gap > PAUSE {
                self.state.borrow_mut().index.invalidate_all();
            }
            if tidied.elapsed() >= TICK {
                tidied = Instant::now();
                let state = &mut *self.state.borrow_mut();
                state.work.tidy(now);
                state.index.tidy(now);
                state.seeds.tidy(&state.index, now);
            }
            while tasks.all.try_join_next().is_some() {}
            let wake = self.turn(&mut tasks);
            match wake.map(|at| self.operator.now().duration_until(at).try_into()) {
                Some(Ok(Duration::ZERO) | Err(_)) => tokio::task::yield_now().await,
                rest => {
                    let rest =
                        rest.and_then(Result::ok).map_or(TICK, |rest: Duration| rest.min(TICK));
                    let _ = tokio::time::timeout(rest, self.changed.notified()).await;
                }
            }
        }
    }

    /// Does a slice of work, starts the requests that are due, and tells when there will be more.
    fn turn(self: &Rc<Self>, tasks: &mut Tasks) -> Option<Timestamp> {
        let (operator, state) = (&self.operator, &mut *self.state.borrow_mut());
        let slice = Instant::now();
        let took =
            |started: Instant| signed(started.elapsed().max(operator.settings.least_job_time));
        loop {
            let (now, started) = (operator.now(), Instant::now());
            state.queue_reviews(now);
            let write = operator.leadership.is_valid().then(|| state.next_write(now)).flatten();
            let owner = if let Some(key) = write {
                let owner = (key.tenant().clone(), Lane::Write);
                if let Some(write) = state.begin_write(key, now) {
                    tasks.all.spawn_local(writer::send(self.clone(), write));
                }
                owner
            } else if let Some((owner, job)) = state.work.pop(now) {
                state.run(job, now);
                owner
            } else {
                break;
            };
            state.work.charge(owner, took(started), operator.now());
            if slice.elapsed() > TIME_SLICE {
                break;
            }
        }
        operator.stats.rule_errors.inc_by(std::mem::take(&mut state.judging.rule_errors));
        if !state.events.is_empty() {
            self.events_queued.notify_one();
        }
        while let Some(change) = state.waker.begin(operator.now()) {
            tasks.all.spawn_local(waking::tell(self.clone(), change));
        }
        if state.planning.has_waiting() {
            self.rules_queued.notify_one();
        }
        if state.index.wants_discovery() {
            self.discovery_wanted.notify_one();
        }
        // Once all aggregates and rules are known, each type's first LIST seeds them all.
        if state.has_started() && state.knows_rules {
            if state.index.take_sources_changed() {
                self.start_watches(state, tasks);
            }
            while let Some(task) = state.seeds.next(&mut state.index, operator.now()) {
                tasks.all.spawn_local(children::seed(self.clone(), task));
            }
        }
        let is_cut_short = (slice.elapsed() > TIME_SLICE).then(|| operator.now());
        earliest([
            is_cut_short,
            state.work.next(),
            state.alarms.next(),
            state.writes.wake,
            state.seeds.wake,
            state.waker.due_at(operator.now()),
        ])
    }

    fn start_watches(self: &Rc<Self>, state: &mut State, tasks: &mut Tasks) {
        tasks.watches.retain(|&id, (task, pacing)| {
            let source = state.index.source(id);
            let is_kept =
                source.is_some_and(|s| !s.sync.is_denied() || *pacing == state.index.pacing_of(id));
            if !is_kept {
                task.abort();
                state.resources.remove(&id);
            }
            is_kept
        });
        for (id, source) in state.index.sources() {
            tasks.watches.entry(id).or_insert_with(|| {
                let pacing = state.index.pacing_of(id);
                let watch = children::watch(self.clone(), id, source.key.clone(), pacing.clone());
                (tasks.all.spawn_local(watch), pacing)
            });
        }
    }
}

impl Operator {
    /// Works until `stop` resolves, then hands the Lease over.
    pub async fn run(self: &Rc<Self>, stop: impl Future<Output = ()>) {
        let mut election = (self.settings.lease.as_ref()).map(|(namespace, name)| {
            Election::new(&self.client, &self.leadership, namespace, name)
        });
        let work = async {
            let Some(election) = &mut election else { return self.lead().await };
            loop {
                election.acquire(|reached| self.reaches_lease.set(reached)).await;
                tokio::select! {
                    biased;
                    () = election.hold() => {}
                    never = self.lead() => break never,
                }
            }
        };
        tokio::select! {
            biased;
            () = stop => {}
            never = work => match never {},
        }
        if let Some(election) = &mut election {
            election.release().await;
        }
    }

    async fn lead(self: &Rc<Self>) -> Infallible {
        loop {
            Leader::run(self).await;
        }
    }
}

//! The members of a selection whose final verdicts take more than their own objects. What each
//! rests on and the search for its cause are kept in step here.

use std::rc::Rc;

use jiff::Timestamp;

use super::{
    causes::Causes,
    changes::Changes,
    context::{Context, Env, doubt},
    dependencies::{Dependencies, Unsettled},
    held::Own,
    query::Query,
};
use crate::{
    api::Status,
    engine::{
        evaluator::CauseSource,
        freshness::Doubt,
        keys::MemberKey,
        related::{Change, Dependency, Dependent, StoreId, Support},
        verdict::{Circumstances, Explanation, final_verdict},
    },
    health::Verdict,
};

/// One member, with what its selection lends while that is diagnosed.
pub struct Member<'a> {
    pub key: &'a MemberKey,
    pub query: &'a Query,
    pub changes: &'a mut Changes,
}

/// A method that gives a verdict gives the member's final one, if that may have changed.
#[derive(Default)]
pub struct Diagnoses {
    dependencies: Option<Box<Dependencies>>,
    causes: Option<Box<Causes>>,
}

impl Diagnoses {
    pub fn causes(&self) -> Option<&Causes> {
        self.causes.as_deref()
    }

    /// The stores of related objects that its verdicts rest on.
    pub fn stores(&self) -> impl Iterator<Item = StoreId> {
        self.dependencies.iter().flat_map(|dependencies| dependencies.stores())
    }

    pub fn unsettled_stores<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = Unsettled> + 'a {
        self.dependencies.iter().flat_map(|dependencies| dependencies.unsettled(env))
    }

    pub fn waived_stores<'a>(&'a self, env: &'a Env) -> impl Iterator<Item = Unsettled> + 'a {
        self.dependencies.iter().flat_map(|dependencies| dependencies.waived(env))
    }

    /// Asks for a consistent read of those stores.
    pub fn request_lists(&mut self, cx: &mut Context<'_>) {
        self.dependencies.iter_mut().for_each(|dependencies| dependencies.request_lists(cx));
    }

    pub fn tidy(&mut self, env: &Env) {
        self.dependencies.iter_mut().for_each(|dependencies| dependencies.tidy(env));
    }

    pub fn clear(&mut self, changes: &mut Changes) {
        changes.selections |= self.dependencies.take().is_some();
        changes.causes |= self.causes.take().is_some();
    }

    /// Notes the uids of a member's owners, where members are selected by those.
    pub fn set_owners(&mut self, key: &MemberKey, uids: Vec<Rc<str>>) {
        self.causes.get_or_insert_default().set_owners(key, uids);
    }

    pub fn forget(&mut self, member: &mut Member<'_>, cx: &mut Context<'_>) {
        self.causes.iter_mut().for_each(|causes| causes.set_owners(member.key, Vec::new()));
        self.set_search(member, None, cx);
        self.set_dependency(member, None, cx);
    }

    pub fn set_dependency(
        &mut self,
        member: &mut Member<'_>,
        new: Option<(Own, Dependency)>,
        cx: &mut Context<'_>,
    ) {
        if new.is_some() || self.dependencies.is_some() {
            let dependencies = self.dependencies.get_or_insert_default();
            // Two watches have no order, so what they showed together just now may have been a dip.
            if dependencies.get(member.key).is_some() != new.is_some() {
                doubt(cx, Doubt::VersionSkipped);
            }
            member.changes.selections |= dependencies.set((member.query.id(), member.key), new, cx);
            self.dependencies.take_if(|dependencies| dependencies.is_empty());
        }
    }

    /// Tells whether the search and the verdict that it explains are as before.
    pub fn set_search(
        &mut self,
        member: &mut Member<'_>,
        new: Option<(Own, CauseSource)>,
        cx: &mut Context<'_>,
    ) -> bool {
        if new.is_none() && self.causes.is_none() {
            return false;
        }
        let (causes, key) = (self.causes.get_or_insert_default(), member.key);
        let had_parts = causes.get(key).is_some_and(|search| search.is_among_parts());
        let is_same = causes.set(key, new, cx.owner.quota, cx.now);
        *cx.is_dirty |= !is_same && causes.get(key).is_some();
        member.changes.causes |= had_parts && causes.get(key).is_none();
        self.causes.take_if(|causes| causes.is_empty());
        is_same
    }

    /// Takes in a change among a member's related objects.
    pub fn hear(
        &mut self,
        member: &mut Member<'_>,
        (dependent, store, change): (&Dependent, StoreId, Change),
        cx: &mut Context<'_>,
    ) -> Option<Verdict> {
        let Some(dependencies) = self.dependencies.as_mut().filter(|_| dependent.is_gating) else {
            // A Job may be gone by the time of the aggregate's next turn.
            let search = self.causes().and_then(|all| all.get(member.key));
            if search.is_some_and(|search| matches!(search.source(), CauseSource::CronJob(_))) {
                *cx.is_dirty = true;
                return self.find_cause(member, cx);
            }
            self.reopen_search(member.key, cx);
            return None;
        };
        if let Change::Store { has_skipped, is_doubtful } = change {
            dependencies.hear(store, cx);
            has_skipped.then(|| doubt(cx, Doubt::VersionSkipped));
            is_doubtful.then(|| doubt(cx, Doubt::WatchFailed));
            *cx.is_dirty = true;
        }
        self.look_up_again(member, cx)
    }

    fn look_up_again(&mut self, member: &mut Member<'_>, cx: &mut Context<'_>) -> Option<Verdict> {
        let again = self.dependencies.as_ref().and_then(|all| all.copy(member.key));
        self.set_dependency(member, again, cx);
        self.refresh(member, cx)
    }

    /// Makes a member's final verdict again, and has its cause looked for afresh.
    pub fn refresh(&mut self, member: &mut Member<'_>, cx: &mut Context<'_>) -> Option<Verdict> {
        let key = member.key;
        let rests = self.dependencies.as_ref().and_then(|all| all.get(key).zip(all.workload(key)));
        if let Some(((own, support), workload)) = rests {
            // Unstable Pods need a search whatever the workload says, as its alarm ends the wait for them.
            let search = self.causes().and_then(|all| all.get(key));
            let has_search =
                search.is_some_and(|one| matches!(one.source(), CauseSource::Workload(..)));
            let is_ready = own.held.verdict().status == Status::Current || own.overruling.is_some();
            let uid = search.and_then(|one| one.source().uid()).map(Box::from);
            let new = support.map(|_| (own.clone(), CauseSource::Workload(workload.clone(), uid)));
            if new.is_some() != has_search && (is_ready || new.is_some()) {
                self.set_search(member, new, cx);
            }
        }
        // A workload's cause may make it Failed, so to drop that for a moment would count as a change.
        let search = self.causes().and_then(|all| all.get(key));
        let verdict = match search.map(|search| search.source()) {
            Some(CauseSource::Workload(..)) => self.find_cause(member, cx),
            _ => self.explained(key, None, false),
        };
        self.reopen_search(key, cx);
        verdict
    }

    pub fn reopen_timed_searches(&mut self, now: Timestamp) {
        self.causes.iter_mut().for_each(|causes| causes.reopen_timed(now));
    }

    fn reopen_search(&mut self, key: &MemberKey, cx: &mut Context<'_>) {
        *cx.is_dirty |= self.causes.as_mut().is_some_and(|causes| causes.reopen(key, cx.now));
    }

    pub fn pop_due_search(&mut self, now: Timestamp) -> Option<MemberKey> {
        self.causes.as_mut()?.pop_due(now)
    }

    /// Looks for a member's cause among its related objects, or has its entry search its parts.
    pub fn find_cause(&mut self, member: &mut Member<'_>, cx: &mut Context<'_>) -> Option<Verdict> {
        let (key, id, role) = (member.key, member.query.id(), member.query.role());
        let until = self.dependencies.as_ref().and_then(|all| all.holds_until(key));
        if until.is_some_and(|at| at <= cx.now) {
            return self.look_up_again(member, cx);
        }
        let rests = self.dependencies.as_ref().and_then(|all| all.get(key));
        if let Some((_, Some(Support::AwaitsFirstPod))) = rests {
            self.causes.as_mut()?.set_waiting(key, false);
            return None;
        }
        let found = self.causes.as_mut().and_then(|all| all.diagnose((id, role, key), until, cx));
        member.changes.causes |=
            found.is_none() || role.is_for_causes() || cx.env.settings.shows_parts;
        let (explanation, has_failed_run) = found?;
        self.explained(key, explanation, has_failed_run)
    }

    /// Takes in what the search among a member's parts has come to.
    pub fn set_cause(
        &mut self,
        key: &MemberKey,
        explanation: Option<Explanation>,
        is_waiting: bool,
    ) -> Option<Verdict> {
        let causes = self.causes.as_mut()?;
        let search = causes.get(key).filter(|search| search.is_among_parts())?;
        matches!(search.own().held.verdict().status, Status::InProgress | Status::Failed)
            .then_some(())?;
        causes.set_waiting(key, is_waiting);
        self.explained(key, explanation, false)
    }

    fn explained(
        &self,
        key: &MemberKey,
        explanation: Option<Explanation>,
        has_failed_run: bool,
    ) -> Option<Verdict> {
        let rests = self.dependencies.as_ref().and_then(|dependencies| dependencies.get(key));
        let (own, support) = rests.or_else(|| Some((self.causes()?.get(key)?.own(), None)))?;
        let overruling = own.overruling.as_deref();
        let is_provisional = self.dependencies.as_ref().is_some_and(|all| all.is_provisional(key));
        let circumstances =
            Circumstances { support, is_provisional, overruling, has_failed_run, explanation };
        Some(final_verdict(own.held.verdict().clone(), circumstances))
    }
}

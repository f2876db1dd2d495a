//! What one entry asks of one kind, and the subscription through which that is read. It holds no members.

use std::rc::Rc;

use fieldwork::Fieldwork;

use super::{
    context::{Context, Env, doubt},
    memory::Memory,
    record::Record,
    scoping::{Disclosure, disclosure, rules_for, scope_for},
};
use crate::{
    catalog::{Naming, is_top_level},
    engine::{
        freshness::Doubt,
        informers::{Listed, ProgressEvent, Subscriber},
        interest::{Role, Rules, Wanted},
        keys::{MemberKey, SubscriptionId, split_key},
        standing::Track,
        sync::SyncState,
    },
    health::{Type, holds_credentials},
    object::Object,
    plan::{AggregateKey, Entry, Filter, Kinds, Namespaces, Refusal, Tie},
    time::after,
};

#[derive(Fieldwork)]
pub struct Query {
    #[field(get(copy))]
    id: SubscriptionId,
    #[field(get)]
    entry: Rc<Entry>,
    #[field(get(copy))]
    role: Role,
    #[field(get)]
    wanted: Wanted,
    #[field(get)]
    rules: Rc<Rules>,
    /// Why the entry may not select this kind, once the kind's scope is known.
    #[field(get)]
    refusal: Option<Box<Refusal>>,
    /// Whether no more than its members' health may be told.
    #[field(get)]
    is_private: bool,
    /// Whether the LIST under way is filtered by labels.
    #[field(get, set = set_list_filtered)]
    is_list_filtered: bool,
    /// Whether the next LIST must not be, as it has to tell a deleted member from a relabelled one.
    #[field(set)]
    needs_whole_list: bool,
}

impl Query {
    pub fn new(
        entry: &Rc<Entry>,
        (role, type_): (Role, Type),
        wanted: Wanted,
        cx: &mut Context<'_>,
    ) -> Self {
        let rules = rules_for(entry, (role, &type_), cx);
        let scope = scope_for((cx.owner.key, entry), (role, &type_), (&wanted, &rules), cx.env);
        let subscriber = Subscriber {
            entry: Some((cx.owner.id as u32, entry.position as u32)),
            tenant: cx.owner.key.tenant().clone(),
            is_optional: is_optional(entry, role, &wanted),
            is_confined: scope.0.namespace.is_some(),
        };
        let id = cx.env.informers.subscribe(subscriber, scope);
        Self {
            id,
            entry: entry.clone(),
            role,
            wanted,
            rules,
            refusal: None,
            is_private: false,
            is_list_filtered: false,
            needs_whole_list: false,
        }
    }

    /// Files it with its informer, and tells whether it could.
    pub fn file(&mut self, cx: &mut Context<'_>) -> bool {
        self.try_to_file(cx).unwrap_or_else(|refusal| {
            self.refusal = Some(refusal.into());
            false
        })
    }

    fn try_to_file(&mut self, cx: &mut Context<'_>) -> Result<bool, Refusal> {
        let Some(shape) = cx.env.informers.of(self.id).shape() else { return Ok(false) };
        let (is_namespaced, kind) =
            (shape.namespaced, (self.role, self.type_(cx.env), &*shape.plural));
        self.is_private = match disclosure(&self.entry, kind, cx) {
            _ if !is_namespaced => false,
            Disclosure::Any => false,
            Disclosure::Health => true,
            Disclosure::Refused(refusal) => return Err(refusal),
            Disclosure::Undecided => {
                cx.env.viewers.want_role();
                return Ok(false);
            }
        };
        let namespace = match &self.wanted {
            Wanted::Matching(_) if self.role == Role::Namespaces => None,
            Wanted::Matching(_) => self.entry.namespace(self.type_(cx.env), is_namespaced)?,
            wanted => wanted.only_namespace(&self.entry),
        };
        cx.env.informers.file(self.id, namespace, self.filter());
        Ok(true)
    }

    /// Takes it out of its informer's tables.
    pub fn clear(&mut self, cx: &mut Context<'_>) {
        cx.env.informers.clear(self.id);
        self.refusal = None;
    }

    /// Tells whether it now wants more than it is filed for.
    pub fn set_wanted(&mut self, wanted: Wanted, cx: &mut Context<'_>) -> bool {
        let subscription = &mut cx.env.informers[self.id];
        let is_wider = wanted.exceeds(&self.wanted) && subscription.filing().is_some();
        subscription.lag_mut().retain_ahead(|key| wanted.admits(key));
        subscription.set_optional(is_optional(&self.entry, self.role, &wanted));
        self.wanted = wanted;
        if is_wider {
            subscription.step(ProgressEvent::Widened, cx.now);
        }
        is_wider
    }

    /// Takes the rules that apply now, and tells whether they differ.
    pub fn update_rules(&mut self, cx: &mut Context<'_>) -> bool {
        let type_ = self.type_(cx.env).clone();
        let rules = rules_for(&self.entry, (self.role, &type_), cx);
        std::mem::replace(&mut self.rules, rules) != self.rules
    }

    /// Whether its rules read more than its watch brings.
    pub fn needs_whole_objects(&self, env: &Env) -> bool {
        let scope = env.informers.of(self.id).scope();
        scope.is_metadata_only && !self.rules.read_only_metadata(&scope.type_)
    }

    /// Moves it to a watch that brings those.
    pub fn watch_whole_objects(&mut self, cx: &mut Context<'_>) {
        let mut scope = cx.env.informers.of(self.id).scope().clone();
        scope.is_metadata_only = false;
        let (owner, part) = ((cx.owner.key, &*self.entry), (self.role, &scope.type_));
        let most = scope_for(owner, part, (&self.wanted, &self.rules), cx.env).1;
        let subscriber = cx.env.informers.unsubscribe(self.id);
        self.id = cx.env.informers.subscribe(subscriber, (scope, most));
    }

    pub fn type_<'a>(&self, env: &'a Env) -> &'a Type {
        &env.informers.of(self.id).scope().type_
    }

    pub fn is_complete(&self, env: &Env) -> bool {
        env.informers[self.id].progress().is_complete()
    }

    /// Whether the members that it holds are worth showing, though more may be on their way. A first
    /// LIST is left to end, unless that takes long.
    pub fn can_tell_bad_news(&self, env: &Env) -> bool {
        let (subscription, patience) = (&env.informers[self.id], env.settings.patience);
        let is_long = |began| after(began, patience) <= env.now();
        subscription.has_been_complete() || env.informers.relist_began(self.id).is_some_and(is_long)
    }

    /// The states of its watch and of its own reads.
    pub fn states(&self, env: &Env) -> impl Iterator<Item = SyncState> {
        // A kind has just come or gone, and either the watch or the catalog has yet to hear of it.
        let catalog = env.informers.discovery().catalog().filter(|_| self.entry.needs_catalog());
        let is_passing = move |state: &SyncState| {
            matches!(state, SyncState::KindNotFound { .. })
                && catalog.is_some_and(|all| all.serves(self.type_(env)))
        };
        let all = env.informers.states(self.id, true, env.settings.blind_grace);
        // Such an entry asks only for kinds that are served, so this one is here for its members' sake.
        let is_remembered = self.wanted.listed().is_none()
            && (self.entry.is_kind_optional || matches!(self.entry.kinds, Kinds::Named(_)));
        all.filter(move |state| !is_passing(state)).map(move |state| match state {
            SyncState::KindNotFound { has_other_version, .. } if is_remembered => {
                let message =
                    "it had members, and its CRD has gone; if that was meant, change spec.revision";
                SyncState::KindNotFound { message: message.into(), has_other_version }
            }
            state => state,
        })
    }

    /// Whether it cannot be read, and its entry counts its other members without it.
    pub fn is_waived(&self, env: &Env) -> bool {
        self.waiver(env).is_some()
    }

    /// Why that is so.
    pub fn waiver(&self, env: &Env) -> Option<SyncState> {
        is_optional(&self.entry, self.role, &self.wanted).then_some(())?;
        let (catalog, group) = (env.informers.discovery().catalog(), self.type_(env).group());
        let is_down = |state: &SyncState| {
            matches!(state, SyncState::Stale { .. })
                && (env.informers.of(self.id).has_been_down()
                    || catalog.is_some_and(|all| all.is_silent(group)))
                && !(env.grace().is_pending(state)
                    && self.may_have_health(env)
                    && !holds_credentials(group))
        };
        self.states(env).find(|state| state.is_denied() || is_down(state))
    }

    /// Whether an object of its kind could be unhealthy.
    pub fn may_have_health(&self, env: &Env) -> bool {
        let (type_, shape) = (self.type_(env), env.informers.of(self.id).shape());
        let by_default = || match type_.is_built_in() {
            true => type_.has_built_in_health(),
            false => shape.is_none_or(|shape| !shape.lacks_status),
        };
        self.role == Role::Owners || self.rules.judge.gives_health().unwrap_or_else(by_default)
    }

    /// Whether a Pod may be waiting for its members.
    pub fn may_be_needed(&self, env: &Env) -> bool {
        self.role == Role::Members && !self.type_(env).follows_pods()
    }

    /// What all that it wants have in common.
    fn filter(&self) -> Option<&Filter> {
        match (&self.wanted, self.role, &self.entry.namespaces) {
            (Wanted::Matching(_), Role::Namespaces, Namespaces::Matching(filter)) => Some(filter),
            (Wanted::Matching(_), ..) => Some(&self.entry.filter),
            _ => None,
        }
    }

    /// What the API server may filter its next LIST by. Only the whole list tells whether a member that
    /// `may_have_gone` was relabelled or deleted.
    pub fn list_filter(&self, may_have_gone: bool) -> Option<Filter> {
        match (self.wanted.listed(), self.filter()) {
            (Some(listed), _) if listed.len() == 1 => {
                listed.keys().next().map(|key| Filter::Name(split_key(key).1.into()))
            }
            (_, Some(Filter::Labels(_))) if may_have_gone || self.needs_whole_list => None,
            (_, filter) => filter.cloned(),
        }
    }

    pub fn request_list(&self, cx: &mut Context<'_>) {
        // The wait has a deadline, which the roll-up must hear of.
        *cx.is_dirty |= cx.env.informers.request_list(self.id);
    }

    /// Tells whether this LIST was the first.
    pub fn end_list(&mut self, listed: &Listed, has_skipped: bool, cx: &mut Context<'_>) -> bool {
        if has_skipped || !self.is_complete(cx.env) {
            self.distrust(Doubt::VersionSkipped, cx);
        }
        let is_first = cx.env.informers[self.id].end_list(listed.version(), cx.now);
        if is_first {
            self.distrust(Doubt::FirstList, cx);
        }
        self.needs_whole_list = false;
        is_first
    }

    /// Notes that a member's verdict will come later. If there was no room for its object, it is listed again.
    pub fn defer(&self, is_saved: bool, cx: &mut Context<'_>) {
        if !is_saved {
            self.request_list(cx);
        }
        let lag = cx.env.informers[self.id].lag_mut();
        *cx.is_dirty |= lag.backlog().is_none();
        lag.set_backlog(lag.backlog().or(Some(cx.now)));
    }

    /// Whether its watch sees all of this. One is never narrowed: the need for a wide one may have
    /// been read through it.
    pub fn can_serve(&self, wanted: &Wanted, cx: &Context<'_>) -> bool {
        let held = cx.env.informers.of(self.id).scope();
        let (owner, part) = ((cx.owner.key, &*self.entry), (self.role, &held.type_));
        held.covers(&scope_for(owner, part, (wanted, &self.rules), cx.env).0)
    }

    pub fn wants(&self, owner: &AggregateKey, key: &str, object: &Object<'_>, env: &Env) -> bool {
        let (type_, (namespace, name)) = (self.type_(env), split_key(key));
        let is_owner = || {
            (&*owner.namespace, &*owner.name) == (namespace, name)
                && type_.aggregate_kind() == Some(owner.kind)
        };
        let is_wanted = || match &self.wanted {
            Wanted::Matching(_) if self.role == Role::Namespaces => {
                self.filter().is_some_and(|filter| filter.matches(name, object))
            }
            Wanted::Matching(naming) => {
                self.entry.selects(type_, name, object)
                    && (*naming != Naming::Wildcard || is_top_level(type_, name, object))
            }
            Wanted::Owned(_) => {
                object.owners().iter().any(|o| self.wanted.has_owner(namespace, &o.uid))
            }
            Wanted::Listed(listed) => listed.contains_key(key),
        };
        env.informers[self.id].looks_in(namespace) && !is_owner() && is_wanted()
    }

    /// Puts its aggregate in doubt, unless it only looks for causes.
    pub fn distrust(&self, reason: Doubt, cx: &mut Context<'_>) {
        if !self.role.is_for_causes() {
            doubt(cx, reason);
        }
    }

    pub fn record<'a>(&self, key: &str, cx: &'a Context<'_>) -> Option<&'a Record> {
        let has_any =
            !cx.memory.is_empty() && cx.owner.plan.is_some() && !self.role.is_for_causes();
        has_any.then(|| cx.memory.get(self.entry.position, self.type_(cx.env), key))?
    }

    pub fn set_record(&self, key: &MemberKey, record: Record, cx: &mut Context<'_>) {
        if cx.owner.plan.is_some() {
            cx.memory.set(self.entry.position, self.type_(cx.env), key, record);
            *cx.is_dirty = true;
        }
    }

    /// Hands over what is remembered of how a member has served, for whichever selection reads it next.
    pub fn keep_track(&self, key: &str, track: Track, cx: &mut Context<'_>) {
        if self.role == Role::Members {
            cx.memory.tracks_mut().keep(self.type_(cx.env), key, track);
        }
    }

    /// Of a member that leaves. A named one may be made again, and a listed one may move to another
    /// inventory, before the aggregate's next turn.
    pub fn release_track(&self, key: &str, track: Track, cx: &mut Context<'_>) {
        if self.role == Role::Members {
            cx.memory.tracks_mut().forget(self.type_(cx.env), key);
            cx.memory.journal_mut().forget((self.type_(cx.env), key));
        }
        if self.entry.names_its_member() || self.entry.is_inventory {
            self.keep_track(key, track, cx);
        }
    }

    /// Its members that are remembered, unless an inventory decides what it holds.
    pub fn remembered(&self, memory: &Memory, env: &Env) -> Vec<MemberKey> {
        let all =
            self.wanted.naming().map(|_| memory.of_kind(self.entry.position, self.type_(env)));
        let own = all.into_iter().flatten().filter(|(_, record)| !record.is_of_list());
        own.map(|(key, _)| key.clone()).collect()
    }
}

fn is_optional(entry: &Entry, role: Role, wanted: &Wanted) -> bool {
    entry.tie == Tie::Follows || role.is_for_causes() || wanted.naming() == Some(Naming::Wildcard)
}

//! Which rules judge a selection, and which watch serves it.

use std::rc::Rc;

use super::context::{Context, Env};
use crate::{
    catalog::Naming,
    engine::{
        informers::Scope,
        interest::{Role, Rules, Wanted},
        keys::given,
        settings::Audience,
    },
    health::{Judge, Type},
    plan::{AggregateKey, Entry},
};

pub fn rules_for(entry: &Entry, (role, type_): (Role, &Type), cx: &mut Context<'_>) -> Rc<Rules> {
    let (env, inline) = (&mut *cx.env, cx.owner.plan.map(|plan| &*plan.rules));
    let lists = role.lists_members(entry);
    let lister = (lists || role.is_judged()).then(|| env.rulebook.lister(type_, inline));
    let rules = Rc::new(Rules {
        judge: if role.is_judged() { env.rulebook.judge(type_, inline) } else { Judge::Existence },
        lister: lister.filter(|lister| lists || env.settings.shows_parts || !lister.is_empty()),
    });
    let recent = env.recent_rules.entry(type_.clone()).or_default();
    let rules = recent.upgrade().filter(|recent| *recent == rules).unwrap_or(rules);
    *recent = Rc::downgrade(&rules);
    rules
}

/// The narrowest watch that would serve it, and how many narrow ones its kind may have.
pub fn scope_for(
    (owner, entry): (&AggregateKey, &Entry),
    (role, type_): (Role, &Type),
    (wanted, rules): (&Wanted, &Rules),
    Env { settings, .. }: &Env,
) -> (Scope, Option<usize>) {
    let (namespace, name) = match wanted {
        _ if settings.audience == Audience::Caller => (wanted.only_namespace(entry), None),
        _ if settings.is_per_namespace => (given(&owner.namespace), None),
        _ if !settings.adapts_scopes() || role == Role::Namespaces => (None, None),
        Wanted::Matching(_) => (given(entry.target().0), given(entry.target().1)),
        // What the others want can change, and only a StatusAggregate's stays in one namespace.
        _ if type_.known_namespaced() == Some(false) => (None, None),
        _ => (given(&owner.namespace), None),
    };
    let scope = Scope {
        namespace: namespace.map(Rc::from),
        name: name.map(Rc::from),
        is_metadata_only: rules.read_only_metadata(type_),
        type_: type_.clone(),
        ..Scope::default()
    };
    // A category or '*' can stand for hundreds of kinds, each of which would take that many.
    let is_of_many = wanted.naming().is_some_and(|naming| naming != Naming::Name);
    let most = if is_of_many { 1 } else { settings.narrow_watches };
    (scope, settings.adapts_scopes().then_some(most))
}

//! Which rules judge each selection, and what follows when they change.

use jiff::Timestamp;

use super::{
    aggregate::Spec,
    keys::SelectionId,
    role::Role,
    selection::{Rules, Selection},
    source::SourceKey,
    state::Index,
};
use crate::{
    health::{Judge, Rulebook, Type},
    plan::{AggregateKey, Entry},
};

impl Index {
    pub(super) fn rules_for(
        &self,
        owner: &AggregateKey,
        entry: &Entry,
        role: Role,
        type_: &Type,
    ) -> Rules {
        let inline = match self.aggregates.get(owner).map(|aggregate| &aggregate.spec) {
            Some(Spec::Planned(plan)) => Some(&*plan.rules),
            _ => None,
        };
        let lists = entry.is_inventory && matches!(role, Role::Members | Role::Owners);
        let is_judged = matches!(role, Role::Members | Role::Cause);
        let lister = (lists || is_judged).then(|| self.rulebook.lister(type_, inline));
        Rules {
            judge: if is_judged { self.rulebook.judge(type_, inline) } else { Judge::Existence },
            lister: lister.filter(|lister| lists || !lister.is_empty()),
        }
    }

    /// Changes the shared rules, and reseeds the selections that are now judged differently.
    pub fn change_rules(&mut self, change: impl FnOnce(&mut Rulebook), now: Timestamp) {
        change(&mut self.rulebook);
        let planned = self.aggregates.values().filter(|aggregate| aggregate.is_planned());
        for id in Vec::from_iter(planned.flat_map(|aggregate| aggregate.all_selection_ids())) {
            let Selection { owner, entry, role, rules, .. } = &self.selections[id];
            let new = self.rules_for(owner, entry, *role, self.type_of(id));
            if **rules != new {
                self.set_rules(id, new, now);
            }
        }
    }

    /// Gives a selection new rules, and has it read again: through another watch, if they read more.
    fn set_rules(&mut self, id: SelectionId, rules: Rules, now: Timestamp) {
        let from = self.selections[id].source;
        let held = self.sources[&from].key.clone();
        let reads_more = held.is_metadata_only && !rules.read_only_metadata(&held.type_);
        self.selections[id].rules = rules.into();
        if !reads_more {
            return self.want_seed(id, now);
        }
        self.unplace(id, now);
        self.change_source(from, |source| _ = source.selections.remove(&id));
        let is_of_many = self.selections[id].wanted.is_of_many();
        let to = self.source_for(SourceKey { is_metadata_only: false, ..held }, is_of_many, now);
        self.selections[id].source = to;
        self.change_source(to, |source| _ = source.selections.insert(id));
        self.place(id, now);
        self.mark_stale(id);
        self.invalidate(&self.selections[id].owner.clone());
    }
}

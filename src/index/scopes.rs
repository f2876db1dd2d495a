//! Which watch a selection hangs off.
//!
//! A kind is watched as narrowly as its selections allow, by namespace and by name, until that
//! would take too many watches. One wider watch then opens, and takes over from the narrow ones
//! once it has caught up with them.

use std::rc::Rc;

use jiff::Timestamp;

use super::{
    keys::SourceId,
    progress::Progress,
    role::Role,
    selection::{Placement, Rules, Selection, Wanted},
    settings::Audience,
    source::{Source, SourceKey},
    state::Index,
    sync::SyncState,
};
use crate::{
    health::Type,
    plan::{AggregateKey, Entry},
};

impl Index {
    /// Whether watches are narrowed, and later widened, to suit the selections.
    fn adapts_scopes(&self) -> bool {
        self.limits.narrow_watches > 0 && self.audience == Audience::Operator && !self.per_namespace
    }

    /// The narrowest watch that would serve a selection.
    pub(super) fn scope_for(
        &self,
        owner: &AggregateKey,
        entry: &Entry,
        (role, type_): (Role, &Type),
        (wanted, rules): (&Wanted, &Rules),
    ) -> SourceKey {
        let (namespace, name) = match wanted {
            _ if self.audience == Audience::Caller => (wanted.only_namespace(entry), ""),
            _ if self.per_namespace => (&*owner.namespace, ""),
            _ if !self.adapts_scopes() || role == Role::Namespaces => ("", ""),
            Wanted::Matching(_) => entry.target(),
            // What the others want can change, and only a StatusAggregate's stays in one namespace.
            _ if type_.known_namespaced() == Some(false) => ("", ""),
            _ => (&*owner.namespace, ""),
        };
        let given = |text: &str| (!text.is_empty()).then(|| Rc::from(text));
        SourceKey {
            namespace: given(namespace),
            name: given(name),
            is_metadata_only: rules.read_only_metadata(type_),
            ..SourceKey::whole(type_)
        }
    }

    /// The source to serve this scope, which is opened if none does.
    pub(super) fn source_for(
        &mut self,
        scope: SourceKey,
        is_of_many: bool,
        now: Timestamp,
    ) -> SourceId {
        let found = match self.adapts_scopes() {
            true => {
                self.covering(&scope).min_by_key(|id| self.sources[id].sync != SyncState::Synced)
            }
            false => self.source_ids.get(&scope).copied(),
        };
        match found {
            Some(id) => {
                self.have_sources_changed |= self.sources[&id].sync.is_denied();
                id
            }
            None if self.adapts_scopes() => self.open_narrowest(scope, is_of_many, now),
            None => self.open_source(Source::new(scope, now)),
        }
    }

    /// Opens a watch of this scope, or a wider one if its kind has enough narrow ones.
    fn open_narrowest(&mut self, scope: SourceKey, is_of_many: bool, now: Timestamp) -> SourceId {
        // A category or '*' can stand for hundreds of kinds, each of which would take that many.
        let most = if is_of_many { 1 } else { self.limits.narrow_watches };
        let others = Vec::from_iter(self.sources_of(&scope.type_));
        let is_near = |id| self.sources[id].key.namespace == scope.namespace;
        let key = match others.len() < most {
            true => scope,
            false if others.iter().all(is_near) => SourceKey { name: None, ..scope },
            false => SourceKey { namespace: None, name: None, ..scope },
        };
        let id = self.open_source(Source::new(key.clone(), now));
        // Those that have yet to read anything need not start, which is the rule after a restart.
        for other in others {
            let Source { key: narrow, shape, sync, .. } = &self.sources[&other];
            if key.covers(narrow) && shape.is_none() && !sync.is_troubled() {
                self.hand_over(other, id, now);
            }
        }
        id
    }

    pub(super) fn open_source(&mut self, source: Source) -> SourceId {
        let id = SourceId(self.next_id());
        self.source_ids.insert(source.key.clone(), id);
        self.sources.insert(id, source);
        self.have_sources_changed = true;
        id
    }

    fn sources_of(&self, type_: &Type) -> impl Iterator<Item = SourceId> {
        let following = self.source_ids.range(SourceKey::whole(type_)..);
        following
            .take_while(move |(key, _)| key.type_ == *type_ && key.dependent.is_none())
            .map(|(_, id)| *id)
    }

    /// The sources that see all that is in a scope, the widest first.
    fn covering(&self, scope: &SourceKey) -> impl Iterator<Item = SourceId> {
        self.sources_of(&scope.type_).filter(move |id| self.sources[id].key.covers(scope))
    }

    /// Closes each watch whose work a wider one can take over.
    pub(super) fn merge_watches(&mut self, now: Timestamp) {
        if !self.adapts_scopes() {
            return;
        }
        let is_narrow = |source: &Source| source.key.is_narrow() && !source.selections.is_empty();
        let narrow = self.sources().filter(|(_, source)| is_narrow(source));
        for id in Vec::from_iter(narrow.map(|(id, _)| id)) {
            let source = &self.sources[&id];
            let can_serve =
                |other: &SourceId| *other != id && self.can_take_over(&self.sources[other], source);
            let wider = self.covering(&source.key).find(can_serve);
            wider.into_iter().for_each(|wider| self.hand_over(id, wider, now));
        }
    }

    /// The wide watch must be past all that the narrow one has shown, or it would bring old news.
    fn can_take_over(&self, wide: &Source, narrow: &Source) -> bool {
        let is_settled = |selection: &Selection| {
            selection.namespace().is_none()
                || (selection.progress == Progress::Synced
                    && !selection.members.has_waiting()
                    && selection.floor <= wide.position)
        };
        [wide, narrow].iter().all(|source| source.sync == SyncState::Synced)
            && wide.shape == narrow.shape
            && narrow.position.is_some_and(|position| Some(position) <= wide.position)
            && narrow.selections.iter().all(|&id| is_settled(&self.selections[id]))
    }

    /// Moves every selection, with its members. A seed then shows what fell between the two watches.
    fn hand_over(&mut self, from: SourceId, to: SourceId, now: Timestamp) {
        let old = self.sources.get_mut(&from).filter(|old| !old.selections.is_empty());
        let Some(old) = old else { return };
        let (ids, holders) =
            (std::mem::take(&mut old.selections), std::mem::take(&mut old.holders));
        self.change_source(to, |source| {
            source.selections.extend(&ids);
            source.holders.extend(holders);
        });
        for id in ids {
            let was_filed = !matches!(self.selections[id].placement, Placement::Unfiled);
            self.unfile(id);
            self.selections[id].source = to;
            self.selections[id].lag.clear_ahead();
            if was_filed && self.file(id) {
                self.skip_version(id, now);
                self.want_seed(id, now);
            }
        }
        self.change_source(from, |_| {});
    }
}

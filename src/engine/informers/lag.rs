//! What a subscription's watch and its verdicts have yet to catch up with.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::engine::keys::MemberKey;

/// It is nearly always empty, and then takes one word.
#[derive(Default)]
pub struct Lag(Option<Box<Outstanding>>);

#[derive(Default)]
struct Outstanding {
    /// The members that a LIST showed at a version that the watch has not reached.
    ahead: BTreeMap<MemberKey, u64>,
    /// Since when some member has waited for its verdict.
    backlog: Option<Timestamp>,
}

impl Lag {
    fn change<T>(&mut self, change: impl FnOnce(&mut Outstanding) -> T) -> T {
        let outcome = change(self.0.get_or_insert_default());
        self.0.take_if(|left| left.ahead.is_empty() && left.backlog.is_none());
        outcome
    }

    pub fn has_ahead(&self) -> bool {
        self.0.as_ref().is_some_and(|left| !left.ahead.is_empty())
    }

    pub fn ahead(&self, key: &str) -> Option<u64> {
        self.0.as_ref()?.ahead.get(key).copied()
    }

    pub fn set_ahead(&mut self, key: &MemberKey, version: Option<u64>) {
        self.change(|left| match version {
            Some(version) => left.ahead.insert(key.clone(), version),
            None => left.ahead.remove(key),
        });
    }

    pub fn retain_ahead(&mut self, is_kept: impl Fn(&str) -> bool) {
        if self.has_ahead() {
            self.change(|left| left.ahead.retain(|key, _| is_kept(key)));
        }
    }

    pub fn backlog(&self) -> Option<Timestamp> {
        self.0.as_ref()?.backlog
    }

    pub fn set_backlog(&mut self, since: Option<Timestamp>) {
        if since != self.backlog() {
            self.change(|left| left.backlog = since);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_one_kind_of_lag_leaves_the_other() {
        let (mut lag, key, since) = (Lag::default(), "a".into(), Some(Timestamp::UNIX_EPOCH));
        lag.set_ahead(&key, Some(7));
        lag.set_backlog(since);
        lag.set_backlog(None);
        assert_eq!(lag.ahead("a"), Some(7));
        lag.set_backlog(since);
        lag.retain_ahead(|_| false);
        assert_eq!((lag.has_ahead(), lag.backlog()), (false, since));
        lag.set_backlog(None);
        assert!(lag.0.is_none());
    }
}

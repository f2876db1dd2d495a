//! A census, and the members that are to hear of its changes.

use std::{collections::HashMap, rc::Weak};

use jiff::{SignedDuration, Timestamp};

use super::keys::{MemberKey, SelectionId};
use crate::dependents::{Census, OwnerKey};

/// A member that is to hear of changes, for as long as it holds this.
pub(super) struct Subscriber {
    pub selection: SelectionId,
    pub key: MemberKey,
}

/// What a source of dependents has in place of selections.
pub(super) struct Shared {
    pub(super) census: Census,
    pub(super) subscribers: HashMap<OwnerKey, Vec<Weak<Subscriber>>>,
    pub(super) is_listed: bool,
    pub(super) linger: SignedDuration,
    pub(super) last_used: Timestamp,
}

//! Verdicts as members hold them: shared, and charged to a quota.

use std::{
    borrow::Borrow,
    collections::HashSet,
    hash::{Hash, Hasher},
    rc::Rc,
};

use super::quota::Quota;
use crate::{
    api::{Status, limits},
    health::Verdict,
    meter::Charge,
    text,
};

const RECENT_VERDICTS: usize = 512;
/// Only verdicts this short are shared, which bounds what the recent ones keep alive.
const SHARED_BYTES: usize = 1536;
const TEXT_DROPPED: &str = "its message is left out, as too many members have long ones";

/// A verdict, with its text charged to the first quota that held it.
pub struct Held {
    pub verdict: Verdict,
    _text: Charge,
}

/// Recent verdicts, so that members with the same cause share one.
#[derive(Default)]
pub struct Recent(HashSet<Shared>);

struct Shared(Rc<Held>);

impl Borrow<Verdict> for Shared {
    fn borrow(&self) -> &Verdict {
        &self.0.verdict
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.0.verdict == other.0.verdict
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.verdict.hash(state);
    }
}

fn text_bytes(verdict: &Verdict) -> usize {
    let conditions = verdict.conditions.iter().map(|c| c.reason.len() + c.message.len());
    let cause = verdict.cause.as_ref().map_or(0, |cause| cause.name.len() + cause.message.len());
    verdict.reason.len() + verdict.message.len() + cause + conditions.sum::<usize>()
}

/// The same status and conditions, in as few words as will do.
fn without_text(mut verdict: Verdict) -> Verdict {
    if verdict.status != Status::Current && verdict.message.len() > TEXT_DROPPED.len() {
        verdict.message = TEXT_DROPPED.into();
    }
    verdict.cause = None;
    for condition in &mut verdict.conditions {
        condition.reason = text::camel_case(&condition.type_, limits::REASON_BYTES).into();
        condition.message = "".into();
    }
    verdict
}

impl Recent {
    /// Shares or stores a verdict. Past the quota its text is dropped, unless it is likely to be
    /// shown; that has a quota of twice the size.
    pub fn hold(&mut self, verdict: Verdict, quota: &Quota, may_be_shown: bool) -> Rc<Held> {
        let find = |recent: &Self, verdict: &Verdict| {
            let shared = (text_bytes(verdict) <= SHARED_BYTES).then(|| recent.0.get(verdict));
            shared.flatten().map(|shared| shared.0.clone())
        };
        if let Some(held) = find(self, &verdict) {
            return held;
        }
        let is_over = quota.text.used() > limits::QUOTA_TEXT_BYTES << usize::from(may_be_shown);
        let verdict = if is_over { without_text(verdict) } else { verdict };
        if is_over && let Some(held) = find(self, &verdict) {
            return held;
        }
        let bytes = text_bytes(&verdict);
        let held = Rc::new(Held { verdict, _text: quota.text.charge(bytes) });
        if bytes <= SHARED_BYTES {
            if self.0.len() == RECENT_VERDICTS {
                self.0.clear();
            }
            self.0.insert(Shared(held.clone()));
        }
        held
    }
}

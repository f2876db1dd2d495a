//! Verdicts as members hold them: shared, and charged to a quota.

use std::{collections::HashMap, rc::Rc};

use super::quota::Quota;
use crate::{
    api::{Member, Status, limits},
    engine::informers::Digest,
    health::{Behind, Verdict},
    meter::Charge,
    plan::Overruling,
    text,
};

const RECENT_VERDICTS: usize = 512;
/// Only verdicts this short are shared, which bounds what the recent ones keep alive.
const SHARED_BYTES: usize = 1536;
const SURE_TEXT_BYTES: usize = 4 << 10;
const TEXT_DROPPED: &str = "its message is left out, as too many members have long ones";

/// A verdict, with its text charged to the first quota that held it.
pub struct Held {
    verdict: Verdict,
    _text: Charge,
}

impl Held {
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }
}

/// What a final verdict is made again from, when related objects change.
#[derive(Clone)]
pub struct Own {
    pub held: Rc<Held>,
    pub overruling: Option<Rc<Overruling>>,
}

/// Recent verdicts, so that members with the same cause share one.
#[derive(Default)]
pub struct Recent(HashMap<Digest, Rc<Held>>);

fn text_bytes(verdict: &Verdict) -> usize {
    let conditions = verdict.conditions.iter().map(|c| c.reason.len() + c.message.len());
    let cause = verdict.cause.as_ref().map_or(0, |cause| cause.name.len() + cause.message.len());
    let nested = match verdict.behind.as_deref() {
        Some(Behind::Members { down, degraded }) => {
            down.iter().chain(degraded).map(|one| size_of::<Member>() + 2 * one.message.len()).sum()
        }
        _ => 0,
    };
    verdict.reason.len() + verdict.message.len() + cause + nested + conditions.sum::<usize>()
}

/// The same status and conditions, in as few words as will do.
fn without_text(mut verdict: Verdict) -> Verdict {
    if verdict.status != Status::Current && verdict.message.len() > TEXT_DROPPED.len() {
        verdict.message = TEXT_DROPPED.into();
    }
    verdict.cause = None;
    verdict.behind.take_if(|behind| matches!(**behind, Behind::Members { .. }));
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
            let digest = (text_bytes(verdict) <= SHARED_BYTES).then(|| Digest::of(verdict))?;
            recent.0.get(&digest).filter(|held| held.verdict == *verdict).cloned()
        };
        if let Some(held) = find(self, &verdict) {
            return held;
        }
        // Other namespaces' messages do not crowd out the first few of this one's.
        let is_crowded = quota.text.is_full() && quota.text.used() > SURE_TEXT_BYTES;
        let is_over =
            is_crowded || quota.text.used() > limits::QUOTA_TEXT_BYTES << usize::from(may_be_shown);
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
            self.0.insert(Digest::of(&held.verdict), held.clone());
        }
        held
    }
}

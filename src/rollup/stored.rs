//! What is remembered of a stored status.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::api::{Condition, ConditionStatus, Phase, v1alpha1::AggregateStatus};

/// A status without its text, and a digest of the whole. The text of thousands of aggregates
/// would outweigh everything else that the operator holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stored {
    pub outline: AggregateStatus,
    digest: u64,
}

impl Stored {
    pub fn of(status: &AggregateStatus) -> Self {
        let without_text = |condition: &Condition| Condition {
            type_: condition.type_.clone(),
            reason: condition.reason.clone(),
            message: String::new(),
            ..*condition
        };
        let conditions = status.conditions.iter().map(without_text).collect();
        Self {
            outline: AggregateStatus {
                summary: None,
                not_ready: Vec::new(),
                seen: Vec::new(),
                seen_jobs: Vec::new(),
                conditions,
                ..*status
            },
            digest: BuildHasherDefault::<DefaultHasher>::default().hash_one(status),
        }
    }

    /// Whether Ready is True, for whichever generation.
    pub fn says_ready(&self) -> bool {
        self.outline.ready().is_some_and(|ready| ready.status == ConditionStatus::True)
    }

    /// The phase and Ready's reason, if they describe this generation.
    pub fn reason_at(&self, generation: i64) -> Option<(Phase, &str)> {
        let status =
            Some(&self.outline).filter(|status| status.observed_generation == generation)?;
        let phase = status.phase.filter(|&phase| (phase == Phase::Current) == self.says_ready())?;
        Some((phase, &status.ready()?.reason))
    }
}

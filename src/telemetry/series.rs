//! The series of each aggregate. Their text runs to 1.6 KB an aggregate, so it is never held whole.

use super::exposition::Exposition;
use crate::{
    api::{ConditionStatus, Counts, Phase, Status, v1alpha1::AggregateStatus},
    controller::State,
    plan::AggregateKey,
};

const AGGREGATES_PER_PART: usize = 64;

/// What the series say of one aggregate.
struct Row {
    key: AggregateKey,
    phase: Phase,
    counts: Counts,
    conditions: Box<[RowCondition]>,
    regressed: bool,
}

struct RowCondition {
    type_: Box<str>,
    reason: Box<str>,
    holds: bool,
}

impl Row {
    fn new((key, generation, status): (&AggregateKey, i64, &AggregateStatus)) -> Self {
        // As for any kstatus client, a status of an older generation is InProgress.
        let phase = status.phase.filter(|_| status.observed_generation == generation);
        let phase = phase.unwrap_or(Phase::InProgress);
        let conditions = status.conditions.iter().map(|c| RowCondition {
            type_: (*c.type_).into(),
            reason: (*c.reason).into(),
            holds: c.status == ConditionStatus::True,
        });
        Self {
            key: key.clone(),
            phase,
            counts: status.counts.unwrap_or_default(),
            conditions: conditions.collect(),
            regressed: phase != Phase::Current && status.last_ready_generation == Some(generation),
        }
    }
}

/// Takes one sample: the labels that follow the aggregate's own, and the value.
type Emit<'a> = &'a mut dyn FnMut(&[(&str, &str)], i32);

struct Family {
    name: &'static str,
    help: &'static str,
    samples: fn(&Row, Emit<'_>),
}

static FAMILIES: [Family; 6] = [
    Family {
        name: "statusaggregate_ready",
        help: "1 when the aggregate's current generation is Ready.",
        samples: |row, emit| emit(&[], (row.phase == Phase::Current).into()),
    },
    Family {
        name: "statusaggregate_phase",
        help: "1 for the aggregate's phase and 0 for the others.",
        samples: |row, emit| {
            for phase in [Phase::Current, Phase::InProgress, Phase::Unknown, Phase::Failed] {
                emit(&[("phase", Status::from(phase).name())], (phase == row.phase).into());
            }
        },
    },
    Family {
        name: "statusaggregate_resources",
        help: "The aggregate's members by status.",
        samples: |row, emit| {
            for status in Status::ALL {
                emit(&[("status", status.name())], row.counts.of(status));
            }
        },
    },
    Family {
        name: "statusaggregate_suspended_resources",
        help: "The aggregate's suspended members.",
        samples: |row, emit| emit(&[], row.counts.suspended),
    },
    Family {
        name: "statusaggregate_condition",
        help: "Each condition of the aggregate: 1 when True, else 0.",
        samples: |row, emit| {
            for RowCondition { type_, reason, holds } in &row.conditions {
                emit(&[("type", type_), ("reason", reason)], (*holds).into());
            }
        },
    },
    Family {
        name: "statusaggregate_regressed",
        help: "1 when this generation has been Ready and is not now.",
        samples: |row, emit| emit(&[], row.regressed.into()),
    },
];

/// Every aggregate at one moment, so that the families of a scrape agree.
pub struct Snapshot(Vec<Row>);

impl Snapshot {
    pub fn of(state: &State) -> Self {
        Self(state.aggregates().map(Row::new).collect())
    }

    pub fn into_parts(self) -> impl Iterator<Item = String> {
        let starts = (0..self.0.len().max(1)).step_by(AGGREGATES_PER_PART);
        let parts = FAMILIES.iter().flat_map(move |f| starts.clone().map(move |start| (f, start)));
        parts.map(move |(family, start)| self.part(family, start))
    }

    fn part(&self, family: &Family, start: usize) -> String {
        let mut out = Exposition { text: String::new(), family: family.name };
        if start == 0 {
            out.gauge(family.name, family.help);
        }
        for row in self.0[start..].iter().take(AGGREGATES_PER_PART) {
            let AggregateKey { kind, namespace, name } = &row.key;
            let own = [("kind", kind.name()), ("namespace", namespace), ("name", name)];
            (family.samples)(row, &mut |more, value| out.sample(&[&own, more].concat(), value));
        }
        out.text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::AggregateKind;

    #[test]
    fn every_family_has_one_header_and_every_aggregate_once() {
        for count in [0, 1, AGGREGATES_PER_PART, 2 * AGGREGATES_PER_PART + 1] {
            let row = |n: usize| {
                let key = AggregateKey::new(AggregateKind::Cluster, "", &n.to_string());
                Row::new((&key, 1, &AggregateStatus::default()))
            };
            let text: String = Snapshot((0..count).map(row).collect()).into_parts().collect();
            assert_eq!(text.matches("# TYPE").count(), FAMILIES.len());
            let ready = text.lines().filter(|line| line.starts_with("statusaggregate_ready{"));
            let names: Vec<usize> =
                ready.map(|line| line.split('"').nth(5).unwrap().parse().unwrap()).collect();
            assert_eq!(names, Vec::from_iter(0..count));
        }
    }
}

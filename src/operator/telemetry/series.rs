//! The series of each aggregate. Their text runs to 2 KB an aggregate, so it is never held whole.

use std::rc::Rc;

use super::exposition::Exposition;
use crate::{
    api::{Availability, ConditionStatus, Counts, Member, Phase, Status},
    engine::status::Culprit,
    operator::{leader::Leader, statuses::Exported},
    plan::AggregateKey,
};

const AGGREGATES_PER_PART: usize = 64;

/// What the series say of one aggregate.
struct Row {
    key: AggregateKey,
    phase: Phase,
    phase_start: Option<i64>,
    counts: Counts,
    conditions: Box<[RowCondition]>,
    regressed: bool,
    available: Option<bool>,
    down: Rc<[Member]>,
    is_degraded: bool,
    culprit: Option<Rc<Culprit>>,
    /// The name and value of each of `--metric-labels` that is set.
    labels: Option<Vec<(Rc<str>, Rc<str>)>>,
}

/// A label's key as kube-state-metrics spells it.
pub fn label_name(key: &str) -> String {
    let mut name = String::from("label_");
    for (before, letter) in "_".chars().chain(key.chars()).zip(key.chars()) {
        if letter.is_ascii_uppercase() && (before.is_ascii_lowercase() || before.is_ascii_digit()) {
            name.push('_');
        }
        name.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_lowercase() } else { '_' });
    }
    name
}

struct RowCondition {
    type_: Box<str>,
    reason: Box<str>,
    holds: bool,
}

impl Row {
    fn new(
        Exported { key, generation, status, headline, .. }: Exported<'_>,
        labels: Option<Vec<Option<Rc<str>>>>,
        names: &[Rc<str>],
    ) -> Self {
        // As for any kstatus client, a status of an older generation is InProgress.
        let phase = status.phase().filter(|_| status.observed_generation() == generation);
        let phase = phase.unwrap_or(Phase::InProgress);
        let conditions = status.conditions().iter().map(|c| RowCondition {
            type_: (*c.type_).into(),
            reason: (*c.reason).into(),
            holds: c.status == ConditionStatus::True,
        });
        let availability = headline.map(|headline| headline.availability).or(status.availability());
        let set = |values: Vec<Option<Rc<str>>>| {
            let pairs = names.iter().zip(values);
            pairs.filter_map(|(name, value)| Some((name.clone(), value?))).collect()
        };
        let began =
            status.history().chunk_by(|a, b| a.phase == b.phase).next().and_then(<[_]>::last);
        Self {
            key: key.clone(),
            phase_start: began.map(|change| change.time.as_second()),
            down: status.down().clone(),
            is_degraded: status.is_degraded(),
            available: availability.map(|found| found == Availability::Available),
            culprit: headline.and_then(|headline| headline.culprit.clone()),
            labels: labels.map(set),
            phase,
            counts: status.counts(),
            conditions: conditions.collect(),
            regressed: phase != Phase::Current
                && status.last_ready_generation() == Some(generation),
        }
    }
}

fn naming(Member { kind, namespace, name, .. }: &Member) -> [(&str, &str); 3] {
    [("member_kind", kind), ("member_namespace", namespace), ("member_name", name)]
}

/// Takes one sample: the labels that follow the aggregate's own, and the value.
type Emit<'a> = &'a mut dyn FnMut(&[(&str, &str)], i64);

struct Family {
    name: &'static str,
    help: &'static str,
    samples: fn(&Row, Emit<'_>),
}

static FAMILIES: [Family; 13] = [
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
                emit(&[("phase", &Status::from(phase).to_string())], (phase == row.phase).into());
            }
        },
    },
    Family {
        name: "statusaggregate_resources",
        help: "The aggregate's members by status.",
        samples: |row, emit| {
            for status in Status::ALL {
                emit(&[("status", &status.to_string())], row.counts.of(status).into());
            }
        },
    },
    Family {
        name: "statusaggregate_suspended_resources",
        help: "The aggregate's suspended members.",
        samples: |row, emit| emit(&[], row.counts.suspended.into()),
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
    Family {
        name: "statusaggregate_available",
        help: "1 when the aggregate is Available: nothing that has served is down.",
        samples: |row, emit| row.available.into_iter().for_each(|holds| emit(&[], holds.into())),
    },
    Family {
        name: "statusaggregate_degraded",
        help: "1 when some member of the aggregate is degraded.",
        samples: |row, emit| emit(&[], row.is_degraded.into()),
    },
    Family {
        name: "statusaggregate_member_down",
        help: "1 for each member that is down, up to ten.",
        samples: |row, emit| {
            for member in row.down.iter() {
                emit(&[&naming(member)[..], &[("reason", &member.deepest_reason())]].concat(), 1);
            }
        },
    },
    Family {
        name: "statusaggregate_member_down_start_time_seconds",
        help: "The Unix time at which that member went down.",
        samples: |row, emit| {
            for member in row.down.iter() {
                emit(&naming(member), member.since.unwrap_or_default().as_second());
            }
        },
    },
    Family {
        name: "statusaggregate_cause",
        help: "1 for the member and the reason that keep the aggregate from being Available or Ready.",
        samples: |row, emit| {
            if let Some(Culprit { kind, namespace, name, reason }) = row.culprit.as_deref() {
                let place = [("member_kind", &**kind), ("member_namespace", namespace)];
                emit(&[place, [("member_name", name), ("reason", reason)]].concat(), 1);
            }
        },
    },
    Family {
        name: "statusaggregate_phase_start_time_seconds",
        help: "The Unix time at which the aggregate's phase began.",
        samples: |row, emit| row.phase_start.into_iter().for_each(|start| emit(&[], start)),
    },
    Family {
        name: "statusaggregate_labels",
        help: "1, with the labels that --metric-labels names, from the aggregate or its Namespace.",
        samples: |row, emit| {
            if let Some(labels) = &row.labels {
                emit(&Vec::from_iter(labels.iter().map(|(name, value)| (&**name, &**value))), 1);
            }
        },
    },
];

/// Every aggregate at one moment, so that the families of a scrape agree.
pub struct Snapshot(Vec<Row>);

impl Snapshot {
    pub fn of(leader: &Leader) -> Self {
        let keys = leader.shared().settings.metric_labels.iter();
        let (names, labels) =
            (Vec::from_iter(keys.map(|key| label_name(key).into())), leader.labels());
        let row = |one: Exported<'_>| {
            let labels = labels.merged(one.labels, &one.key.namespace);
            Row::new(one, labels, &names)
        };
        Self(leader.statuses().exported().map(row).collect())
    }

    pub fn into_parts(self) -> impl Iterator<Item = String> {
        let starts = (0..self.0.len().max(1)).step_by(AGGREGATES_PER_PART);
        let parts = FAMILIES.iter().flat_map(move |f| starts.clone().map(move |start| (f, start)));
        parts.map(move |(family, start)| self.part(family, start))
    }

    fn part(&self, family: &Family, start: usize) -> String {
        let mut out = Exposition::new(String::new(), family.name);
        if start == 0 {
            out.gauge(family.name, family.help);
        }
        for row in self.0[start..].iter().take(AGGREGATES_PER_PART) {
            let key = &row.key;
            let own =
                [("kind", key.kind.name()), ("namespace", &key.namespace), ("name", &key.name)];
            (family.samples)(row, &mut |more, value| out.sample(&[&own, more].concat(), value));
        }
        out.into_text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::AggregateKind;

    #[test]
    fn labels_are_spelt_as_kube_state_metrics_does() {
        assert_eq!(label_name("team"), "label_team");
        assert_eq!(label_name("app.kubernetes.io/partOf"), "label_app_kubernetes_io_part_of");
        assert_eq!(label_name("SLO-tier2Up"), "label_slo_tier2_up");
    }

    #[test]
    fn every_family_has_one_header_and_every_aggregate_once() {
        for count in [0, 1, AGGREGATES_PER_PART, 2 * AGGREGATES_PER_PART + 1] {
            let row = |n: usize| {
                let key = AggregateKey::new(AggregateKind::Cluster, "", &n.to_string());
                Row::new(
                    Exported {
                        key: &key,
                        generation: 1,
                        status: &Default::default(),
                        headline: None,
                        labels: &Default::default(),
                    },
                    None,
                    &[],
                )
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

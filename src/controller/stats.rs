//! Counts of what the operator has done. They outlive a spell of leadership.

use http::StatusCode;
use prometheus::{Histogram, HistogramOpts, IntCounter, IntCounterVec, Opts, Registry};

use crate::cluster::Error;

pub struct Stats {
    pub registry: Registry,
    pub(super) writes: IntCounterVec,
    pub(super) events: IntCounterVec,
    pub(super) lists: IntCounterVec,
    pub(super) flux_wakes: IntCounterVec,
    pub(super) rule_errors: IntCounter,
    pub(super) latency: Histogram,
}

impl Stats {
    pub(super) fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("status_aggregator".into()), None)?;
        let counters = |name, help, label, values: &[&str]| {
            let counters = IntCounterVec::new(Opts::new(name, help), &[label])?;
            // A series that starts at 0 lets rate() see its first increase.
            values.iter().for_each(|value| counters.with_label_values(&[value]).reset());
            registry.register(Box::new(counters.clone())).map(|()| counters)
        };
        let writes = counters(
            "writes_total",
            "Status writes by outcome.",
            "outcome",
            &["written", "conflict", "gone", "error"],
        )?;
        let events = counters(
            "events_total",
            "Kubernetes Events by outcome.",
            "outcome",
            &["written", "error", "dropped"],
        )?;
        let lists = counters(
            "lists_total",
            "LISTs of children, to start a watch, or to seed aggregates or read them afresh.",
            "purpose",
            &["watch", "seed"],
        )?;
        let flux_wakes = counters(
            "flux_wakes_total",
            "Attempts to wake a Kustomization or HelmRelease, by outcome.",
            "outcome",
            &["requested", "limited", "error"],
        )?;
        let rule_errors =
            IntCounter::new("rule_errors_total", "Objects that a rule could not judge.")?;
        let latency = Histogram::with_opts(
            HistogramOpts::new(
                "event_to_write_seconds",
                "From seeing a change to having written the status.",
            )
            .buckets(prometheus::exponential_buckets(0.002, 2.0, 15)?),
        )?;
        registry.register(Box::new(rule_errors.clone()))?;
        registry.register(Box::new(latency.clone()))?;
        #[cfg(target_os = "linux")]
        #[cfg(target_os = "linux")]
        registry.register(Box::new(prometheus::process_collector::ProcessCollector::for_self()))?;
        Ok(Self { registry, writes, events, lists, flux_wakes, rule_errors, latency })
    }

    pub(super) fn count_write<T>(&self, outcome: &Result<T, Error>) {
        let outcome = match outcome {
            Ok(_) => "written",
            Err(error) if error.is(StatusCode::CONFLICT) => "conflict",
            Err(error) if error.is(StatusCode::NOT_FOUND) => "gone",
            Err(_) => "error",
        };
        self.writes.with_label_values(&[outcome]).inc();
    }
}

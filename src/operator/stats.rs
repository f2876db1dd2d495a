//! Counts of what the operator has done. They outlive a spell of leadership.

use http::StatusCode;
use prometheus::{Histogram, HistogramOpts, IntCounter, IntCounterVec, Opts, Registry};

use crate::cluster::Error;

pub struct Stats {
    pub registry: Registry,
    pub writes: IntCounterVec,
    pub events: IntCounterVec,
    pub lists: IntCounterVec,
    pub flux_wakes: IntCounterVec,
    pub rule_errors: IntCounter,
    pub latency: Histogram,
}

impl Stats {
    pub fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("status_aggregator".into()), None)?;
        let counters = |name, help, label, values: &[&str]| {
            let counters = IntCounterVec::new(Opts::new(name, help), &[label])?;
            // A series that starts at 0 lets rate() see its first increase.
            values.iter().for_each(|value| counters.with_label_values(&[value]).reset());
            registry.register(Box::new(counters.clone())).map(|()| counters)
        };
        let outcomes = |name, help, values| counters(name, help, "outcome", values);
        let help = "Status writes by outcome.";
        let writes = outcomes("writes_total", help, &["written", "conflict", "gone", "error"][..])?;
        let help = "Kubernetes Events by outcome.";
        let events = outcomes("events_total", help, &["written", "error", "dropped"])?;
        let help =
            "LISTs of children, to start a watch, or to fill aggregates or read them afresh.";
        let lists = counters("lists_total", help, "purpose", &["watch", "seed"])?;
        let help = "Attempts to wake a Kustomization or HelmRelease, by outcome.";
        let flux_wakes = outcomes("flux_wakes_total", help, &["requested", "limited", "error"])?;
        let help = "Objects that a rule could not judge.";
        let rule_errors = IntCounter::new("rule_errors_total", help)?;
        let help = "From seeing a change to having written the status.";
        let latency = HistogramOpts::new("event_to_write_seconds", help);
        let latency = Histogram::with_opts(
            latency.buckets(prometheus::exponential_buckets(0.002, 2.0, 15)?),
        )?;
        registry.register(Box::new(rule_errors.clone()))?;
        registry.register(Box::new(latency.clone()))?;
        #[cfg(target_os = "linux")]
        registry.register(Box::new(prometheus::process_collector::ProcessCollector::for_self()))?;
        Ok(Self { registry, writes, events, lists, flux_wakes, rule_errors, latency })
    }

    pub fn count_write<T>(&self, outcome: &Result<T, Error>) {
        let outcome = match outcome {
            Ok(_) => "written",
            Err(error) if error.is(StatusCode::CONFLICT) => "conflict",
            Err(error) if error.is(StatusCode::NOT_FOUND) => "gone",
            Err(_) => "error",
        };
        self.writes.with_label_values(&[outcome]).inc();
    }
}

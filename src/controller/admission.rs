//! Bounds the specs that one namespace can have the operator hold. A compiled rule takes up to a
//! hundred times its text.

use std::{
    collections::HashMap,
    rc::{Rc, Weak},
};

use super::state::digest;
use crate::{
    api::{Reason, Rule, limits},
    meter::{Charge, Meter},
    plan::{Refusal, Tenant},
};

/// The size of a spec, as JSON.
#[derive(Clone, Copy)]
pub struct Size {
    rule_bytes: usize,
    rules_digest: u64,
    other_bytes: usize,
}

impl Size {
    pub fn of(spec_json: &str, rules: &[Rule]) -> Self {
        let rule_bytes = limits::rule_bytes(rules);
        Self {
            rule_bytes,
            rules_digest: digest(rules),
            other_bytes: spec_json.len().saturating_sub(rule_bytes),
        }
    }
}

/// Holds a spec's part of its namespace's limits.
pub struct Admitted {
    _rules: Rc<Charge>,
    _other: Charge,
}

#[derive(Default)]
struct Account {
    rules: Meter,
    other: Meter,
    /// Equal rules are compiled once, and so count once.
    rule_sets: HashMap<u64, Weak<Charge>>,
}

#[derive(Default)]
pub struct Admission(HashMap<Tenant, Account>);

impl Admission {
    /// ClusterStatusAggregates are an administrator's, and have only the limits of a single spec.
    pub fn admit(&mut self, tenant: &Tenant, size: Size) -> Result<Admitted, Refusal> {
        let account = self.0.entry(tenant.clone()).or_default();
        let shared = account.rule_sets.get(&size.rules_digest).and_then(Weak::upgrade);
        let rules = shared.unwrap_or_else(|| Rc::new(account.rules.charge(size.rule_bytes)));
        let admitted =
            Admitted { _rules: rules.clone(), _other: account.other.charge(size.other_bytes) };
        let limits = [
            (
                &account.rules,
                limits::NAMESPACE_RULE_BYTES,
                "distinct rules",
                "move some to a ClusterStatusRule",
            ),
            (
                &account.other,
                limits::NAMESPACE_SPEC_BYTES,
                "specs",
                "use selectors, or delete some",
            ),
        ];
        let passed = limits.into_iter().find(|(meter, limit, ..)| meter.used() > *limit);
        if let Some((_, limit, what, fix)) = passed.filter(|_| !tenant.is_empty()) {
            let message = format!(
                "with this one, the namespace's aggregates would have more than {limit} bytes of {what}; {fix}"
            );
            return Err(Refusal { reason: Reason::EvaluationError, message });
        }
        account.rule_sets.insert(size.rules_digest, Rc::downgrade(&rules));
        Ok(admitted)
    }

    /// Forgets the rules and namespaces that nothing holds.
    pub fn tidy(&mut self) {
        self.0.retain(|_, account| {
            account.rule_sets.retain(|_, charge| charge.strong_count() > 0);
            !account.rule_sets.is_empty()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_rules_count_once_and_a_namespace_is_refused_until_it_makes_room() {
        let size = |rules_digest| Size { rule_bytes: 60_000, rules_digest, other_bytes: 100 };
        let (mut admission, tenant) = (Admission::default(), Tenant::from("a"));
        let mut held =
            Vec::from_iter((0..80).map(|n| admission.admit(&tenant, size(n % 8)).unwrap()));
        let refusal = admission.admit(&tenant, size(8)).err().unwrap();
        assert!(refusal.message.contains("524288 bytes of distinct rules"), "{refusal}");
        let large = Size { other_bytes: limits::NAMESPACE_SPEC_BYTES, ..size(0) };
        assert!(admission.admit(&tenant, large).err().unwrap().message.contains("bytes of specs"));
        assert!(admission.admit(&"b".into(), size(8)).is_ok());
        held.truncate(7);
        assert!(admission.admit(&tenant, size(8)).is_ok());
        drop(held);
        admission.tidy();
        assert!(admission.0.is_empty());
    }
}

//! A checked label selector.

use std::fmt;

use crate::{
    api::{LabelOperator, LabelRequirement, LabelSelector, is_label_value, is_qualified_name},
    object::Object,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selector(Box<[LabelRequirement]>);

impl Selector {
    pub fn new(selector: &LabelSelector) -> Result<Self, String> {
        let exact = selector.match_labels.iter().map(|(key, value)| LabelRequirement {
            key: key.clone(),
            operator: LabelOperator::In,
            values: vec![value.clone()],
        });
        let requirements: Box<[_]> = exact.chain(selector.match_expressions.clone()).collect();
        for LabelRequirement { key, operator, values } in &requirements {
            let takes_values = matches!(operator, LabelOperator::In | LabelOperator::NotIn);
            if !is_qualified_name(key) {
                return Err(format!("{key:?} is not a label key"));
            } else if let Some(value) = values.iter().find(|value| !is_label_value(value)) {
                return Err(format!("{value:?} is not a label value"));
            } else if takes_values == values.is_empty() {
                let amount = if takes_values { "at least one value" } else { "no values" };
                return Err(format!("{operator:?} on {key} takes {amount}"));
            }
        }
        Ok(Self(requirements))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, object: &Object<'_>) -> bool {
        self.0.iter().all(|requirement| {
            let label = object.label(&requirement.key);
            let listed = label.is_some_and(|label| requirement.values.iter().any(|v| v == label));
            match requirement.operator {
                LabelOperator::In => listed,
                LabelOperator::NotIn => !listed,
                LabelOperator::Exists => label.is_some(),
                LabelOperator::DoesNotExist => label.is_none(),
            }
        })
    }

    /// The labels that every match must have.
    pub fn required_labels(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter_map(|r| match (r.operator, r.values.as_slice()) {
            (LabelOperator::In, [value]) => Some((r.key.as_str(), value.as_str())),
            _ => None,
        })
    }
}

/// The API server's spelling.
impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |LabelRequirement { key, operator, values }: &_| match (operator, &values[..]) {
            (LabelOperator::In, [value]) => format!("{key}={value}"),
            (LabelOperator::In, _) => format!("{key} in ({})", values.join(",")),
            (LabelOperator::NotIn, _) => format!("{key} notin ({})", values.join(",")),
            (LabelOperator::Exists, _) => key.clone(),
            (LabelOperator::DoesNotExist, _) => format!("!{key}"),
        };
        f.write_str(&self.0.iter().map(spell).collect::<Vec<_>>().join(","))
    }
}

//! Comparison, membership and arithmetic.

use std::cmp::Ordering;

use cel::common::ast::operators as op;

use super::value::{Evaluated, List, Value, compare, equal, overload};
use crate::expression::{
    budget::Budget,
    error::{Error, OVERFLOW},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

const BINARIES: [(Binary, &str); 12] = [
    (Binary::Equal, op::EQUALS),
    (Binary::NotEqual, op::NOT_EQUALS),
    (Binary::Less, op::LESS),
    (Binary::LessOrEqual, op::LESS_EQUALS),
    (Binary::Greater, op::GREATER),
    (Binary::GreaterOrEqual, op::GREATER_EQUALS),
    (Binary::In, op::IN),
    (Binary::Add, op::ADD),
    (Binary::Subtract, op::SUBSTRACT),
    (Binary::Multiply, op::MULTIPLY),
    (Binary::Divide, op::DIVIDE),
    (Binary::Remainder, op::MODULO),
];

impl Binary {
    pub fn is_ordering(self) -> bool {
        matches!(self, Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual)
    }

    pub fn named(name: &str) -> Option<Self> {
        BINARIES.iter().find(|(_, own)| *own == name).map(|(operator, _)| *operator)
    }

    /// As it is written.
    pub fn symbol(self) -> &'static str {
        let name = BINARIES.iter().find(|(own, _)| *own == self).map_or("", |(_, name)| name);
        name.trim_matches(['_', '@'])
    }
}

pub fn apply<'a>(operator: Binary, a: Value<'a>, b: Value<'a>, budget: &Budget) -> Evaluated<'a> {
    let ordered = |holds: fn(Ordering) -> bool| {
        budget.charge_bytes(a.byte_len().min(b.byte_len()))?;
        let order = compare(&a, &b).ok_or_else(|| overload("comparison", &[a.clone(), b.clone()]));
        order.map(holds)
    };
    Ok(Value::Bool(match operator {
        Binary::Equal => equal(&a, &b, budget)?,
        Binary::NotEqual => !equal(&a, &b, budget)?,
        Binary::Less => ordered(Ordering::is_lt)?,
        Binary::LessOrEqual => ordered(Ordering::is_le)?,
        Binary::Greater => ordered(Ordering::is_gt)?,
        Binary::GreaterOrEqual => ordered(Ordering::is_ge)?,
        Binary::In => match &b {
            Value::List(list) => contains(list, &a, budget)?,
            Value::Map(map) => map.get(&a, budget)?.is_some(),
            _ => return Err(overload("in", &[a, b])),
        },
        _ => return arithmetic(operator, a, b, budget),
    }))
}

pub fn contains<'a>(list: &List<'a>, wanted: &Value<'a>, budget: &Budget) -> Result<bool, Error> {
    for item in list.iter() {
        if equal(&item, wanted, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn arithmetic<'a>(operator: Binary, a: Value<'a>, b: Value<'a>, budget: &Budget) -> Evaluated<'a> {
    use Binary::{Add, Divide, Multiply, Remainder, Subtract};
    use Value::{Bytes, Double, Duration, Int, Str, Timestamp, Uint};

    budget.charge_bytes(a.byte_len() + b.byte_len())?;
    let result = match (operator, &a, &b) {
        (Remainder, Int(i64::MIN), Int(-1)) => None,
        (_, Int(a), Int(b)) => integer(operator, (*a).into(), (*b).into())?.map(Int),
        (_, Uint(a), Uint(b)) => integer(operator, (*a).into(), (*b).into())?.map(Uint),
        (Add, Double(a), Double(b)) => Some(Double(a + b)),
        (Subtract, Double(a), Double(b)) => Some(Double(a - b)),
        (Multiply, Double(a), Double(b)) => Some(Double(a * b)),
        (Divide, Double(a), Double(b)) => Some(Double(a / b)),
        (Add, Str(a), Str(b)) => Some(Value::string([&**a, &**b].concat())),
        (Add, Bytes(a), Bytes(b)) => Some(Value::bytes([&**a, &**b].concat())),
        (Add, Value::List(a), Value::List(b)) => {
            budget.charge(a.len() + b.len())?;
            Some(Value::list(a.iter().chain(b.iter())))
        }
        (Add, Duration(a), Duration(b)) => a.checked_add(*b).map(Duration),
        (Subtract, Duration(a), Duration(b)) => a.checked_sub(*b).map(Duration),
        (Add, Timestamp(t), Duration(d)) | (Add, Duration(d), Timestamp(t)) => {
            t.checked_add(*d).map(Timestamp)
        }
        (Subtract, Timestamp(t), Duration(d)) => {
            d.checked_neg().and_then(|d| t.checked_add(d)).map(Timestamp)
        }
        (Subtract, Timestamp(a), Timestamp(b)) => Some(Duration(a.since(*b))),
        _ => return Err(overload("arithmetic", &[a, b])),
    };
    result.ok_or(OVERFLOW)
}

/// Computes wide, then narrows; nothing on overflow.
fn integer<T: TryFrom<i128>>(operator: Binary, a: i128, b: i128) -> Result<Option<T>, Error> {
    let wide = match operator {
        Binary::Add => a.checked_add(b),
        Binary::Subtract => a.checked_sub(b),
        Binary::Multiply => a.checked_mul(b),
        _ if b == 0 => return Err(Error::Invalid("division by zero")),
        Binary::Divide => a.checked_div(b),
        _ => a.checked_rem(b),
    };
    Ok(wide.and_then(|n| n.try_into().ok()))
}

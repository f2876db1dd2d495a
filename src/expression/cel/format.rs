//! `string.format(list)`.

use super::{
    call::{Applied, Call},
    convert::{go_exponent, scalar_text},
    value::{Value, overload, real, whole},
};
use crate::expression::{budget::Budget, error::Error};

const MALFORMED: Error = Error::Invalid("the format has a bad clause or too few arguments");
const MAX_PRECISION: usize = 100;
/// Printing a float exactly is slow.
const CLAUSE_STEPS: usize = 200;

pub fn call<'a>(call: Call<'a>, _: &str, args: &[Value<'a>]) -> Applied<'a> {
    let [Value::Str(format), Value::List(values)] = args else { return Ok(None) };
    let mut values = values.iter();
    let (mut out, mut rest) = (String::new(), &**format);
    while let Some((literal, clause)) = rest.split_once('%') {
        call.budget.charge(CLAUSE_STEPS)?;
        out.push_str(literal);
        let (precision, clause) = precision(clause)?;
        let mut chars = clause.chars();
        match chars.next().ok_or(MALFORMED)? {
            '%' => out.push('%'),
            's' => display(&values.next().ok_or(MALFORMED)?, &mut out, call.budget)?,
            verb => {
                let value = values.next().ok_or(MALFORMED)?;
                call.budget.charge(value.byte_len())?;
                out += &number(verb, precision, &value)
                    .ok_or_else(|| overload("the clause", &[value]))?;
            }
        }
        rest = chars.as_str();
    }
    Ok(Some(Value::string(out + rest)))
}

fn precision(clause: &str) -> Result<(usize, &str), Error> {
    let Some(after) = clause.strip_prefix('.') else { return Ok((6, clause)) };
    let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = after[..after.len() - rest.len()].parse().ok();
    Ok((digits.filter(|&n| n <= MAX_PRECISION).ok_or(MALFORMED)?, rest))
}

fn number(verb: char, precision: usize, value: &Value<'_>) -> Option<String> {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    let signed = |digits: fn(u128) -> String| {
        whole(value)
            .map(|n| format!("{}{}", if n < 0 { "-" } else { "" }, digits(n.unsigned_abs())))
    };
    match (verb, value) {
        ('d' | 'f' | 'e', Value::Double(n)) if n.is_infinite() => Some(infinity(*n).into()),
        ('d', Value::Double(n)) => Some(n.to_string()),
        ('d', _) => signed(|n| n.to_string()),
        ('f', _) => real(value).map(|n| format!("{n:.precision$}")),
        ('e', _) => real(value).map(|n| go_exponent(&format!("{n:.precision$e}"))),
        ('b', Value::Bool(b)) => Some(u8::from(*b).to_string()),
        ('b', _) => signed(|n| format!("{n:b}")),
        ('o', _) => signed(|n| format!("{n:o}")),
        ('x', Value::Str(text)) => Some(hex(text.as_bytes())),
        ('x', Value::Bytes(bytes)) => Some(hex(bytes)),
        ('x', _) => signed(|n| format!("{n:x}")),
        ('X', _) => number('x', precision, value).map(|digits| digits.to_ascii_uppercase()),
        _ => None,
    }
}

fn infinity(sign: f64) -> &'static str {
    if sign < 0.0 { "-Infinity" } else { "Infinity" }
}

fn display(value: &Value<'_>, out: &mut String, budget: &Budget) -> Result<(), Error> {
    budget.charge(8)?;
    budget.charge_bytes(value.byte_len())?;
    match value {
        Value::Str(text) => out.push_str(text),
        Value::Double(n) if n.is_infinite() => out.push_str(infinity(*n)),
        Value::Null => out.push_str("null"),
        Value::Type(name) => out.push_str(name),
        Value::List(list) => {
            out.push('[');
            for (n, item) in list.iter().enumerate() {
                out.push_str(if n == 0 { "" } else { ", " });
                display(&item, out, budget)?;
            }
            out.push(']');
        }
        Value::Map(map) => {
            let mut entries = Vec::new();
            for key in map.keys(budget)?.iter() {
                let (mut name, mut content) = (String::new(), String::new());
                display(&key, &mut name, budget)?;
                display(&map.get(&key, budget)?.unwrap_or(Value::Null), &mut content, budget)?;
                budget.charge_bytes(name.len() + content.len())?;
                entries.push((name, content));
            }
            entries.sort();
            let entries: Vec<_> = entries.iter().map(|(k, v)| format!("{k}: {v}")).collect();
            out.extend(["{", &entries.join(", "), "}"]);
        }
        _ => {
            *out +=
                &scalar_text(value)?.ok_or_else(|| overload("%s", std::slice::from_ref(value)))?
        }
    }
    Ok(())
}

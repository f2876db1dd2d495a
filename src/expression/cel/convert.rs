//! Conversions between types, and base64.

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, STANDARD_NO_PAD},
};

use super::{
    call::{Applied, Call},
    value::{Value, real, whole},
};
use crate::expression::error::{Error, OVERFLOW};

const NOT_A_NUMBER: Error = Error::Invalid("a string is not a number");

pub fn call<'a>(_: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    let [value] = args else { return Ok(None) };
    Ok(match (name, value) {
        _ if name == value.type_name() => Some(value.clone()),
        ("int", _) => integer(value)?.map(Value::Int),
        ("uint", _) => integer(value)?.map(Value::Uint),
        ("double", Value::Str(text)) => Some(Value::Double(text.parse().or(Err(NOT_A_NUMBER))?)),
        ("double", _) => real(value).map(Value::Double),
        ("bool", Value::Str(text)) => Some(Value::Bool(match &**text {
            "1" | "t" | "T" | "true" | "True" | "TRUE" => true,
            "0" | "f" | "F" | "false" | "False" | "FALSE" => false,
            _ => return Err(Error::Invalid("a string is not a boolean")),
        })),
        ("bytes", Value::Str(text)) => Some(Value::bytes(text.as_bytes())),
        ("string", _) => scalar_text(value)?.map(Value::string),
        ("base64.encode", Value::Bytes(bytes)) => Some(Value::string(STANDARD.encode(&**bytes))),
        ("base64.decode", Value::Str(text)) => {
            let decoded = STANDARD_NO_PAD.decode(text.trim_end_matches('='));
            Some(Value::bytes(decoded.or(Err(Error::Invalid("a string is not base64")))?))
        }
        _ => None,
    })
}

fn integer<T: TryFrom<i128>>(value: &Value<'_>) -> Result<Option<T>, Error> {
    let wide = match value {
        Value::Str(text) => Some(text.parse().or(Err(NOT_A_NUMBER))?),
        Value::Double(n) if n.is_nan() || *n <= i64::MIN as f64 => return Err(OVERFLOW),
        Value::Double(n) => Some(*n as i128),
        Value::Timestamp(time) => Some(time.unix_seconds().into()),
        Value::Duration(duration) => Some(duration.as_nanos()),
        _ => whole(value),
    };
    wide.map(|n| n.try_into().or(Err(OVERFLOW))).transpose()
}

/// What `string()` gives for a value that is not a string.
pub fn scalar_text(value: &Value<'_>) -> Result<Option<String>, Error> {
    Ok(Some(match value {
        Value::Bool(b) => b.to_string(),
        Value::Int(n) => n.to_string(),
        Value::Uint(n) => n.to_string(),
        Value::Double(n) if *n != 0.0 && n.is_finite() && !(1e-4..1e21).contains(&n.abs()) => {
            go_exponent(&format!("{n:e}"))
        }
        Value::Double(n) => n.to_string(),
        Value::Bytes(bytes) => {
            String::from_utf8(bytes.to_vec()).or(Err(Error::Invalid("bytes are not UTF-8")))?
        }
        Value::Timestamp(time) => time.to_string(),
        Value::Duration(duration) => format!("{}s", duration.as_secs_f64()),
        _ => return Ok(None),
    }))
}

/// Respells `1e5` as Go does: `1e+05`.
pub fn go_exponent(number: &str) -> String {
    let parts = number.split_once('e');
    match parts.and_then(|(digits, power)| Some((digits, power.parse::<i32>().ok()?))) {
        Some((digits, power)) => format!("{digits}e{power:+03}"),
        None => number.into(),
    }
}

//! The string functions. Positions count characters, not bytes.

use super::{
    call::{Applied, Call},
    pattern::Pattern,
    value::{List, Value},
};
use crate::expression::{budget::Budget, error::Error};

const OUT_OF_RANGE: Error = Error::Invalid("a position is outside the string");

/// Searching and walking by character are this much slower than copying.
const SCAN_FACTOR: usize = 3;

pub fn call<'a>(call: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    use Value::{Bool, Int, Str};

    let budget = call.budget;
    let (text, rest) = match args {
        [Value::List(list)] if name == "join" => return join(list, "", budget),
        [Value::List(list), Str(between)] if name == "join" => return join(list, between, budget),
        [Str(text), rest @ ..] => (&**text, rest),
        _ => return Ok(None),
    };
    budget.charge_bytes(text.len() * SCAN_FACTOR)?;
    Ok(Some(match (name, rest) {
        ("contains", [Str(part)]) => Bool(text.contains(&**part)),
        ("startsWith", [Str(part)]) => Bool(text.starts_with(&**part)),
        ("endsWith", [Str(part)]) => Bool(text.ends_with(&**part)),
        ("matches", [Str(source)]) => Bool(Pattern::paid(source, budget)?.is_match(text, budget)?),
        ("lowerAscii", []) => Value::string(text.to_ascii_lowercase()),
        ("upperAscii", []) => Value::string(text.to_ascii_uppercase()),
        ("trim", []) => Value::string(text.trim()),
        ("reverse", []) => Value::string(text.chars().rev().collect::<String>()),
        ("strings.quote", []) => Value::string(quote(text)),
        ("charAt", [Int(at)]) => {
            Value::string(text[offset(text, *at)?..].chars().take(1).collect::<String>())
        }
        ("substring", [Int(start)]) => Value::string(&text[offset(text, *start)?..]),
        ("substring", [Int(start), Int(end)]) => {
            let range = offset(text, *start)?..offset(text, *end)?;
            Value::string(text.get(range).ok_or(OUT_OF_RANGE)?)
        }
        ("indexOf", [Str(part)]) => position(text, text.find(&**part)),
        ("indexOf" | "lastIndexOf", [Str(part), Int(from)])
            if *from >= text.chars().count() as i64 =>
        {
            Int(if part.is_empty() { *from } else { -1 })
        }
        ("indexOf", [Str(part), Int(from)]) => {
            let from = offset(text, *from)?;
            position(text, text[from..].find(&**part).map(|at| from + at))
        }
        ("lastIndexOf", [Str(part)]) => position(text, text.rfind(&**part)),
        ("lastIndexOf", [Str(part), Int(from)]) => {
            let end = text.floor_char_boundary(offset(text, *from)? + part.len());
            position(text, text[..end].rfind(&**part))
        }
        ("replace", [Str(old), Str(new)]) => replace(text, old, new, -1, budget)?,
        ("replace", [Str(old), Str(new), Int(most)]) => replace(text, old, new, *most, budget)?,
        ("split", [Str(between)]) => split(text, between, -1, budget)?,
        ("split", [Str(between), Int(most)]) => split(text, between, *most, budget)?,
        _ => return Ok(None),
    }))
}

/// The byte offset of a character position, which may be the end.
fn offset(text: &str, position: i64) -> Result<usize, Error> {
    let mut offsets = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    (usize::try_from(position).ok().and_then(|n| offsets.nth(n))).ok_or(OUT_OF_RANGE)
}

fn position<'a>(text: &str, offset: Option<usize>) -> Value<'a> {
    offset.map_or(Value::Int(-1), |at| Value::count(text[..at].chars().count()))
}

/// A negative limit means none.
fn limit(most: i64) -> usize {
    usize::try_from(most).unwrap_or(usize::MAX)
}

fn replace<'a>(
    text: &str,
    old: &str,
    new: &str,
    most: i64,
    budget: &Budget,
) -> Result<Value<'a>, Error> {
    for _ in text.matches(old).take(limit(most)) {
        budget.charge_bytes(new.len())?;
    }
    Ok(Value::string(text.replacen(old, new, limit(most))))
}

fn split<'a>(text: &str, between: &str, most: i64, budget: &Budget) -> Result<Value<'a>, Error> {
    let piece = |piece: &str| budget.charge(4).map(|()| Value::string(piece));
    let pieces: Result<Vec<_>, _> = if between.is_empty() {
        let last = limit(most).wrapping_sub(1);
        (text.char_indices().take(limit(most)).enumerate())
            .map(|(n, (at, c))| {
                piece(&text[at..if n == last { text.len() } else { at + c.len_utf8() }])
            })
            .collect()
    } else {
        text.splitn(limit(most), between).map(piece).collect()
    };
    Ok(Value::list(pieces?))
}

fn join<'a>(list: &List<'a>, between: &str, budget: &Budget) -> Applied<'a> {
    let mut joined = String::new();
    for (n, item) in list.iter().enumerate() {
        let Value::Str(text) = item else { return Ok(None) };
        budget.charge_bytes(between.len() + text.len())?;
        joined.push_str(if n == 0 { "" } else { between });
        joined.push_str(&text);
    }
    Ok(Some(Value::string(joined)))
}

fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match "\x07\x08\x0c\n\r\t\x0b\\\"".find(c) {
            Some(at) => quoted.extend(['\\', char::from(b"abfnrtv\\\""[at])]),
            None => quoted.push(c),
        }
    }
    quoted + "\""
}

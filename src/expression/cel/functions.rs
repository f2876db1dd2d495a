//! The table of functions, and those on collections, optionals and the object.

use std::{fmt, ops::RangeInclusive};

use cel::common::ast::operators as op;

use super::{
    call::{Applied, Call},
    convert, format,
    operators::contains,
    strings, time,
    value::{Evaluated, List, Map, Value, overload},
};
use crate::{
    expression::error::{Error, OVERFLOW},
    object::conditions,
};

/// Serves a family of functions, told apart by name. A method's receiver is the first argument.
type Family = for<'a> fn(Call<'a>, &str, &[Value<'a>]) -> Applied<'a>;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Global,
    Method,
    Either,
}

pub struct Function {
    pub name: &'static str,
    pub usage: &'static str,
    pub style: Style,
    arity: RangeInclusive<usize>,
    family: Family,
}

const fn f(
    name: &'static str,
    usage: &'static str,
    style: Style,
    arity: RangeInclusive<usize>,
    family: Family,
) -> Function {
    Function { name, usage, style, arity, family }
}

#[rustfmt::skip]
static FUNCTIONS: &[Function] = {
    use Style::{Either, Global, Method};
    &[
        f(op::LOGICAL_NOT, "!x", Global, 1..=1, general),
        f(op::NEGATE, "-x", Global, 1..=1, general),
        f("size", "size(x) or x.size()", Either, 1..=1, general),
        f("dyn", "dyn(x)", Global, 1..=1, general),
        f("type", "type(x)", Global, 1..=1, general),
        f("condition", "condition(type)", Global, 1..=1, object),
        f("defaultStatus", "defaultStatus()", Global, 0..=0, object),
        f("wasCurrent", "wasCurrent()", Global, 0..=0, object),
        f("optional.of", "optional.of(x)", Global, 1..=1, optionals),
        f("optional.ofNonZeroValue", "optional.ofNonZeroValue(x)", Global, 1..=1, optionals),
        f("optional.none", "optional.none()", Global, 0..=0, optionals),
        f("optional.unwrap", "optional.unwrap(list)", Global, 1..=1, optionals),
        f("unwrapOpt", "list.unwrapOpt()", Method, 1..=1, optionals),
        f("hasValue", "optional.hasValue()", Method, 1..=1, optionals),
        f("value", "optional.value()", Method, 1..=1, optionals),
        f("first", "list.first()", Method, 1..=1, optionals),
        f("last", "list.last()", Method, 1..=1, optionals),
        f("sets.contains", "sets.contains(list, list)", Global, 2..=2, sets),
        f("sets.equivalent", "sets.equivalent(list, list)", Global, 2..=2, sets),
        f("sets.intersects", "sets.intersects(list, list)", Global, 2..=2, sets),
        f("bool", "bool(x)", Global, 1..=1, convert::call),
        f("bytes", "bytes(x)", Global, 1..=1, convert::call),
        f("double", "double(x)", Global, 1..=1, convert::call),
        f("int", "int(x)", Global, 1..=1, convert::call),
        f("string", "string(x)", Global, 1..=1, convert::call),
        f("uint", "uint(x)", Global, 1..=1, convert::call),
        f("base64.decode", "base64.decode(string)", Global, 1..=1, convert::call),
        f("base64.encode", "base64.encode(bytes)", Global, 1..=1, convert::call),
        f("charAt", "string.charAt(index)", Method, 2..=2, strings::call),
        f("contains", "string.contains(part)", Method, 2..=2, strings::call),
        f("endsWith", "string.endsWith(part)", Method, 2..=2, strings::call),
        f("indexOf", "string.indexOf(part[, from])", Method, 2..=3, strings::call),
        f("join", "list.join([separator])", Method, 1..=2, strings::call),
        f("lastIndexOf", "string.lastIndexOf(part[, from])", Method, 2..=3, strings::call),
        f("lowerAscii", "string.lowerAscii()", Method, 1..=1, strings::call),
        f("matches", "string.matches(pattern)", Either, 2..=2, strings::call),
        f("replace", "string.replace(old, new[, limit])", Method, 3..=4, strings::call),
        f("reverse", "string.reverse()", Method, 1..=1, strings::call),
        f("split", "string.split(separator[, limit])", Method, 2..=3, strings::call),
        f("startsWith", "string.startsWith(part)", Method, 2..=2, strings::call),
        f("strings.quote", "strings.quote(string)", Global, 1..=1, strings::call),
        f("substring", "string.substring(start[, end])", Method, 2..=3, strings::call),
        f("trim", "string.trim()", Method, 1..=1, strings::call),
        f("upperAscii", "string.upperAscii()", Method, 1..=1, strings::call),
        f("format", "string.format(list)", Method, 2..=2, format::call),
        f("duration", "duration(string)", Global, 1..=1, time::call),
        f("timestamp", "timestamp(x)", Global, 1..=1, time::call),
        f("getDate", "timestamp.getDate([zone])", Method, 1..=2, time::call),
        f("getDayOfMonth", "timestamp.getDayOfMonth([zone])", Method, 1..=2, time::call),
        f("getDayOfWeek", "timestamp.getDayOfWeek([zone])", Method, 1..=2, time::call),
        f("getDayOfYear", "timestamp.getDayOfYear([zone])", Method, 1..=2, time::call),
        f("getFullYear", "timestamp.getFullYear([zone])", Method, 1..=2, time::call),
        f("getHours", "time.getHours([zone])", Method, 1..=2, time::call),
        f("getMilliseconds", "time.getMilliseconds([zone])", Method, 1..=2, time::call),
        f("getMinutes", "time.getMinutes([zone])", Method, 1..=2, time::call),
        f("getMonth", "timestamp.getMonth([zone])", Method, 1..=2, time::call),
        f("getSeconds", "time.getSeconds([zone])", Method, 1..=2, time::call),
    ]
};

pub fn named(name: &str) -> Option<&'static Function> {
    FUNCTIONS.iter().find(|function| function.name == name)
}

impl Function {
    pub fn accepts(&self, style: Style, arguments: usize) -> bool {
        (self.style == Style::Either || self.style == style) && self.arity.contains(&arguments)
    }

    /// Pays for one pass over the string arguments. A function that does more pays for the rest.
    pub fn call<'a>(&self, call: Call<'a>, args: &[Value<'a>]) -> Evaluated<'a> {
        call.budget.charge(4)?;
        call.budget.charge_bytes(args.iter().map(Value::byte_len).sum())?;
        (self.family)(call, self.name, args)?.ok_or_else(|| overload(self.usage, args))
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn general<'a>(_: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    Ok(Some(match (name, args) {
        (op::LOGICAL_NOT, [Value::Bool(b)]) => Value::Bool(!b),
        (op::NEGATE, [Value::Int(n)]) => Value::Int(n.checked_neg().ok_or(OVERFLOW)?),
        (op::NEGATE, [Value::Double(n)]) => Value::Double(-n),
        (op::NEGATE, [Value::Duration(d)]) => Value::Duration(d.checked_neg().ok_or(OVERFLOW)?),
        ("size", [Value::Str(text)]) => Value::count(text.chars().count()),
        ("size", [Value::Bytes(bytes)]) => Value::count(bytes.len()),
        ("size", [Value::List(list)]) => Value::count(list.len()),
        ("size", [Value::Map(map)]) => Value::count(map.len()),
        ("dyn", [value]) => value.clone(),
        ("type", [value]) => Value::Type(value.type_name()),
        _ => return Ok(None),
    }))
}

fn object<'a>(call: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    let object = call.input.object();
    let [wanted @ Value::Str(type_)] = args else {
        return Ok(match name {
            "defaultStatus" => Some(Value::string(call.input.default_status().to_string())),
            "wasCurrent" => Some(Value::Bool(call.input.was_current())),
            _ => None,
        });
    };
    let status = object.section("status")?;
    call.budget.charge(8 + 4 * conditions::list(status).size_hint().0)?;
    let mut listed = conditions::list(status).filter(|c| c.type_ == &**type_);
    let first = listed.next();
    let generation = object.generation();
    let trusted = first.filter(|first| {
        !first.is_stale(generation) && listed.all(|other| other.status == first.status)
    });
    let text = Value::borrowed;
    let fields = [
        ("status", text(trusted.map(|c| c.status).filter(|s| !s.is_empty()).unwrap_or("Unknown"))),
        ("reason", text(trusted.map_or("", |c| c.reason))),
        ("message", text(trusted.map_or("", |c| c.message))),
        ("present", Value::Bool(first.is_some())),
        ("type", wanted.clone()),
    ];
    Ok(Some(Value::Map(Map::Built(fields.map(|(key, value)| (text(key), value)).into()))))
}

fn optionals<'a>(call: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    Ok(Some(match (name, args) {
        ("optional.none", []) => Value::Optional(None),
        ("optional.ofNonZeroValue", [value]) if is_zero(value) => Value::Optional(None),
        ("optional.of" | "optional.ofNonZeroValue", [value]) => {
            Value::optional(Some(value.clone()))
        }
        ("hasValue", [Value::Optional(inner)]) => Value::Bool(inner.is_some()),
        ("value", [Value::Optional(Some(inner))]) => (**inner).clone(),
        ("value", [Value::Optional(None)]) => {
            return Err(Error::Invalid("value() of an empty optional"));
        }
        ("first", [Value::List(list)]) => Value::optional(list.get(0)),
        ("last", [Value::List(list)]) => Value::optional(list.get(list.len().wrapping_sub(1))),
        ("optional.unwrap" | "unwrapOpt", [Value::List(list)]) => {
            call.budget.charge(list.len())?;
            let mut present = Vec::new();
            for item in list.iter() {
                let Value::Optional(inner) = item else { return Ok(None) };
                present.extend(inner.map(|value| (*value).clone()));
            }
            Value::list(present)
        }
        _ => return Ok(None),
    }))
}

fn is_zero(value: &Value<'_>) -> bool {
    match value {
        Value::Null | Value::Bool(false) | Value::Int(0) | Value::Uint(0) => true,
        Value::Double(n) => *n == 0.0,
        Value::Str(_) | Value::Bytes(_) => value.byte_len() == 0,
        Value::List(list) => list.len() == 0,
        Value::Map(map) => map.len() == 0,
        Value::Duration(duration) => duration.is_zero(),
        _ => false,
    }
}

fn sets<'a>(call: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    let [Value::List(a), Value::List(b)] = args else { return Ok(None) };
    // Whether some item of `items` is (or is not) in `set`.
    let some = |items: &List<'a>, inside: bool, set: &List<'a>| {
        for item in items.iter() {
            call.budget.charge(1)?;
            if contains(set, &item, call.budget)? == inside {
                return Ok::<_, Error>(true);
            }
        }
        Ok(false)
    };
    Ok(Some(Value::Bool(match name {
        "sets.intersects" => some(a, true, b)?,
        "sets.contains" => !some(b, false, a)?,
        _ => !some(b, false, a)? && !some(a, false, b)?,
    })))
}

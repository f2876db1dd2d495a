//! CEL values. They borrow from the object, and cloning one never copies its content.

use std::{cmp::Ordering, ops::Deref, rc::Rc};

use jiff::SignedDuration;
use serde_json::Value as Json;

use super::instant::Time;
use crate::{
    expression::{budget::Budget, error::Error},
    object::Object,
};

/// The types that an expression can name.
pub const TYPE_NAMES: [&str; 11] = [
    "bool",
    "bytes",
    "double",
    "int",
    "list",
    "map",
    "null_type",
    "optional_type",
    "string",
    "type",
    "uint",
];

#[derive(Clone)]
pub enum Value<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    Str(Shared<'a, str>),
    Bytes(Shared<'a, [u8]>),
    List(List<'a>),
    Map(Map<'a>),
    Optional(Option<Rc<Value<'a>>>),
    Timestamp(Time),
    Duration(SignedDuration),
    Type(&'static str),
}

pub enum Shared<'a, T: ?Sized> {
    Borrowed(&'a T),
    Built(Rc<T>),
}

#[derive(Clone)]
pub enum List<'a> {
    Json(&'a [Json]),
    Built(Rc<[Value<'a>]>),
}

#[derive(Clone)]
pub enum Map<'a> {
    Root(&'a Object<'a>),
    Json(&'a serde_json::Map<String, Json>),
    Built(Rc<[(Value<'a>, Value<'a>)]>),
}

impl<T: ?Sized> Clone for Shared<'_, T> {
    fn clone(&self) -> Self {
        match self {
            Self::Borrowed(content) => Self::Borrowed(content),
            Self::Built(content) => Self::Built(Rc::clone(content)),
        }
    }
}

impl<T: ?Sized> Deref for Shared<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Borrowed(content) => content,
            Self::Built(content) => content,
        }
    }
}

impl<'a> Value<'a> {
    pub fn borrowed(text: &'a str) -> Self {
        Self::Str(Shared::Borrowed(text))
    }

    pub fn string(text: impl Into<Rc<str>>) -> Self {
        Self::Str(Shared::Built(text.into()))
    }

    pub fn bytes(bytes: impl Into<Rc<[u8]>>) -> Self {
        Self::Bytes(Shared::Built(bytes.into()))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(List::Built(items.into_iter().collect()))
    }

    pub fn optional(value: Option<Self>) -> Self {
        Self::Optional(value.map(Rc::new))
    }

    pub fn count(n: usize) -> Self {
        Self::Int(i64::try_from(n).unwrap_or(i64::MAX))
    }

    /// The bytes that reading a string costs; other values are paid for item by item.
    pub fn byte_len(&self) -> usize {
        match self {
            Self::Str(text) => text.len(),
            Self::Bytes(bytes) => bytes.len(),
            _ => 0,
        }
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Null => "null_type",
            Self::Bool(_) => "bool",
            Self::Int(_) => "int",
            Self::Uint(_) => "uint",
            Self::Double(_) => "double",
            Self::Str(_) => "string",
            Self::Bytes(_) => "bytes",
            Self::List(_) => "list",
            Self::Map(_) => "map",
            Self::Optional(_) => "optional_type",
            Self::Timestamp(_) => "google.protobuf.Timestamp",
            Self::Duration(_) => "google.protobuf.Duration",
            Self::Type(_) => "type",
        }
    }
}

impl<'a> From<&'a Json> for Value<'a> {
    fn from(json: &'a Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(b) => Self::Bool(*b),
            Json::Number(n) => match n.as_i64() {
                Some(whole) => Self::Int(whole),
                None => Self::Double(n.as_f64().unwrap_or(f64::NAN)),
            },
            Json::String(text) => Self::borrowed(text),
            Json::Array(items) => Self::List(List::Json(items)),
            Json::Object(map) => Self::Map(Map::Json(map)),
        }
    }
}

impl<'a> From<&'a Literal> for Value<'a> {
    fn from(literal: &'a Literal) -> Self {
        match literal {
            Literal::Null => Self::Null,
            Literal::Bool(b) => Self::Bool(*b),
            Literal::Int(n) => Self::Int(*n),
            Literal::Uint(n) => Self::Uint(*n),
            Literal::Double(n) => Self::Double(*n),
            Literal::Str(text) => Self::borrowed(text),
            Literal::Bytes(bytes) => Self::Bytes(Shared::Borrowed(bytes)),
        }
    }
}

impl<'a> List<'a> {
    pub fn len(&self) -> usize {
        match self {
            Self::Json(items) => items.len(),
            Self::Built(items) => items.len(),
        }
    }

    pub fn get(&self, index: usize) -> Option<Value<'a>> {
        match self {
            Self::Json(items) => items.get(index).map(Value::from),
            Self::Built(items) => items.get(index).cloned(),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Value<'a>> {
        (0..self.len()).filter_map(|index| self.get(index))
    }
}

impl<'a> Map<'a> {
    pub fn len(&self) -> usize {
        match self {
            Self::Root(object) => object.field_names().count(),
            Self::Json(map) => map.len(),
            Self::Built(pairs) => pairs.len(),
        }
    }

    pub fn get(&self, key: &Value<'a>, budget: &Budget) -> Result<Option<Value<'a>>, Error> {
        budget.charge_bytes(key.byte_len())?;
        Ok(match (self, key) {
            (Self::Root(object), Value::Str(name)) => {
                budget.charge(self.len() / 4)?;
                object.field(name)?.map(Value::from)
            }
            (Self::Json(map), Value::Str(name)) => map.get(&**name).map(Value::from),
            (Self::Built(pairs), _) => {
                for (candidate, value) in pairs.iter() {
                    if equal(candidate, key, budget)? {
                        return Ok(Some(value.clone()));
                    }
                }
                None
            }
            _ => None,
        })
    }

    pub fn keys(&self, budget: &Budget) -> Result<List<'a>, Error> {
        budget.charge(self.len())?;
        Ok(List::Built(match self {
            Self::Root(object) => object.field_names().map(Value::borrowed).collect(),
            Self::Json(map) => map.keys().map(|key| Value::borrowed(key)).collect(),
            Self::Built(pairs) => pairs.iter().map(|pair| pair.0.clone()).collect(),
        }))
    }
}

#[derive(Debug)]
pub enum Literal {
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    Double(f64),
    Str(Box<str>),
    Bytes(Box<[u8]>),
}

pub type Evaluated<'a> = Result<Value<'a>, Error>;

pub fn overload(operation: &'static str, operands: &[Value<'_>]) -> Error {
    let types: Vec<_> = operands.iter().map(Value::type_name).collect();
    let types = format!("({})", types.join(", "));
    Error::Overload { operation, types }
}

pub fn equal<'a>(a: &Value<'a>, b: &Value<'a>, budget: &Budget) -> Result<bool, Error> {
    budget.charge_bytes(a.byte_len().min(b.byte_len()))?;
    Ok(match (a, b) {
        (Value::Null, Value::Null) | (Value::Optional(None), Value::Optional(None)) => true,
        (Value::Type(a), Value::Type(b)) => a == b,
        (Value::Optional(Some(a)), Value::Optional(Some(b))) => equal(a, b, budget)?,
        (Value::List(a), Value::List(b)) if a.len() == b.len() => {
            for (a, b) in a.iter().zip(b.iter()) {
                if !equal(&a, &b, budget)? {
                    return Ok(false);
                }
            }
            true
        }
        (Value::Map(a), Value::Map(b)) if a.len() == b.len() => {
            for key in a.keys(budget)?.iter() {
                match (a.get(&key, budget)?, b.get(&key, budget)?) {
                    (Some(a), Some(b)) if equal(&a, &b, budget)? => {}
                    _ => return Ok(false),
                }
            }
            true
        }
        _ => compare(a, b) == Some(Ordering::Equal),
    })
}

/// Numbers of different types compare by value.
pub fn compare(a: &Value<'_>, b: &Value<'_>) -> Option<Ordering> {
    match (a, b) {
        (Value::Bool(a), Value::Bool(b)) => Some(a.cmp(b)),
        (Value::Str(a), Value::Str(b)) => Some((**a).cmp(b)),
        (Value::Bytes(a), Value::Bytes(b)) => Some((**a).cmp(b)),
        (Value::Timestamp(a), Value::Timestamp(b)) => Some(a.cmp(b)),
        (Value::Duration(a), Value::Duration(b)) => Some(a.cmp(b)),
        _ => match (whole(a), whole(b)) {
            (Some(a), Some(b)) => Some(a.cmp(&b)),
            _ => real(a)?.partial_cmp(&real(b)?),
        },
    }
}

pub fn whole(value: &Value<'_>) -> Option<i128> {
    match *value {
        Value::Int(n) => Some(n.into()),
        Value::Uint(n) => Some(n.into()),
        _ => None,
    }
}

pub fn real(value: &Value<'_>) -> Option<f64> {
    match *value {
        Value::Double(n) => Some(n),
        _ => whole(value).map(|n| n as f64),
    }
}

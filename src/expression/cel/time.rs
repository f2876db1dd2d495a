//! The functions on timestamps and durations.

use jiff::{
    SignedDuration,
    tz::{Offset, TimeZone},
};

use super::{
    call::{Applied, Call},
    instant::{EPOCH, Time},
    value::Value,
};
use crate::expression::error::{Error, OVERFLOW};

const NOT_A_DURATION: Error = Error::Invalid("a string is not a duration such as 1h30m");
const NOT_A_ZONE: Error = Error::Invalid("a string is not a time zone");
/// A named zone may be read from disk.
const ZONE_STEPS: usize = 4000;

pub fn call<'a>(call: Call<'a>, name: &str, args: &[Value<'a>]) -> Applied<'a> {
    call.budget.charge(args.iter().map(Value::byte_len).sum())?;
    Ok(match (name, args) {
        ("timestamp", [same @ Value::Timestamp(_)]) | ("duration", [same @ Value::Duration(_)]) => {
            Some(same.clone())
        }
        ("timestamp", [Value::Str(text)]) => Some(Value::Timestamp(Time::parse(text)?)),
        ("timestamp", [Value::Int(seconds)]) => Some(Value::Timestamp(
            Time(EPOCH).checked_add(SignedDuration::from_secs(*seconds)).ok_or(OVERFLOW)?,
        )),
        ("duration", [Value::Str(text)]) => {
            Some(Value::Duration(duration(text).ok_or(NOT_A_DURATION)?))
        }
        ("getHours", [Value::Duration(d)]) => Some(Value::Int(d.as_hours())),
        ("getMinutes", [Value::Duration(d)]) => Some(Value::Int(d.as_mins())),
        ("getSeconds", [Value::Duration(d)]) => Some(Value::Int(d.as_secs())),
        ("getMilliseconds", [Value::Duration(d)]) => {
            Some(Value::Int(d.as_millis().try_into().or(Err(OVERFLOW))?))
        }
        (_, [Value::Timestamp(time)]) => part(name, *time, &TimeZone::UTC),
        (_, [Value::Timestamp(time), Value::Str(zone_name)]) => {
            call.budget.charge(ZONE_STEPS)?;
            part(name, *time, &zone(zone_name).ok_or(NOT_A_ZONE)?)
        }
        _ => None,
    })
}

fn part<'a>(name: &str, time: Time, zone: &TimeZone) -> Option<Value<'a>> {
    let offset = zone.to_offset(time.instant()).seconds();
    let local = time.0.saturating_add(SignedDuration::from_secs(offset.into()));
    let part: i16 = match name {
        "getFullYear" => local.year(),
        "getMonth" => (local.month() - 1).into(),
        "getDate" => local.day().into(),
        "getDayOfMonth" => (local.day() - 1).into(),
        "getDayOfWeek" => local.weekday().to_sunday_zero_offset().into(),
        "getDayOfYear" => local.day_of_year() - 1,
        "getHours" => local.hour().into(),
        "getMinutes" => local.minute().into(),
        "getSeconds" => local.second().into(),
        "getMilliseconds" => local.millisecond(),
        _ => return None,
    };
    Some(Value::Int(part.into()))
}

/// A name such as `Europe/Paris`, or an offset such as `-03:30`.
fn zone(name: &str) -> Option<TimeZone> {
    let Some((hours, minutes)) = name.split_once(':') else { return TimeZone::get(name).ok() };
    let sign = if hours.starts_with('-') { -1 } else { 1 };
    let (hours, minutes) = (hours.parse::<i8>().ok()?, minutes.parse::<u8>().ok()?);
    let seconds = i32::from(hours) * 3600 + sign * i32::from(minutes) * 60;
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}

/// Go's spelling: an optional sign, then numbers with units from `ns` to `h`.
pub fn duration(text: &str) -> Option<SignedDuration> {
    let mut rest = text.strip_prefix(['-', '+']).unwrap_or(text);
    if rest == "0" {
        return Some(SignedDuration::ZERO);
    }
    let numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut nanos = 0_i64;
    loop {
        let (number, after) = rest.split_at(rest.find(|c| !numeric(c))?);
        let (unit, after) = after.split_at(after.find(numeric).unwrap_or(after.len()));
        let scale = match unit {
            "ns" => 1.0,
            "us" | "µs" | "μs" => 1e3,
            "ms" => 1e6,
            "s" => 1e9,
            "m" => 60e9,
            "h" => 3600e9,
            _ => return None,
        };
        let part = (number.parse::<f64>().ok()? * scale).round() as i128;
        nanos = nanos.checked_add(part.try_into().ok()?)?;
        rest = after;
        if rest.is_empty() {
            let sign = if text.starts_with('-') { -1 } else { 1 };
            return Some(SignedDuration::from_nanos(sign * nanos));
        }
    }
}

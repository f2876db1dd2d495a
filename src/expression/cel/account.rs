//! Why a test has the value that it has: the term that decided, and what that found in the object.

use cel::common::ast::operators as op;

use super::{
    convert::scalar_text,
    eval::Evaluation,
    operators::Binary,
    source::{Source, is_constant, quoted},
    tree::{Loop, LoopKind, Node, SelectMode},
    value::Value,
};
use crate::{
    expression::{budget::Budget, error::Error, input::Input, term::Term},
    object::conditions,
    text,
};

/// Terms, fields or items that one account names.
const SHOWN: usize = 3;
const VALUE_BYTES: usize = 120;
const TERM_BYTES: usize = 240;
/// What it counts as to put one term into words.
const STEPS_PER_TERM: usize = 40;

type Told = Result<String, Error>;

pub struct Account<'a> {
    evaluation: Evaluation<'a>,
    source: Source,
}

impl<'a> Account<'a> {
    pub fn new(input: &'a dyn Input, budget: &'a Budget) -> Self {
        let source = Source::default().with_is_plain(true);
        Self { evaluation: Evaluation::new(input, budget), source }
    }

    /// Adds a test, and then each term of its `&&` and `||`.
    pub fn terms(&mut self, node: &'a Node, depth: usize, all: &mut Vec<Term>) {
        let value = self.evaluation.test(node);
        let value = value.map_or_else(|e| format!("error: {e}"), |holds| holds.to_string());
        let (term, mut found) = (Source::default().of(node), String::new());
        if !matches!(node, Node::Logic { .. }) {
            found = self.of(node).unwrap_or_default();
        }
        all.push(Term { depth, term, value, found, ..Term::default() });
        flattened(node).into_iter().for_each(|part| self.terms(part, depth + 1, all));
    }

    pub fn of(&mut self, node: &'a Node) -> Told {
        self.evaluation.call().budget.charge(STEPS_PER_TERM)?;
        let holds = self.evaluation.test(node)?;
        match node {
            Node::Logic { decisive, .. } => {
                let mut terms = flattened(node);
                terms.retain(|term| self.evaluation.test(term).is_ok_and(|own| own == holds));
                if terms.iter().any(|term| !is_a_guard(term, holds)) {
                    terms.retain(|term| !is_a_guard(term, holds));
                }
                terms.truncate(if holds == *decisive { 1 } else { SHOWN });
                joined(terms.into_iter().map(|term| self.of(term)))
            }
            Node::Call(function, args) if function.name == op::LOGICAL_NOT => self.of(&args[0]),
            Node::Conditional(parts) => {
                let branch = &parts[if self.evaluation.test(&parts[0])? { 1 } else { 2 }];
                self.of(if is_constant(branch) { &parts[0] } else { branch })
            }
            Node::Select(select) if select.mode == SelectMode::Presence => Ok(format!(
                "{} is {}set",
                self.source.field(select),
                if holds { "" } else { "not " }
            )),
            Node::Loop(each) if matches!(each.kind, LoopKind::All | LoopKind::Exists) => {
                self.of_items(each, holds)?.map_or_else(|| self.in_general(node, holds), Ok)
            }
            Node::Binary(operator, pair) if !is_constant(&pair[0]) && !reads_clock(node) => {
                self.of_comparison(*operator, pair, holds)
            }
            _ if is_field(node) => self.found(node),
            _ => self.in_general(node, holds),
        }
    }

    /// The fields that the innermost term to fail has read.
    pub fn of_error(&mut self, node: &'a Node) -> Told {
        let inner = if let Node::Loop(each) = node { vec![&each.range] } else { node.children() };
        match inner.into_iter().find(|child| {
            matches!(self.evaluation.eval(child), Err(Error::Overload { .. } | Error::Invalid(_)))
        }) {
            Some(child) => self.of_error(child),
            None => self.fields_of(node),
        }
    }

    fn fields_of(&mut self, node: &'a Node) -> Told {
        let mut fields = Vec::new();
        collect_fields(node, &mut fields);
        joined(fields.into_iter().filter_map(|field| self.found(field).ok()).take(SHOWN).map(Ok))
    }

    fn name(&mut self, node: &Node) -> String {
        text::clip(&self.source.of(node), TERM_BYTES).into()
    }

    /// The term itself, and the fields that it reads. The time is left out, so that the words stay the same.
    fn in_general(&mut self, node: &'a Node, holds: bool) -> Told {
        let found = self.fields_of(node)?;
        let colon = if found.is_empty() { "" } else { ": " };
        Ok(format!("{} is {holds}{colon}{found}", self.name(node)))
    }

    fn of_comparison(
        &mut self,
        operator: Binary,
        [left, right]: &'a [Node; 2],
        holds: bool,
    ) -> Told {
        if let Some(words) = self.of_condition(left)? {
            let is_of_status =
                matches!(left, Node::Select(select) if select.key.as_str() == Some("status"));
            let can_be = !is_constant(right)
                || matches!(right, Node::List(_))
                || matches!(right.as_str(), Some("True" | "False" | "Unknown"));
            return Ok(if is_of_status && !can_be {
                format!("{words}; its status is never {}", self.name(right))
            } else {
                words
            });
        }
        let (found, mut other) = (self.found(left)?, self.name(right));
        if !is_constant(right) {
            let value = shown(&self.evaluation.eval(right)?);
            other = if value == other { value } else { format!("{other} ({value})") };
        }
        Ok(match (operator, holds) {
            _ if found.ends_with(" is not set") && is_constant(right) => found,
            (Binary::Equal, false) | (Binary::NotEqual, true) if other != "''" => {
                format!("{found}, not {other}")
            }
            (Binary::Equal | Binary::NotEqual, _) | (Binary::In, true) => found,
            (_, false) => format!("{found}, not {} {other}", operator.symbol()),
            (_, true) => format!("{found}, which is {} {other}", operator.symbol()),
        })
    }

    /// `NAME is VALUE`.
    fn found(&mut self, node: &'a Node) -> Told {
        if let Some(words) = self.of_condition(node)? {
            return Ok(words);
        }
        let read = match node {
            Node::Fallback { operands, .. } if is_constant(&operands[1]) => &operands[0],
            _ => node,
        };
        let value = shown(&self.evaluation.eval(read)?);
        Ok(format!("{} is {value}", self.name(node)))
    }

    /// What there is to say of the condition, if this is a field of `condition(type)`.
    fn of_condition(&mut self, node: &'a Node) -> Result<Option<String>, Error> {
        let Node::Select(select) = node else { return Ok(None) };
        let Node::Call(function, args) = &select.operand else { return Ok(None) };
        let type_ = args.first().filter(|_| function.name == "condition");
        let Some(Value::Str(type_)) = type_.map(|arg| self.evaluation.eval(arg)).transpose()?
        else {
            return Ok(None);
        };
        let (object, name) =
            (self.evaluation.call().input.object(), text::clip(&type_, VALUE_BYTES));
        let listed = conditions::list(object.section("status")?).find(|c| c.type_ == &*type_);
        Ok(Some(match listed {
            None => format!("{name} is not reported yet"),
            Some(c) if c.is_stale(object.generation()) => c.staleness(object.generation()),
            Some(c) if select.key.as_str() == Some("reason") && !c.message.is_empty() => {
                let words = c.quote();
                format!("{words} ({})", text::clip(c.reason, VALUE_BYTES))
            }
            Some(c) => c.quote(),
        }))
    }

    /// Nothing if no single item tells.
    fn of_items(&mut self, each: &'a Loop, holds: bool) -> Result<Option<String>, Error> {
        let items = match self.evaluation.eval(&each.range)? {
            Value::List(list) => list,
            Value::Map(map) => map.keys(self.evaluation.call().budget)?,
            _ => return Ok(None),
        };
        if items.len() == 0 {
            return self.found(&each.range).map(Some);
        }
        let is_decided_by_one = holds == (each.kind == LoopKind::Exists);
        let is_short = items.len() == 1 || matches!(each.range, Node::List(_));
        // In `exists(c, c.type == 'Ready' && ...)` the first term picks the item that was meant.
        let (test, wanted) = match &each.body {
            Node::Logic { decisive: false, .. } if !is_decided_by_one && !holds => {
                (flattened(&each.body)[0], true)
            }
            body if is_decided_by_one || is_short => (body, holds),
            _ => return Ok(None),
        };
        let mut told = Vec::new();
        for (position, item) in items.iter().enumerate() {
            self.evaluation.locals_mut().push(item.clone());
            if self.evaluation.test(test).is_ok_and(|own| own == wanted) {
                let name = self.item_name(each, position, &item)?;
                self.source.locals_mut().push(name);
                told.push(self.of(&each.body));
                self.source.locals_mut().pop();
            }
            self.evaluation.locals_mut().pop();
            if told.len() == if is_decided_by_one { 1 } else { SHOWN } {
                break;
            }
        }
        if told.is_empty() && wanted && !holds {
            let range = self.name(&each.range);
            self.source.locals_mut().push(each.variable.to_string());
            told.push(Ok(format!("no item of {range} has {}", self.name(test))));
            self.source.locals_mut().pop();
        }
        Ok(Some(joined(told.into_iter())?).filter(|words| !words.is_empty()))
    }

    fn item_name(&mut self, each: &Loop, position: usize, item: &Value<'a>) -> Told {
        let mut label = None;
        for key in ["type", "name", "id"] {
            if let Value::Map(map) = item
                && let Some(Value::Str(word)) =
                    map.get(&Value::borrowed(key), self.evaluation.call().budget)?
            {
                label.get_or_insert_with(|| format!("{key}={}", text::clip(&word, VALUE_BYTES)));
            }
        }
        Ok(match (&each.range, item) {
            (Node::List(written), _) if written.iter().all(|(_, is_optional)| !is_optional) => {
                self.source.operand(&written[position].0)
            }
            (Node::Loop(inner), Value::Map(_)) if inner.is_filter(self.source.locals().len()) => {
                format!("{}[{}]", self.name(&inner.range), label.unwrap_or("*".into()))
            }
            (range, Value::Map(_)) if is_field(range) => {
                format!("{}[{}]", self.name(range), label.unwrap_or(position.to_string()))
            }
            (range, _) if is_field(range) => format!("an item of {}", self.name(range)),
            _ => "an item".into(),
        })
    }
}

/// The terms of a run of `&&`, or of `||`.
fn flattened(node: &Node) -> Vec<&Node> {
    let Node::Logic { decisive, terms } = node else { return Vec::new() };
    let spread = |term| match term {
        &Node::Logic { decisive: own, .. } if own == *decisive => flattened(term),
        _ => vec![term],
    };
    terms.iter().flat_map(spread).collect()
}

fn joined(parts: impl Iterator<Item = Told>) -> Told {
    let mut parts = parts.collect::<Result<Vec<_>, _>>()?;
    parts.dedup();
    Ok(parts.join("; "))
}

/// Whether a term only picks the kind or the item that the others are about.
fn is_a_guard(term: &Node, holds: bool) -> bool {
    let mut fields = Vec::new();
    collect_fields(term, &mut fields);
    let picks = |field: &&Node| match field {
        Node::Variable(name) => matches!(&**name, "kind" | "apiVersion"),
        Node::Select(select) => {
            holds && matches!(select.operand, Node::Local(_)) && select.key.as_str() == Some("type")
        }
        _ => false,
    };
    let tests_presence =
        matches!(term, Node::Select(select) if select.mode == SelectMode::Presence);
    (holds && tests_presence) || (!fields.is_empty() && fields.iter().all(picks))
}

fn reads_clock(node: &Node) -> bool {
    node.any(&mut |part| matches!(part, Node::Now))
}

fn is_field(node: &Node) -> bool {
    match node {
        Node::Variable(_) => true,
        Node::Select(select) => {
            !is_constant(node) && !reads_clock(node) && select.mode != SelectMode::Presence
        }
        Node::Fallback { operands, .. } => is_field(&operands[0]) && is_constant(&operands[1]),
        _ => false,
    }
}

fn collect_fields<'a>(node: &'a Node, fields: &mut Vec<&'a Node>) {
    match node {
        _ if is_field(node) => fields.push(node),
        Node::Loop(each) => collect_fields(&each.range, fields),
        _ => node.children().into_iter().for_each(|child| collect_fields(child, fields)),
    }
}

fn shown(value: &Value<'_>) -> String {
    let is_scalar =
        |item: Value<'_>| !matches!(item, Value::List(_) | Value::Map(_) | Value::Optional(_));
    match value {
        Value::Str(words) => quoted(&text::clip(words, VALUE_BYTES)),
        Value::Null => "null".into(),
        Value::Optional(inner) => inner.as_deref().map_or("not set".into(), shown),
        Value::List(list) if list.len() == 0 => "empty".into(),
        Value::List(list) if list.len() <= SHOWN && list.iter().all(is_scalar) => {
            format!("[{}]", Vec::from_iter(list.iter().map(|item| shown(&item))).join(", "))
        }
        Value::List(list) => format!("a list of {}", list.len()),
        Value::Map(map) => format!("a map of {}", map.len()),
        Value::Type(name) => (*name).into(),
        Value::Bytes(bytes) => format!("{} bytes", bytes.len()),
        _ => scalar_text(value).ok().flatten().unwrap_or_default(),
    }
}

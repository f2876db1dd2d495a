//! Walks a compiled expression.

use fieldwork::Fieldwork;

use super::{
    call::Call,
    operators,
    tree::{Loop, LoopKind, Node, Select, SelectMode},
    value::{Evaluated, List, Map, Value, overload},
};
use crate::expression::{budget::Budget, error::Error, input::Input};

/// Building an error costs about as much as this many plain steps.
const ERROR_STEPS: usize = 8;

pub fn run<'a>(node: &'a Node, input: &'a dyn Input, budget: &'a Budget) -> Evaluated<'a> {
    let outcome = Evaluation::new(input, budget).eval(node);
    budget.charge(0)?;
    outcome
}

#[derive(Fieldwork)]
pub struct Evaluation<'a> {
    #[field(get(copy))]
    call: Call<'a>,
    #[field(get_mut(deref = false))]
    locals: Vec<Value<'a>>,
}

impl<'a> Evaluation<'a> {
    pub fn new(input: &'a dyn Input, budget: &'a Budget) -> Self {
        Self { call: Call { input, budget }, locals: Vec::new() }
    }

    pub fn eval(&mut self, node: &'a Node) -> Evaluated<'a> {
        let Call { input, budget } = self.call;
        budget.charge(1)?;
        match node {
            Node::Literal(literal) => Ok(literal.into()),
            Node::Root => Ok(Value::Map(Map::Root(input.object()))),
            Node::Now => Ok(Value::Timestamp(input.clock().read().into())),
            Node::Variable(name) => Map::Root(input.object())
                .get(&Value::borrowed(name), budget)?
                .ok_or_else(|| Error::Missing(name.clone())),
            Node::TypeOrVariable(name) => Ok(Map::Root(input.object())
                .get(&Value::borrowed(name), budget)?
                .unwrap_or(Value::Type(name))),
            Node::Local(slot) => Ok(self.locals[*slot].clone()),
            Node::Select(select) => self.select(select),
            Node::List(items) => self.list(items),
            Node::Map(entries) => self.map(entries),
            Node::Logic { decisive, terms } => self.decide(*decisive, terms, Self::test),
            Node::Conditional(parts) => {
                let [test, yes, no] = &**parts;
                let branch = if self.test(test)? { yes } else { no };
                self.eval(branch)
            }
            Node::Binary(operator, operands) => {
                let (a, b) = match &**operands {
                    [Node::Now, b] if operator.is_ordering() => self.against_now(b)?,
                    [a, Node::Now] if operator.is_ordering() => {
                        self.against_now(a).map(|(now, a)| (a, now))?
                    }
                    [a, b] => (self.eval(a)?, self.eval(b)?),
                };
                operators::apply(*operator, a, b, budget)
            }
            Node::Fallback { unwrap, operands } => match self.eval(&operands[0])? {
                Value::Optional(Some(value)) if *unwrap => Ok((*value).clone()),
                Value::Optional(None) => self.eval(&operands[1]),
                present @ Value::Optional(_) => Ok(present),
                other => Err(overload("or() or orValue()", &[other])),
            },
            Node::Loop(each) => self.repeat(each),
            Node::Call(function, args) => {
                let args: Result<Vec<_>, _> = args.iter().map(|arg| self.eval(arg)).collect();
                function.call(self.call, &args?)
            }
            Node::Matches(text, pattern) => match self.eval(text)? {
                Value::Str(text) => pattern.is_match(&text, budget).map(Value::Bool),
                other => Err(overload("matches", &[other])),
            },
        }
    }

    /// The time and what it is compared with, which is when the answer will change.
    fn against_now(&mut self, node: &'a Node) -> Result<(Value<'a>, Value<'a>), Error> {
        let (clock, other) = (self.call.input.clock(), self.eval(node)?);
        let now = match other {
            Value::Timestamp(time) => clock.read_against(time.instant()),
            _ => clock.detached().read(),
        };
        Ok((Value::Timestamp(now.into()), other))
    }

    pub fn test(&mut self, node: &'a Node) -> Result<bool, Error> {
        match self.eval(node)? {
            Value::Bool(holds) => Ok(holds),
            other => Err(overload("a logical test", &[other])),
        }
    }

    /// One decisive term settles the result, even after an error in another.
    fn decide<T>(
        &mut self,
        decisive: bool,
        terms: impl IntoIterator<Item = T>,
        mut test: impl FnMut(&mut Self, T) -> Result<bool, Error>,
    ) -> Evaluated<'a> {
        let mut first_error = None;
        for term in terms {
            match test(self, term) {
                Ok(holds) if holds == decisive => return Ok(Value::Bool(decisive)),
                Ok(_) => {}
                Err(error) => {
                    self.call.budget.charge(ERROR_STEPS)?;
                    first_error.get_or_insert(error);
                }
            }
        }
        first_error.map_or(Ok(Value::Bool(!decisive)), Err)
    }

    fn select(&mut self, select: &'a Select) -> Evaluated<'a> {
        // Past one optional step, the rest of a path is optional too.
        let (operand, chained) = match self.eval(&select.operand)? {
            Value::Optional(inner) => (inner.map_or(Value::Null, |v| (*v).clone()), true),
            plain => (plain, false),
        };
        let key = self.eval(&select.key)?;
        let found = match &operand {
            Value::Map(map) => map.get(&key, self.call.budget)?,
            Value::List(list) => item(list, &key)?,
            _ => None,
        };
        match (select.mode, found) {
            (SelectMode::Presence, found) => Ok(Value::Bool(found.is_some())),
            (mode, found) if chained || mode == SelectMode::Optional => Ok(Value::optional(found)),
            (_, Some(value)) => Ok(value),
            _ if matches!(operand, Value::List(_)) => {
                Err(Error::Invalid("an index is out of range"))
            }
            _ => Err(Error::Missing(select.path.clone())),
        }
    }

    /// An item of a literal; nothing if it is an empty optional marked with `?`.
    fn element(&mut self, node: &'a Node, optional: bool) -> Result<Option<Value<'a>>, Error> {
        match self.eval(node)? {
            value if !optional => Ok(Some(value)),
            Value::Optional(inner) => Ok(inner.map(|value| (*value).clone())),
            other => Err(overload("?", &[other])),
        }
    }

    fn list(&mut self, items: &'a [(Node, bool)]) -> Evaluated<'a> {
        let mut values = Vec::with_capacity(items.len());
        for (node, optional) in items {
            values.extend(self.element(node, *optional)?);
        }
        Ok(Value::list(values))
    }

    fn map(&mut self, entries: &'a [(Node, Node, bool)]) -> Evaluated<'a> {
        let mut pairs = Vec::with_capacity(entries.len());
        for (key, value, optional) in entries {
            let key = self.eval(key)?;
            pairs.extend(self.element(value, *optional)?.map(|value| (key, value)));
        }
        Ok(Value::Map(Map::Built(pairs.into())))
    }

    fn with<T>(&mut self, local: Value<'a>, body: impl FnOnce(&mut Self) -> T) -> T {
        self.locals.push(local);
        let result = body(self);
        self.locals.pop();
        result
    }

    fn repeat(&mut self, each: &'a Loop) -> Evaluated<'a> {
        let on_optional = matches!(each.kind, LoopKind::OptMap | LoopKind::OptFlatMap);
        let items = match self.eval(&each.range)? {
            Value::Optional(None) if on_optional => return Ok(Value::Optional(None)),
            Value::Optional(Some(value)) if on_optional => {
                let result = self.with((*value).clone(), |this| this.eval(&each.body))?;
                let wrap = each.kind == LoopKind::OptMap;
                return Ok(if wrap { Value::optional(Some(result)) } else { result });
            }
            Value::List(list) if !on_optional => list,
            Value::Map(map) if !on_optional => map.keys(self.call.budget)?,
            other => return Err(overload("the macro", &[other])),
        };
        let holds = |this: &mut Self, item| this.with(item, |this| this.test(&each.body));
        match each.kind {
            LoopKind::All => self.decide(false, items.iter(), holds),
            LoopKind::Exists => self.decide(true, items.iter(), holds),
            LoopKind::ExistsOne => {
                let mut matches = 0;
                for item in items.iter() {
                    matches += usize::from(holds(self, item)?);
                }
                Ok(Value::Bool(matches == 1))
            }
            _ => {
                let mut results = Vec::new();
                for item in items.iter() {
                    results.extend(self.with(item, |this| match &each.filter {
                        Some(filter) if !this.test(filter)? => Ok(None),
                        _ => this.eval(&each.body).map(Some),
                    })?);
                }
                Ok(Value::list(results))
            }
        }
    }
}

fn item<'a>(list: &List<'a>, key: &Value<'a>) -> Result<Option<Value<'a>>, Error> {
    let index = match *key {
        Value::Int(n) => usize::try_from(n).ok(),
        Value::Uint(n) => usize::try_from(n).ok(),
        Value::Double(n) if n.fract() == 0.0 => usize::try_from(n as i64).ok(),
        _ => return Err(Error::Invalid("a list has no fields; its index is a whole number")),
    };
    Ok(index.and_then(|index| list.get(index)))
}

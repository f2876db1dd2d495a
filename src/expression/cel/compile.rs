//! Source text to a checked tree: macros expanded, variables bound, functions resolved.

use std::sync::{Arc, LazyLock};

use cel::{
    Env, IdedExpr,
    common::ast::{CallExpr, EntryExpr, Expr, LiteralValue, SourceInfo, operators as op},
};

use super::{
    functions::{self, Style},
    operators::Binary,
    pattern::Pattern,
    tree::{Loop, LoopKind, Node, Select, SelectMode},
    value::{Literal, TYPE_NAMES},
};
use crate::{api::limits::EXPRESSION_BYTES, text};

const MAX_NESTING: u16 = 32;
const TOO_DEEP: &str = "it nests more than 32 deep; split it or use fewer steps";

/// An environment with no macros: the parser's own expansion copies subtrees, so a chain of
/// macros would grow exponentially.
static BARE: LazyLock<Env> = LazyLock::new(Env::default);

#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct CompileError {
    line: usize,
    column: usize,
    message: String,
}

type Lowered = Result<Node, CompileError>;

fn error(line: usize, column: usize, message: &str) -> CompileError {
    let (line, column, message) = (line.max(1), column.max(1), text::line(message, 300));
    CompileError { line, column, message }
}

pub fn compile(source: &str) -> Lowered {
    if source.len() > EXPRESSION_BYTES {
        return Err(error(1, 1, &format!("it is longer than {EXPRESSION_BYTES} bytes")));
    }
    if source.trim().is_empty() {
        return Err(error(1, 1, "it is empty"));
    }
    let parser = BARE.parser().max_recursion_depth(MAX_NESTING).error_recovery_limit(1);
    let (expr, info) = parser.parse_with_source_info(source).map_err(|failure| {
        let position = |n: isize| usize::try_from(n).unwrap_or(1);
        let is_too_deep = failure.errors.iter().any(|e| e.msg.contains("Recursion limit"));
        let Some(first) = failure.errors.iter().find(|e| e.pos.0 > 0) else {
            return error(1, 1, if is_too_deep { TOO_DEEP } else { "it is malformed" });
        };
        // The parser goes on to list every token that could have come next.
        let problem = first.msg.split(" expecting {").next().unwrap_or_default();
        let problem = if is_too_deep { TOO_DEEP } else { problem };
        error(position(first.pos.0), position(first.pos.1), problem)
    })?;
    let locals = Vec::new();
    Lowering { source, info, locals }.lower(&expr)
}

struct Lowering<'a> {
    source: &'a str,
    info: SourceInfo,
    locals: Vec<String>,
}

impl Lowering<'_> {
    fn error(&self, at: &IdedExpr, message: &str) -> CompileError {
        let offset = self.info.offset_for(at.id).map_or(0, |(start, _)| start as usize);
        let before = &self.source[..self.source.floor_char_boundary(offset)];
        let last_line = before.rsplit('\n').next().unwrap_or_default();
        error(before.matches('\n').count() + 1, last_line.chars().count() + 1, message)
    }

    fn lower(&mut self, at: &IdedExpr) -> Lowered {
        Ok(match &at.expr {
            Expr::Literal(value) => Node::Literal(literal(value)),
            Expr::Ident(name) => self.identifier(name),
            Expr::Select(select) => {
                let key = Node::Literal(Literal::Str(select.field.as_str().into()));
                select_node(self.lower(&select.operand)?, key, SelectMode::Required, at)
            }
            Expr::List(list) => Node::List(
                (list.elements.iter().enumerate())
                    .map(|(i, item)| Ok((self.lower(item)?, list.optional_indices.contains(&i))))
                    .collect::<Result<_, _>>()?,
            ),
            Expr::Map(map) => Node::Map(
                (map.entries.iter())
                    .map(|entry| match &entry.expr {
                        EntryExpr::MapEntry(e) => {
                            Ok((self.lower(&e.key)?, self.lower(&e.value)?, e.optional))
                        }
                        EntryExpr::StructField(_) => Err(self.error(at, "a map needs keys")),
                    })
                    .collect::<Result<_, _>>()?,
            ),
            Expr::Call(call) => match &call.target {
                Some(target) => self.method(at, call, target)?,
                None => self.global(at, call)?,
            },
            _ => return Err(self.error(at, "message literals are not supported")),
        })
    }

    fn identifier(&self, name: &str) -> Node {
        if let Some(slot) = self.locals.iter().rposition(|local| local == name) {
            return Node::Local(slot);
        }
        match TYPE_NAMES.iter().find(|type_| **type_ == name) {
            Some(type_) => Node::TypeOrVariable(type_),
            None if name == "self" => Node::Root,
            None => Node::Variable(name.into()),
        }
    }

    fn pair(&mut self, a: &IdedExpr, b: &IdedExpr) -> Result<Box<[Node; 2]>, CompileError> {
        Ok(Box::new([self.lower(a)?, self.lower(b)?]))
    }

    fn global(&mut self, at: &IdedExpr, call: &CallExpr) -> Lowered {
        let name = call.func_name.as_str();
        Ok(match (name, call.args.as_slice()) {
            (op::LOGICAL_AND | op::LOGICAL_OR, terms) => Node::Logic {
                decisive: name == op::LOGICAL_OR,
                terms: terms.iter().map(|term| self.lower(term)).collect::<Result<_, _>>()?,
            },
            (op::CONDITIONAL, [test, yes, no]) => {
                Node::Conditional(Box::new([self.lower(test)?, self.lower(yes)?, self.lower(no)?]))
            }
            (op::INDEX, [operand, key]) => {
                select_node(self.lower(operand)?, self.lower(key)?, SelectMode::Required, at)
            }
            (op::OPT_INDEX | op::OPT_SELECT, [operand, key]) => {
                select_node(self.lower(operand)?, self.lower(key)?, SelectMode::Optional, at)
            }
            (op::HAS, [field]) => match (&field.expr, self.lower(field)?) {
                (Expr::Select(_), Node::Select(mut select)) => {
                    select.mode = SelectMode::Presence;
                    Node::Select(select)
                }
                _ => return Err(self.error(at, "has() needs a field, as in has(self.status)")),
            },
            ("now", []) => Node::Now,
            (_, [a, b]) if let Some(binary) = Binary::named(name) => {
                Node::Binary(binary, self.pair(a, b)?)
            }
            (_, args) => self.function(at, name, Style::Global, args.iter())?,
        })
    }

    fn method(&mut self, at: &IdedExpr, call: &CallExpr, target: &IdedExpr) -> Lowered {
        let name = call.func_name.as_str();
        if let Expr::Ident(namespace) = &target.expr {
            let qualified = format!("{namespace}.{name}");
            if functions::named(&qualified).is_some() {
                return self.function(at, &qualified, Style::Global, call.args.iter());
            }
        }
        let (kind, variable, filter, body) = match (name, call.args.as_slice()) {
            ("or" | "orValue", [other]) => {
                let (unwrap, operands) = (name == "orValue", self.pair(target, other)?);
                return Ok(Node::Fallback { unwrap, operands });
            }
            ("all", [v, body]) => (LoopKind::All, v, None, body),
            ("exists", [v, body]) => (LoopKind::Exists, v, None, body),
            ("exists_one", [v, body]) => (LoopKind::ExistsOne, v, None, body),
            ("map", [v, body]) => (LoopKind::Map, v, None, body),
            ("map", [v, filter, body]) => (LoopKind::Map, v, Some(filter), body),
            ("filter", [v, filter]) => (LoopKind::Map, v, Some(filter), v),
            ("optMap", [v, body]) => (LoopKind::OptMap, v, None, body),
            ("optFlatMap", [v, body]) => (LoopKind::OptFlatMap, v, None, body),
            (_, args) => {
                return self.function(at, name, Style::Method, [target].into_iter().chain(args));
            }
        };
        let Expr::Ident(local) = &variable.expr else {
            return Err(self.error(variable, &format!("{name}() needs a variable's name first")));
        };
        let range = self.lower(target)?;
        self.locals.push(local.clone());
        let filter = filter.map(|filter| self.lower(filter)).transpose()?;
        let body = self.lower(body)?;
        self.locals.pop();
        let variable = local.as_str().into();
        Ok(Node::Loop(Box::new(Loop { kind, variable, range, filter, body })))
    }

    fn function<'e>(
        &mut self,
        at: &IdedExpr,
        name: &str,
        style: Style,
        args: impl Iterator<Item = &'e IdedExpr>,
    ) -> Lowered {
        let mut args = args.map(|arg| self.lower(arg)).collect::<Result<Vec<_>, _>>()?;
        let Some(function) = functions::named(name) else {
            let given = args.len() - usize::from(style == Style::Method);
            let message = format!("unknown function {name}() with {given} argument(s)");
            return Err(self.error(at, &message));
        };
        if !function.accepts(style, args.len()) {
            return Err(self.error(at, &format!("{name}() is called as {}", function.usage)));
        }
        if let ("matches", [_, Node::Literal(Literal::Str(source))]) = (name, args.as_slice())
            && let Some(pattern) =
                Pattern::small(source).map_err(|e| self.error(at, &e.to_string()))?
        {
            return Ok(Node::Matches(Box::new(args.swap_remove(0)), pattern));
        }
        Ok(Node::Call(function, args))
    }
}

fn select_node(operand: Node, key: Node, mode: SelectMode, at: &IdedExpr) -> Node {
    let path = Arc::from(text::clip(&path(at), 200));
    Node::Select(Box::new(Select { operand, key, mode, path }))
}

/// How a field is written in the source, as far as it is a plain path.
fn path(at: &IdedExpr) -> String {
    match &at.expr {
        Expr::Ident(name) => name.clone(),
        Expr::Select(select) => format!("{}.{}", path(&select.operand), select.field),
        Expr::Call(call) => match (call.func_name.as_str(), call.args.as_slice()) {
            (op::INDEX | op::OPT_INDEX | op::OPT_SELECT, [operand, key]) => {
                format!("{}[{}]", path(operand), path(key))
            }
            (name, _) => format!("{name}(...)"),
        },
        Expr::Literal(LiteralValue::String(key)) => format!("'{}'", key.inner()),
        Expr::Literal(LiteralValue::Int(index)) => index.inner().to_string(),
        _ => "(...)".into(),
    }
}

fn literal(value: &LiteralValue) -> Literal {
    match value {
        LiteralValue::Null => Literal::Null,
        LiteralValue::Boolean(b) => Literal::Bool(*b.inner()),
        LiteralValue::Int(n) => Literal::Int(*n.inner()),
        LiteralValue::UInt(n) => Literal::Uint(*n.inner()),
        LiteralValue::Double(n) => Literal::Double(*n.inner()),
        LiteralValue::String(s) => Literal::Str(s.inner().into()),
        LiteralValue::Bytes(b) => Literal::Bytes(b.inner().into()),
    }
}

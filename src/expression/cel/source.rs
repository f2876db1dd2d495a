//! A compiled expression as text again, so that no rule has to keep the source of each term.

use cel::common::ast::operators as op;
use fieldwork::Fieldwork;

use super::{
    functions::Style,
    operators::Binary,
    tree::{Loop, LoopKind, Node, Select, SelectMode},
    value::Literal,
};

#[derive(Default, Fieldwork)]
pub struct Source {
    /// What to call each macro's variable, from the outermost.
    #[field(get, get_mut(deref = false))]
    locals: Vec<String>,
    /// Leaves out `self.`, the `?` of optional fields and their constant `orValue`.
    #[field(with)]
    is_plain: bool,
}

pub fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}

/// Lower binds looser.
fn precedence(node: &Node) -> u8 {
    match node {
        Node::Conditional(_) => 0,
        Node::Logic { decisive, .. } => 2 - u8::from(*decisive),
        Node::Binary(Binary::Add | Binary::Subtract, _) => 4,
        Node::Binary(Binary::Multiply | Binary::Divide | Binary::Remainder, _) => 5,
        Node::Binary(..) => 3,
        Node::Call(function, _) if matches!(function.name, op::LOGICAL_NOT | op::NEGATE) => 6,
        _ => OPERAND,
    }
}
const OPERAND: u8 = 7;

impl Source {
    pub fn of(&mut self, node: &Node) -> String {
        let own = precedence(node);
        let mark = |is_optional: bool| if is_optional { "?" } else { "" };
        match node {
            Node::Literal(value) => literal(value),
            Node::Root => "self".into(),
            Node::Now => "now()".into(),
            Node::Variable(name) => name.to_string(),
            Node::TypeOrVariable(name) => (*name).into(),
            Node::Local(slot) => self.locals[*slot].clone(),
            Node::Select(select) if select.mode == SelectMode::Presence => {
                format!("has({})", self.field(select))
            }
            Node::Select(select) => self.field(select),
            Node::List(items) => {
                let items = items
                    .iter()
                    .map(|(item, optional)| format!("{}{}", mark(*optional), self.of(item)));
                format!("[{}]", Vec::from_iter(items).join(", "))
            }
            Node::Map(entries) => {
                let entries = entries.iter().map(|(key, value, optional)| {
                    format!("{}{}: {}", mark(*optional), self.of(key), self.of(value))
                });
                format!("{{{}}}", Vec::from_iter(entries).join(", "))
            }
            Node::Logic { decisive, terms } => {
                let terms = Vec::from_iter(terms.iter().map(|term| self.within(own, term)));
                terms.join(if *decisive { " || " } else { " && " })
            }
            Node::Conditional(parts) => {
                let [test, yes, no] = &**parts;
                format!("{} ? {} : {}", self.within(1, test), self.within(1, yes), self.of(no))
            }
            Node::Binary(operator, pair) => {
                let (left, right) = (self.within(own, &pair[0]), self.within(own + 1, &pair[1]));
                format!("{left} {} {right}", operator.symbol())
            }
            Node::Fallback { operands, .. } if self.is_plain && is_constant(&operands[1]) => {
                self.of(&operands[0])
            }
            Node::Fallback { unwrap, operands } => {
                self.method(if *unwrap { "orValue" } else { "or" }, &operands[..])
            }
            Node::Loop(each) => self.repeat(each),
            Node::Call(function, args) if own < OPERAND => {
                format!("{}{}", &function.name[..1], self.operand(&args[0]))
            }
            Node::Call(function, args) if function.style == Style::Global => {
                format!("{}({})", function.name, self.list(args))
            }
            Node::Call(function, args) => self.method(function.name, args),
            Node::Matches(text, pattern) => {
                format!("{}.matches({})", self.operand(text), quoted(pattern.as_str()))
            }
        }
    }

    /// In parentheses if it binds looser than `least`.
    fn within(&mut self, least: u8, node: &Node) -> String {
        let text = self.of(node);
        if precedence(node) < least { format!("({text})") } else { text }
    }

    /// As it is written before a dot.
    pub fn operand(&mut self, node: &Node) -> String {
        self.within(OPERAND, node)
    }

    /// What a selection selects, even if it only tests for that.
    pub fn field(&mut self, select: &Select) -> String {
        let operand = self.operand(&select.operand);
        let mark = if select.mode == SelectMode::Optional && !self.is_plain { "?" } else { "" };
        let key = self.of(&select.key);
        let name = key.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        match name.filter(|name| {
            name.starts_with(char::is_alphabetic)
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        }) {
            Some(name) if self.is_plain && operand == "self" => name.into(),
            Some(name) => format!("{operand}.{mark}{name}"),
            None => format!("{operand}[{mark}{key}]"),
        }
    }

    fn list(&mut self, nodes: &[Node]) -> String {
        Vec::from_iter(nodes.iter().map(|node| self.of(node))).join(", ")
    }

    fn method(&mut self, name: &str, args: &[Node]) -> String {
        format!("{}.{name}({})", self.operand(&args[0]), self.list(&args[1..]))
    }

    fn repeat(&mut self, each: &Loop) -> String {
        let name = match each.kind {
            _ if each.is_filter(self.locals.len()) => "filter",
            LoopKind::All => "all",
            LoopKind::Exists => "exists",
            LoopKind::ExistsOne => "exists_one",
            LoopKind::Map => "map",
            LoopKind::OptMap => "optMap",
            LoopKind::OptFlatMap => "optFlatMap",
        };
        let range = self.operand(&each.range);
        self.locals.push(each.variable.to_string());
        let parts = each.filter.iter().chain((name != "filter").then_some(&each.body));
        let parts = Vec::from_iter(parts.map(|part| self.of(part))).join(", ");
        self.locals.pop();
        format!("{range}.{name}({}, {parts})", each.variable)
    }
}

/// Whether it reads neither the object nor the clock.
pub fn is_constant(node: &Node) -> bool {
    !node.any(&mut |part| match part {
        Node::Root | Node::Now | Node::Variable(_) | Node::TypeOrVariable(_) | Node::Local(_) => {
            true
        }
        Node::Call(function, _) => {
            matches!(function.name, "condition" | "defaultStatus" | "wasCurrent")
        }
        _ => false,
    })
}

fn literal(value: &Literal) -> String {
    match value {
        Literal::Null => "null".into(),
        Literal::Bool(holds) => holds.to_string(),
        Literal::Int(n) => n.to_string(),
        Literal::Uint(n) => format!("{n}u"),
        Literal::Double(n) => format!("{n:?}"),
        Literal::Str(text) => quoted(text),
        Literal::Bytes(bytes) => format!("b'{}'", bytes.escape_ascii()),
    }
}

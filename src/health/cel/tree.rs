//! The checked form of an expression.

use std::sync::Arc;

use super::{functions::Function, operators::Binary, pattern::Pattern};

#[derive(Debug)]
pub enum Node {
    Literal(Literal),
    /// The whole object.
    Root,
    /// `now()`.
    Now,
    /// A top-level field of the object.
    Variable(Arc<str>),
    /// A macro's variable, by its position from the outermost.
    Local(usize),
    Select(Box<Select>),
    /// Items, each with whether it is an optional to unwrap or leave out.
    List(Vec<(Node, bool)>),
    Map(Vec<(Node, Node, bool)>),
    /// `&&` when `decisive` is false and `||` when it is true.
    Logic {
        decisive: bool,
        terms: Vec<Node>,
    },
    Conditional(Box<[Node; 3]>),
    Binary(Binary, Box<[Node; 2]>),
    /// `or`, or with `unwrap` `orValue`. The alternative is evaluated only when needed.
    Fallback {
        unwrap: bool,
        operands: Box<[Node; 2]>,
    },
    Loop(Box<Loop>),
    Call(&'static Function, Vec<Node>),
    /// `matches` with a small literal pattern, compiled once.
    Matches(Box<Node>, Pattern),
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
    Type(&'static str),
}

/// `a.b`, `a[b]`, their optional forms, and `has(a.b)`.
#[derive(Debug)]
pub struct Select {
    pub operand: Node,
    pub key: Node,
    pub mode: SelectMode,
    /// What to call the field when it is missing.
    pub path: Arc<str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SelectMode {
    Required,
    Optional,
    Presence,
}

/// A macro that binds a variable to each item of `range`.
#[derive(Debug)]
pub struct Loop {
    pub kind: LoopKind,
    pub range: Node,
    pub filter: Option<Node>,
    pub body: Node,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoopKind {
    All,
    Exists,
    ExistsOne,
    Map,
    OptMap,
    OptFlatMap,
}

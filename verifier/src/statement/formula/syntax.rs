//! The terms and conditions that a formula is made of, and how their operators are spelled.

use std::cmp::Ordering;

/// A term has an integer value.
pub enum Term {
    Constant(i64),
    /// Variables count from 0.
    Variable(usize),
    Times(i64, Box<Term>),
    /// The modulus is positive.
    Modulo(Box<Term>, i64),
    /// There are at least two operands, which are combined from the left.
    Apply(Operator, Vec<Term>),
}

/// A condition is true or false.
pub enum Condition {
    Constant(bool),
    Compare(Relation, [Term; 2]),
    Not(Box<Condition>),
    /// There are at least two parts, which are combined from the left.
    Join(Connective, Vec<Condition>),
    /// The inner condition holds for every i, once each variable is replaced by its bit i.
    Columns(Box<Condition>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Min,
    Max,
    Bitwise(Bitwise),
}

/// These work bit by bit, with negative numbers in two's complement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bitwise {
    Xor,
    And,
}

#[derive(Clone, Copy)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Connective {
    And,
    Or,
    Implies,
    Iff,
}

impl Operator {
    pub(super) const ALL: [Self; 6] = [
        Self::Add,
        Self::Subtract,
        Self::Min,
        Self::Max,
        Self::Bitwise(Bitwise::Xor),
        Self::Bitwise(Bitwise::And),
    ];

    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Min => "min",
            Self::Max => "max",
            Self::Bitwise(Bitwise::Xor) => "xor",
            Self::Bitwise(Bitwise::And) => "&",
        }
    }

    pub(super) fn takes(self, operands: usize) -> bool {
        match self {
            Self::Subtract => operands == 2,
            Self::Add | Self::Min | Self::Max | Self::Bitwise(_) => operands >= 2,
        }
    }
}

impl Relation {
    pub(super) const ALL: [Self; 6] = [
        Self::Equal,
        Self::Unequal,
        Self::Less,
        Self::AtMost,
        Self::Greater,
        Self::AtLeast,
    ];

    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }

    /// Tells whether the relation holds of two values that are in this order.
    pub fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Connective {
    pub(super) const ALL: [Self; 4] = [Self::And, Self::Or, Self::Implies, Self::Iff];

    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::And => "and",
            Self::Or => "or",
            Self::Implies => "implies",
            Self::Iff => "iff",
        }
    }

    pub(super) fn takes(self, parts: usize) -> bool {
        match self {
            Self::And | Self::Or => parts >= 2,
            Self::Implies | Self::Iff => parts == 2,
        }
    }

    pub fn apply(self, p: bool, q: bool) -> bool {
        match self {
            Self::And => p && q,
            Self::Or => p || q,
            Self::Implies => !p || q,
            Self::Iff => p == q,
        }
    }
}

impl Term {
    fn is_linear(&self) -> bool {
        match self {
            Self::Constant(_) | Self::Variable(_) => true,
            Self::Times(_, term) | Self::Modulo(term, _) => term.is_linear(),
            Self::Apply(Operator::Bitwise(_), _) => false,
            Self::Apply(
                Operator::Add | Operator::Subtract | Operator::Min | Operator::Max,
                terms,
            ) => terms.iter().all(Self::is_linear),
        }
    }
}

impl Condition {
    /// Tells whether the condition does without `xor`, `&` and `columns`.
    pub fn is_linear(&self) -> bool {
        match self {
            Self::Constant(_) => true,
            Self::Compare(_, sides) => sides.iter().all(Term::is_linear),
            Self::Not(inner) => inner.is_linear(),
            Self::Join(_, parts) => parts.iter().all(Self::is_linear),
            Self::Columns(_) => false,
        }
    }
}

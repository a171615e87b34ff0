//! Formulas for P-positions, such as `a = c and b = d`, in the shape that a `formula` claim gives
//! them. The sentence of a conjecture is made of the same terms and conditions, and a few more.

mod claim;
mod family;
mod json;
pub mod names;
mod print;
mod value;
mod walk;

pub use claim::FormulaClaim;
pub use family::Family;
pub use print::{bracketed, looks_like_congruence};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Constant(i64),
    /// The variable with this index, counted from 0.
    Variable(usize),
    Times(i64, Box<Term>),
    /// The remainder of a term by a positive modulus.
    Modulo(Box<Term>, i64),
    /// An operator on at least two operands, folded from the left. A difference has exactly two.
    Apply(Operator, Vec<Term>),
    /// A product of two terms that are not constants. Only a conjecture has this and those below.
    Product(Box<[Term; 2]>),
    /// The remainder by a modulus that is no positive constant.
    Remainder(Box<[Term; 2]>),
    /// The quotient by a positive divisor, rounded down.
    Quotient(Box<Term>, i64),
    /// The Sprague–Grundy value of a position.
    Grundy(Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operator {
    Add,
    Subtract,
    Min,
    Max,
    Xor,
    And,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    Constant(bool),
    Compare(Relation, [Term; 2]),
    Not(Box<Condition>),
    /// A conjunction of at least two parts.
    All(Vec<Condition>),
    /// A disjunction of at least two parts.
    Any(Vec<Condition>),
    Implies(Box<[Condition; 2]>),
    Iff(Box<[Condition; 2]>),
    /// The inner condition holds for the variables' bits in each binary place. It has no `Columns`
    /// inside it.
    Columns(Box<Condition>),
    /// The position is P. Only a conjecture has this.
    IsP(Vec<Term>),
}

/// A permutation of the variables, counted from 0. Under σ, the variable i takes the value of the
/// variable σ\[i\].
pub type Permutation = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub variables: Vec<String>,
    pub condition: Condition,
    /// A sorted list of permutations. If there is one, it is enough that the condition holds under
    /// one of them.
    pub symmetries: Option<Vec<Permutation>>,
}

impl Operator {
    const ALL: [Self; 6] = [
        Self::Add,
        Self::Subtract,
        Self::Min,
        Self::Max,
        Self::Xor,
        Self::And,
    ];

    pub fn symbol(self) -> &'static str {
        ["+", "-", "min", "max", "xor", "&"][self as usize]
    }

    pub(crate) fn named(symbol: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|operator| operator.symbol() == symbol)
    }

    /// Applies the operator to one operand or more. A single operand is returned as it is.
    pub fn of(self, operands: Vec<Term>) -> Term {
        <[_; 1]>::try_from(operands)
            .map_or_else(|operands| Term::Apply(self, operands), |[only]| only)
    }
}

impl Relation {
    const ALL: [Self; 6] = [
        Self::Equal,
        Self::Unequal,
        Self::Less,
        Self::AtMost,
        Self::Greater,
        Self::AtLeast,
    ];

    pub fn symbol(self) -> &'static str {
        ["=", "!=", "<", "<=", ">", ">="][self as usize]
    }

    pub(crate) fn named(symbol: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|relation| relation.symbol() == symbol)
    }

    /// Whether the relation holds between two values that are in this order.
    pub fn allows(self, order: std::cmp::Ordering) -> bool {
        [
            order.is_eq(),
            order.is_ne(),
            order.is_lt(),
            order.is_le(),
            order.is_gt(),
            order.is_ge(),
        ][self as usize]
    }
}

impl Term {
    /// The term constant + Σ factors\[i\] · (variable i).
    pub fn linear(factors: &[i64], constant: i64) -> Self {
        let summands = factors
            .iter()
            .enumerate()
            .filter(|(_, factor)| **factor != 0)
            .map(|(index, &factor)| {
                if factor == 1 {
                    Self::Variable(index)
                } else {
                    Self::Times(factor, Box::new(Self::Variable(index)))
                }
            });
        let mut summands: Vec<_> = summands.collect();
        summands.extend((constant != 0 || summands.is_empty()).then_some(Self::Constant(constant)));
        Operator::Add.of(summands)
    }

    fn is_linear_but_for(&self, allowed: &[Operator]) -> bool {
        let is_fit = |term: &Self| term.is_linear_but_for(allowed);
        match self {
            Self::Constant(_) | Self::Variable(_) => true,
            Self::Times(_, term) | Self::Modulo(term, _) => is_fit(term),
            Self::Product(_) | Self::Remainder(_) | Self::Quotient(..) | Self::Grundy(_) => false,
            Self::Apply(bitwise @ (Operator::Xor | Operator::And), _)
                if !allowed.contains(bitwise) =>
            {
                false
            }
            Self::Apply(_, operands) => operands.iter().all(is_fit),
        }
    }
}

impl Condition {
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(true, parts)
    }

    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(false, parts)
    }

    /// A conjunction or a disjunction of any number of parts, with those of its own kind spliced
    /// in.
    fn joined(all: bool, parts: impl IntoIterator<Item = Self>) -> Self {
        let spliced = parts.into_iter().flat_map(|part| match part {
            Self::All(inner) if all => inner,
            Self::Any(inner) if !all => inner,
            part => vec![part],
        });
        match <[_; 1]>::try_from(spliced.collect::<Vec<_>>()) {
            Ok([only]) => only,
            Err(parts) if parts.is_empty() => Self::Constant(all),
            Err(parts) if all => Self::All(parts),
            Err(parts) => Self::Any(parts),
        }
    }

    /// Whether it has no `xor`, `&` or `columns`.
    pub fn is_linear(&self) -> bool {
        self.is_linear_but_for(&[])
    }

    /// The same, but these operators on bits are allowed.
    pub fn is_linear_but_for(&self, allowed: &[Operator]) -> bool {
        let is_fit = |part: &Self| part.is_linear_but_for(allowed);
        let are_fit = |terms: &[Term]| terms.iter().all(|term| term.is_linear_but_for(allowed));
        match self {
            Self::Constant(_) => true,
            Self::Compare(_, sides) => are_fit(sides),
            Self::IsP(heaps) => are_fit(heaps),
            Self::Not(inner) => is_fit(inner),
            Self::All(parts) | Self::Any(parts) => parts.iter().all(is_fit),
            Self::Implies(sides) | Self::Iff(sides) => sides.iter().all(is_fit),
            Self::Columns(_) => false,
        }
    }
}

impl Formula {
    /// A formula whose variables are the heaps.
    pub fn on_heaps(
        heaps: usize,
        condition: Condition,
        symmetries: Option<Vec<Permutation>>,
    ) -> Self {
        Self {
            variables: heap_names(heaps),
            condition,
            symmetries,
        }
    }

    /// The permutations under which the condition is tried: the symmetries, or the identity alone.
    pub fn images(&self) -> Vec<Permutation> {
        self.symmetries
            .clone()
            .unwrap_or_else(|| vec![(0..self.variables.len()).collect()])
    }
}

/// Whether a certificate can call a variable so.
pub fn is_plain_name(name: &str) -> bool {
    matches!(name.as_bytes(), [b'a'..=b'z', digits @ ..] if digits.len() <= 4 && digits.iter().all(u8::is_ascii_digit))
}

/// The usual names of the heaps: a, b, c, …, or x1, x2, … if the letters would run out.
pub fn heap_names(heaps: usize) -> Vec<String> {
    if heaps <= 26 {
        ('a'..).take(heaps).map(String::from).collect()
    } else {
        (1..=heaps).map(|i| format!("x{i}")).collect()
    }
}

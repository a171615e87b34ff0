//! Exact numbers. An integer has one spelling: a JSON number up to 2^53, and a string past that.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;

use super::{Value, quoted};
use crate::limits::{DIGITS, INTEGER, fits};
use crate::rules::Result;

/// Decimal digits with no sign and no leading zero.
pub fn is_natural(text: &str) -> bool {
    text == "0"
        || !text.is_empty()
            && !text.starts_with('0')
            && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_integer(text: &str) -> bool {
    text != "-0" && is_natural(text.strip_prefix('-').unwrap_or(text))
}

fn small(text: &str) -> Option<i64> {
    text.parse()
        .ok()
        .filter(|value: &i64| value.unsigned_abs() <= INTEGER)
}

fn decimal(text: &str) -> Result<BigInt> {
    require!(
        is_integer(text),
        SchemaNumber,
        "{} is not an integer in plain decimal",
        quoted(text)
    );
    require!(
        text.trim_start_matches('-').len() <= DIGITS,
        LimitDigits,
        "a number has more than {DIGITS} digits"
    );
    text.parse()
        .map_err(|error| fault!(SchemaNumber, "{error}"))
}

impl Value<'_> {
    /// An integer of any size.
    pub fn big(&self) -> Result<BigInt> {
        match self {
            Self::Text(text) => {
                let value = decimal(text)?;
                require!(
                    small(text).is_none(),
                    SchemaNumber,
                    "write {value} as a number, without quotes"
                );
                Ok(value)
            }
            _ => self.integer().map(BigInt::from),
        }
    }

    /// An integer in a place where this verifier takes none past 2^53.
    pub fn integer(&self) -> Result<i64> {
        match self {
            Self::Number(text) => {
                require!(
                    is_integer(text),
                    SchemaNumber,
                    "{} is not an integer in plain decimal",
                    quoted(text)
                );
                small(text).ok_or_else(|| {
                    fault!(
                        SchemaNumber,
                        "an integer past 2^53 must be written as a string"
                    )
                })
            }
            Self::Text(_) => self
                .big()
                .and_then(|_| Err(fault!(LimitInteger, "an integer here is past 2^53"))),
            _ => Err(self.mismatch("an integer")),
        }
    }

    pub fn natural(&self) -> Result<i64> {
        let value = self.integer()?;
        require!(value >= 0, SchemaNumber, "{value} is negative");
        Ok(value)
    }

    pub fn position(&self) -> Result<Vec<i64>> {
        self.list(Self::natural)
    }

    /// Natural numbers of any size.
    pub fn big_position(&self) -> Result<Vec<BigInt>> {
        self.list(|entry| {
            let value = entry.big()?;
            require!(!value.is_negative(), SchemaNumber, "{value} is negative");
            Ok(value)
        })
    }

    /// A natural number that counts or numbers something.
    pub fn index(&self) -> Result<usize> {
        fits(self.natural()?.try_into().ok())
    }

    /// An integer in either spelling, or a string "p/q" with q > 0.
    pub fn rational(&self) -> Result<BigRational> {
        let Self::Text(text) = self else {
            return self.big().map(BigRational::from);
        };
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let (top, bottom) = (decimal(top)?, decimal(bottom)?);
        require!(
            bottom.is_positive(),
            SchemaNumber,
            "the denominator of {} is not positive",
            quoted(text)
        );
        Ok(BigRational::new_raw(top, bottom))
    }
}

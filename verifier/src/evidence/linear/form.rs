//! An affine form c₀ + c₁z₁ + c₂z₂ + … in natural variables, with integer entries.

use crate::json::Value;
use crate::rules::Result;
use crate::vectors::add_multiple;

/// A form lists its constant, and then a factor for each variable. A missing entry is zero.
pub type Form = Vec<i64>;

pub const ONE: &[i64] = &[1];

pub fn read_form(value: &Value) -> Result<Form> {
    value.list(Value::integer)
}

/// Adds up multiples of forms. The result ends in no zero, unless that is its constant.
pub fn sum<'a>(terms: impl IntoIterator<Item = (i64, &'a [i64])>) -> Result<Form> {
    let mut sum = vec![0];
    for (factor, form) in terms {
        sum.resize(sum.len().max(form.len()), 0);
        add_multiple(&mut sum, factor, form)?;
    }
    let last = sum.iter().rposition(|&entry| entry != 0).unwrap_or(0);
    sum.truncate(last.saturating_add(1));
    Ok(sum)
}

/// Variables count from 0.
pub fn variable(index: usize) -> Form {
    [vec![0; index], vec![0, 1]].concat()
}

pub fn permuted(values: &[Form], image: &[usize]) -> Vec<Form> {
    image.iter().map(|&index| values[index].clone()).collect()
}

/// Gives the two constraints that make the quotient the floor of form / modulus. The first is the
/// remainder.
pub fn floor_bounds(form: &[i64], modulus: i64, quotient: &[i64]) -> Result<[Form; 2]> {
    let remainder = sum([(1, form), (modulus.saturating_neg(), quotient)])?;
    let room = sum([(modulus.saturating_sub(1), ONE), (-1, &remainder)])?;
    Ok([remainder, room])
}

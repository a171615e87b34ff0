//! The claim that, on a window, a game's outcomes spell out the values of a recurrence.

use std::collections::HashMap;

use num_bigint::BigInt;

use super::wording::{Wording, counted};
use super::{Game, bracketed, canonical_rows, distinct};
use crate::json::Value;
use crate::limits::{Budget, fits};
use crate::rules::Result;

const KEYS: &[&str] = &[
    "kind",
    "checkerboard",
    "offsets",
    "rule",
    "default",
    "open",
    "inputs",
    "weights",
    "bound",
    "scale",
    "outputs",
    "code",
];
/// Steps for looking up one argument, and for making one position and finding it in a table.
const LOOKUP: usize = 256;

/// Each vector has its proper length, and each symbol a word of `code`.
pub struct Recurrence {
    checkerboard: bool,
    offsets: Vec<Vec<i64>>,
    rule: Vec<usize>,
    default: usize,
    open: bool,
    /// Sorted.
    inputs: Vec<(Vec<i64>, usize)>,
    weights: Vec<i64>,
    bound: i64,
    scale: i64,
    outputs: Vec<Vec<i64>>,
    code: Vec<String>,
}

impl Recurrence {
    pub fn read(value: &Value) -> Result<Self> {
        value.only_keys(KEYS)?;
        let input = |input: &Value| {
            input.only_keys(&["cell", "symbol"])?;
            Ok((
                input.field("cell", Value::position)?,
                input.field("symbol", Value::index)?,
            ))
        };
        let mut own = Self {
            checkerboard: value.field("checkerboard", Value::boolean)?,
            offsets: value.field("offsets", |list| {
                list.list(|offset| offset.list(Value::integer))
            })?,
            rule: value.field("rule", |list| list.list(Value::index))?,
            default: value.field("default", Value::index)?,
            open: value.field("open", Value::boolean)?,
            inputs: value.field("inputs", |list| list.list(input))?,
            weights: value.field("weights", Value::position)?,
            bound: value.field("bound", Value::natural)?,
            scale: value.field("scale", Value::natural)?,
            outputs: value.field("outputs", |list| list.list(Value::position))?,
            code: value.field("code", |list| {
                list.list(|word| word.text().map(String::from))
            })?,
        };
        own.inputs.sort_unstable();
        own.check().map(|()| own)
    }

    fn check(&self) -> Result<()> {
        let Self {
            offsets,
            rule,
            inputs,
            weights,
            outputs,
            code,
            ..
        } = self;
        let cells = || inputs.iter().map(|(cell, _)| cell);
        let pairs = offsets
            .iter()
            .chain(cells())
            .chain([weights])
            .all(|pair| pair.len() == 2);
        require!(
            pairs,
            RecurrenceVectors,
            "each offset, each input's cell and the weights need two entries"
        );
        require!(
            outputs.iter().all(|own| own.len() == 3),
            RecurrenceVectors,
            "each output needs three entries"
        );
        let some = !offsets.is_empty() && !inputs.is_empty() && !outputs.is_empty();
        require!(
            some,
            RecurrenceVectors,
            "it needs an offset, an input and an output"
        );

        let is_word = |word: &String| {
            word.len() == outputs.len() && word.chars().all(|c| c == 'P' || c == 'N')
        };
        require!(
            code.iter().all(is_word),
            RecurrenceCode,
            "a word needs a letter P or N for each output"
        );
        let words = distinct(code.iter().collect()).filter(|words| !words.is_empty());
        require!(
            words.is_some(),
            RecurrenceCode,
            "the code needs a word, and none twice"
        );

        let (symbols, arguments) = (code.len(), offsets.len());
        let rows = offsets
            .iter()
            .try_fold(1_usize, |rows, _| rows.checked_mul(symbols));
        require!(
            rows == Some(rule.len()),
            RecurrenceSymbols,
            "the rule needs {symbols}^{arguments} entries"
        );
        let mut used = rule
            .iter()
            .chain([&self.default])
            .chain(inputs.iter().map(|(_, symbol)| symbol));
        require!(
            used.all(|&symbol| symbol < symbols),
            RecurrenceSymbols,
            "a symbol is not below {symbols}"
        );

        let descends =
            !weights.contains(&0) && offsets.iter().all(|offset| self.weight(offset) > 0);
        require!(
            descends,
            RecurrenceOrder,
            "both weights, and the weight of each offset, must be positive"
        );

        let in_lattice = offsets
            .iter()
            .chain(cells())
            .all(|pair| self.is_in_lattice(pair));
        require!(
            in_lattice,
            RecurrenceInputs,
            "on the checkerboard, each offset and cell needs an even sum"
        );
        require!(
            distinct(cells().collect()).is_some(),
            RecurrenceInputs,
            "a cell is listed twice"
        );
        require!(
            cells().any(|cell| self.is_light(cell)),
            RecurrenceInputs,
            "no input is in the window"
        );
        Ok(())
    }

    /// Entries are within 2^54, so this is exact.
    fn weight(&self, pair: &[i64]) -> i128 {
        let term = |axis: usize| i128::from(self.weights[axis]).saturating_mul(pair[axis].into());
        term(0).saturating_add(term(1))
    }

    fn is_light(&self, pair: &[i64]) -> bool {
        self.weight(pair) <= self.bound.into()
    }

    fn is_in_lattice(&self, pair: &[i64]) -> bool {
        !self.checkerboard || pair[0] & 1 == pair[1] & 1
    }

    /// The cells of the window, the lightest first. All the work on each is paid for as it is found.
    fn window(&self, budget: &mut Budget) -> Result<Vec<[i64; 2]>> {
        let (mut cells, mut floor) = (Vec::new(), i64::MAX);
        let ends = self
            .inputs
            .iter()
            .skip(1)
            .map(|(cell, _)| cell[0])
            .chain([i64::MAX]);
        for ((input, _), end) in self.inputs.iter().zip(ends) {
            floor = floor.min(input[1]);
            for a in (input[0]..end).take_while(|&a| self.is_light(&[a, floor])) {
                for cell in (floor..)
                    .map(|b| [a, b])
                    .take_while(|cell| self.is_light(cell))
                {
                    budget.keep(5)?;
                    budget.spend(&[
                        self.offsets.len().saturating_add(self.outputs.len()),
                        LOOKUP,
                    ])?;
                    cells.extend(self.is_in_lattice(&cell).then_some(cell));
                }
            }
        }
        cells.sort_by_key(|cell| self.weight(cell));
        Ok(cells)
    }

    /// Each position of the claim, and whether it is said to be P.
    pub fn outcomes(
        &self,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = ([BigInt; 3], bool)> + use<'_>> {
        let cells = self.window(budget)?;
        let mut values: HashMap<_, _> = self
            .inputs
            .iter()
            .map(|(cell, symbol)| ([cell[0], cell[1]], *symbol))
            .collect();
        for &[a, b] in &cells {
            // An argument is lighter, so it has its value by now exactly if it is a cell.
            let mut row = Some(0_usize);
            for offset in &self.offsets {
                let known = values.get(&[
                    fits(a.checked_sub(offset[0]))?,
                    fits(b.checked_sub(offset[1]))?,
                ]);
                let symbol = known.copied().or(self.open.then_some(self.default));
                // The row is below the rule's length.
                row = row
                    .zip(symbol)
                    .map(|(row, own)| row.saturating_mul(self.code.len()).saturating_add(own));
            }
            values
                .entry([a, b])
                .or_insert(row.map_or(self.default, |row| self.rule[row]));
        }
        Ok(cells.into_iter().flat_map(move |cell| {
            let shifted =
                move |at: &Vec<i64>, axis: usize| BigInt::from(cell[axis]) * self.scale + at[axis];
            let positions = self
                .outputs
                .iter()
                .map(move |at| [shifted(at, 0), shifted(at, 1), at[2].into()]);
            positions.zip(self.code[values[&cell]].chars().map(|letter| letter == 'P'))
        }))
    }

    pub(super) fn canonical(&self) -> Vec<(&'static str, Option<String>)> {
        let input = |(cell, symbol): &(Vec<i64>, usize)| {
            format!(
                r#"{{"cell":{},"symbol":{symbol}}}"#,
                bracketed('[', cell, ']')
            )
        };
        let entries = [
            ("bound", self.bound.to_string()),
            ("checkerboard", self.checkerboard.to_string()),
            (
                "code",
                bracketed('[', self.code.iter().map(|word| format!("\"{word}\"")), ']'),
            ),
            ("default", self.default.to_string()),
            ("inputs", bracketed('[', self.inputs.iter().map(input), ']')),
            ("offsets", canonical_rows(&self.offsets)),
            ("open", self.open.to_string()),
            ("outputs", canonical_rows(&self.outputs)),
            ("rule", bracketed('[', &self.rule, ']')),
            ("scale", self.scale.to_string()),
            ("weights", bracketed('[', &self.weights, ']')),
        ];
        entries
            .into_iter()
            .map(|(key, value)| (key, Some(value)))
            .collect()
    }
}

impl Recurrence {
    pub(super) fn words(&self, game: &Game, wording: &mut Wording) -> String {
        let symbols = counted(self.code.len(), "symbol");
        let offsets = wording.vectors("offset", &self.offsets);
        let cells = Vec::from_iter(self.inputs.iter().map(|(cell, _)| cell.clone()));
        let inputs = wording.vectors("input cell", &cells);
        let positions = wording.vectors("position", &self.outputs);
        let parity = if self.checkerboard {
            "a + b even and "
        } else {
            ""
        };
        let defeated = match game.defeated() {
            [] => "",
            _ => ", and counts a defeated position as not P",
        };
        wording.abridged(format!(
            "computes the listed recurrence, with {symbols}, {offsets} and {inputs}, \
             at {positions} plus {}*(a,b,0), for the cells (a,b) at or above an input cell with \
             {parity}{}*a + {}*b <= {}. The claim is silent on other cells{defeated}",
            self.scale, self.weights[0], self.weights[1], self.bound
        ))
    }
}

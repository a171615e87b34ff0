//! A user's circuit and placement, from a TOML file.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;
use toml::Spanned;

use super::recurrence::{File, Pair};
use super::{InputError, text};
use crate::search::compile::circuit::{Circuit, Source};
use crate::search::compile::encode::{self, Code, Function, spelled};
use crate::search::compile::placement::{LARGEST_SCALE, Placement};
use crate::search::compile::plane::{Point, sub};
use crate::search::compile::recurrence::Recurrence;
use crate::search::compile::scheme::Scheme;

const MOST_GATES: usize = 127;
const FARTHEST: u64 = 10_000;
const LARGEST_SHAPE: usize = 36;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    scale: Spanned<i64>,
    shape: Option<Spanned<Vec<Pair>>>,
    code: Spanned<Vec<String>>,
    gates: Vec<Gate>,
    outputs: Spanned<Vec<String>>,
    #[serde(default)]
    controls: BTreeMap<String, Spanned<Pair>>,
    bare: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gate {
    name: Spanned<String>,
    at: Spanned<Pair>,
    nor: Vec<Spanned<String>>,
}

/// Reads a placement and the names of its gates. Its circuit is checked to compute the rule, but
/// Fink's conditions are not checked here.
pub fn placement(
    text: &str,
    recurrence: &Recurrence,
    scheme: Scheme,
) -> Result<(Placement, Vec<String>), InputError> {
    let (written, file): (Written, _) = (text::toml(text)?, File(text));
    let scheme = match written.bare.as_ref().filter(|bare| *bare.get_ref()) {
        Some(bare) if scheme != Scheme::C => {
            return Err(file.error(bare.span(), "`bare` is for variant C alone"));
        }
        Some(_) => Scheme::Bare,
        None => scheme,
    };
    let scale = *written.scale.get_ref();
    if !(1..=LARGEST_SCALE).contains(&scale) {
        return Err(file.error(
            written.scale.span(),
            format!("the scale must be from 1 to {LARGEST_SCALE}"),
        ));
    } else if written.gates.len() > MOST_GATES {
        return Err(InputError::too_large(format!(
            "it has over {MOST_GATES} gates, which is the limit"
        )));
    }
    let controls = scheme
        .controls()
        .iter()
        .map(|control| control.name())
        .collect_vec();
    if !written.controls.keys().eq(controls.iter().sorted()) {
        let wanted = if controls.is_empty() {
            "none".into()
        } else {
            controls.join(" and ")
        };
        return Err(InputError::new(format!(
            "`controls` must place exactly the variant's control gates: {wanted}"
        )));
    }
    let point = |at: &Spanned<Pair>| match at.get_ref().0 {
        point if point.iter().all(|entry| entry.unsigned_abs() <= FARTHEST) => Ok(point),
        _ => Err(file.error(
            at.span(),
            format!("a position needs entries from -{FARTHEST} to {FARTHEST}"),
        )),
    };
    let places = written
        .gates
        .iter()
        .map(|gate| &gate.at)
        .chain(controls.iter().map(|&name| &written.controls[name]));
    let circuit = written.circuit(file, recurrence, scheme)?;
    let mut placement =
        Placement::new(recurrence, circuit, scale, places.map(point).try_collect()?);
    if let Some(written) = &written.shape {
        let cause = format!(
            "the shape must be 1 to {LARGEST_SHAPE} distinct points of N^2, closed downwards"
        );
        placement.shape =
            shape(written.get_ref()).ok_or_else(|| file.error(written.span(), cause))?;
    }
    let names = written
        .gates
        .iter()
        .map(|gate| gate.name.get_ref().as_str())
        .chain(controls);
    Ok((placement, names.map(String::from).collect()))
}

fn shape(written: &[Pair]) -> Option<Vec<Point>> {
    let shape = written.iter().map(|pair| pair.0).collect_vec();
    let is_supported = |&p: &Point| {
        (0..2).all(|axis| {
            p[axis] == 0 || p[axis] > 0 && shape.contains(&sub(p, [1 - axis as i64, axis as i64]))
        })
    };
    let is_shape = (1..=LARGEST_SHAPE).contains(&shape.len()) && shape.iter().all_unique();
    (is_shape && shape.iter().all(is_supported)).then_some(shape)
}

impl Written {
    fn circuit(
        &self,
        file: File,
        recurrence: &Recurrence,
        scheme: Scheme,
    ) -> Result<Circuit, InputError> {
        let (bits, outputs) = (self.outputs.get_ref().len(), self.outputs.get_ref());
        let misfit = || {
            file.error(
                self.outputs.span(),
                "`outputs` must name one gate or more, and none twice",
            )
        };
        let number = |name| {
            self.gates
                .iter()
                .position(|gate| gate.name.get_ref() == name)
                .ok_or_else(misfit)
        };
        let numbers: Vec<_> = outputs.iter().map(number).try_collect()?;
        if bits == 0 || !numbers.iter().all_unique() {
            return Err(misfit());
        }
        let mut known = BTreeMap::new();
        for (offset, bit) in (0..recurrence.offsets.len()).cartesian_product(0..bits) {
            known.insert(
                format!("in{}.{}", offset + 1, bit + 1),
                Source::Input { offset, bit },
            );
            known.extend(
                (bits == 1).then(|| (format!("in{}", offset + 1), Source::Input { offset, bit })),
            );
        }
        let mut gates = Vec::new();
        for Gate { name, nor, .. } in &self.gates {
            let source = |name: &Spanned<String>| match known.get(name.get_ref()) {
                Some(_) if outputs.contains(name.get_ref()) => {
                    Err(file.error(name.span(), "an output feeds no gate"))
                }
                Some(&source) => Ok(source),
                None => Err(file.error(
                    name.span(),
                    "this is neither an input, such as in2.1, nor an earlier gate",
                )),
            };
            gates.push(
                nor.iter()
                    .unique_by(|name| name.get_ref())
                    .map(source)
                    .try_collect()?,
            );
            if known
                .insert(name.get_ref().clone(), Source::Gate(gates.len() - 1))
                .is_some()
            {
                return Err(file.error(name.span(), "an input or an earlier gate has this name"));
            }
        }
        let code = self
            .code(recurrence, scheme)
            .map_err(|cause| file.error(self.code.span(), cause))?;
        let function = Function::new(recurrence, scheme, &code)
            .map_err(|why| InputError::too_large(why.to_string()))?;
        let circuit = Circuit::new(scheme, code, gates, numbers);
        match function
            .rows
            .iter()
            .find(|(arguments, value)| circuit.evaluate(arguments) != *value)
        {
            Some((arguments, value)) => Err(InputError::new(format!(
                "the gates do not compute the rule: on the words {} they give {}, not {}",
                arguments.chunks(bits).map(spelled).join(" "),
                spelled(&circuit.evaluate(arguments)),
                spelled(value)
            ))),
            None => Ok(circuit),
        }
    }

    fn code(&self, recurrence: &Recurrence, scheme: Scheme) -> Result<Code, String> {
        let code = encode::read(
            self.code.get_ref(),
            recurrence,
            self.outputs.get_ref().len(),
        )?;
        match (scheme, code.iter().position(|word| !word.contains(&true))) {
            (Scheme::Bare, _) | (Scheme::Blank, None) => Ok(code),
            (Scheme::Blank, Some(_)) => {
                Err("for this input, variant A keeps the word of all N for a blank".into())
            }
            (_, symbol) if symbol == Some(recurrence.default) => Ok(code),
            _ => Err("the word for the default must be all N".into()),
        }
    }
}

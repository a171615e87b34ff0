//! The JSON Schema of certificates, made from their types.
//!
//! The shapes here say what a Rust type cannot. Only the statement's lists have to be free of
//! repeats and of the vertex 0: in evidence those are for the verifier to reject, and the file is
//! still a certificate.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

const LARGEST: i64 = 1 << 53;

pub fn text() -> String {
    format!(
        "{:#}\n",
        schemars::schema_for!(super::AnyCertificate).as_value()
    )
}

/// A step of a linear proof: its name, and then these operands.
fn step<const COUNT: usize>(name: &str, operands: [Schema; COUNT]) -> Schema {
    let items = Vec::from_iter(
        [json_schema!({ "const": name })]
            .into_iter()
            .chain(operands),
    );
    json_schema!({ "type": "array", "prefixItems": items, "items": false, "minItems": COUNT + 1 })
}

/// Declares types that have no value, to be named in `#[schemars(with = …)]`.
macro_rules! shapes {
    ($generator:ident; $($name:ident = $schema:tt)*) => {$(
        pub enum $name {}

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            #[allow(unused_variables, reason = "only some shapes refer to others")]
            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

shapes! {
    generator;
    Integer = { "type": "integer", "minimum": -LARGEST, "maximum": LARGEST }
    Natural = { "type": "integer", "minimum": 0, "maximum": LARGEST }
    Positive = { "type": "integer", "minimum": 1, "maximum": LARGEST }
    Coefficient = {
        "description": "An integer: a number up to 2^53 in absolute value, and a string past that.",
        "anyOf": [generator.subschema_for::<Integer>(), { "type": "string", "pattern": "^-?[1-9][0-9]{15,}$" }]
    }
    Rational = {
        "description": "An integer, or a string \"p\" or \"p/q\".",
        "anyOf": [
            generator.subschema_for::<Integer>(),
            { "type": "string", "pattern": "^(0|-?[1-9][0-9]*)(/[1-9][0-9]*)?$" }
        ]
    }
    Vertices = { "type": "array", "items": generator.subschema_for::<Positive>(), "uniqueItems": true }
    Facet = { "type": "array", "items": generator.subschema_for::<Positive>(), "uniqueItems": true, "minItems": 1 }
    Facets = { "type": "array", "items": generator.subschema_for::<Facet>(), "uniqueItems": true, "minItems": 1 }
    Form = { "type": "array", "items": generator.subschema_for::<Integer>() }
    Forms = { "type": "array", "items": generator.subschema_for::<Form>() }
    Naturals = { "type": "array", "items": generator.subschema_for::<Natural>() }
    Multiples = { "type": "array", "items": { "allOf": [generator.subschema_for::<Naturals>()], "minItems": 2, "maxItems": 2 } }
    Law = { "enum": ["triangle", "cancel", "unique", "bouton"] }
    Step = {
        "description": "A step of a linear proof.",
        "anyOf": [
            step("split", [generator.subschema_for::<Form>()]),
            step("floor", [generator.subschema_for::<Form>(), generator.subschema_for::<Natural>()]),
            step("xor", [generator.subschema_for::<Form>(), generator.subschema_for::<Form>()]),
            step("law", [generator.subschema_for::<Law>(), generator.subschema_for::<Naturals>()]),
            step("sum", [generator.subschema_for::<Multiples>()]),
            step("false", []),
            step("piece", [generator.subschema_for::<Natural>(), generator.subschema_for::<Forms>()]),
            step("move", [generator.subschema_for::<Forms>()]),
            step("region", [generator.subschema_for::<Natural>(), generator.subschema_for::<Naturals>(), generator.subschema_for::<Forms>()])
        ]
    }
    Tree = {
        "description": "Steps with one space between each two.",
        "type": "string",
        "pattern": "^[0-9][0-9: ]*$"
    }
    Circuit = { "type": "array", "items": generator.subschema_for::<Positive>(), "uniqueItems": true, "minItems": 2 }
    Position = { "type": "array", "items": generator.subschema_for::<Natural>(), "minItems": 1 }
    Positions = { "type": "array", "items": generator.subschema_for::<Position>(), "uniqueItems": true }
    Move = { "type": "array", "items": generator.subschema_for::<Integer>(), "contains": { "not": { "const": 0 } } }
    BigNatural = {
        "description": "A natural: a number up to 2^53, and a string past that.",
        "anyOf": [generator.subschema_for::<Natural>(), { "type": "string", "pattern": "^[1-9][0-9]{15,}$" }]
    }
    BigPosition = { "type": "array", "items": generator.subschema_for::<BigNatural>(), "minItems": 1 }
    BigPositions = { "type": "array", "items": generator.subschema_for::<BigPosition>(), "uniqueItems": true }
    Output = { "type": "array", "items": generator.subschema_for::<Natural>(), "minItems": 2, "maxItems": 3 }
    Word = { "type": "string", "pattern": "^[PN]+$" }
    Variable = { "type": "string", "pattern": "^[a-z][0-9]{0,4}$" }
    Variables = { "type": "array", "items": generator.subschema_for::<Variable>(), "uniqueItems": true, "minItems": 1 }
    Permutations = { "type": "array", "items": generator.subschema_for::<Vertices>(), "uniqueItems": true, "minItems": 1 }
    FormulaTerm = {
        "anyOf": [
            generator.subschema_for::<Integer>(),
            generator.subschema_for::<Variable>(),
            repeated(&["+", "min", "max", "xor", "&"], generator.subschema_for::<Self>()),
            fixed(&["-"], [generator.subschema_for::<Self>(), generator.subschema_for::<Self>()]),
            fixed(&["*"], [generator.subschema_for::<Integer>(), generator.subschema_for::<Self>()]),
            fixed(&["mod"], [generator.subschema_for::<Self>(), generator.subschema_for::<Positive>()])
        ]
    }
    FormulaCondition = {
        "anyOf": [
            { "type": "boolean" },
            fixed(&["=", "!=", "<", "<=", ">", ">="], [(); 2].map(|()| generator.subschema_for::<FormulaTerm>())),
            fixed(&["not", "columns"], [generator.subschema_for::<Self>()]),
            repeated(&["and", "or"], generator.subschema_for::<Self>()),
            fixed(&["implies", "iff"], [generator.subschema_for::<Self>(), generator.subschema_for::<Self>()])
        ]
    }
    SentenceTerm = {
        "anyOf": [
            generator.subschema_for::<Integer>(),
            generator.subschema_for::<Variable>(),
            repeated(&["+", "min", "max", "xor", "&"], generator.subschema_for::<Self>()),
            fixed(&["-", "*", "mod"], [generator.subschema_for::<Self>(), generator.subschema_for::<Self>()]),
            fixed(&["//"], [generator.subschema_for::<Self>(), generator.subschema_for::<Positive>()]),
            of_position("G", generator.subschema_for::<Self>())
        ]
    }
    Sentence = {
        "anyOf": [
            { "type": "boolean" },
            fixed(&["=", "!=", "<", "<=", ">", ">="], [(); 2].map(|()| generator.subschema_for::<SentenceTerm>())),
            of_position("P", generator.subschema_for::<SentenceTerm>()),
            fixed(&["not"], [generator.subschema_for::<Self>()]),
            fixed(&["columns"], [generator.subschema_for::<FormulaCondition>()]),
            repeated(&["and", "or"], generator.subschema_for::<Self>()),
            fixed(&["implies", "iff"], [generator.subschema_for::<Self>(), generator.subschema_for::<Self>()])
        ]
    }
}

/// A node of a sentence: the head, and the heaps of a position.
fn of_position(head: &str, heap: Schema) -> Schema {
    headed(
        &[head],
        json_schema!({ "prefixItems": [{ "const": head }], "items": heap, "minItems": 2 }),
    )
}

/// A node of a formula: one of the heads, and these operands.
fn fixed<const N: usize>(heads: &[&str], operands: [Schema; N]) -> Schema {
    let items = [json_schema!({ "enum": heads })]
        .into_iter()
        .chain(operands)
        .collect::<Vec<_>>();
    headed(
        heads,
        json_schema!({ "prefixItems": items, "minItems": N + 1, "maxItems": N + 1 }),
    )
}

/// A node of a formula: one of the heads, and two operands or more.
fn repeated(heads: &[&str], operand: Schema) -> Schema {
    headed(
        heads,
        json_schema!({ "prefixItems": [{ "enum": heads }], "items": operand, "minItems": 3 }),
    )
}

/// An array whose head is tested before the rest. Without that, validators that list all errors
/// would walk the operands once for each form, in time exponential in the depth.
fn headed(heads: &[&str], rest: Schema) -> Schema {
    json_schema!({ "type": "array", "if": { "prefixItems": [{ "enum": heads }] }, "then": rest, "else": false })
}

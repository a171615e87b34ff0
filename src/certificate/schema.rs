//! The JSON Schema of certificates, made from their types.

pub fn text() -> String {
    format!("{:#}\n", schemars::schema_for!(super::Certificate).as_value())
}

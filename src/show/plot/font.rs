//! The one font. It is built in, so that a picture is laid out the same on every machine.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

pub const FAMILY: &str = "DejaVu Sans, Verdana, sans-serif";

pub static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is valid")
});

/// The length of one unit of the font's outlines.
pub fn unit(size: f32) -> f32 {
    size / FONT.units_per_em().unwrap_or(2048.0)
}

pub fn advance(c: char, size: f32) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(c)) * unit(size)
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|c| advance(c, size)).sum()
}

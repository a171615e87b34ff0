//! Pictures of complexes, rulesets and planes of positions.
//!
//! Each is drawn once, into a [`Scene`], which `svg` and `png` then write out.

mod axes;
mod certificate;
pub mod complex;
mod font;
pub mod png;
pub mod ruleset;
mod scene;
pub mod slice;
pub mod svg;

pub use scene::Scene;

use crate::certificate::Certificate;

/// An `<svg>` element that can stand in a page among others, unless the certificate is too large to draw.
/// The certificate must have been verified.
pub fn of_certificate(certificate: &Certificate) -> Option<String> {
    certificate::draw(certificate).ok().map(|scene| svg::render(&scene))
}

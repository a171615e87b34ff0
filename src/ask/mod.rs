//! A question goes in, a search runs, the verifier checks what it found, and an answer comes out.

pub mod certified;
pub mod question;

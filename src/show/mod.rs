//! A verified certificate as words, LaTeX, a picture or an export.

pub mod explain;
pub mod export;
pub mod game_file;
pub mod plot;
pub mod words;

//! The options of every command that takes a GAME, which complete or change the game.

use std::io::{self, Write};

use super::values::value_enum;
use crate::model::game::Game;
use crate::read::game::{Entry, Flag, Format, Options};
use crate::read::{InputError, Warning};

#[derive(clap::Args)]
pub struct GameOptions {
    /// Read the file in this format, whatever it looks like
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    /// Skip the first line of a plain list: it is a heading, or a line of counts
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// Read the first line of a plain list as a row, whatever it looks like
    #[arg(long)]
    no_header: bool,
    /// Read this text in a list as an empty cell, such as NA
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    missing: Option<String>,
    /// Play on this complex of a graph, not on its edges
    #[arg(long = "as", value_name = "COMPLEX")]
    flag: Option<Flag>,
    /// The rank of the matroids in a file of basis strings
    #[arg(long, value_name = "R")]
    rank: Option<usize>,
    /// The number of vertices, where some are in no circuit
    #[arg(long, value_name = "N")]
    vertices: Option<usize>,
    /// Remove these positions from the board, such as '[[0,0],[1,0]]'
    #[arg(long, value_name = "LIST")]
    defeated: Option<String>,
    /// Misère play: whoever moves last loses
    #[arg(long)]
    misere: bool,
}

/// Shows a doubt about the input at once, so that a long search for the wrong game can be stopped.
pub fn warn(warning: &Warning) {
    // A warning that cannot be written does not fail the command.
    let _ = io::stderr().write_all(format!("warning: {warning}\n").as_bytes());
}

impl GameOptions {
    /// The entry's game, after its warnings have been shown.
    pub fn game(&self, entry: &Entry) -> Result<Game, InputError> {
        let reading = entry.read(&self.get())?;
        reading.warnings.iter().for_each(warn);
        Ok(reading.game)
    }

    /// What a sentence calls the game of this name. It may be false of the game without these options.
    pub fn called(&self, name: &str) -> String {
        let rules = match (self.misere, self.defeated.is_some()) {
            (false, false) => "",
            (true, false) => " in misère play",
            (false, true) => " with the given defeated positions",
            (true, true) => " in misère play with the given defeated positions",
        };
        [name, rules].concat()
    }

    pub fn get(&self) -> Options {
        Options {
            format: self.format,
            header: (self.header || self.no_header).then_some(self.header),
            missing: self.missing.clone(),
            flag: self.flag,
            rank: self.rank,
            vertices: self.vertices,
            defeated: self.defeated.clone(),
            misere: self.misere,
        }
    }
}

value_enum!(Flag {
    Clique: "clique",
    Independence: "independence",
});

value_enum!(Format {
    Facets: "facets".help("Plain or nested lists of faces"),
    Circuits: "circuits".help("Plain or nested lists of minimal non-faces"),
    Short: "short".help("Faces with one character a vertex, such as 123, 14, 34"),
    Moves: "moves".help("Plain or nested lists of a lattice game's moves"),
    Edges: "edges".help("A graph with an edge a row, perhaps with its weight"),
    Adjacency: "adjacency".help("A graph as lists of neighbours, or as its matrix"),
    Hmetis: "hmetis".help("hMETIS: a line of counts, and then a face a line"),
    FourTiTwo: "4ti2".help("4ti2: a line of counts, and then a move a line"),
    Macaulay2: "macaulay2".help("Expressions with simplicialComplex or monomialIdeal"),
    Polymake: "polymake".help("polymake's JSON or text"),
    Graph6: "graph6"
        .help("A graph a line, in graph6 or sparse6")
        .alias("sparse6"),
    Dimacs: "dimacs".help("A graph in DIMACS"),
    Matroid: "matroid".help("A matroid a line, as a string of * and 0"),
    Json: "json"
        .help("Game objects, certificates, or MANTRA's objects")
        .alias("mantra"),
    Inline: "inline".help("Inline forms that each start a line"),
});

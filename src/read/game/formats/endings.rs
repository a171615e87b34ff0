//! What a file's ending says about a plain list, and the formats that are known but not read.

use super::Format;
use crate::read::InputError;
use crate::read::text::lines;

const CONVERT: &str = "save a graph as graph6 or as an edge list, and a complex with a face a line";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The file is in this format, which is read.
    Of(Format),
    /// CSV or TSV, where a cell may hold spaces.
    Table,
    /// Several programs use `.mat`, and only an adjacency matrix is read.
    Matrix,
    /// The file is in the format of this name, which is not read.
    Foreign(&'static str),
    Unknown,
}

impl Ending {
    pub fn of(file_name: &str) -> Self {
        let name = file_name.to_ascii_lowercase();
        let name = name.strip_suffix(".gz").unwrap_or(&name);
        match name.rsplit_once('.').map_or("", |(_, ending)| ending) {
            "edgelist" | "edges" => Self::Of(Format::Edges),
            "adjlist" => Self::Of(Format::Adjacency),
            "hgr" => Self::Of(Format::Hmetis),
            "mar" | "gra" | "gro" => Self::Of(Format::FourTiTwo),
            "csv" | "tsv" => Self::Table,
            "mat" => Self::Matrix,
            "graph" | "metis" => Self::Foreign("METIS"),
            "mtx" => Self::Foreign("Matrix Market"),
            "off" => Self::Foreign("OFF"),
            "obj" => Self::Foreign("Wavefront OBJ"),
            "xlsx" | "xls" => Self::Foreign("Excel"),
            "ods" => Self::Foreign("OpenDocument"),
            _ => Self::Unknown,
        }
    }

    /// Why a file with this ending is not read, for the endings that can say.
    pub fn refusal(self) -> Option<InputError> {
        let cause = match self {
            Self::Foreign(name) => {
                format!("its ending is that of the {name} format, which is not read")
            }
            Self::Matrix => "a .mat file is read only as one adjacency matrix in text, and not as \
                a matrix of 4ti2 or MATLAB"
                .into(),
            Self::Of(_) | Self::Table | Self::Unknown => return None,
        };
        let hint =
            format!("{CONVERT}; if it is a plain list, give --format facets or --format moves");
        Some(InputError::new(cause).hint(hint))
    }
}

pub fn not_read(name: &str) -> InputError {
    InputError::new(format!("this is {name}, which is not read")).hint(CONVERT)
}

/// The name of a format that is not read, if the text starts as such a file does.
pub fn foreign(text: &str) -> Option<&'static str> {
    let mut lines = lines(text).filter(|line| !line.starts_with(['#', '`']));
    let first = lines.next()?.to_ascii_lowercase();
    let word = first.split_whitespace().next()?;
    let opens = |bracket| first.ends_with(bracket) && !first.contains('=');
    Some(match word {
        "%%matrixmarket" => "Matrix Market",
        "*vertices" | "*network" => "Pajek's format",
        "leda.graph" => "LEDA's format",
        "off" | "coff" | "noff" | "4off"
            if text.contains("OFF") && lines.next()?.starts_with(char::is_numeric) =>
        {
            "OFF"
        }
        "ply" if lines.next()?.starts_with("format ") => "PLY",
        "graph" if opens('[') || first == word && lines.next()? == "[" => "GML",
        "graph" | "digraph" | "strict" if opens('{') => "Graphviz's DOT",
        _ if ["<?xml", "<!", "<graphml", "<gexf", "<object"]
            .iter()
            .any(|tag| word.starts_with(tag)) =>
        {
            "XML"
        }
        _ if word.starts_with(">>planar_code") => "plantri's planar code",
        _ => return None,
    })
}

/// Whether the comments are those that networkx writes above an adjacency list.
pub fn is_networkx_adjacency(text: &str) -> bool {
    lines(text)
        .nth(1)
        .is_some_and(|line| line.starts_with("# GMT "))
}

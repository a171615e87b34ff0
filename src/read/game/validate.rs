//! The checks that every reader shares, and the limits on a game's size.

use itertools::Itertools;

use crate::model::complex::{Complex, Given};
use crate::model::game::{Game, Nim};
use crate::model::labels::Label;
use crate::model::labels::Labels;
use crate::model::text::tuple;
use crate::model::vector::Vector;
use crate::model::vertex_set::VertexSet;
use crate::read::InputError;

pub const MOST_VERTICES: usize = 4096;
pub const MOST_SETS: usize = 200_000;
/// The lists of one game may hold this many numbers and names.
pub const MOST_ITEMS: usize = 4_000_000;
const MOST_DIMENSIONS: usize = 64;
pub const LARGEST_ENTRY: u64 = 1_000_000_000;
/// This many machine words may be compared to find sets inside others, about as in the verifier.
pub const MOST_COMPARISONS: usize = 1 << 30;

/// Puts an error at a row of the input.
pub type Locate<'a> = &'a dyn Fn(usize, InputError) -> InputError;

pub fn vertex_count(vertices: usize) -> Result<usize, InputError> {
    match vertices {
        0 => Err(InputError::new("a complex needs at least one vertex")),
        1..=MOST_VERTICES => Ok(vertices),
        _ => Err(InputError::too_large(format!(
            "it has more than {MOST_VERTICES} vertices, which is the limit"
        ))),
    }
}

pub fn set_count(sets: usize) -> Result<(), InputError> {
    let error = || {
        InputError::too_large(format!(
            "it has more than {MOST_SETS} facets or circuits, which is the limit"
        ))
    };
    if sets <= MOST_SETS {
        Ok(())
    } else {
        Err(error())
    }
}

pub fn item_count(items: usize) -> Result<(), InputError> {
    let error = || {
        InputError::too_large(format!(
            "its lists have more than {MOST_ITEMS} entries, which is the limit"
        ))
    };
    if items <= MOST_ITEMS {
        Ok(())
    } else {
        Err(error())
    }
}

/// The complex whose faces are the vertices and the edges. An edge may be listed more than once.
pub fn graph(
    vertices: usize,
    edges: impl Iterator<Item = (usize, usize)>,
) -> Result<Game, InputError> {
    let labels = Labels::standard(vertex_count(vertices)?);
    let edges = edges
        .map(|(one, other)| vec![one.min(other), one.max(other)])
        .unique();
    let mut faces = edges.take(MOST_SETS + 1).collect_vec();
    let covered = VertexSet::of(vertices, faces.iter().flatten().copied());
    faces.extend(covered.complement().iter().map(|vertex| vec![vertex]));
    complex(Given::Facets, labels, &faces, &|_, error| error)
}

/// The complex on the numbers that the faces use. They take the labels in rising order, or else
/// are their own.
pub fn numbered(
    faces: &[Vec<i64>],
    labels: Option<Vec<Label>>,
    locate: Locate,
) -> Result<Game, InputError> {
    let used = faces
        .iter()
        .flatten()
        .sorted_unstable()
        .dedup()
        .collect_vec();
    vertex_count(used.len())?;
    let numbers = || {
        used.iter()
            .map(|&&number| Label::Number(number.into()))
            .collect()
    };
    let labels = labels.unwrap_or_else(numbers);
    if labels.len() != used.len() {
        return Err(InputError::new(format!(
            "it has {} labels, but its faces have {} vertices",
            labels.len(),
            used.len()
        )));
    }
    let index = |number| used.partition_point(|smaller| *smaller < number);
    let rows = faces
        .iter()
        .map(|face| face.iter().map(index).collect())
        .collect_vec();
    complex(Given::Facets, Labels::declared(labels)?, &rows, locate)
}

/// The rows hold indices of labels. A face inside another is dropped; a circuit inside another is an error.
pub fn complex(
    given: Given,
    labels: Labels,
    rows: &[Vec<usize>],
    locate: Locate,
) -> Result<Game, InputError> {
    let vertices = vertex_count(labels.all().len())?;
    set_count(rows.len())?;
    let noun = if given == Given::Facets {
        "face"
    } else {
        "circuit"
    };
    let mut sets = Vec::with_capacity(rows.len());
    for (index, row) in rows.iter().enumerate() {
        let set = VertexSet::of(vertices, row.iter().copied());
        let repeated = if set.len() < row.len() {
            row.iter().duplicates().next()
        } else {
            None
        };
        let flaw = match (repeated, &row[..], given) {
            (Some(&vertex), ..) => {
                format!("this {noun} has the vertex {} twice", labels.all()[vertex])
            }
            (_, [], _) => format!("this {noun} is empty"),
            (_, [_], Given::Circuits) => {
                "a circuit needs two vertices, since every vertex is a face".into()
            }
            _ => {
                sets.push((set, index));
                continue;
            }
        };
        return Err(locate(index, InputError::new(flaw)));
    }

    sets.sort_by_cached_key(|(set, _)| std::cmp::Reverse(set.len()));
    let (mut maximal, mut comparisons) = (Vec::<VertexSet>::new(), 0);
    for same_size in sets.chunk_by(|a, b| a.0.len() == b.0.len()) {
        let larger = maximal.len();
        comparisons += larger * same_size.len() * vertices.div_ceil(64);
        if comparisons > MOST_COMPARISONS {
            return Err(InputError::too_large(
                "it has too many sets of different sizes to check that none is inside another",
            ));
        }
        for (set, index) in same_size {
            match maximal[..larger].iter().find(|outer| set.is_subset(outer)) {
                None => maximal.push(set.clone()),
                Some(_) if given == Given::Facets => {}
                Some(outer) => {
                    let (inner, outer) = (
                        crate::model::text::set(set, &labels),
                        crate::model::text::set(outer, &labels),
                    );
                    let error = InputError::new(format!(
                        "the circuit {inner} lies inside {outer}, which is then not minimal"
                    ));
                    return Err(locate(*index, error.hint(format!("leave out {outer}"))));
                }
            }
        }
    }
    let covered = maximal
        .iter()
        .fold(VertexSet::empty(vertices), VertexSet::union);
    if let Some(vertex) = covered
        .complement()
        .iter()
        .next()
        .filter(|_| given == Given::Facets)
    {
        let label = &labels.all()[vertex];
        let hint =
            format!("every vertex is a face, so list an isolated one by itself, as [{label}]");
        return Err(InputError::new(format!("the vertex {label} is in no face")).hint(hint));
    }
    Ok(Game::Simplicial(Nim {
        complex: Complex::new(vertices, given, maximal),
        labels,
        defeated: Vec::new(),
    }))
}

pub fn moves(moves: &[Vector], dimension: usize, locate: Locate) -> Result<(), InputError> {
    if dimension == 0 {
        return Err(InputError::new(
            "a lattice game needs at least one coordinate",
        ));
    }
    if dimension > MOST_DIMENSIONS {
        return Err(InputError::too_large(format!(
            "it has more than {MOST_DIMENSIONS} coordinates, which is the limit"
        )));
    }
    vectors(moves, dimension, "move", locate, |step| {
        step.iter()
            .all(|&x| x == 0)
            .then_some("is zero, so play would never end")
    })
}

pub fn defeated(positions: &[Vector], dimension: usize, locate: Locate) -> Result<(), InputError> {
    vectors(positions, dimension, "position", locate, |point| {
        point
            .iter()
            .any(|&x| x < 0)
            .then_some("has a negative entry")
    })
}

pub fn entry_too_large() -> InputError {
    InputError::too_large(format!(
        "an entry is past {LARGEST_ENTRY}, which is the limit"
    ))
}

fn vectors(
    vectors: &[Vector],
    dimension: usize,
    noun: &str,
    locate: Locate,
    flaw: fn(&Vector) -> Option<&'static str>,
) -> Result<(), InputError> {
    for (index, vector) in vectors.iter().enumerate() {
        let error = if vector.len() != dimension {
            InputError::new(format!(
                "this {noun} has length {}, but the game has dimension {dimension}",
                vector.len()
            ))
        } else if let Some(flaw) = flaw(vector) {
            InputError::new(format!("the {noun} {} {flaw}", tuple(vector)))
        } else if vector
            .iter()
            .any(|entry| entry.unsigned_abs() > LARGEST_ENTRY)
        {
            entry_too_large()
        } else {
            continue;
        };
        return Err(locate(index, error));
    }
    Ok(())
}

impl Labels {
    /// In the order that a file declares.
    pub(crate) fn declared(labels: Vec<Label>) -> Result<Self, InputError> {
        vertex_count(labels.len())?;
        match labels.iter().duplicates().next() {
            Some(label) => Err(InputError::new(format!(
                "two vertices have the label {label}"
            ))),
            None => Ok(Self::in_order(labels)),
        }
    }
}

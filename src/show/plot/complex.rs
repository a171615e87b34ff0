//! A complex, with its vertices on a circle and its facets as edges and shaded polygons.
//!
//! Circuits overlap too much to share one picture, so each gets a small copy of the complex beside
//! the large one.

use std::f32::consts::{PI, TAU};
use std::fmt::Display;

use itertools::Itertools;

use super::font;
use super::scene::{
    Anchor, BLUE, Colour, GOLD, GREY, INK, PALE, Point, RED, Scene, Shape, Stroke, WHITE, shortened,
};
use crate::model::complex::{Complex, Given};
use crate::model::deadline::{Deadline, Search, Unknown};
use crate::model::labels::Labels;
use crate::model::text::{counted, set, some_of, tuple};
use crate::model::vertex_set::VertexSet;

const MOST_VERTICES: usize = 64;
/// More polygons than this would be one grey blot.
const MOST_SHADED: usize = 60;
const MOST_FACETS: usize = 2000;
pub const MOST_INSETS: usize = 12;
const LONGEST_LABEL: usize = 24;
const DISC: f32 = 11.0;

#[derive(Clone, Copy)]
pub enum Tone {
    Added,
    Subtracted,
    Face,
}

/// What is drawn on a complex and beside it.
#[derive(Default)]
pub struct Marks {
    pub face: Option<VertexSet>,
    /// A text for each vertex, or no text at all.
    pub heaps: Vec<String>,
    pub insets: Vec<(String, VertexSet, Tone)>,
    pub captions: Vec<String>,
}

impl Marks {
    /// Each of these sets on a small copy of the complex, under its name.
    pub fn insets(
        sets: &[VertexSet],
        labels: &Labels,
        tone: Tone,
    ) -> Vec<(String, VertexSet, Tone)> {
        sets.iter()
            .map(|inset| (set(inset, labels), inset.clone(), tone))
            .collect()
    }

    /// Circuits as insets, with a caption that speaks of them.
    pub fn circuits(insets: Vec<(String, VertexSet, Tone)>, caption: &str) -> Self {
        if insets.is_empty() {
            Self::saying("It has no circuit.")
        } else {
            Self {
                insets,
                ..Self::saying(caption)
            }
        }
    }

    /// The size of each heap beside its vertex. `what` says which position that is.
    pub fn heaps(position: &[impl Display], what: &str) -> Self {
        Self {
            heaps: position.iter().map(ToString::to_string).collect(),
            ..Self::saying(format!(
                "The heaps, in blue, of {what} {}.",
                tuple(position)
            ))
        }
    }

    pub fn saying(caption: impl Into<String>) -> Self {
        Self {
            captions: vec![caption.into()],
            ..Self::default()
        }
    }
}

pub fn check_size(complex: &Complex) -> Search<()> {
    match complex.vertices() {
        ..=MOST_VERTICES => Ok(()),
        count => Err(Unknown::Limit(format!(
            "it has {count} vertices, and at most {MOST_VERTICES} are drawn"
        ))),
    }
}

pub fn draw(
    complex: &Complex,
    labels: &Labels,
    marks: &Marks,
    deadline: Deadline,
) -> Search<Scene> {
    check_size(complex)?;
    let facets = complex.facets(MOST_FACETS, deadline)?;
    let polygons = facets
        .sets
        .iter()
        .filter(|facet| facet.len() > 2)
        .collect_vec();
    let is_shaded = facets.complete && polygons.len() <= MOST_SHADED;
    let edges = edges(complex);
    let names = labels
        .all()
        .iter()
        .map(|label| shortened(&label.to_string(), LONGEST_LABEL))
        .collect_vec();
    let figure = Figure {
        places: places(complex.vertices(), &edges),
        edges,
        names,
    };

    let mut scene = Scene::default();
    let ring = Ring {
        centre: [0.0; 2],
        radius: (complex.vertices() as f32 * 28.0 / TAU).max(78.0),
    };
    for facet in polygons.iter().filter(|_| is_shaded) {
        let fill = Some(Colour([
            70,
            100,
            130,
            (110 / polygons.len()).clamp(7, 45) as u8,
        ]));
        scene.add(Shape::Polygon {
            corners: figure.corners(ring, facet),
            fill,
            stroke: None,
        });
    }
    figure.large(&mut scene, ring, marks);
    figure.insets(&mut scene, marks);

    marks
        .captions
        .iter()
        .for_each(|caption| scene.caption(caption));
    if marks.insets.len() > MOST_INSETS {
        scene.caption(&format!(
            "The first {MOST_INSETS} of {} are drawn.",
            counted(marks.insets.len(), "circuit")
        ));
    }
    // Overlapping polygons do not tell which sets are faces, so the complex is spelled out.
    if !polygons.is_empty() {
        let (given, sets) = complex.given();
        let listed = if sets.is_empty() {
            "none".into()
        } else {
            some_of(sets.iter().map(|listed| set(listed, labels)), 10)
        };
        let title = if given == Given::Facets {
            "Facets"
        } else {
            "Circuits"
        };
        scene.caption(&format!(
            "{title}: {listed}.{}",
            if is_shaded {
                ""
            } else {
                " Only the edges are drawn."
            }
        ));
    }
    Ok(scene)
}

fn edges(complex: &Complex) -> Vec<(usize, usize)> {
    let vertices = complex.vertices();
    let pairs = (0..vertices).flat_map(|high| (0..high).map(move |low| (low, high)));
    pairs
        .filter(|&(low, high)| complex.is_face(&VertexSet::of(vertices, [low, high])))
        .collect()
}

/// Each vertex's place on the circle. The vertices start in order, and two are swapped whenever
/// that shortens the edges.
fn places(vertices: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let length = |places: &[usize]| -> usize {
        edges
            .iter()
            .map(|&(a, b)| places[a].abs_diff(places[b]))
            .map(|gap| gap.min(vertices - gap))
            .sum()
    };
    let mut places = (0..vertices).collect_vec();
    let mut best = length(&places);
    loop {
        let before = best;
        for (a, b) in (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b))) {
            places.swap(a, b);
            match length(&places) {
                shorter if shorter < best => best = shorter,
                _ => places.swap(a, b),
            }
        }
        if best == before {
            return places;
        }
    }
}

#[derive(Clone, Copy)]
struct Ring {
    centre: Point,
    radius: f32,
}

struct Figure {
    places: Vec<usize>,
    edges: Vec<(usize, usize)>,
    names: Vec<String>,
}

impl Figure {
    /// The direction of a vertex from the centre. The places go clockwise from the top, and with an
    /// even number of vertices an edge is at the top.
    fn direction(&self, vertex: usize) -> Point {
        let count = self.places.len();
        let angle = (self.places[vertex] as f32 * TAU
            - if count.is_multiple_of(2) { PI } else { 0.0 })
            / count as f32;
        [angle.sin(), -angle.cos()]
    }

    fn point(&self, ring: Ring, vertex: usize) -> Point {
        let direction = self.direction(vertex);
        [0, 1].map(|axis| ring.centre[axis] + ring.radius * direction[axis])
    }

    fn corners(&self, ring: Ring, set: &VertexSet) -> Vec<Point> {
        set.iter()
            .sorted_by_key(|&vertex| self.places[vertex])
            .map(|vertex| self.point(ring, vertex))
            .collect()
    }

    fn skeleton(&self, ring: Ring, stroke: Stroke) -> Shape {
        Shape::Lines(
            self.edges
                .iter()
                .map(|&(a, b)| [self.point(ring, a), self.point(ring, b)])
                .collect(),
            stroke,
        )
    }

    fn outline(&self, ring: Ring, set: &VertexSet, fill: Colour, stroke: Stroke) -> Shape {
        match self.corners(ring, set)[..] {
            // A polygon would go there and back, and so fill in the gaps of a dashed line.
            [from, to] => Shape::Lines(vec![[from, to]], stroke),
            [] | [_] => Shape::Lines(Vec::new(), stroke),
            ref corners => Shape::Polygon {
                corners: corners.into(),
                fill: Some(fill),
                stroke: Some(stroke),
            },
        }
    }

    fn names_fit(&self) -> bool {
        self.names
            .iter()
            .all(|name| font::width(name, 12.0) <= 1.6 * DISC)
    }

    fn large(&self, scene: &mut Scene, ring: Ring, marks: &Marks) {
        scene.add(self.skeleton(
            ring,
            Stroke::solid(GREY, if self.edges.len() > 100 { 0.5 } else { 1.4 }),
        ));
        if let Some(face) = &marks.face {
            scene.add(self.outline(ring, face, GOLD.faded(110), Stroke::solid(GOLD, 5.0)));
        }
        let (inside, radius) = if self.names_fit() {
            (true, DISC)
        } else {
            (false, 6.0)
        };
        for (vertex, name) in self.names.iter().enumerate() {
            let centre = self.point(ring, vertex);
            let fill = if marks
                .face
                .as_ref()
                .is_some_and(|face| face.contains(vertex))
            {
                GOLD
            } else {
                WHITE
            };
            scene.add(Shape::Disc {
                centre,
                radius,
                fill,
                stroke: Some(Stroke::solid(INK, 1.2)),
            });
            if inside {
                scene.text(centre, Anchor::Middle, 12.0, INK, name);
            }
            let (colour, outside) = match marks.heaps.get(vertex) {
                Some(heap) => (BLUE, &shortened(heap, 2 * LONGEST_LABEL)),
                None if inside => continue,
                None => (INK, name),
            };
            let anchor = match self.direction(vertex)[0] {
                ..-0.02 => Anchor::End,
                0.02.. => Anchor::Start,
                _ => Anchor::Middle,
            };
            scene.text(
                self.point(
                    Ring {
                        radius: ring.radius + radius + 9.0,
                        ..ring
                    },
                    vertex,
                ),
                anchor,
                13.0,
                colour,
                outside,
            );
        }
    }

    fn insets(&self, scene: &mut Scene, marks: &Marks) {
        let insets = &marks.insets[..marks.insets.len().min(MOST_INSETS)];
        let titles = insets
            .iter()
            .map(|(title, ..)| shortened(title, 30))
            .collect_vec();
        let radius = (self.names.len() as f32 * 2.6).clamp(28.0, 60.0);
        let width = titles
            .iter()
            .map(|title| font::width(title, 12.0))
            .fold(2.0 * radius + 16.0, f32::max)
            + 14.0;
        let height = 2.0 * radius + 48.0;
        let columns = [1, 1, 2, 2, 2, 3, 3, 4, 4, 3]
            .get(insets.len())
            .copied()
            .unwrap_or(4);
        let [_, [right, _]] = scene.extent();
        let top = -8.0 - height * (insets.len().div_ceil(columns) as f32 - 1.0) / 2.0;
        let is_named = self.names_fit() && self.names.len() <= 24;
        for (index, ((_, set, tone), title)) in insets.iter().zip(&titles).enumerate() {
            let [x, y] = [
                right + 20.0 + ((index % columns) as f32 + 0.5) * width,
                top + (index / columns) as f32 * height,
            ];
            let ring = Ring {
                centre: [x, y],
                radius,
            };
            let (colour, ink, letters) = match tone {
                Tone::Added => (BLUE, BLUE, WHITE),
                Tone::Subtracted => (RED, RED, WHITE),
                Tone::Face => (GOLD, INK, INK),
            };
            scene.add(self.skeleton(
                ring,
                Stroke::solid(PALE, if self.edges.len() > 100 { 0.2 } else { 1.0 }),
            ));
            let stroke = Stroke {
                colour,
                width: 2.2,
                dashed: matches!(tone, Tone::Subtracted),
            };
            scene.add(self.outline(ring, set, colour.faded(40), stroke));
            for (vertex, name) in self.names.iter().enumerate() {
                let (centre, is_member) = (self.point(ring, vertex), set.contains(vertex));
                let (radius, fill) = if is_member {
                    (if is_named { 7.5 } else { 3.5 }, colour)
                } else {
                    (1.8, GREY)
                };
                scene.add(Shape::Disc {
                    centre,
                    radius,
                    fill,
                    stroke: None,
                });
                if is_member && is_named {
                    scene.text(centre, Anchor::Middle, 9.0, letters, name);
                }
            }
            scene.text([x, y + radius + 17.0], Anchor::Middle, 12.0, ink, title);
        }
    }
}

//! Shapes in the plane, with y growing downwards. A scene is as large as its shapes, so nothing is
//! ever cut off.

use itertools::Itertools;

use super::font;
use crate::model::text::printable;

pub type Point = [f32; 2];

/// Red, green, blue and opacity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

// The three hues are Okabe and Ito's, which stay apart for colour-blind readers.
pub const BLUE: Colour = Colour([0, 114, 178, 255]);
pub const RED: Colour = Colour([213, 94, 0, 255]);
pub const GOLD: Colour = Colour([240, 190, 40, 255]);
pub const INK: Colour = Colour([26, 26, 26, 255]);
pub const GREY: Colour = Colour([120, 120, 120, 255]);
pub const PALE: Colour = Colour([215, 215, 215, 255]);
pub const WHITE: Colour = Colour([255, 255, 255, 255]);

const MARGIN: f32 = 12.0;
const CAPTION_SIZE: f32 = 12.0;
/// Captions may be this wide even under a narrow picture.
const CAPTION_WIDTH: f32 = 340.0;
const LONGEST_WORD: usize = 80;
const LONGEST_CAPTION: usize = 400;

impl Colour {
    pub const fn faded(self, opacity: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], opacity])
    }
}

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    pub dashed: bool,
}

impl Stroke {
    pub const DASHES: [f32; 2] = [4.0, 5.0];

    pub const fn solid(colour: Colour, width: f32) -> Self {
        Self {
            colour,
            width,
            dashed: false,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone)]
pub enum Shape {
    /// Straight segments, each given by its two ends.
    Lines(Vec<[Point; 2]>, Stroke),
    Polygon {
        corners: Vec<Point>,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Disc {
        centre: Point,
        radius: f32,
        fill: Colour,
        stroke: Option<Stroke>,
    },
    /// Rectangles with sharp edges, each given by its corner and its size.
    Tiles(Vec<[Point; 2]>, Colour),
    /// Printable text, at a point of its baseline.
    Text {
        at: Point,
        anchor: Anchor,
        size: f32,
        colour: Colour,
        text: String,
    },
}

#[derive(Default)]
pub struct Scene {
    pub shapes: Vec<Shape>,
}

impl Anchor {
    /// The share of a text's width that is left of its point.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

impl Scene {
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Adds text that is centred vertically on the point.
    pub fn text(&mut self, [x, y]: Point, anchor: Anchor, size: f32, colour: Colour, text: &str) {
        self.add(Shape::Text {
            at: [x, y + 0.36 * size],
            anchor,
            size,
            colour,
            text: printable(text),
        });
    }

    /// Adds text under all that is there, broken into lines of the picture's width.
    pub fn caption(&mut self, text: &str) {
        let [[left, _], [right, bottom]] = self.extent();
        let mut lines = Vec::<String>::new();
        let text = text
            .split(' ')
            .map(|word| shortened(word, LONGEST_WORD))
            .join(" ");
        for word in shortened(&text, LONGEST_CAPTION).split(' ') {
            let fits = |line: &str| {
                font::width(&format!("{line} {word}"), CAPTION_SIZE)
                    <= CAPTION_WIDTH.max(right - left)
            };
            match lines.last_mut() {
                Some(line) if fits(line) => line.extend([" ", word]),
                _ => lines.push(word.into()),
            }
        }
        for (index, line) in lines.iter().enumerate() {
            self.text(
                [left, bottom + 14.0 + 16.0 * index as f32],
                Anchor::Start,
                CAPTION_SIZE,
                INK,
                line,
            );
        }
    }

    /// Adds text over all that is there.
    pub fn title(&mut self, text: &str) {
        let [[left, top], _] = self.extent();
        self.text(
            [left, top - 18.0],
            Anchor::Start,
            14.0,
            INK,
            &shortened(text, 60),
        );
    }

    /// The top left corner and the size of the page, in whole units.
    pub fn page(&self) -> [Point; 2] {
        let [low, high] = self.extent();
        let corner = low.map(|least| (least - MARGIN).floor());
        [
            corner,
            [0, 1].map(|axis| (high[axis] + MARGIN).ceil() - corner[axis]),
        ]
    }

    /// The least and the greatest coordinates.
    pub fn extent(&self) -> [Point; 2] {
        let points = self.shapes.iter().flat_map(|shape| match shape {
            Shape::Lines(segments, _) => segments.concat(),
            Shape::Polygon { corners, .. } => corners.clone(),
            &Shape::Disc {
                centre: [x, y],
                radius,
                ..
            } => vec![[x - radius, y - radius], [x + radius, y + radius]],
            Shape::Tiles(tiles, _) => tiles
                .iter()
                .flat_map(|&[[x, y], [w, h]]| [[x, y], [x + w, y + h]])
                .collect(),
            Shape::Text {
                at: [x, y],
                anchor,
                size,
                text,
                ..
            } => {
                let width = font::width(text, *size);
                let left = x - width * anchor.share();
                vec![[left, y - 0.8 * size], [left + width, y + 0.25 * size]]
            }
        });
        let points = points.collect_vec();
        let end = |pick: fn(f32, f32) -> f32| {
            [0, 1].map(|axis| {
                points
                    .iter()
                    .map(|point| point[axis])
                    .reduce(pick)
                    .unwrap_or(0.0)
            })
        };
        [end(f32::min), end(f32::max)]
    }
}

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

//! A scene as a PNG image, with text drawn from the built-in font's outlines.

use std::borrow::Cow;

use ab_glyph::{Font, OutlineCurve};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, StrokeDash, Transform,
};

use super::font::{self, FONT};
use super::scene::{Colour, Point, Scene, Shape, Stroke};
use crate::model::deadline::{Deadline, Search, Unknown};

/// The number of pixels to a unit of the scene, which is enough for print.
const SCALE: f32 = 2.0;
const MOST_PIXELS: f32 = 64e6;
const LINES_AT_ONCE: usize = 4;
const TILES_AT_ONCE: usize = 256;

pub fn render(scene: &Scene, deadline: Deadline) -> Search<Vec<u8>> {
    let [[left, top], size] = scene.page();
    let [width, height] = size.map(|length| length * SCALE);
    let too_large = || {
        Unknown::Limit(format!(
            "a PNG of {width} by {height} pixels is past the limit; ask for SVG"
        ))
    };
    let image = (width * height <= MOST_PIXELS).then(|| Pixmap::new(width as u32, height as u32));
    let mut image = image.flatten().ok_or_else(too_large)?;
    image.fill(Color::WHITE);
    let transform = Transform::from_translate(-left, -top).post_scale(SCALE, SCALE);
    for shape in scene.shapes.iter().flat_map(in_batches) {
        let shape = &*shape;
        deadline.check()?;
        let mut path = PathBuilder::new();
        let (fill, stroke) = trace(shape, &mut path);
        let Some(path) = path.finish() else { continue };
        let paint = |Colour([red, green, blue, opacity])| {
            let mut paint = Paint {
                anti_alias: !matches!(shape, Shape::Tiles(..)),
                ..Paint::default()
            };
            paint.set_color_rgba8(red, green, blue, opacity);
            paint
        };
        if let Some(colour) = fill {
            image.fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
        if let Some(Stroke {
            colour,
            width,
            dashed,
        }) = stroke
        {
            let dash = StrokeDash::new(Stroke::DASHES.into(), 0.0).filter(|_| dashed);
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = tiny_skia::Stroke {
                width,
                dash,
                line_cap,
                line_join,
                ..Default::default()
            };
            image.stroke_path(&path, &paint(colour), &stroke, transform, None);
        }
    }
    image.encode_png().map_err(|_| too_large())
}

/// The time for one path grows faster than the path, and cannot be cut short. So a long list is
/// painted in batches.
fn in_batches(shape: &Shape) -> Vec<Cow<'_, Shape>> {
    match shape {
        Shape::Lines(segments, stroke) => segments
            .chunks(LINES_AT_ONCE)
            .map(|batch| Cow::Owned(Shape::Lines(batch.into(), *stroke)))
            .collect(),
        Shape::Tiles(tiles, colour) => tiles
            .chunks(TILES_AT_ONCE)
            .map(|batch| Cow::Owned(Shape::Tiles(batch.into(), *colour)))
            .collect(),
        Shape::Polygon { .. } | Shape::Disc { .. } | Shape::Text { .. } => {
            vec![Cow::Borrowed(shape)]
        }
    }
}

/// Adds the shape's outline to the path, and tells how to paint it.
fn trace(shape: &Shape, path: &mut PathBuilder) -> (Option<Colour>, Option<Stroke>) {
    let mut through = |points: &[Point]| {
        for (index, &[x, y]) in points.iter().enumerate() {
            if index == 0 {
                path.move_to(x, y)
            } else {
                path.line_to(x, y)
            }
        }
    };
    match shape {
        Shape::Lines(segments, stroke) => {
            segments.iter().for_each(|segment| through(segment));
            (None, Some(*stroke))
        }
        Shape::Polygon {
            corners,
            fill,
            stroke,
        } => {
            through(corners);
            path.close();
            (*fill, *stroke)
        }
        &Shape::Disc {
            centre: [x, y],
            radius,
            fill,
            stroke,
        } => {
            path.push_circle(x, y, radius);
            (Some(fill), stroke)
        }
        Shape::Tiles(tiles, colour) => {
            let rectangles = tiles
                .iter()
                .filter_map(|&[[x, y], [width, height]]| Rect::from_xywh(x, y, width, height));
            rectangles.for_each(|rectangle| path.push_rect(rectangle));
            (Some(*colour), None)
        }
        Shape::Text {
            at: [x, y],
            anchor,
            size,
            colour,
            text,
        } => {
            let mut x = x - font::width(text, *size) * anchor.share();
            for c in text.chars() {
                glyph(c, [x, *y], font::unit(*size), path);
                x += font::advance(c, *size);
            }
            (Some(*colour), None)
        }
    }
}

fn glyph(c: char, [x, y]: Point, unit: f32, path: &mut PathBuilder) {
    let mut pen = None;
    for curve in FONT
        .outline(FONT.glyph_id(c))
        .into_iter()
        .flat_map(|outline| outline.curves)
    {
        let points = match curve {
            OutlineCurve::Line(a, b) => [a, a, b, b],
            OutlineCurve::Quad(a, b, c) => {
                let towards = |end: ab_glyph::Point| {
                    ab_glyph::point((end.x + 2.0 * b.x) / 3.0, (end.y + 2.0 * b.y) / 3.0)
                };
                [a, towards(a), towards(c), c]
            }
            OutlineCurve::Cubic(a, b, c, d) => [a, b, c, d],
        };
        let [a, b, c, d] = points.map(|point| [x + point.x * unit, y - point.y * unit]);
        if pen != Some(a) {
            path.move_to(a[0], a[1]);
        }
        path.cubic_to(b[0], b[1], c[0], c[1], d[0], d[1]);
        pen = Some(d);
    }
}

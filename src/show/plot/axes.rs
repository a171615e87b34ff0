//! A framed grid of lattice points, with numbered and named axes.

use std::ops::RangeInclusive;

use super::font;
use super::scene::{Anchor, GREY, INK, Point, Scene, Shape, Stroke};

const TICK_SIZE: f32 = 10.0;

/// Each point has a cell, and the second coordinate grows upwards.
pub struct Grid {
    /// The top left corner.
    pub corner: Point,
    pub ranges: [RangeInclusive<i64>; 2],
    pub cell: Point,
}

impl Grid {
    pub fn size(&self) -> Point {
        [0, 1].map(|axis| {
            (self.ranges[axis].end() - self.ranges[axis].start() + 1) as f32 * self.cell[axis]
        })
    }

    pub fn centre(&self, x: i64, y: i64) -> Point {
        let steps = [x - self.ranges[0].start(), self.ranges[1].end() - y];
        [0, 1].map(|axis| self.corner[axis] + (steps[axis] as f32 + 0.5) * self.cell[axis])
    }

    /// The room that the numbers of an axis need.
    pub fn number_width(&self, axis: usize) -> f32 {
        let width = |value: &i64| font::width(&value.to_string(), TICK_SIZE);
        width(self.ranges[axis].start()).max(width(self.ranges[axis].end()))
    }

    /// Draws the frame with its numbers and names. If the second axis has no name, it gets no
    /// numbers either.
    pub fn frame(&self, scene: &mut Scene, names: [&str; 2]) {
        let ([left, top], [width, height]) = (self.corner, self.size());
        let (right, bottom, stroke) = (left + width, top + height, Stroke::solid(GREY, 1.0));
        // The frame is just outside the grid, so that it hides nothing of the outer cells.
        let [x0, y0, x1, y1] = [left - 0.5, top - 0.5, right + 0.5, bottom + 0.5];
        scene.add(Shape::Polygon {
            corners: vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]],
            fill: None,
            stroke: Some(stroke),
        });
        let mut marks = Vec::new();
        for value in self.ticks(0, self.number_width(0) + 16.0) {
            let [x, _] = self.centre(value, 0);
            marks.push([[x, y1], [x, bottom + 4.0]]);
            scene.text(
                [x, bottom + 12.0],
                Anchor::Middle,
                TICK_SIZE,
                INK,
                &value.to_string(),
            );
        }
        scene.text([right + 10.0, bottom], Anchor::Start, 13.0, INK, names[0]);
        if !names[1].is_empty() {
            for value in self.ticks(1, 26.0) {
                let [_, y] = self.centre(0, value);
                marks.push([[x0, y], [left - 4.0, y]]);
                scene.text(
                    [left - 7.0, y],
                    Anchor::End,
                    TICK_SIZE,
                    INK,
                    &value.to_string(),
                );
            }
            scene.text([left, top - 12.0], Anchor::Middle, 13.0, INK, names[1]);
        }
        scene.add(Shape::Lines(marks, stroke));
    }

    /// The values to mark on an axis: the multiples of a round number that leaves at least `gap`
    /// between them.
    fn ticks(&self, axis: usize, gap: f32) -> impl Iterator<Item = i64> {
        let mut round = (0..18).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_i64.pow(power)));
        let step = round
            .find(|&step| step as f32 * self.cell[axis] >= gap)
            .unwrap_or(i64::MAX);
        let range = &self.ranges[axis];
        (range.start() / step..=range.end() / step).map(move |multiple| multiple * step)
    }
}

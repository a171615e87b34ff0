//! A scene as one `<svg>` element. It has no ids, styles or links, so it is a file or a part of a
//! page alike.

use itertools::Itertools;

use super::font::FAMILY;
use super::scene::{Anchor, Colour, Point, Scene, Shape, Stroke};

pub fn render(scene: &Scene) -> String {
    let [[x, y], [width, height]] = scene.page();
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" {size} role=\"img\" \
         font-family=\"{FAMILY}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect x=\"{x}\" y=\"{y}\" {size} fill=\"#ffffff\"/>\n{}\n</svg>\n",
        scene.shapes.iter().map(element).join("\n")
    )
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Lines(segments, stroke) => {
            let path = segments
                .iter()
                .map(|&[from, to]| format!("M{}L{}", point(from), point(to)))
                .join("");
            format!(r#"<path d="{path}"{}/>"#, paint(None, Some(*stroke)))
        }
        Shape::Polygon {
            corners,
            fill,
            stroke,
        } => {
            format!(
                r#"<path d="M{}Z"{}/>"#,
                corners.iter().copied().map(point).join("L"),
                paint(*fill, *stroke)
            )
        }
        Shape::Disc {
            centre,
            radius,
            fill,
            stroke,
        } => {
            let [x, y, radius] = [centre[0], centre[1], *radius].map(rounded);
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{radius}"{}/>"#,
                paint(Some(*fill), *stroke)
            )
        }
        Shape::Tiles(tiles, colour) => {
            let path = tiles
                .iter()
                .map(|&[at, [w, h]]| format!("M{}h{w}v{h}h-{w}z", point(at)))
                .join("");
            format!(
                r#"<path d="{path}" shape-rendering="crispEdges"{}/>"#,
                paint(Some(*colour), None)
            )
        }
        Shape::Text {
            at,
            anchor,
            size,
            colour,
            text,
        } => {
            let [x, y] = at.map(rounded);
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let text = text
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;");
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{}>{text}</text>"#,
                paint(Some(*colour), None)
            )
        }
    }
}

fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 10.0).round() / 10.0 + 0.0
}

fn point([x, y]: Point) -> String {
    format!("{} {}", rounded(x), rounded(y))
}

fn paint(fill: Option<Colour>, stroke: Option<Stroke>) -> String {
    let attribute = |name: &str, Colour([red, green, blue, opacity]): Colour| {
        let faded = if opacity < 255 {
            format!(r#" {name}-opacity="{:.2}""#, f32::from(opacity) / 255.0)
        } else {
            String::new()
        };
        format!(r##" {name}="#{red:02x}{green:02x}{blue:02x}"{faded}"##)
    };
    let mut text = fill.map_or(r#" fill="none""#.into(), |colour| attribute("fill", colour));
    if let Some(Stroke {
        colour,
        width,
        dashed,
    }) = stroke
    {
        text += &format!(r#"{} stroke-width="{width}""#, attribute("stroke", colour));
        if dashed {
            text += &format!(r#" stroke-dasharray="{}""#, Stroke::DASHES.iter().join(" "));
        }
    }
    text
}

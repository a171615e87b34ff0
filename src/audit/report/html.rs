//! The report as one page that needs no other file and runs no script.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::totals::{conclusion, totals};
use super::{LEGEND, Row, Section};
use crate::model::text::printable;
use crate::show::{explain, plot};

pub fn write(sections: &[Section]) -> String {
    let title = if let [only] = sections {
        format!("Audit of {}", printable(&only.paper.title))
    } else {
        format!("Audit of {} papers", sections.len())
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (title) }
                p { strong { (conclusion(sections)) } }
                p.quiet { (LEGEND) " A certificate can be checked again with " code { "nimcert-verify" } " or " code { "nimcert-lean" } "." }
                @if sections.len() > 1 {
                    ul {
                        @for (index, Section { paper, rows }) in sections.iter().enumerate() {
                            li { a href={ "#paper-" (index) } { (printable(&paper.title)) } ". " (totals(rows).join(" ")) }
                        }
                    }
                }
                @for (index, Section { paper, rows }) in sections.iter().enumerate() {
                    h2 id={ "paper-" (index) } { (printable(&paper.title)) }
                    @for text in paper.source.iter().chain(&paper.note) { p.quiet { (printable(text)) } }
                    @for row in rows { (article(row)) }
                }
                footer.quiet { "Made by nimcert " (env!("CARGO_PKG_VERSION")) "." }
            }
        }
    };
    page.into_string() + "\n"
}

fn article(row: &Row) -> Markup {
    html! {
        article.unexpected[!row.is_as_recorded()] {
            header {
                h3 { (printable(&row.entry.place)) }
                span class={ "status " (row.status.word().replace(' ', "-")) } { (row.status.word()) }
                @for mark in row.marks() { " " span.mark { (mark) } }
            }
            div.body {
                p { (printable(row.claim())) }
                @for text in row.findings() { p.finding { (printable(&text)) } }
                @for text in row.remarks() { p.quiet { (printable(&text)) } }
                @if let Some(certified) = &row.certified {
                    p.quiet {
                        (row.file().map_or("The certificate is not saved".into(), |file| printable(&file))) br;
                        code { (certified.digest) }
                    }
                    details {
                        summary { "What was verified, and the proof" }
                        p { strong { (certified.statement) } }
                        @for paragraph in explain::paragraphs(&certified.certificate) { p.proof { (paragraph) } }
                    }
                }
            }
            // The picture escapes its own text.
            @if let Some(svg) = row.certified.as_ref().and_then(|certified| plot::of_certificate(certified.certificate.of_game()?)) {
                figure { (PreEscaped(svg)) }
            }
        }
    }
}

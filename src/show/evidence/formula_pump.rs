//! `formula-pump` evidence: a formula for an induced subcomplex, and a ray along which it never becomes periodic.

use itertools::Itertools;

use super::pump::{self, Ray, TAKE_WORDS};
use super::{Shown, Statement, linear};
use crate::model::certificate::formula_pump::{ByCases, FormulaPump};
use crate::model::certificate::read_back;
use crate::model::certificate::types::Automaton;
use crate::model::formula::Formula;
use crate::model::formula::names::HeapNames;
use crate::model::game::Game;
use crate::model::text::{counted, tuple};
use crate::model::vector::{Vector, big, spread};
use crate::model::vertex_set::VertexSet;
use crate::show::explain::document::Prose;
use crate::show::explain::notation::{entries, number, sets, vector};
use crate::show::explain::{formula, outcomes};
use crate::show::plot::complex::Marks;
use crate::show::words;

/// The start and the step of the ray, on all the heaps of the game.
fn ray(pump: &FormulaPump, game: &Game) -> [Vector; 2] {
    let places = || pump.vertices.iter().map(|vertex| vertex - 1);
    [&pump.start, &pump.step].map(|small| spread(small, places(), game.dimension()))
}

fn solution(pump: &FormulaPump) -> Formula {
    read_back::formula(&pump.variables, &pump.formula, pump.symmetries.as_deref())
}

/// The automaton reads t itself, so for it the ray is 0 + t·1.
fn on_digits<T>(pump: &FormulaPump, run: impl FnOnce(Ray) -> T) -> T {
    run(Ray {
        automaton: &Automaton {
            positivity: None,
            base: pump.base,
            next: pump.next.clone(),
            accepting: pump.accepting.clone(),
            period: None,
            classes: None,
            caps: Vec::new(),
        },
        start: &vec![0],
        step: &vec![1],
        words: [&pump.u, &pump.alpha, &pump.v, &pump.beta, &pump.w],
    })
}

impl Shown for &FormulaPump {
    fn reason(&self, Statement { game, .. }: Statement) -> Vec<String> {
        let all = HeapNames::of(game).printed();
        let names = (self.vertices.iter())
            .map(|vertex| all[vertex - 1].clone())
            .collect_vec();
        let lead = match names.len() < all.len() {
            true => "Formula, where the other heaps are empty",
            false => "Formula",
        };
        let [start, step] = ray(self, game).map(|entries| tuple(&entries));
        let mut lines = vec![
            format!("{lead}: {}", words::rule(&solution(self), &names, None)),
            "A linear proof shows that these are the P-positions.".into(),
        ];
        lines.extend(on_digits(self, |ray| {
            ray.patterns(&format!("{start} + t*{step}"))
        }));
        lines
    }

    fn summary(&self, statement: Statement) -> String {
        let [start, step] = ray(self, statement.game);
        pump::summary(&start, &step)
    }

    fn proof(&self, out: &mut Prose, Statement { game, .. }: Statement) {
        let heaps = game.dimension();
        if self.vertices.len() < heaps {
            let facet = |places: &Vec<usize>| {
                VertexSet::of(
                    heaps,
                    places.iter().map(|place| self.vertices[place - 1] - 1),
                )
            };
            out.say(format!(
                "An empty heap stays empty. So let only the vertices ${}$ have tokens. The verifier checked that play is \
                 then that on the complex with the facets {}, and we solve this smaller game first.",
                entries(self.vertices.iter().map(number)),
                sets(&self.facets.iter().map(facet).collect_vec()),
            ));
        }
        let variables = self
            .vertices
            .iter()
            .map(|vertex| format!("x{vertex}"))
            .collect();
        let (solution, ByCases::Linear(proof)) = (
            Formula {
                variables,
                ..solution(self)
            },
            &self.proof,
        );
        out.say(outcomes::kernel_lemma(game) + " Write $x_v$ for the heap on the vertex $v$.");
        formula::define(out, &solution);
        linear::prove(out, proof, &solution);

        let [start, step] = ray(self, game);
        out.say(format!(
            "Now follow the ray $x(t) = {} + t{}$, on which $F$ is a condition on $t$ alone. The certificate has an \
             automaton with {}, which reads the digits of $t$ in base ${}$, from the last, and starts at the state $0$. \
             The verifier built the automaton of that condition, and found that the two accept the same numbers. {TAKE_WORDS}",
            vector(&start),
            vector(&step),
            counted(self.next.len(), "state"),
            self.base,
        ));
        on_digits(self, |ray| {
            ray.aperiodic(out, "state", &|(state, _)| state.to_string(), "")
        });
    }

    fn marks(&self, statement: Statement) -> Option<Marks> {
        let [_, step] = ray(self, statement.game);
        Some(Marks::heaps(&big(&step), "the ray's step"))
    }
}

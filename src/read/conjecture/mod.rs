//! Conjectures as users type them, such as `P(x) and P(1) implies P(x + 1)`.

mod lower;
mod sorts;

use itertools::Itertools;

use super::syntax::{self, Expression, Mistake};
use super::{InputError, cautions};
use crate::model::conjecture::{Conjecture, Sort};
use crate::model::game::Game;

/// A conjecture that is right as far as one can tell with no game at hand.
pub struct Parsed {
    text: String,
    body: Expression,
    /// The variables, in order of first appearance.
    variables: Vec<(String, Sort)>,
}

fn placed(mistake: Mistake, text: &str) -> InputError {
    mistake.placed(text).within("the conjecture")
}

impl Parsed {
    pub fn new(text: &str) -> Result<Self, InputError> {
        let body = syntax::parse(text, syntax::LARGEST).map_err(|mistake| placed(mistake, text))?;
        let parsed = Self {
            text: text.into(),
            variables: sorts::infer(&body),
            body,
        };
        // Whatever would be wrong for every game is reported now, and only once.
        lower::lower(&parsed, None).map_err(|mistake| placed(mistake, text))?;
        Ok(parsed)
    }

    pub fn for_game(&self, game: &Game) -> Result<Conjecture, InputError> {
        let mut conjecture = lower::lower(self, Some(game.dimension()))
            .map_err(|mistake| placed(mistake, &self.text))?;
        let numbers = self
            .variables
            .iter()
            .filter(|(_, sort)| *sort == Sort::Number)
            .map(|(name, _)| name);
        conjecture.cautions.extend(cautions::congruence(&self.body));
        conjecture
            .cautions
            .extend(cautions::variables_like_labels(numbers, game));
        conjecture
            .cautions
            .extend(cautions::index_like_label(&self.body, game));
        Ok(conjecture)
    }

    /// The sentence with its quantifiers, and with brackets that show its grouping.
    fn understood(&self) -> String {
        let range = |(wanted, noun): (Sort, &str)| {
            let names = self
                .variables
                .iter()
                .filter(|(_, sort)| *sort == wanted)
                .map(|(name, _)| name)
                .join(", ");
            (!names.is_empty()).then(|| format!("{noun} {names}"))
        };
        let sorts = [(Sort::Position, "positions"), (Sort::Number, "numbers")];
        match sorts.into_iter().filter_map(range).join(" and ").as_str() {
            "" => self.body.to_string(),
            ranges => format!("for all {ranges}: {}", self.body),
        }
    }
}

//! The certificate of a table, if `-o` asks for one: making it, saving it, and saying what it proves.

use serde_json::{Value, json};

use super::Job;
use crate::ask::certified::{Certified, Imprint};
use crate::ask::{Error, Limits, Position, Question, ask_as, values};
use crate::cli::output::Output;
use crate::cli::save::Saved;
use crate::model::deadline::Search;
use crate::model::text::{counted, printable, tuple};
use crate::model::vector::big;
use crate::search::values::Values;

#[derive(Default)]
pub struct Proof {
    certified: Option<Certified>,
    saved: Saved,
    /// What the certificate states, where that is not the very table that is printed.
    scope: Vec<String>,
}

impl Proof {
    pub fn of_outcomes(job: &Job, top: &[i64]) -> Result<Self, Output> {
        let question = Question::Table(Position::of(big(top)));
        let scope = job.selection.is_proper().then(|| {
            format!(
                "The certificate lists all P-positions at or below {}. No checker selects or counts among them.",
                tuple(top)
            )
        });
        Self::new(
            job,
            job.name,
            || Vec::from_iter(scope),
            |limits, imprint| Ok(ask_as(&job.game, &question, limits, imprint)?.certified),
        )
    }

    pub fn of_values(job: &Job, values: &Values) -> Result<Self, Output> {
        let scope = || {
            vec![
            format!(
                "The certificate is about the game beside a Nim heap of up to {}, and lists its P-positions: the pairs (x, G(x)).",
                counted(values.largest() as usize, "token")
            ),
            "The step from those outcomes to values is the Sprague–Grundy theorem, and is not part of its statement.".into(),
        ]
        };
        let name = format!("{} beside a Nim heap", job.name);
        Self::new(job, &name, scope, |limits, imprint| {
            values::certify(&job.game, values, limits, imprint)
        })
    }

    /// `values` are those of one heap of 1, 2, … tokens.
    pub fn of_single_heaps(job: &Job, values: &[u32]) -> Result<Self, Output> {
        let scope = "The certificate states the value of every position, as the xor of these values of its heaps.";
        Self::new(
            job,
            job.name,
            || vec![scope.into()],
            |limits, imprint| values::certify_single_heaps(&job.game, values, limits, imprint),
        )
    }

    fn new(
        job: &Job,
        name: &str,
        scope: impl FnOnce() -> Vec<String>,
        certify: impl FnOnce(&Limits, &Imprint) -> Result<Search<Certified>, Error>,
    ) -> Result<Self, Output> {
        if !job.destination.is_kept() {
            return Ok(Self::default());
        }
        let games = &job.options.games;
        let imprint = Imprint {
            name: Some(games.sharding.name_to_imprint(&games.game, name)),
            layout: job.destination.layout(),
        };
        let certified = certify(&Limits::default().timeout(job.deadline.left()), &imprint)
            .map_err(|error| error.within(job.name))?
            .map_err(|why| job.unknown(&why))?;
        Ok(Self {
            saved: job.destination.save(job.name, certified.json())?,
            certified: Some(certified),
            scope: scope(),
        })
    }

    pub fn lines(&self) -> Vec<String> {
        let digest = (self.certified.iter())
            .map(|certified| format!("Verified, with digest {}", certified.digest()));
        let file = (self.saved.file.iter())
            .map(|file| format!("Saved as {}", printable(&file.to_string_lossy())));
        self.scope
            .iter()
            .cloned()
            .chain(digest)
            .chain(file)
            .collect()
    }

    /// The last keys of a table's JSON object, with its closing brace.
    pub fn json_end(&self) -> String {
        let mut keys = json!({ "certified": self.certified.is_some() });
        if let Some(certified) = &self.certified {
            keys["statement"] = certified.statement().into();
            keys["digest"] = certified.digest().into();
            keys["file"] = json!(self.saved.file.as_ref().map(|file| file.to_string_lossy()));
        }
        if !self.scope.is_empty() {
            keys["certifies"] = Value::from(self.scope.join(" "));
        }
        keys.to_string().split_off(1)
    }

    /// The certificate itself, for `-o -`.
    pub fn into_output(self) -> Output {
        Output::results(self.saved.stdout)
    }
}

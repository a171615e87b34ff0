//! `nimcert plot` chooses the picture for a game or a certificate, and saves it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::arguments::seconds;
use super::explain::refused;
use super::files::Files;
use super::output::Output;
use super::status::Status;
use crate::ask::certified::stored;
use crate::ask::questions::require_end;
use crate::ask::values::{not_in_misere_play, require_normal_play};
use crate::model::certificate::{self, read_back};
use crate::model::deadline::Deadline;
use crate::model::formula::Family;
use crate::model::game::Game;
use crate::model::text::printable;
use crate::read::{InputError, game};
use crate::show::plot::{self, png, slice, svg};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// A file, - for standard input, or an inline form. A certificate of a formula, cones, a mosaic, an automaton, a recurrence or `stratified` is drawn itself; any other stands for its game
    game: PathBuf,
    #[command(flatten)]
    reading: super::game_options::GameOptions,
    /// A name that ends in .svg or .png, or - for SVG on standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw the P-positions of this slice: an affine expression in two parameters for each heap, such as '6i, 6j, 1'
    #[arg(long, value_name = "HEAPS", allow_hyphen_values = true)]
    at: Option<String>,
    /// Cells on each side of the slice [default: 64, or fewer if the table would be large]
    #[arg(long, value_name = "N", requires = "at", value_parser = clap::value_parser!(u32).range(1..))]
    size: Option<u32>,
    /// Colour each cell of the slice by its Sprague–Grundy value, in normal play
    #[arg(long, requires = "at")]
    grundy: bool,
    /// Draw the game of a certificate, whatever it claims
    #[arg(long = "game")]
    game_alone: bool,
    /// Give up after this many seconds
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
}

pub fn run(options: &Options) -> Status {
    plot(options).unwrap_or_else(|refusal| refusal).finish()
}

fn plot(options: &Options) -> Result<Output, Output> {
    let is_png = is_png(&options.output)?;
    if options.grundy && options.reading.get().misere {
        return Err(not_in_misere_play().into());
    }
    let slot = Files::reading([&options.game])?.claim(&options.output, "the picture")?;
    let mut text = String::new();
    let entries = game::read_keeping(&options.game, &options.reading.get(), &mut text)?;
    let [entry] = &entries[..] else {
        let cause = format!("it names {} games, and a picture is of one", entries.len());
        return Err(InputError::new(cause).within(options.game.display()).into());
    };
    let game = options.reading.game(entry)?;
    let unknown = |why| {
        Output::error(
            Status::Unknown,
            format!("{}: {why}", printable(&entry.name)),
        )
    };

    let deadline = Deadline::after(options.timeout);
    let mut scene = match &options.at {
        Some(text) => {
            let plane =
                Family::plane(text, game.dimension()).map_err(|error| error.within("--at"))?;
            let draw = if options.grundy {
                require_normal_play(&game)
                    .and_then(|()| require_end(&game, deadline))
                    .map_err(|error| error.within(&entry.name))?;
                plot::values::draw
            } else {
                slice::draw
            };
            let scene = draw(
                &game,
                &plane,
                options.size.map(|size| size as usize),
                deadline,
            )
            .map_err(unknown)?;
            scene.ok_or_else(|| {
                InputError::new("every cell has a negative heap, so none is a position")
                    .within("--at")
            })?
        }
        None if let Some(certificate) =
            drawable_certificate(&text, &game).filter(|_| !options.game_alone) =>
        {
            stored::check(text.as_bytes()).map_err(|refusal| refused(&options.game, refusal))?;
            plot::certificate::draw(&certificate, deadline).map_err(unknown)?
        }
        None => plot::game::draw(&game, deadline).map_err(unknown)?,
    };
    // A picture gets published, so it keeps the name of a file and not the folders above it.
    let file = options
        .game
        .file_name()
        .filter(|_| options.game.is_file() && options.game == Path::new(&entry.name));
    scene.title(&file.map_or(entry.name.as_str().into(), |name| name.to_string_lossy()));

    let bytes = if is_png {
        png::render(&scene, deadline).map_err(unknown)?
    } else {
        svg::render(&scene).into_bytes()
    };
    slot.write(&bytes)?;
    Ok(Output::default())
}

/// Reads the text as a certificate, if it is one that has a picture and no option has changed its game.
fn drawable_certificate(text: &str, game: &Game) -> Option<Box<certificate::Certificate>> {
    let Ok(certificate::AnyCertificate::Game(stored)) = read_back::certificate(text.as_bytes())
    else {
        return None;
    };
    (plot::certificate::is_telling(&stored) && stored.game.is(game)).then_some(stored)
}

fn is_png(output: &Path) -> Result<bool, InputError> {
    match output
        .extension()
        .map(|extension| extension.to_ascii_lowercase())
    {
        _ if output == Path::new("-") => Ok(false),
        Some(extension) if extension == "svg" || extension == "png" => Ok(extension == "png"),
        _ => Err(InputError::new(format!(
            "-o {}: the name must end in .svg or .png",
            output.display()
        ))
        .hint("-o - prints SVG")),
    }
}

//! `nimcert explain`.

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options) -> super::status::Status {
    super::status::Status::BadInput
}

//! A whole census as one verified certificate.

use super::Limits;
use super::certified::{self, Certified, OwnFault};
use crate::model::census::Subject;
use crate::model::certificate::AnyCertificate;
use crate::model::deadline::Search;
use crate::search::census::proof;

pub fn in_one_file(subject: Subject, limits: &Limits) -> Result<Search<Certified>, OwnFault> {
    let certificate = match proof::in_one_file(subject, limits.deadline()) {
        Ok(certificate) => certificate,
        Err(why) => return Ok(Err(why)),
    };
    let verified = certified::family(&certificate, &[])?;
    Ok(verified.map(|(text, report)| {
        Certified::new(AnyCertificate::Family(certificate.into()), text, &report)
    }))
}

//! The one error of the library.

use super::certified::OwnFault;
use crate::read::InputError;

/// Input that cannot be read or does not fit, or a fault in nimcert. Its text names the place and the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(pub(crate) Cause);

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Input(InputError),
    #[error(transparent)]
    Fault(OwnFault),
}

impl Error {
    /// Whether the input is proper, but past one of the stated limits on size.
    pub fn is_past_limit(&self) -> bool {
        matches!(&self.0, Cause::Input(error) if error.is_past_limit())
    }

    /// Names the place of bad input. A fault is in no place of the input.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        match self.0 {
            Cause::Input(error) => error.within(place).into(),
            Cause::Fault(fault) => fault.into(),
        }
    }
}

#[doc(hidden)]
impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self(Cause::Input(error))
    }
}

#[doc(hidden)]
impl From<OwnFault> for Error {
    fn from(fault: OwnFault) -> Self {
        Self(Cause::Fault(fault))
    }
}

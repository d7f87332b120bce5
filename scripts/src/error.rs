//! Why a command failed, which decides its exit status.

use std::fmt::{self, Display};
use std::path::Path;

#[derive(Debug)]
pub enum Error {
    /// A check or a step failed: exit 1.
    Failed(String),
    /// A failure that the command has printed already: exit 1.
    Reported,
    /// The command was called wrongly: exit 2.
    WrongCall(String),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<String> for Error {
    fn from(message: String) -> Self {
        Error::Failed(message)
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Failed(message) | Error::WrongCall(message) => formatter.write_str(message),
            Error::Reported => Ok(()),
        }
    }
}

/// For `map_err`: says what could not be done to which file.
pub fn cannot<'a>(action: &'a str, path: &'a Path) -> impl Fn(std::io::Error) -> Error + 'a {
    move |cause| Error::Failed(format!("cannot {action} {}: {cause}", path.display()))
}

//! How a command ends.

use crate::Error;

/// Why a command stopped early.
pub(super) enum Stop {
    Failed(Error),
    /// The answer is no, and the command's output has said why.
    AnswerIsNo,
    /// Whoever was reading standard output has seen enough.
    PipeClosed,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Outcome = Result<(), Stop>;

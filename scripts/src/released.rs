//! Calls that were released, and that the commands no longer use.

use crate::commands::cli::Call;
use crate::error::Result;
use crate::runner::Limits;
use crate::workspace::Problem;

impl Problem {
    /// The problem's limits, as far as the call's options do not replace them.
    pub fn limits_for(&self, call: &Call) -> Result<Limits> {
        call.limits(self.limits)
    }
}

//! The game's benchmark.

use anyhow::Result;

use crate::project;

pub fn run() -> Result<()> {
    project::run(
        project::cargo()
            .args(["bench", "--package", "connect-four"])
            .args(["--profile", "dev", "--bench", "table"]),
    )
}

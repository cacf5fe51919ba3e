//! Writes one file with the licences of the project, its typefaces and every crate that it is built
//! from.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    path::Path,
};

use anyhow::{Context, Result};
use fs_err as fs;
use serde_json::Value;

use super::output;
use crate::project;

/// Writes the licences to `to`. `packages` holds the `cargo tree` arguments that pick the programs
/// and the target.
pub fn write(packages: &[&str], to: &Path) -> Result<()> {
    // Build dependencies are included, because the typefaces come from them.
    let tree = [
        "tree",
        "--locked",
        "--edges",
        "normal,build",
        "--prefix",
        "none",
    ];
    let tree = output(project::cargo().args(tree).args(packages))?;
    let used: BTreeSet<Vec<_>> = tree
        .lines()
        .map(|line| line.split(' ').take(2).collect())
        .collect();
    let metadata: Value = serde_json::from_str(&output(project::cargo().args([
        "metadata",
        "--locked",
        "--all-features",
        "--format-version",
        "1",
    ]))?)?;

    let mut text = String::new();
    for own in ["LICENSE", "NOTICE"] {
        writeln!(text, "{}", fs::read_to_string(project::root().join(own))?)?;
    }
    text += "It is built from these crates. The texts that they carry follow the list.\n\n";
    let mut holders: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in metadata["packages"]
        .as_array()
        .context("cargo listed no packages")?
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let (name, version) = (field("name"), format!("v{}", field("version")));
        if package["source"].is_null() || !used.contains(&vec![name, &version]) {
            continue;
        }
        writeln!(
            text,
            "{name} {version}: {} {}",
            field("license"),
            field("repository")
        )?;
        let folder = Path::new(field("manifest_path")).with_file_name("");
        for licence in [folder.join("fonts"), folder]
            .iter()
            .flat_map(|folder| texts_in(folder))
        {
            holders.entry(licence).or_default().push(name);
        }
    }
    for (licence, names) in holders {
        write!(text, "\n==== {}\n\n{licence}\n", names.join(", "))?;
    }
    Ok(fs::write(to, text)?)
}

fn texts_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let licences = files.filter(|file| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"]
            .iter()
            .any(|start| name.starts_with(start))
    });
    let texts = licences.filter_map(|file| fs::read_to_string(file.path()).ok());
    texts
        .map(|text| text.replace('\r', "").trim().to_owned())
        .collect()
}

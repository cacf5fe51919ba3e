//! What makes the site an app: its manifests, and the service worker that keeps it on the device.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result};
use fs_err as fs;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::files;

const SERVICE_WORKER: &str = "sw.js";
/// In `web/sw/`, in the order in which they run.
const SCRIPTS: [&str; 3] = ["events.js", "files.js", "rescue.js"];

/// The kiosk installs as an app of its own, which differs only in these fields.
pub fn write_manifests(dist: &Path) -> Result<()> {
    let app = files::read_web("app.webmanifest")?;
    let mut kiosk: Value =
        serde_json::from_str(&app).context("web/page/app.webmanifest is not JSON")?;
    kiosk["name"] = "Connect Four table".into();
    kiosk["start_url"] = "./?kiosk".into();
    kiosk["display"] = "fullscreen".into();
    fs::write(dist.join("app.webmanifest"), app)?;
    Ok(fs::write(
        dist.join("kiosk.webmanifest"),
        format!("{kiosk:#}\n"),
    )?)
}

/// It lists every file that is there by its hash, so a change to any makes a new version.
pub fn write_service_worker(dist: &Path) -> Result<()> {
    let mut hashes = BTreeMap::new();
    for name in files::names_in(dist)? {
        let hash = hex::encode(Sha256::digest(fs::read(dist.join(&name))?));
        hashes.insert(name, hash);
    }
    hashes.remove(SERVICE_WORKER);
    let hashes = serde_json::to_string_pretty(&hashes)?;
    let scripts = SCRIPTS.map(|name| files::read_web(&format!("sw/{name}")));
    let scripts = scripts.into_iter().collect::<Result<Vec<_>>>()?.join("\n");
    // One function, so that a copy cut short anywhere does not parse and is never installed.
    let script = format!("(() => {{\nconst HASHES = {hashes};\n\n{scripts}}})();\n");
    Ok(fs::write(dist.join(SERVICE_WORKER), script)?)
}

/// Returns the files that the build in `folder` made, which its service worker lists.
pub fn listed_files(folder: &Path) -> Vec<String> {
    let script = fs::read_to_string(folder.join(SERVICE_WORKER)).unwrap_or_default();
    let (_, list) = script.split_once("const HASHES = ").unwrap_or_default();
    let mut values = serde_json::Deserializer::from_str(list).into_iter();
    let hashes: BTreeMap<String, String> = values.next().and_then(Result::ok).unwrap_or_default();
    hashes.into_keys().chain([SERVICE_WORKER.into()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_service_worker_changes_with_any_file_and_only_then() {
        let dist = tempfile::tempdir().unwrap();
        fs::create_dir(dist.path().join("fonts")).unwrap();
        let version = |font: &str| {
            fs::write(dist.path().join("fonts/ja.ttf"), font).unwrap();
            write_service_worker(dist.path()).unwrap();
            fs::read_to_string(dist.path().join(SERVICE_WORKER)).unwrap()
        };
        let first = version("abc");
        assert!(first.contains(r#""fonts/ja.ttf": "ba7816bf8f01cfea4141"#));
        assert_eq!(version("abc"), first);
        assert_ne!(version("abd"), first);
    }
}

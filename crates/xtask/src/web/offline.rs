//! Writes the web app manifests, and the service worker that keeps the site on the device.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result};
use fs_err as fs;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::files;

const SERVICE_WORKER: &str = "sw.js";
/// These scripts of `web/page/sw/` are joined in this order to make the service worker.
const SCRIPTS: [&str; 3] = ["events.js", "files.js", "rescue.js"];

/// Writes two manifests. The kiosk installs as an app of its own, with another name, start URL and
/// display mode.
pub fn write_manifests(site: &Path) -> Result<()> {
    let app = files::read_web("app.webmanifest")?;
    let mut kiosk: Value =
        serde_json::from_str(&app).context("web/page/app.webmanifest is not JSON")?;
    kiosk["name"] = "Connect Four table".into();
    kiosk["start_url"] = "./?kiosk".into();
    kiosk["display"] = "fullscreen".into();
    fs::write(site.join("app.webmanifest"), app)?;
    Ok(fs::write(
        site.join("kiosk.webmanifest"),
        format!("{kiosk:#}\n"),
    )?)
}

/// Writes `sw.js`, which lists every file of the folder with its hash, so that a change to any file
/// makes a new version.
pub fn write_service_worker(site: &Path) -> Result<()> {
    let mut hashes = BTreeMap::new();
    for name in files::names_in(site)? {
        let hash = hex::encode(Sha256::digest(fs::read(site.join(&name))?));
        hashes.insert(name, hash);
    }
    hashes.remove(SERVICE_WORKER);
    let hashes = serde_json::to_string_pretty(&hashes)?;
    let scripts = SCRIPTS.map(|name| files::read_web(&format!("sw/{name}")));
    let scripts = scripts.into_iter().collect::<Result<Vec<_>>>()?.join("\n");
    // The script is wrapped in one function, so that a truncated download does not parse and is
    // never installed.
    let script = format!("(() => {{\nconst HASHES = {hashes};\n\n{scripts}}})();\n");
    Ok(fs::write(site.join(SERVICE_WORKER), script)?)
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
        let site = tempfile::tempdir().unwrap();
        fs::create_dir(site.path().join("fonts")).unwrap();
        let version = |font: &str| {
            fs::write(site.path().join("fonts/ja.ttf"), font).unwrap();
            write_service_worker(site.path()).unwrap();
            fs::read_to_string(site.path().join(SERVICE_WORKER)).unwrap()
        };
        let first = version("abc");
        assert!(first.contains(r#""fonts/ja.ttf": "ba7816bf8f01cfea4141"#));
        assert_eq!(version("abc"), first);
        assert_ne!(version("abd"), first);
    }
}

//! The site's files. Each is read and compressed once, and again when it changes.

use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::UNIX_EPOCH,
};

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, HeaderName, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, write::GzEncoder};
use percent_encoding::percent_decode_str;
use tokio::{sync::OnceCell, task};
use tracing::warn;

const NO_SITE: &str = "This server has rooms but no site. \
    Build one with `cargo xtask web`, and name it with `c4 serve --site DIR`.\n";

/// An unoptimised build would take most of a minute over the game at the usual level.
const LEVEL: Compression = Compression::new(if cfg!(debug_assertions) { 1 } else { 6 });

pub struct Site {
    folder: Option<PathBuf>,
    files: Mutex<HashMap<PathBuf, Arc<File>>>,
}

/// One version of a file.
struct File {
    path: PathBuf,
    /// Its size and time, as an entity tag. Weak, since it stands for both encodings.
    tag: String,
    plain: OnceCell<Bytes>,
    gzipped: OnceCell<Bytes>,
}

impl Site {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let files = Mutex::default();
        Self { folder, files }
    }

    /// The file that a URL's path names, if it lies inside the site and is not hidden.
    fn find(&self, url_path: &str) -> Option<Arc<File>> {
        let name = percent_decode_str(url_path).decode_utf8().ok()?;
        // Resolved each time, because a new build replaces the folder.
        let folder = self.folder.as_ref()?.canonicalize().ok()?;
        let mut path = folder.clone();
        for part in name.split('/') {
            if part.starts_with('.') || part.contains(['\\', ':']) {
                return None;
            }
            path.push(part);
        }
        if name.ends_with('/') {
            path.push("index.html");
        }
        let path = path.canonicalize().ok()?;
        let about = path.metadata().ok()?;
        if !path.starts_with(&folder) || !about.is_file() {
            return None;
        }
        let changed = about.modified().ok()?.duration_since(UNIX_EPOCH);
        let changed = changed.unwrap_or_default().as_nanos();
        Some(self.version(path, format!("W/\"{:x}-{changed:x}\"", about.len())))
    }

    fn version(&self, path: PathBuf, tag: String) -> Arc<File> {
        let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(file) = files.get(&path).filter(|file| file.tag == tag) {
            return file.clone();
        }
        files.retain(|path, _| path.exists());
        let file = Arc::new(File {
            path: path.clone(),
            tag,
            plain: OnceCell::new(),
            gzipped: OnceCell::new(),
        });
        files.insert(path, file.clone());
        file
    }
}

impl File {
    async fn body(self: Arc<Self>, gzip: bool) -> io::Result<Bytes> {
        let path = self.path.clone();
        let read = move || {
            let bytes = fs::read(path)?;
            if gzip { compress(&bytes) } else { Ok(bytes) }
        };
        let fill = async || task::spawn_blocking(read).await?.map(Bytes::from);
        let cell = if gzip { &self.gzipped } else { &self.plain };
        cell.get_or_try_init(fill).await.cloned()
    }
}

fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), LEVEL);
    encoder.write_all(bytes)?;
    encoder.finish()
}

pub async fn serve(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    if site.folder.is_none() {
        return (StatusCode::NOT_FOUND, NO_SITE).into_response();
    }
    let Ok(Some(file)) = task::spawn_blocking(move || site.find(uri.path())).await else {
        let headers = [(header::CACHE_CONTROL, "no-cache")];
        return (StatusCode::NOT_FOUND, headers, "No such file.\n").into_response();
    };
    let (content_type, compresses) = kind_of(&file.path);
    let headers = [
        // Names stay the same from build to build, so a browser must ask before it reuses a file.
        (header::CACHE_CONTROL, "no-cache"),
        (header::ETAG, &file.tag),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_TYPE, content_type),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // An invitation's code is in the page's address.
        (header::REFERRER_POLICY, "same-origin"),
    ];
    if items(&request, header::IF_NONE_MATCH).any(|tag| tag == file.tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let gzip = compresses && items(&request, header::ACCEPT_ENCODING).any(accepts_gzip);
    // A task of its own, so that a visitor who leaves does not throw the compression away.
    let body = task::spawn(file.clone().body(gzip)).await;
    match body.unwrap_or_else(|error| Err(error.into())) {
        Ok(body) => {
            let encoding = gzip.then_some([(header::CONTENT_ENCODING, "gzip")]);
            (headers, encoding, body).into_response()
        }
        Err(error) => {
            warn!(file = ?file.path, "cannot read: {error}");
            (StatusCode::INTERNAL_SERVER_ERROR, "Cannot read it.\n").into_response()
        }
    }
}

fn items(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    let lines = lines.filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts_gzip(item: &str) -> bool {
    let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
    let weight = weight.trim().trim_start_matches("q=").parse();
    coding.trim().eq_ignore_ascii_case("gzip") && weight != Ok(0.0)
}

/// A file's media type, and whether compressing it helps.
fn kind_of(path: &Path) -> (&'static str, bool) {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match extension.to_str().unwrap_or_default() {
        "html" => ("text/html; charset=utf-8", true),
        "js" | "mjs" => ("text/javascript; charset=utf-8", true),
        "css" => ("text/css; charset=utf-8", true),
        "txt" | "toml" => ("text/plain; charset=utf-8", true),
        "json" => ("application/json", true),
        "webmanifest" => ("application/manifest+json", true),
        "wasm" => ("application/wasm", true),
        "svg" => ("image/svg+xml", true),
        "ico" => ("image/x-icon", true),
        "ttf" => ("font/ttf", true),
        "otf" => ("font/otf", true),
        "woff2" => ("font/woff2", false),
        "png" => ("image/png", false),
        "jpg" | "jpeg" => ("image/jpeg", false),
        "webp" => ("image/webp", false),
        _ => ("application/octet-stream", false),
    }
}

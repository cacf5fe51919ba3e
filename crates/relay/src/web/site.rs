//! Serves the site's files, compressed where the build has put a `.br` or `.gz` copy beside them.

use std::path::{Path, PathBuf};

use axum::{
    extract::{Request, State},
    http::{HeaderValue, StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use percent_encoding::percent_decode_str;
use tokio::task;
use tower_http::services::ServeDir;
use tracing::warn;

const NO_SITE: &str = "This server has rooms but no site. \
    Build one with `cargo xtask web`, and name it with `c4 serve --site DIR`.\n";

/// The page names its picture for chats by a relative address, which few chat apps follow.
const PICTURE: &str = r#"property="og:image" content=""#;

/// The site's folder, and the address at which other devices reach it.
pub type Site = (Option<PathBuf>, Option<String>);

pub async fn serve(State((folder, url)): State<Site>, request: Request) -> Response {
    let Some(folder) = folder else {
        return (StatusCode::NOT_FOUND, NO_SITE).into_response();
    };
    let headers = [
        // File names stay the same from build to build, so a browser must revalidate a file before
        // reusing it.
        (header::CACHE_CONTROL, "no-cache"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The page's URL may hold a room's code, so other sites must not get it as the referrer.
        (header::REFERRER_POLICY, "same-origin"),
    ];
    // Only a shared link has a query, so the service worker still gets the page that it has hashed.
    let is_link = request.uri().path() == "/" && request.uri().query().is_some();
    if let Some(url) = url.filter(|_| is_link) {
        let folder = folder.clone();
        if let Ok(Some(page)) = task::spawn_blocking(move || page_for_chats(&folder, &url)).await {
            return (headers, Html(page)).into_response();
        }
    }
    (headers, send_file(folder, request).await).into_response()
}

fn page_for_chats(folder: &Path, url: &str) -> Option<String> {
    files_for(folder, "/")?;
    let page = std::fs::read_to_string(folder.join("index.html")).ok()?;
    let (relative, url) = (format!("{PICTURE}icon/"), url.replace('"', "%22"));
    let has_relative_picture = page.contains(&relative);
    has_relative_picture.then(|| page.replace(&relative, &format!("{PICTURE}{url}icon/")))
}

async fn send_file(folder: PathBuf, request: Request) -> Response {
    let path = request.uri().path().to_owned();
    let found = task::spawn_blocking(move || files_for(&folder, &path)).await;
    let Ok(Some(mut files)) = found else {
        return (StatusCode::NOT_FOUND, "No such file.\n").into_response();
    };
    match files.try_call(request).await {
        Ok(response) => with_charset(response.into_response()),
        Err(error) => {
            warn!("cannot read a file of the site: {error}");
            (StatusCode::INTERNAL_SERVER_ERROR, "Cannot read it.\n").into_response()
        }
    }
}

/// Returns a `ServeDir` for this request, or `None` if the file must not be sent. `ServeDir` alone
/// would send hidden files, and follow symbolic links out of the site.
fn files_for(folder: &Path, url_path: &str) -> Option<ServeDir> {
    let mut name = percent_decode_str(url_path).decode_utf8().ok()?;
    if name.contains("/.") || name.contains(['\\', ':']) {
        return None;
    }
    if name.ends_with('/') {
        name += "index.html";
    }
    // The folder is resolved for each request, because it may be replaced while the server runs.
    let folder = folder.canonicalize().ok()?;
    let metadata_inside = |extension: &str| {
        let path = folder.join(format!("{}{extension}", name.trim_start_matches('/')));
        let path = path.canonicalize().ok()?;
        let metadata = path.metadata().ok()?;
        (path.starts_with(&folder) && metadata.is_file()).then_some(metadata)
    };
    let edited = metadata_inside("")?.modified().ok();
    // A compressed copy that is older than its file does not have the latest edit.
    let is_current =
        |extension| metadata_inside(extension).is_some_and(|copy| copy.modified().ok() >= edited);
    let mut files = ServeDir::new(&folder);
    if is_current(".br") {
        files = files.precompressed_br();
    }
    if is_current(".gz") {
        files = files.precompressed_gzip();
    }
    Some(files)
}

fn with_charset(mut response: Response) -> Response {
    if let Some(kind) = response.headers_mut().get_mut(header::CONTENT_TYPE)
        && kind.as_bytes().starts_with(b"text/")
        && let Ok(full) = HeaderValue::from_bytes(&[kind.as_bytes(), b"; charset=utf-8"].concat())
    {
        *kind = full;
    }
    response
}

//! The address of a site.

use std::{fmt, str::FromStr};

use axum::http::Uri;

/// An `http` or `https` address with no query. Prints with a closing slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebAddress {
    scheme: &'static str,
    /// In lowercase and without the scheme's own port, as browsers write it.
    host: String,
    path: String,
}

/// The text is not a [`WebAddress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an address such as https://example.org/four/, with no query")]
pub struct NotAWebAddress;

impl WebAddress {
    pub(crate) fn has_origin_of(&self, other: &Self) -> bool {
        self.scheme == other.scheme && self.host == other.host
    }

    /// Whether a request with this `Host` header was sent to this site.
    pub(crate) fn is_at(&self, host: &str) -> bool {
        let theirs = format!("{}://{host}", self.scheme).parse();
        theirs.is_ok_and(|theirs| self.has_origin_of(&theirs))
    }
}

impl FromStr for WebAddress {
    type Err = NotAWebAddress;

    fn from_str(text: &str) -> Result<Self, NotAWebAddress> {
        let uri: Uri = text.parse().map_err(|_| NotAWebAddress)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(NotAWebAddress),
        };
        let host = uri.authority().ok_or(NotAWebAddress)?.as_str();
        if host.contains('@') || host.starts_with(':') || text.contains(['?', '#']) {
            return Err(NotAWebAddress);
        }
        Ok(Self {
            scheme,
            host: host.strip_suffix(usual_port).unwrap_or(host).to_lowercase(),
            path: uri.path().trim_end_matches('/').to_owned(),
        })
    }
}

impl fmt::Display for WebAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}{}/", self.scheme, self.host, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_writes_it() {
        for (given, written) in [
            ("https://Tea.Example:443/Four", "https://tea.example/Four/"),
            ("http://[::1]:8080", "http://[::1]:8080/"),
            ("http://tea.example:443/", "http://tea.example:443/"),
        ] {
            assert_eq!(given.parse::<WebAddress>().unwrap().to_string(), written);
        }
    }

    #[test]
    fn what_is_not_a_site_is_refused() {
        for text in [
            "",
            "null",
            "tea.example",
            "ws://tea.example",
            "http://:80",
            "http://me@tea.example",
            "http://tea.example/?room=1",
        ] {
            assert_eq!(text.parse::<WebAddress>(), Err(NotAWebAddress), "{text}");
        }
    }
}

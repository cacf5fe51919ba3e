//! Parses and compares the URLs of sites.

use std::{fmt, str::FromStr};

use url::Url;

/// A web address is an `http` or `https` URL with no query. It prints with a trailing slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebAddress(Url);

/// This error means that a text is not a [`WebAddress`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an address such as https://example.org/four/, with no query")]
pub struct NotAWebAddress;

impl WebAddress {
    pub(crate) fn has_origin_of(&self, other: &Self) -> bool {
        self.0.origin() == other.0.origin()
    }

    /// Returns whether a request with this `Host` header was sent to this site.
    pub(crate) fn is_at(&self, host: &str) -> bool {
        let theirs = format!("{}://{host}", self.0.scheme()).parse();
        theirs.is_ok_and(|theirs| self.has_origin_of(&theirs))
    }
}

impl FromStr for WebAddress {
    type Err = NotAWebAddress;

    fn from_str(text: &str) -> Result<Self, NotAWebAddress> {
        let mut url = Url::parse(text).map_err(|_| NotAWebAddress)?;
        let has_extras = url.authority().contains('@') || text.contains(['?', '#']);
        if has_extras || !matches!(url.scheme(), "http" | "https") {
            return Err(NotAWebAddress);
        }
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl fmt::Display for WebAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_writes_it() {
        for (given, written) in [
            ("https://Tea.Example:443/Four", "https://tea.example/Four/"),
            ("https://thé.example/4//", "https://xn--th-cja.example/4/"),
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
            "http://tea.example:99999",
            "http://me@tea.example",
            "http://tea.example/?room=1",
        ] {
            assert_eq!(text.parse::<WebAddress>(), Err(NotAWebAddress), "{text}");
        }
    }
}

//! Where the phone app is published.

use std::fmt;

/// An address that a phone can install the app from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    const MAX_LENGTH: usize = 200;

    /// The one that the release was built with.
    pub fn built_in() -> Option<Self> {
        option_env!("LEKREO_SITE").and_then(Self::parse)
    }

    /// A browser keeps an app only from HTTPS, or from its own computer.
    pub fn parse(typed: &str) -> Option<Self> {
        let address = typed.trim().split(['?', '#']).next()?;
        let (scheme, place) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_ascii_lowercase();
        let (host, path) = place.split_once('/').unwrap_or((place, ""));
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
        let is_loopback = ["localhost", "127.0.0.1", "[::1]"].contains(&name);
        let is_a_host = name.contains('.') && name.chars().all(|sign| sign.is_alphanumeric() || "-.".contains(sign));
        let is_safe = scheme == "https" && (is_a_host || is_loopback) || scheme == "http" && is_loopback;
        let is_one_word = address.len() <= Self::MAX_LENGTH && !address.contains(char::is_whitespace);
        let slash = if path.is_empty() || path.ends_with('/') || path.ends_with(".html") { "" } else { "/" };
        (is_safe && is_one_word).then(|| Self(format!("{scheme}://{host}/{path}{slash}")))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

//! Lets in only the editor's own page.

use std::io;
use std::net::SocketAddr;

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};

pub(super) struct Gate {
    host: String,
    /// The first part of every path, so that the page's relative addresses have it too.
    token: String,
}

impl Gate {
    pub fn new(address: SocketAddr) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|cause| io::Error::other(cause.to_string()))?;
        // Browsers leave out the usual port.
        let host =
            if address.port() == 80 { address.ip().to_string() } else { address.to_string() };
        Ok(Self { host, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub fn address(&self) -> String {
        format!("http://{}/{}/", self.host, self.token)
    }

    /// The rest of `path`, if it has the token. Another `Host` is a name that was pointed at this
    /// computer, and another `Origin` is someone else's page.
    pub fn admit<'a>(&self, path: &'a str, headers: &HeaderMap) -> Option<&'a str> {
        let (token, rest) = path.strip_prefix('/')?.split_once('/')?;
        // Every byte is compared, so that the time taken tells nothing.
        let unlike =
            token.bytes().zip(self.token.bytes()).fold(0, |unlike, (a, b)| unlike | (a ^ b));
        let origin = format!("http://{}", self.host);
        let is_own = headers.get_all(HOST).iter().eq([&self.host])
            && headers.get_all(ORIGIN).iter().all(|given| *given == origin);
        (unlike == 0 && token.len() == self.token.len() && is_own).then_some(rest)
    }
}

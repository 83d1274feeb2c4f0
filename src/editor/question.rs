//! What passes between the page and the session.

use serde_json::Value;

use crate::base::{Code, limits};
use crate::{Error, Result};

/// The most that a question of this `name` may bring.
pub(crate) fn body_limit(name: &str) -> u64 {
    const FILE_NAME_BYTES: u64 = 1024;
    if name == "upload" { limits::ASSET_BYTES + FILE_NAME_BYTES } else { limits::REQUEST_BYTES }
}

pub(crate) struct Answer {
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub(super) fn json(text: String) -> Self {
        Self { media_type: "application/json", bytes: text.into_bytes() }
    }

    pub fn of_error(error: &Error) -> Self {
        Self::json(serde_json::json!({ "diagnostics": error.diagnostics() }).to_string())
    }

    pub(super) fn svg(text: String) -> Self {
        Self { media_type: "image/svg+xml", bytes: text.into_bytes() }
    }
}

pub(super) struct Question(pub Value);

impl Question {
    pub fn read(body: &[u8]) -> Result<Self> {
        serde_json::from_slice(body).map(Self).map_err(|_| not_understood("its JSON"))
    }

    pub fn text(&self, key: &str) -> Result<&str> {
        self.0[key].as_str().ok_or_else(|| not_understood(key))
    }

    pub fn number(&self, key: &str) -> Result<usize> {
        self.0[key].as_u64().map(|number| number as usize).ok_or_else(|| not_understood(key))
    }
}

pub(super) fn not_understood(what: &str) -> Error {
    Error::input(Code::BadRequest, format!("the page's request is not understood: {what}"))
}

//! What the editor's page can ask for. It knows neither HTTP nor the disk: a front end gives a
//! [`Session`] its [`Store`], and carries the page's questions to it.

mod assets;
mod compose;
mod desk;
mod draft;
mod preview;
mod question;
mod samples;
mod session;
mod store;
mod uploads;
mod work;
mod yaml;

pub(crate) use assets::asset;
pub(crate) use question::{Answer, body_limit};
pub(crate) use session::Session;
pub(crate) use store::{NewRecord, Store};

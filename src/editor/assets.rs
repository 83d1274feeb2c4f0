//! The page's own files, which are in `editor/page/`.

use super::question::Answer;

macro_rules! embedded {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_bytes!(concat!("../../", $folder, "/", $name)))),*]
    };
}

type Assets = &'static [(&'static str, &'static [u8])];

static PAGE: Assets = embedded!("editor/page":
    "index.html" "icon.svg" "style/base.css" "style/form.css" "style/frame.css"
    "style/pages.css" "backend.js" "canvas.js" "dom.js" "gallery.js" "header.js"
    "main.js" "notices.js" "page.js" "panel.js" "problems.js"
    "puzzle.js" "samples.js" "state.js" "values.js" "viewer.js"
    "yaml.js" "form/controls.js" "form/copies.js" "form/field.js" "form/fields.js"
    "form/files.js" "form/parts.js" "form/pictures.js" "form/schema.js" "form/sections.js"
    "form/tiles.js" "form/wording.js"
);
static FONTS: Assets = embedded!("fonts": "Lato-Regular.ttf" "Lato-Bold.ttf");

/// The empty path is the page itself.
pub(crate) fn asset(path: &str) -> Option<Answer> {
    let path = if path.is_empty() { "index.html" } else { path };
    let (_, bytes) = PAGE.iter().chain(FONTS).find(|asset| asset.0 == path)?;
    let media_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "font/ttf",
    };
    Some(Answer { media_type, bytes: bytes.to_vec() })
}

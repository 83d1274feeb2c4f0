//! The keys of a spec that decide how its book looks.

use serde_json::{Map, Value, json};

use super::arrangement::{RULES_PLACES, SOLUTIONS_PER_PAGE};
use super::cover_styles::{COLOURS, DISPLAY_FONTS, STYLES};
use super::matter::SOLUTIONS;
use super::parts::BuiltIn;
use super::printer::Printer;
use super::product::{BINDINGS, PAPERS};
use super::template_file::BUILT_IN;
use crate::text::Locale;

pub(crate) const KEYS: &[(&str, &str)] = &[
    ("title", "The book's title."),
    ("subtitle", "A line under the title."),
    ("author", "The name on the title page and the cover."),
    ("dedication", "A few words after the title page."),
    ("copyright", "The copyright notice, as it is to be printed."),
    ("introduction", "Text before the rules; each line break starts a paragraph."),
    ("isbn", "The ISBN, printed under the copyright notice."),
    ("template", "classic (default), compact, large-print, worksheet, or a file's path."),
    (
        "page",
        "a3, a4 (default), a5, a6, letter, legal, or width by height with a unit (6x9in); `landscape` after it turns it.",
    ),
    ("printer", "Whose rules the pages must meet: home (default), kdp or lulu."),
    (
        "solutions",
        "back (default), worked (with their key steps), separate (in NAME.solutions.pdf) or none.",
    ),
    ("hints", "Whether each puzzle has three hints; the template has the default."),
    ("booklet", "true also writes NAME.booklet.pdf, imposed for folding."),
    ("cover", "true, or a map of its keys: also writes NAME.cover.pdf."),
    ("front", "The parts before the puzzles, in order: built-in names, Markdown files and images."),
    ("back", "The parts after the puzzles, in order: built-in names, Markdown files and images."),
    ("rules", "front (default), or section: each genre's rules stand where its puzzles begin."),
    ("solutions_per_page", "Solutions on a page; by default the most that stay legible."),
    ("page_references", "false drops the pages of its hints and solution from each puzzle."),
    ("show_levels", "false leaves the levels off the pages."),
    ("example", "true puts a worked example above the puzzles of a sheet."),
    ("binding", "paperback (default) or, for KDP, hardcover."),
    ("bleed", "true makes the pages larger by what the printer cuts off."),
    ("language", "The language of all that readers see: en (default), de, fr or es."),
    ("strings", "A file that replaces some or all of the text that readers see."),
];

pub(super) const COVER_KEYS: &[(&str, &str)] = &[
    ("style", "The design: classic (default), bold, elegant, playful or mosaic."),
    ("accent", "The second colour, for badges, bands and ornaments."),
    ("font", "The title's font: a file, book for the pages' own, or the name of a built-in one."),
    ("badge", "Up to three short texts that stand out on the front."),
    ("lines", "Lines for the front in place of the automatic ones; [] for none."),
    ("back_image", "An image that fills the back."),
    ("logo", "A small image for the foot of the back."),
    ("binding", "paperback (default) or, for KDP, hardcover."),
    ("paper", "The paper of the pages, which decides the spine's width: white (default) or cream."),
    ("colour", "The background: a name such as navy, or a hex value in quotes such as '#1d3557'."),
    ("blurb", "Text for the back; each line break starts a paragraph."),
    ("image", "A JPEG, PNG or WebP file that fills the front."),
    ("show_title", "false leaves the title off the front, for an image that has its own."),
];

/// The JSON Schema `properties` for [`KEYS`].
pub(crate) fn schema() -> Map<String, Value> {
    properties(KEYS)
}

fn properties(keys: &[(&str, &str)]) -> Map<String, Value> {
    let property = |&(key, description): &(&str, &str)| {
        let mut schema = values(key);
        schema["description"] = description.into();
        if let Some(default) = default(key) {
            schema["default"] = default;
        }
        (key.to_owned(), schema)
    };
    keys.iter().map(property).collect()
}

/// Where it does not depend on other keys.
fn default(key: &str) -> Option<Value> {
    Some(match key {
        "template" => BUILT_IN[0].0.into(),
        "language" => Locale::default().tag().into(),
        "printer" => Printer::names()[0].into(),
        "solutions" => SOLUTIONS[0].into(),
        "binding" => BINDINGS[0].into(),
        "rules" => RULES_PLACES[0].into(),
        "style" => STYLES[0].0.into(),
        "paper" => PAPERS[0].into(),
        "page_references" | "show_title" | "show_levels" => true.into(),
        "booklet" | "bleed" | "example" => false.into(),
        _ => return None,
    })
}

fn values(key: &str) -> Value {
    let named_or_text = |names: &[&str]| json!({"anyOf": [{"enum": names}, {"type": "string"}]});
    match key {
        "template" => named_or_text(&BUILT_IN.map(|(name, _)| name)),
        "page" => {
            named_or_text(&["a4", "a4 landscape", "a5", "a3", "a6", "letter", "legal", "6x9in"])
        }
        "language" => named_or_text(&Locale::ALL.map(Locale::tag)),
        "printer" => json!({"enum": Printer::names()}),
        "solutions" => json!({"enum": SOLUTIONS}),
        "binding" => json!({"enum": BINDINGS}),
        "rules" => json!({"enum": RULES_PLACES}),
        "solutions_per_page" => json!({"enum": SOLUTIONS_PER_PAGE}),
        "style" => json!({"enum": STYLES.map(|style| style.0)}),
        "font" => named_or_text(&[&DISPLAY_FONTS.map(|font| font.0)[..], &["book"]].concat()),
        "badge" | "lines" => {
            json!({"type": ["string", "number", "array"], "items": {"type": ["string", "number"]}})
        }
        "colour" | "accent" => {
            let mut texts = values("lines");
            texts["examples"] =
                COLOURS.iter().map(|it| it.0).filter(|&name| name != "gray").collect();
            texts
        }
        "front" | "back" => {
            let text = json!({"type": "object", "required": ["markdown"], "maxProperties": 1});
            let part = named_or_text(&BuiltIn::NAMED.map(|part| part.0));
            json!({"type": "array", "items": {"anyOf": [part, text]}})
        }
        "paper" => json!({"enum": PAPERS}),
        "hints" | "booklet" | "bleed" | "page_references" | "show_title" | "show_levels"
        | "example" => {
            json!({"type": "boolean"})
        }
        "cover" => json!({
            "type": ["boolean", "object"],
            "properties": properties(COVER_KEYS),
            "additionalProperties": false,
        }),
        _ => json!({"type": ["string", "number"]}),
    }
}

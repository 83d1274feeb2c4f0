//! The spec's JSON Schema, made from the same tables as its reader. It describes the plain
//! spellings, which editors offer; the reader accepts more.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::design::Arrangement;
use super::section::PER_PAGE;
use super::{Order, SHAPING_KEYS};
use crate::base::limits;
use crate::genres::themes::{Picture, WORD_LISTS, gallery};
use crate::genres::{self, Choice, Genre, OptionKind, OptionSpec, OptionValue, Sizes};
use crate::solve::Level;

pub(crate) fn schema() -> Value {
    let mut properties = super::design::schema();
    let text = json!({ "type": ["string", "number"] });
    properties.extend([
        described("seed", "Any number or text; the same seed gives the same book", text.clone()),
        described(
            "sections",
            "The book's puzzles",
            json!({ "type": "array", "minItems": 1, "items": section() }),
        ),
        described(
            "avoid",
            "Records, puzzle files, folders or patterns with * whose puzzles must not appear",
            one_or_more(json!({ "type": "string" })),
        ),
        described(
            "volumes",
            "How many different books to make; {volume} in a text is the number",
            json!({ "type": "integer", "minimum": 1, "maximum": limits::VOLUMES }),
        ),
        described(
            "copies",
            "A number, names or a CSV file: a copy for each, with puzzles of its own; {name} in a text is its name",
            json!({ "anyOf": [
                { "type": "integer", "minimum": 1, "maximum": limits::COPIES },
                one_or_more(json!({ "type": ["string", "object"] })),
            ] }),
        ),
        described("skip", "Ids of puzzles that must not appear", one_or_more(text)),
    ]);
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "puzzlebook spec",
        "type": "object",
        "required": ["sections"],
        "additionalProperties": false,
        "properties": properties,
    })
}

fn section() -> Value {
    let aliases = genres::all().flat_map(|genre| genre.info().aliases).copied();
    let genre_names: Vec<&str> = genres::names().into_iter().chain(aliases).collect();
    let count = json!({ "type": "integer", "minimum": 1, "maximum": limits::PUZZLES_IN_A_BOOK });
    let mut properties = Map::from_iter([
        described("genre", "The kind of puzzle", json!({ "enum": genre_names })),
        described(
            "from",
            "Puzzle files to typeset in place of generated puzzles",
            one_or_more(json!({ "type": "string" })),
        ),
        described("title", "The section's heading", json!({ "type": ["string", "number"] })),
        described(
            "count",
            "How many puzzles; by default one for each word or picture, else 1",
            count,
        ),
        described(
            "intro",
            "Markdown, or a file of it, that opens the section",
            json!({ "type": ["string", "object"] }),
        ),
        described(
            "first_date",
            "Titles the puzzles with consecutive days: 2027-01-01",
            json!({ "type": "string" }),
        ),
        described(
            "lesson",
            "Opens the section with a lesson on its `featuring`",
            json!({ "type": "boolean", "default": false }),
        ),
        described(
            "course",
            "A lesson and `count` puzzles for each main technique",
            json!({ "type": "boolean", "default": false }),
        ),
        described(
            "message",
            "A text that only solving the section's puzzles reveals",
            json!({ "type": ["string", "number"] }),
        ),
        described("order", "By level and score, or as given", json!({ "enum": Order::NAMES })),
        described(
            "per_page",
            "Puzzles on a page; by default the most that stay comfortable",
            json!({ "enum": PER_PAGE }),
        ),
    ]);
    for (key, mut value) in super::design::schema() {
        if Arrangement::KEYS.contains(&&*key) {
            // It is the book's.
            value.as_object_mut().map(|value| value.shift_remove("default"));
            properties.insert(key, value);
        }
    }
    properties.extend(
        SHAPING_KEYS.iter().map(|key| described(key.name, key.help, shaping_value(key.name))),
    );
    properties.extend(
        genres::options()
            .into_iter()
            .map(|option| described(option.name, option.help, option_value(option))),
    );
    json!({
        "type": "object",
        "anyOf": [{ "required": ["genre"] }, { "required": ["from"] }],
        "additionalProperties": false,
        "properties": properties,
    })
}

/// A section of one genre: only its own keys, with its own sizes, techniques and defaults.
pub(crate) fn section_of(genre: &dyn Genre) -> Value {
    let (mut schema, info) = (section(), genre.info());
    schema["title"] = info.title().into();
    let Some(properties) = schema["properties"].as_object_mut() else { return schema };
    let unsuited = SHAPING_KEYS.iter().filter(|key| !(key.suits)(info)).map(|key| key.name);
    for name in unsuited.chain(genres::options().into_iter().map(|option| option.name)) {
        properties.shift_remove(name);
    }
    for option in info.options {
        let mut value = option_value(option);
        value["default"] = match option.default_value() {
            OptionValue::Flag(flag) => flag.into(),
            OptionValue::Number(number) => number.into(),
            OptionValue::Any(names) => names.into(),
            other => other.to_string().into(),
        };
        properties.extend([described(option.name, option.help, value)]);
    }
    let sides = match info.sizes {
        Sizes::Squares(sides) => sides.to_vec(),
        Sizes::Rectangles(least, most) => (least..=most).collect(),
    };
    if let Some(pictures) = properties.get_mut("pictures") {
        let names = picture_names(genre.is_a_picture());
        pictures["anyOf"] = one_or_more(name_or_path(names.concat()))["anyOf"].take();
        pictures["examples"] = names[0].clone().into();
    }
    properties["size"]["examples"] = sides.into();
    properties["genre"]["enum"] = [&[info.name], info.aliases].concat().into();
    properties["featuring"]["enum"] = genre.techniques().iter().map(|it| it.name).collect();
    schema
}

fn shaping_value(key: &str) -> Value {
    match key {
        "size" => json!({ "type": ["integer", "string"], "pattern": r"^\d+( ?[x×] ?\d+)?$" }),
        "difficulty" => {
            let ranges = Level::ALL.iter().flat_map(|low| {
                Level::ALL
                    .iter()
                    .filter(move |high| low < high)
                    .map(move |high| format!("{low}..{high}"))
            });
            one_or_more(
                json!({ "enum": Level::NAMES.map(String::from).into_iter().chain(ranges).collect::<Vec<_>>() }),
            )
        }
        "featuring" => {
            let techniques = genres::all().flat_map(|genre| genre.techniques());
            let names: BTreeSet<_> = techniques.map(|t| t.name).collect();
            json!({ "enum": names })
        }
        "words_from" => name_or_path(WORD_LISTS.iter().map(|list| list.0).collect()),
        "pictures" => {
            let names = [true, false].into_iter().flat_map(picture_names).flatten();
            let names = BTreeSet::from_iter(names);
            one_or_more(name_or_path(Vec::from_iter(names)))
        }
        // An editor takes the words NO, TRUE and NULL for other types.
        _ => one_or_more(json!({ "type": ["string", "boolean", "null"] })),
    }
}

fn name_or_path(names: Vec<&str>) -> Value {
    json!({ "anyOf": [{ "enum": names }, { "type": "string" }] })
}

/// The names of sets of pictures, and of single ones: the gallery's, or those that a loop can draw.
fn picture_names(of_gallery: bool) -> [Vec<&'static str>; 2] {
    match of_gallery {
        true => [gallery::themes(), gallery::motifs().iter().map(|it| it.name).collect()],
        false => {
            [Picture::OCCASIONS, Picture::BUILT_IN].map(|all| all.iter().map(|it| it.0).collect())
        }
    }
}

fn option_value(option: &OptionSpec) -> Value {
    match option.kind {
        OptionKind::Flag { .. } => json!({ "type": "boolean" }),
        OptionKind::Number { least, most, .. } => {
            json!({ "type": "integer", "minimum": least, "maximum": most })
        }
        OptionKind::Range { .. } => {
            json!({ "type": ["integer", "string"], "pattern": r"^(any|\d+(\.\.\d+)?)$" })
        }
        OptionKind::OneOf { choices, .. } => json!({ "enum": Choice::names(choices) }),
        OptionKind::AnyOf { choices } => {
            let aliases = choices.iter().flat_map(|choice| choice.1).copied();
            let names: BTreeSet<&str> = Choice::names(choices).into_iter().chain(aliases).collect();
            one_or_more(json!({ "enum": names }))
        }
    }
}

fn one_or_more(item: Value) -> Value {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

fn described(key: &str, description: &str, mut schema: Value) -> (String, Value) {
    schema["description"] = description.into();
    (key.to_owned(), schema)
}

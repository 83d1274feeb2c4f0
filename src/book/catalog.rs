//! What can be asked for, as the commands list it.

use crate::base::Result;
use crate::base::units::POINTS_PER_MM;
use crate::genres::themes::{Picture, WORD_LISTS, gallery};
use crate::genres::{self, Choice, Genre, OptionKind, OptionSpec};
use crate::input::values;
use crate::solve::Level;
use crate::spec::{self, SHAPING_KEYS, examples};
use crate::text::{self, Locale, Strings};

/// The spec's JSON Schema.
pub fn schema() -> String {
    format!("{:#}\n", spec::schema::schema())
}

/// The JSON Schema of one section of `genre`, with only the keys and values that suit it.
pub fn section_schema(genre: &str) -> Result<String> {
    Ok(format!("{:#}\n", spec::schema::section_of(genres::named(genre)?)))
}

/// All the text that readers see, as a strings file.
pub fn strings() -> &'static str {
    strings_in(Locale::English)
}

/// The same in another language.
pub fn strings_in(language: Locale) -> &'static str {
    text::built_in_file(language)
}

/// The names of the example specs. The first is the one to start with.
pub fn examples() -> Vec<&'static str> {
    examples::names()
}

/// The text of an example spec, with a new seed.
pub fn example(name: &str) -> Result<String> {
    examples::reseeded(name)
}

/// A length as a spec may write it (`85mm`, `3 in`), in millimetres.
pub fn millimetres(length: &str) -> Result<f32> {
    Ok(values::length(length)? / POINTS_PER_MM)
}

/// A section key that shapes generated puzzles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Key {
    /// As specs write it.
    pub name: &'static str,
    /// What it does, and for which genres if not for all.
    pub help: String,
    /// Whether it takes several values.
    pub is_list: bool,
    /// Whether it is true or false.
    pub is_flag: bool,
}

/// The keys that a [`Stream`](crate::Stream) takes.
pub fn shaping_keys() -> Vec<Key> {
    let key =
        |name, help: &str, is_list| Key { name, help: help.to_owned(), is_list, is_flag: false };
    let count = "How many puzzles [default: one for each word or picture, else 1]";
    let mut keys = vec![key("count", count, false)];
    keys.extend(
        SHAPING_KEYS.iter().map(|shaping| key(shaping.name, shaping.help, shaping.is_list)),
    );
    for &OptionSpec { name, help, kind } in genres::options() {
        let owners = genres::all().map(Genre::info).filter(|genre| genre.has_option(name));
        let owners = owners.map(|genre| genre.name).collect::<Vec<_>>().join(", ");
        keys.push(Key {
            name,
            help: format!("{help} [{owners}]"),
            is_list: matches!(kind, OptionKind::AnyOf { .. }),
            is_flag: matches!(kind, OptionKind::Flag { .. }),
        });
    }
    keys
}

/// The genres' names, as specs write them.
pub fn genres() -> Vec<&'static str> {
    genres::names()
}

/// Each genre's sizes, options, levels and techniques, for a terminal.
pub fn describe_genres() -> String {
    genres::all().map(describe).collect::<Vec<_>>().join("\n")
}

fn describe(genre: &dyn Genre) -> String {
    let info = genre.info();
    let mut lines = vec![format!("{} ({})", info.name, info.title())];
    if !info.aliases.is_empty() {
        lines.push(format!("  Also read as: {}", info.aliases.join(", ")));
    }
    lines.push(format!("  Sizes: {}", info.sizes));
    lines.push("  Options:".to_owned());
    let names = |built_in: &[(&str, &str)]| {
        built_in.iter().map(|item| item.0).collect::<Vec<_>>().join(", ")
    };
    if info.takes_words {
        lines.push("    words: your own words or phrases".to_owned());
        lines.push(format!("    words_from: a file, or {}", names(WORD_LISTS)));
        lines.push(
            "      in the book's `language`, or in another: animals-de, animals-fr, animals-es"
                .to_owned(),
        );
    }
    if genre.is_a_picture() {
        lines.push("    pictures: files, or these themes and their pictures".to_owned());
        for theme in gallery::themes() {
            let pictures = Vec::from_iter(gallery::of_themes(&[theme]).map(|motif| motif.name));
            lines.push(format!("      {theme}: {}", pictures.join(", ")));
        }
    } else if info.takes_pictures {
        lines.push(format!("    pictures: files, or {}", names(Picture::BUILT_IN)));
        lines.push(format!("      or all those for {}", names(Picture::OCCASIONS)));
    }
    for option in info.options {
        lines.push(format!("    {}: {}\n      {}", option.name, value_range(option), option.help));
    }
    lines.push("  Levels, and the techniques that each adds:".to_owned());
    let techniques = genre.techniques();
    let width = techniques.iter().map(|technique| technique.name.len()).max().unwrap_or(0);
    for level in Level::ALL {
        lines.push(format!("    {level}"));
        for name in techniques.iter().filter(|technique| technique.level == level).map(|t| t.name) {
            let idea = Strings::built_in().technique(info.name, name, "idea");
            lines.push(format!("      {name:width$}  {idea}"));
        }
    }
    lines.join("\n") + "\n"
}

fn value_range(option: &OptionSpec) -> String {
    let values = match option.kind {
        OptionKind::Flag { .. } => "true or false".to_owned(),
        OptionKind::Number { least, most, .. } => format!("{least} to {most}"),
        OptionKind::Range { .. } => "a number, or a range such as 40..50".to_owned(),
        OptionKind::OneOf { choices, .. } => Strings::built_in().one_of(Choice::names(choices)),
        OptionKind::AnyOf { choices } => format!("any of {}", Choice::names(choices).join(", ")),
    };
    format!("{values} (default: {})", option.default_value())
}

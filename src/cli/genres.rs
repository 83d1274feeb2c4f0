//! `genres`: what can be asked for.

use crate::genres::themes::{Picture, WORD_LISTS};
use crate::genres::{self, Choice, Genre, OptionKind, OptionSpec};
use crate::solve::Level;
use crate::text::Strings;

pub(super) fn listing() -> String {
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
    }
    if info.takes_pictures {
        lines.push(format!("    pictures: files, or {}", names(Picture::BUILT_IN)));
    }
    for option in info.options {
        lines.push(format!("    {}: {}\n      {}", option.name, values(option), option.help));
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

fn values(option: &OptionSpec) -> String {
    let values = match option.kind {
        OptionKind::Flag { .. } => "true or false".to_owned(),
        OptionKind::Number { least, most, .. } => format!("{least} to {most}"),
        OptionKind::OneOf { choices, .. } => Strings::built_in().one_of(Choice::names(choices)),
        OptionKind::AnyOf { choices } => format!("any of {}", Choice::names(choices).join(", ")),
    };
    format!("{values} (default: {})", option.default_value())
}

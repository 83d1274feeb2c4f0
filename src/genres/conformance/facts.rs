//! A genre's names and options.

use crate::base::Source;
use crate::genres::testing::generate;
use crate::genres::{self, OptionKind, OptionSpec, Request};
use crate::input::parse_yaml;
use crate::solve::Level;
use crate::text::Strings;

#[test]
fn the_genre_and_each_technique_have_their_texts() {
    for genre in genres::all() {
        let name = genre.info().name;
        assert!(!genre.info().title().is_empty(), "{name}");
        for technique in genre.techniques() {
            for part in ["name", "idea"] {
                let text = Strings::built_in().technique(name, technique.name, part);
                assert!(!text.is_empty(), "{name}: {} has no {part}", technique.name);
            }
        }
    }
}

#[test]
fn the_ladder_rises_through_every_level() {
    for genre in genres::all() {
        let mut levels: Vec<Level> = genre.techniques().iter().map(|it| it.level).collect();
        levels.dedup();
        assert_eq!(levels, Level::ALL, "{}", genre.info().name);
    }
}

#[test]
fn the_main_techniques_cover_every_level_and_each_can_be_featured() {
    for genre in genres::all() {
        let (info, main) = (genre.info(), genre.main_techniques());
        assert_eq!(main.len(), genre.lesson_names().len(), "{}", info.name);
        let mut levels: Vec<Level> = main.iter().map(|it| it.level).collect();
        levels.dedup();
        assert_eq!(levels, Level::ALL, "{}", info.name);
        for technique in main {
            let request =
                Request { featuring: Some(technique.name), ..Request::new(info, technique.level) };
            assert!(generate(&request, 0).is_some(), "no {}", request.describe());
        }
    }
}

#[test]
fn each_name_and_alias_finds_its_own_genre() {
    for info in genres::all().map(|genre| genre.info()) {
        for name in info.aliases.iter().chain([&info.name]) {
            assert!(std::ptr::eq(genres::named(name).unwrap().info(), info), "{name}");
        }
    }
}

/// All that a spec's reader, the flags and the schema take from an option, but its default.
fn form(option: &OptionSpec) -> String {
    let (kind, choices) = match option.kind {
        OptionKind::Flag { .. } => return "flag".to_owned(),
        OptionKind::Number { least, most, .. } => return format!("{least} to {most}"),
        OptionKind::Range { most } => return format!("a range up to {most}"),
        OptionKind::OneOf { choices, .. } => ("one", choices),
        OptionKind::AnyOf { choices } => ("any", choices),
    };
    let choices: Vec<_> = choices.iter().map(|choice| (choice.0, choice.1)).collect();
    format!("{kind} of {choices:?}")
}

#[test]
fn options_of_one_name_agree_and_every_default_can_be_typed() {
    let shared = genres::options();
    for info in genres::all().map(|genre| genre.info()) {
        for option in info.options {
            let first = shared.iter().find(|other| other.name == option.name).unwrap();
            assert_eq!(form(option), form(first), "{}: {}", info.name, option.name);
            let default = option.default_value();
            let typed = parse_yaml(&Source::new("test", &format!("key: {default}"))).unwrap();
            let read = option.read(typed.fields().unwrap().get("key").unwrap());
            assert_eq!(read.unwrap(), default, "{}: {}", info.name, option.name);
        }
    }
}

//! Everything that decides what one generated puzzle is.

use super::{Candidate, GenreInfo, Maker, Options};
use crate::base::{GridSize, Random};
use crate::genres::themes::{Picture, Word};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Level, Proof};
use crate::text::Strings;

#[derive(Clone)]
pub(crate) struct Request {
    pub genre: &'static GenreInfo,
    /// After planning, `None` only where the generator chooses a size for the word or picture.
    pub size: Option<GridSize>,
    pub level: Level,
    /// Whether the picture sets the level, and `level` means nothing.
    pub is_any_level: bool,
    /// A technique without which the puzzle cannot be solved at its level.
    pub featuring: Option<&'static str>,
    pub options: Options,
    pub word: Option<Word>,
    pub picture: Option<Picture>,
    /// The gallery's themes to choose a picture from; all, if there are none.
    pub themes: Vec<&'static str>,
}

impl Request {
    pub fn new(genre: &'static GenreInfo, level: Level) -> Self {
        Self {
            genre,
            size: None,
            level,
            is_any_level: false,
            featuring: None,
            options: Options::default(),
            word: None,
            picture: None,
            themes: Vec::new(),
        }
    }

    pub fn asked_level(&self) -> Option<Level> {
        (!self.is_any_level).then_some(self.level)
    }

    /// Every shaping key on one line. It seeds the puzzles and records store it, so it is frozen.
    pub fn key(&self) -> String {
        let mut parts = vec![self.genre.name.to_owned()];
        parts.extend(self.size.map(|size| format!("{}x{}", size.width, size.height)));
        parts.push(self.asked_level().map_or("any", Level::name).to_owned());
        parts.extend(self.featuring.map(|technique| format!("featuring={technique}")));
        parts.extend(self.options.iter().map(|(name, value)| format!("{name}={value}")));
        parts
            .extend((!self.themes.is_empty()).then(|| format!("themes={}", self.themes.join(","))));
        parts.extend(
            self.word.iter().map(|word| format!("word={}", String::from_iter(&word.letters))),
        );
        parts.extend(self.picture.iter().map(|picture| format!("picture={}", picture.key())));
        parts.join(" ")
    }

    /// A [key](Self::key) as the part before its word and picture, and the part that has them.
    pub fn split_key(key: &str) -> (&str, &str) {
        key.split_at(key.find(" word=").or(key.find(" picture=")).unwrap_or(key.len()))
    }

    /// The part of a key that has its word and picture, and its level; `None` if it has neither.
    pub fn theme_and_level(key: &str) -> Option<(&str, Level)> {
        let (kind, theme) = Self::split_key(key);
        let level = Level::ALL
            .into_iter()
            .find(|level| kind.split(' ').any(|part| part == level.name()))?;
        (!theme.is_empty()).then_some((theme, level))
    }

    /// For messages: "expert 3×3 Calcudoku with `max_cage: 2`".
    pub fn describe(&self) -> String {
        let mut parts = Vec::from_iter(self.asked_level().map(|level| level.to_string()));
        parts.extend(self.size.map(|size| size.to_string()));
        parts.push(self.genre.title().to_owned());
        parts.extend(self.word.iter().map(|word| format!("for “{}”", word.text)));
        parts.extend(self.picture.iter().map(|picture| format!("drawing “{}”", picture.name)));
        let themes = Strings::built_in().one_of(&self.themes);
        parts.extend((!themes.is_empty()).then(|| format!("of {themes}")));
        let plain = Self {
            size: self.size,
            picture: self.picture.clone(),
            ..Self::new(self.genre, self.level)
        };
        let keys = self.changes_from(&plain);
        parts.extend((!keys.is_empty()).then(|| format!("with {keys}")));
        parts.join(" ")
    }

    /// The keys that turn `other` into this request: "`size: 8x8` and `spelling: title`".
    pub fn changes_from(&self, other: &Self) -> String {
        let keys = |request: &Self| {
            let size = request.size.map(|size| format!("{}x{}", size.width, size.height));
            let options = self.genre.options.iter();
            let options = options
                .map(|option| (option.name, Some(request.options.value(option).to_string())));
            let shared = [
                ("size", size),
                ("difficulty", Some(request.level.to_string())),
                ("featuring", request.featuring.map(str::to_owned)),
                ("pictures", request.picture.as_ref().map(|picture| picture.name.clone())),
            ];
            shared.into_iter().chain(options).collect::<Vec<_>>()
        };
        let before = keys(other);
        let changed = keys(self).into_iter().filter(|key| !before.contains(key));
        Strings::built_in().all_of(changed.map(|(name, value)| match value {
            Some(value) => format!("`{name}: {value}`"),
            None => format!("no `{name}`"),
        }))
    }

    /// One attempt, whose candidate is returned only if it keeps every promise.
    pub fn attempt(
        &self,
        maker: &dyn Maker,
        attempt: u32,
        random: &mut Random,
    ) -> Option<Candidate> {
        maker.attempt(attempt, random).filter(|candidate| self.is_met_by(candidate))
    }

    fn is_met_by(&self, candidate: &Candidate) -> bool {
        let Candidate { clues, solution, grade, theme } = candidate;
        let is_needed = |technique| {
            let without = Reach { without: Some(technique), ..Reach::up_to(self.level) };
            grade.techniques.iter().any(|(name, _)| name == technique)
                && clues.grade(without).level.is_none()
        };
        let is_at_level = grade.level.is_some_and(|level| self.is_any_level || level == self.level);
        if !is_at_level || !self.featuring.is_none_or(is_needed) {
            return false;
        }
        if clues.rude_word(theme).is_some() {
            return false;
        }
        let proof = clues.prove(&mut Budget::BRIEF.clone());
        let is_unique = matches!(&proof, Proof::Unique(only) if only == solution);
        debug_assert!(is_unique || proof == Proof::Undecided, "unsound:\n{}", clues.to_text(None));
        is_unique
    }
}

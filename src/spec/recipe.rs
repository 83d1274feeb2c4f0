//! What a section, or the `generate` command, asks the generator for.

use super::theme_lists;
use crate::base::{Code, Diagnostic, Error, GridSize, Place, Result, limits};
use crate::genres::themes::{Picture, Word};
use crate::genres::{self, Genre, GenreInfo, Request};
use crate::input::{Fields, Node, Resolver, names, values};
use crate::solve::Level;
use crate::solve::ladder::Technique;
use crate::text::Language;

/// A key that shapes puzzles and is not one of a genre's own options.
pub(crate) struct ShapingKey {
    pub name: &'static str,
    pub help: &'static str,
    pub is_list: bool,
    pub suits: fn(&GenreInfo) -> bool,
}

pub(crate) static SHAPING_KEYS: [ShapingKey; 6] = [
    ShapingKey {
        name: "size",
        help: "One side (6), or width by height (10x8); without it, one that suits the puzzle",
        is_list: false,
        suits: |_| true,
    },
    ShapingKey {
        name: "difficulty",
        help: "beginner, easy, medium (the default), hard or expert, or a range such as easy..hard; several repeat in their order",
        is_list: true,
        suits: |_| true,
    },
    ShapingKey {
        name: "featuring",
        help: "A technique that every puzzle needs; `puzzlebook genres` lists them",
        is_list: false,
        suits: |_| true,
    },
    ShapingKey {
        name: "words",
        help: "Words or phrases to spell, one for each puzzle; one with over nine different letters takes several",
        is_list: true,
        suits: |genre| genre.takes_words,
    },
    ShapingKey {
        name: "words_from",
        help: "A file with a word on each line, a .csv or .tsv table, or a built-in list's name",
        is_list: false,
        suits: |genre| genre.takes_words,
    },
    ShapingKey {
        name: "pictures",
        help: "Pictures for the solution to draw: built-in names, a Nonogram's themes, PNG, JPEG, WebP or SVG images, or text files drawn with # and .",
        is_list: true,
        suits: |genre| genre.takes_pictures,
    },
];

/// The keys that shape a generated puzzle, in any genre.
pub(super) fn shaping_keys() -> impl Iterator<Item = &'static str> {
    let options = genres::options().into_iter().map(|option| option.name);
    SHAPING_KEYS.iter().map(|key| key.name).chain(options)
}

#[derive(Clone)]
pub(crate) struct Recipe {
    /// What the puzzles share; its level is the lowest of `levels`.
    pub base: Request,
    pub levels: Vec<Level>,
    /// Whether the levels repeat in their order, rather than share the count.
    pub is_cycle: bool,
    /// Whether the level is only the default, which gives way where it does not exist.
    pub is_level_open: bool,
    pub count: usize,
    pub words: Vec<(Word, Place)>,
    pub pictures: Vec<(Picture, Place)>,
    /// The section as it was typed, for placing errors that come later.
    pub node: Node,
}

impl Recipe {
    pub fn keys() -> Vec<&'static str> {
        ["genre", "count"].into_iter().chain(shaping_keys()).collect()
    }

    pub fn read(
        fields: &Fields<'_>,
        files: &mut Resolver<'_>,
        most_puzzles: usize,
        language: Language,
    ) -> Result<Self> {
        let genre = match fields.get("genre") {
            Some(name) => name.parse(genres::named)?,
            None => {
                let help = format!("add `genre:` with one of: {}", genres::names().join(", "));
                return Err(fields
                    .node()
                    .error(Code::MissingKey, "this section has no `genre` or `from`")
                    .help(help));
            }
        };
        refuse_keys_of_other_genres(fields, genre.info())?;
        let featuring = fields.read("featuring", |node| read_technique(node, genre))?;
        let (levels, is_cycle) = match fields.read("difficulty", read_difficulty)? {
            Some(levels) => levels,
            None => (vec![featuring.map_or(Level::Medium, |technique| technique.level)], false),
        };
        let lowest = levels.iter().copied().min().unwrap_or(Level::Medium);
        if let Some(&Technique { name, level, .. }) = featuring.filter(|t| t.level > lowest) {
            return Err((fields.require("featuring")?)
                .error(
                    Code::Contradiction,
                    format!("`{name}` is on the {level} rung, so no {lowest} puzzle needs it"),
                )
                .help(format!("use `difficulty: {level}`, or leave it out")));
        }

        let mut base = Request::new(genre.info(), lowest);
        base.featuring = featuring.map(|technique| technique.name);
        base.size = fields.read("size", |node| read_size(node, genre.info()))?;
        for option in genre.info().options {
            if let Some(value) = fields.read(option.name, |node| option.read(node))? {
                base.options.set_value(option, value);
            }
        }
        let words = theme_lists::in_parts(theme_lists::words(fields, files, language)?, language)?;
        let pictures = fields.read("pictures", |node| theme_lists::pictures(node, genre, files))?;
        let ((pictures, themes), node) = (pictures.unwrap_or_default(), fields.node().clone());
        let is_level_open = fields.get("difficulty").is_none() && featuring.is_none();
        (base.themes, base.is_any_level) = (themes, is_level_open && genre.is_a_picture());
        let mut recipe =
            Self { base, levels, is_cycle, is_level_open, count: 0, words, pictures, node };
        let asked = recipe.read_count(fields, most_puzzles)?;
        let is_sampled = fields.get("words").is_none() && asked < recipe.theme_count();
        recipe.count = if is_sampled { asked } else { recipe.with_whole_phrases(asked) };
        files.warnings.extend(recipe.count_warning(asked, recipe.count));
        Ok(recipe)
    }

    /// The same, for puzzles that need `technique` and nothing harder.
    pub fn featuring(&self, technique: &'static Technique) -> Self {
        let base = Request {
            level: technique.level,
            is_any_level: false,
            featuring: Some(technique.name),
            ..self.base.clone()
        };
        Self {
            base,
            levels: vec![technique.level],
            is_cycle: false,
            is_level_open: false,
            ..self.clone()
        }
    }

    /// How many different words, or pictures, the puzzles take in turn.
    pub fn theme_count(&self) -> usize {
        match self.pictures.len() {
            // The gallery's themes have the turns that the named pictures leave.
            named @ 1.. if !self.base.themes.is_empty() => {
                named.max(self.count.min(limits::PUZZLES_IN_A_BOOK))
            }
            named => self.phrase_end(named.max(self.words.len())),
        }
    }

    /// The first position from `theme` on that is not within a phrase.
    pub fn phrase_end(&self, theme: usize) -> usize {
        let part = in_turn(&self.words, theme).and_then(|word| word.0.part.as_ref());
        theme + part.filter(|part| part.number > 1).map_or(0, |part| part.of + 1 - part.number)
    }

    /// The same, as it would be read with a larger `count`.
    pub fn raised_to(&self, count: usize) -> Self {
        let is_sampled = count < self.theme_count();
        Self {
            count: if is_sampled { count } else { self.with_whole_phrases(count) },
            ..self.clone()
        }
    }

    /// The fewest puzzles from `count` up that have every theme, and cut no phrase off.
    fn with_whole_phrases(&self, count: usize) -> usize {
        let count = count.max(self.theme_count());
        let last_turn = count.checked_rem(self.theme_count()).unwrap_or(0);
        count - last_turn + self.phrase_end(last_turn)
    }

    pub fn count_warning(&self, asked: usize, made: usize) -> Option<Diagnostic> {
        let message = format!(
            "a `count` of {asked} would cut off a phrase that takes several grids, so there are \
             {made} puzzles"
        );
        let fields = self.node.fields().ok().filter(|_| made > asked)?;
        Some(Diagnostic::warning(Code::CountRaised, message).at(fields.get("count")?.place()))
    }

    fn read_count(&self, fields: &Fields<'_>, most: usize) -> Result<usize> {
        let Some(node) = fields.get("count") else {
            let turn = if self.is_cycle { self.levels.len() } else { 1 };
            if !self.base.themes.is_empty() {
                // Which pictures have a level is only known once they are tried.
                let maker = genres::of(self.base.genre).plan(&mut self.base.clone()).ok();
                let each = maker.filter(|_| self.base.is_any_level).map(|it| it.choices());
                let is_new = |name: &&&str| self.pictures.iter().all(|it| it.0.name != **name);
                return Ok(
                    self.pictures.len() + each.map_or(turn, |it| it.iter().filter(is_new).count())
                );
            }
            return Ok(if self.theme_count() > 0 { self.theme_count() } else { turn });
        };
        let count = node.number(1..=most as u64)? as usize;
        let words = (0..self.words.len()).filter(|&theme| self.phrase_end(theme) == theme).count();
        let (key, listed) = match fields.get("words") {
            Some(_) if words >= self.pictures.len() => ("words", words),
            Some(_) => ("pictures", self.pictures.len()),
            // An occasion's pictures may be sampled.
            None => ("pictures", fields.get("pictures").map_or(0, |node| node.list().len())),
        };
        if count < listed {
            return Err(node
                .error(
                    Code::Contradiction,
                    format!("a `count` of {count} would leave out some of the {listed} {key}"),
                )
                .help(format!("remove `count`, or shorten `{key}`")));
        }
        Ok(count)
    }

    /// Whether there are more themes than puzzles, so that only some are used.
    pub fn is_sample(&self) -> bool {
        self.count < self.theme_count()
    }

    /// What is asked of the puzzle with the word and the picture at position `theme`.
    pub fn request(&self, level: Level, theme: usize) -> Request {
        let word = in_turn(&self.words, theme).map(|word| word.0.clone());
        let is_named = self.base.themes.is_empty() || theme < self.pictures.len();
        let picture = in_turn(&self.pictures, theme).filter(|_| is_named).map(|it| it.0.clone());
        let themes = if is_named { Vec::new() } else { self.base.themes.clone() };
        Request { level, word, picture, themes, ..self.base.clone() }
    }

    /// The part of a request's key that `theme` decides.
    pub fn theme_key(&self, theme: usize) -> String {
        Request::split_key(&self.request(self.base.level, theme).key()).1.to_owned()
    }

    /// Where `theme` stands; without words and pictures, where the section does.
    pub fn place_of(&self, theme: usize) -> &Place {
        let word = in_turn(&self.words, theme).map(|word| &word.1);
        word.or(in_turn(&self.pictures, theme).map(|picture| &picture.1))
            .unwrap_or(self.node.place())
    }

    /// Points `error` at the key that it is about, or else at `theme`.
    pub fn locate(&self, error: Error, theme: usize) -> Error {
        error.locate(|key| {
            let typed = |key| Some(self.node.fields().ok()?.get(key)?.place());
            let place = match key {
                Some("words") => None,
                Some("pictures") => in_turn(&self.pictures, theme).map(|picture| &picture.1),
                key => key.and_then(typed),
            };
            Some(place.unwrap_or(self.place_of(theme)).clone())
        })
    }
}

/// The shorter of a recipe's lists repeats.
fn in_turn<T>(items: &[T], position: usize) -> Option<&T> {
    items.get(position.checked_rem(items.len())?)
}

fn refuse_keys_of_other_genres(fields: &Fields<'_>, genre: &GenreInfo) -> Result<()> {
    let takes = |genre: &GenreInfo, name: &str| {
        SHAPING_KEYS.iter().any(|key| key.name == name && (key.suits)(genre))
            || genre.has_option(name)
    };
    if let Some((name, key)) = fields.find(shaping_keys().filter(|name| !takes(genre, name))) {
        let owners = genres::all().map(Genre::info).filter(|other| takes(other, name));
        let owners = owners.map(|other| other.name).collect::<Vec<_>>().join(", ");
        return Err(key
            .error(Code::MisplacedKey, format!("`{name}` is not a key of {}", genre.name))
            .help(format!("remove it, or use a genre that has it: {owners}")));
    }
    Ok(())
}

fn read_technique(node: &Node, genre: &dyn Genre) -> Result<&'static Technique> {
    let techniques = genre.techniques();
    let names: Vec<&str> = techniques.iter().map(|technique| technique.name).collect();
    Ok(techniques[node.choice(&format!("{} technique", genre.info().name), &names)?])
}

fn read_size(node: &Node, genre: &GenreInfo) -> Result<GridSize> {
    let size = node.grid_size()?;
    if !genre.sizes.contains(size) {
        return Err(node
            .error(Code::UnknownSize, format!("{} cannot be generated at {size}", genre.name))
            .help(format!("its sizes are {}", genre.sizes)));
    }
    Ok(size)
}

/// The levels, and whether they are a list that repeats.
pub(super) fn read_difficulty(node: &Node) -> Result<(Vec<Level>, bool)> {
    const LONGEST_LIST: usize = 1000;
    let mut parts = Vec::new();
    for item in node.list() {
        for typed in item.text()?.split(',') {
            parts.push(read_levels(typed).map_err(|error| error.at(item.place()))?);
        }
    }
    match parts.len() {
        0 => Err(node.error(Code::EmptyList, "this list has no levels")),
        1..=LONGEST_LIST => Ok((parts.concat(), parts.len() > 1)),
        _ => Err(node.error(
            Code::OverLimit,
            format!("this list is over the limit of {LONGEST_LIST} levels"),
        )),
    }
}

/// A level, or a range: `easy..hard`.
fn read_levels(typed: &str) -> Result<Vec<Level>> {
    let ends = values::range_ends(typed);
    let (low, high): (Level, Level) = match &ends[..] {
        [_] => typed.parse().map(|level| (level, level))?,
        [low, high] => (low.parse()?, high.parse()?),
        _ => return Err(names::unknown("level", typed, &Level::NAMES)),
    };
    if low > high {
        let error =
            Error::input(Code::BadValue, "a range of levels goes from the easier to the harder");
        return Err(error.help(format!("write {high}..{low}")));
    }
    Ok(Level::ALL[low as usize..=high as usize].to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_however_they_are_typed() {
        for typed in ["easy..hard", "Easy .. HARD", "easy-hard", "easy to hard", "easy…hard"] {
            assert_eq!(read_levels(typed).unwrap(), [Level::Easy, Level::Medium, Level::Hard]);
        }
        for typed in ["hard..easy", "easy..", "easy..medium..hard", ""] {
            assert!(read_levels(typed).is_err(), "{typed}");
        }
    }
}

//! The text of janko.at: keys with values, and blocks of tokens, between `begin` and `end`.

use super::answers::answer_in;
use super::grids::{ambiguous, read_grid};
use crate::base::{Code, Error, GridSize, Place, Result, Source};
use crate::genres::{self, Genre, TypedGrid, lacking};
use crate::input::{TypedLine, names, values};
use crate::puzzle::Entry;
use crate::solve::Solution;

/// Keys that change the rules, unless they are switched off.
const RULE_KEYS: [&str; 6] = ["options", "option", "variant", "rules", "diagonals", "diagonal"];
/// Blocks that say nothing of the puzzle.
const IDLE_BLOCKS: [&str; 3] = ["moves", "infotext", "setup"];
/// Keys that may stand with no value, and so look like the heading of a block.
const LABEL_KEYS: [&str; 9] =
    ["author", "solver", "source", "title", "info", "date", "mail", "link", "rights"];

fn word(line: &str) -> &str {
    line.trim_matches(['[', ']'])
}

pub(super) fn is_janko(source: &Source) -> bool {
    let mut lines =
        source.lines().map(|(line, _)| word(line)).filter(|line| !Source::is_comment(line));
    match lines.next() {
        Some("begin" | "problem") => true,
        _ => {
            lines.any(|line| ["begin", "areas"].contains(&line))
                || source.lines().any(|(line, _)| line == "problem")
                    && source.lines().any(|(line, _)| line.starts_with("puzzle "))
        }
    }
}

#[derive(Default)]
struct Sheet<'a> {
    keys: Vec<(&'a str, &'a str, Place)>,
    blocks: Vec<(&'a str, Place, Vec<Place>)>,
}

pub(super) fn read_janko(source: &Source, genre: Option<&'static dyn Genre>) -> Result<Vec<Entry>> {
    let (mut entries, mut sheet, mut is_outside) = (Vec::new(), Sheet::default(), false);
    for (line, place) in source.lines() {
        let (name, is_in_block) =
            (word(line), sheet.blocks.last().is_some_and(|block| block.0 != "setup"));
        let is_heading = name.len() > 3 && name.bytes().all(|byte| byte.is_ascii_lowercase());
        let starts_another = name == "problem" && sheet.block(name).is_some();
        if starts_another || ["begin", "end"].contains(&name) {
            entries.extend(std::mem::take(&mut sheet).entry(genre)?);
            is_outside = name == "end";
        }
        is_outside &= name != "problem";
        match sheet.blocks.last_mut() {
            _ if is_outside || name == "begin" || LABEL_KEYS.contains(&name) => {}
            Some(block)
                if IDLE_BLOCKS.contains(&block.0)
                    && is_in_block
                    && !["problem", "areas", "solution"].contains(&name) => {}
            _ if is_heading && !RULE_KEYS.contains(&name) => {
                sheet.blocks.push((name, place, Vec::new()))
            }
            Some(block) if is_in_block && !is_heading => block.2.push(place),
            _ => {
                let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, "on"));
                sheet.keys.push((key, value.trim(), place));
            }
        }
    }
    entries.extend(sheet.entry(genre)?);
    Ok(entries)
}

impl Sheet<'_> {
    fn key(&self, name: &str) -> Option<(&str, &Place)> {
        self.keys.iter().find(|key| key.0 == name).map(|key| (key.1, &key.2))
    }

    fn number(&self, name: &str) -> Result<Option<usize>> {
        let read = |(value, place)| values::number(value, 1..=999).map_err(|error| error.at(place));
        Ok(self.key(name).map(read).transpose()?.map(|number| number as usize))
    }

    fn block(&self, name: &str) -> Option<&[Place]> {
        self.blocks.iter().find(|block| block.0 == name).map(|block| &block.2[..])
    }

    fn rows(&self, name: &str) -> Option<Vec<TypedLine>> {
        let row = |place: &Place| TypedLine { is_row: true, ..TypedLine::new(place.clone()) };
        Some(self.block(name)?.iter().map(row).collect())
    }

    fn refuse_variants(&self) -> Result<()> {
        let is_off = |value| {
            ["none", "standard"].contains(&value) || values::flag(value).is_ok_and(|on| !on)
        };
        if let Some((.., place)) =
            self.keys.iter().find(|key| RULE_KEYS.contains(&key.0) && !is_off(key.1))
        {
            return Err(lacking(&format!("the variant {}", names::quoted(place.text()))).at(place));
        }
        let is_known =
            |name| ["problem", "areas", "solution"].contains(&name) || IDLE_BLOCKS.contains(&name);
        match self.blocks.iter().find(|block| !is_known(block.0)) {
            Some((name, place, _)) => {
                Err(lacking(&format!("puzzles with {}", names::quoted(name))).at(place))
            }
            None => Ok(()),
        }
    }

    fn entry(self, stated: Option<&'static dyn Genre>) -> Result<Option<Entry>> {
        let named = self.key("puzzle").map(|(name, place)| {
            genres::named(name)
                .map_err(|_| lacking(&format!("the genre {}", names::quoted(name))).at(place))
        });
        let named = named.transpose()?;
        let Some(lines) = self.rows("problem").filter(|lines| !lines.is_empty()) else {
            let missing = |(_, place)| {
                Error::input(Code::BadPuzzle, "this puzzle has no `problem`").at(place)
            };
            return self.key("puzzle").map(missing).map_or(Ok(None), Err);
        };
        self.refuse_variants()?;
        let areas = self.rows("areas");
        let grid = TypedGrid {
            lines: &lines,
            areas: areas.as_deref(),
            box_width: self.number("patternx")?,
        };
        let evident = || genres::all().find(|genre| genre.is_evident(&grid));
        let genre = named.or(stated).or_else(evident).ok_or_else(|| ambiguous(&grid))?;
        // The site files a variant under its family's name, and only its areas tell it apart.
        let family = format!("-{}", genre.info().name);
        let mut variants = genres::all().filter(|it| it.info().name.ends_with(&family));
        let genre = variants.find(|it| areas.is_some() && it.is_evident(&grid)).unwrap_or(genre);
        let mut entry = read_grid(genre, &grid)?;
        self.check_size(entry.clues.size()).map_err(|error| error.at(&entry.place))?;
        let answer = self.rows("solution").and_then(|lines| {
            let solved = genre.read_grid(&TypedGrid::of(&lines)).ok();
            let solved =
                solved.and_then(|typed| typed.solution.or_else(|| answer_in(&*typed.clues)));
            solved.or_else(|| numbers(&lines).filter(|_| areas.is_some()))
        });
        entry.stated = answer.map(Ok).or(entry.stated);
        entry.labels.author = self.key("author").map(|author| author.0.to_owned());
        entry.labels.title = self.key("title").map(|title| title.0.to_owned());
        Ok(Some(entry))
    }

    /// A lost row would otherwise leave another puzzle. The sizes may leave out a row of clues.
    fn check_size(&self, found: GridSize) -> Result<()> {
        let side = self.number("size")?;
        let stated = [self.number("cols")?.or(side), self.number("rows")?.or(side)];
        let fits = |spare| {
            stated
                .iter()
                .zip([found.width, found.height])
                .all(|(stated, side)| stated.is_none_or(|it| it + spare == side))
        };
        if fits(0) || fits(1) {
            return Ok(());
        }
        Err(Error::input(
            Code::BadPuzzle,
            format!("the problem is {found}, which is not its stated size"),
        ))
    }
}

fn numbers(lines: &[TypedLine]) -> Option<Solution> {
    let row = |line: &TypedLine| line.tokens.iter().map(|token| token.parse().ok()).collect();
    Some(Solution::Digits { grid: lines.iter().map(row).collect::<Option<_>>()? })
}

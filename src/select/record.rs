//! Reading the record of an earlier build, which is the book's lock.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::base::{Cell, Code, Error, GridSize, Result, Source, limits, parallel};
use crate::genres::themes::Word;
use crate::input::Node;
use crate::input::json::parse_json;
use crate::puzzle::formats::split_record;
use crate::puzzle::{Entry, read_id};
use crate::solve::{Grade, Level, Score, Solution};
use crate::spec::Order;
use crate::text::Language;

/// The record of an earlier build. The default is that of no build.
#[derive(Default)]
pub(super) struct Record {
    pub seed: String,
    pub sections: Vec<RecordedSection>,
    /// The ids that were replaced by number.
    pub replaced: Vec<u64>,
    /// The ids in `skip` that have matched a puzzle, if the record says.
    pub skipped: Option<Vec<u64>>,
    pub puzzles: Vec<Recorded>,
    /// Of a class set.
    pub copies: Vec<RecordedCopy>,
}

pub(super) struct RecordedCopy {
    /// What its puzzles have for `copy`.
    pub label: String,
    pub key: String,
    /// If they are not the record's.
    pub sections: Option<Vec<RecordedSection>>,
}

#[derive(Clone)]
pub(super) struct RecordedSection {
    pub title: Option<String>,
    pub order: Order,
}

#[derive(Clone)]
pub(super) struct Recorded {
    pub entry: Entry,
    pub id: u64,
    pub solution: Solution,
    pub grade: Grade,
    pub section: usize,
    /// The key of the slot that it was generated for; none for a setter's puzzle.
    pub slot: Option<String>,
    pub copy: Option<String>,
}

/// Says that `error` is the record's fault, and what can be done about it.
pub(super) fn refused(error: Error) -> Error {
    error.within("the record cannot be used, and is left as it is").into_input().or_help(
        "restore it from a copy, or build with --fresh, which sets it aside and starts anew",
    )
}

impl Record {
    pub fn read(source: &Source) -> Result<Self> {
        let Some((header, puzzles)) = split_record(source, source.text())? else {
            return Err(Error::input(Code::BadRecord, "it has no `format` and `puzzles`")
                .at(&source.place(0..1)));
        };
        let header = header.fields()?;
        header.require("format")?;
        let ids = |list: &Node| list.list().iter().map(|id| id.parse(read_id)).collect();
        let record = Self {
            seed: header.require("seed")?.text()?.to_owned(),
            sections: header.read("sections", read_sections)?.unwrap_or_default(),
            copies: header.list("copies").iter().map(read_copy).collect::<Result<_>>()?,
            replaced: header.read("replaced", ids)?.unwrap_or_default(),
            skipped: header.read("skipped", ids)?,
            puzzles: parallel::map(&puzzles, |raw| read_puzzle(&parse_json(source, raw.get())?))
                .into_iter()
                .collect::<Result<_>>()?,
        };
        Ok(record.with_all_sections())
    }

    /// A record that was edited by hand may list too few.
    pub fn with_all_sections(mut self) -> Self {
        let used = self.puzzles.iter().map(|old| old.section + 1).max().unwrap_or(0);
        let unlisted = || RecordedSection { title: None, order: Order::Given };
        self.sections.resize_with(used.max(self.sections.len()), unlisted);
        self
    }

    /// For each section, the positions of its puzzles.
    pub fn by_section(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.sections.len()];
        self.puzzles
            .iter()
            .enumerate()
            .for_each(|(position, old)| members[old.section].push(position));
        members
    }
}

fn read_copy(node: &Node) -> Result<RecordedCopy> {
    let fields = node.fields()?;
    Ok(RecordedCopy {
        label: fields.require("copy")?.text()?.trim().to_owned(),
        key: fields.require("key")?.text()?.to_owned(),
        sections: fields.read("sections", read_sections)?,
    })
}

fn read_sections(list: &Node) -> Result<Vec<RecordedSection>> {
    list.list().iter().map(read_section).collect()
}

fn read_section(node: &Node) -> Result<RecordedSection> {
    let fields = node.fields()?;
    Ok(RecordedSection {
        title: fields.text("title")?,
        order: Order::read(fields.require("order")?)?,
    })
}

fn read_puzzle(node: &Node) -> Result<Recorded> {
    let fields = node.fields()?;
    let entry = Entry::read(&fields, None)?;
    Ok(Recorded {
        id: entry.clues.fingerprint(),
        solution: read_solution(fields.require("solution")?, entry.clues.size())?,
        grade: read_grade(fields.require("grade")?)?,
        section: fields.require("section")?.number(0..=limits::PUZZLES_IN_A_BOOK as u64)? as usize,
        slot: fields.text("slot")?.map(|slot| without_endings(slot, &entry)),
        copy: fields.text("copy")?,
        entry,
    })
}

/// The slot of a puzzle that spells the "th" of "80th", as the same word has it today.
fn without_endings(slot: String, entry: &Entry) -> String {
    let typed = entry.labels.theme.word.as_ref().map_or("", |spelt| &spelt.word);
    let key = |word: Word| format!(" word={} ", String::from_iter(word.letters));
    [Language::default(), Language::of("tr")].into_iter().fold(slot, |slot, language| {
        let Ok(word) = Word::in_language(typed, language) else { return slot };
        slot.replace(&key(Word::with_endings(typed, language)), &key(word))
    })
}

fn read_solution(node: &Node, size: GridSize) -> Result<Solution> {
    let fields = node.fields()?;
    let small = |node: &Node| Ok(node.number(0..=u8::MAX.into())? as u8);
    if let Some(rows) = fields.get("grid") {
        let grid = rows.list().iter().map(|row| row.list().iter().map(small).collect());
        return Ok(Solution::Digits { grid: grid.collect::<Result<_>>()? });
    }
    let cells: Result<Vec<Cell>> =
        fields.require("loop")?.list().iter().map(|cell| cell.cell(size)).collect();
    let letters = fields.read("letters", |letters| {
        let values = letters.entries()?.iter().map(|(letter, value)| {
            let letter = letter
                .text()?
                .parse()
                .map_err(|_| letter.error(Code::BadRecord, "expected one letter"))?;
            Ok((letter, small(value)?))
        });
        values.collect::<Result<BTreeMap<char, u8>>>()
    })?;
    Ok(Solution::of_loop(cells?, letters))
}

fn read_grade(node: &Node) -> Result<Grade> {
    let fields = node.fields()?;
    let level = fields.require("level")?.parse(|name| match name {
        Grade::GUESSING => Ok(None),
        name => name.parse::<Level>().map(Some),
    })?;
    let score = fields.require("score")?;
    let points = score.text()?.parse::<f64>().ok().filter(|points| (0.0..1e7).contains(points));
    let points = points.ok_or_else(|| score.error(Code::BadRecord, "expected a score"))?;
    let techniques = fields.require("techniques")?.entries()?.iter().map(|(name, uses)| {
        Ok((Cow::Owned(name.text()?.to_owned()), uses.number(0..=u32::MAX.into())? as u32))
    });
    let score = Score((points * 100.0).round() as u32);
    Ok(Grade { level, score, techniques: techniques.collect::<Result<_>>()? })
}

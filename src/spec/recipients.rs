//! Who the copies of a class set are for.

use std::collections::HashMap;
use std::path::Path;

use super::class_list::{self, Pupil, tidy};
use super::design::Design;
use super::recipe::read_difficulty;
use crate::base::{Code, Error, Place, Result, limits};
use crate::input::names::{fold, quoted, same};
use crate::input::{Node, Resolver};
use crate::solve::Level;
use crate::text::Strings;

const LIST_ENDINGS: [&str; 3] = ["csv", "tsv", "txt"];
const WORKBOOK_ENDINGS: [&str; 4] = ["xlsx", "xls", "ods", "numbers"];

#[derive(Clone)]
pub(crate) struct Recipient {
    /// What `{name}` stands for: the name, or else the copy's number.
    pub name: String,
    /// The name, with a number if an earlier copy has it too.
    pub label: String,
    /// For a copy without a name.
    pub number: Option<usize>,
    pub group: Option<String>,
    /// What seeds its puzzles, and finds them in the record. It starts with the name, and does not
    /// depend on the others in the list. Records store it, so its form is frozen.
    pub key: String,
    pub(super) difficulty: Option<Node>,
    pub place: Place,
}

impl Recipient {
    /// The part of a key that stays when a pupil changes group or level.
    pub fn name_in(key: &str) -> &str {
        key.split('\t').next().unwrap_or_default()
    }

    /// How messages name its copy.
    pub fn context(&self) -> String {
        match self.number {
            Some(number) => format!("copy {number}"),
            None => format!("the copy for {}", self.label),
        }
    }
}

pub(super) fn read(
    node: &Node,
    files: &mut Resolver<'_>,
    design: &Design,
) -> Result<Vec<Recipient>> {
    // "30 copies" is a mistyped number, and no one's name; "4b.csv" is a file.
    let is_number = |text: &str| {
        !text.contains(char::is_alphabetic)
            || text.starts_with(|c: char| c.is_ascii_digit()) && !text.contains(['.', '/', ','])
    };
    if !node.is_list() && node.text().is_ok_and(is_number) {
        let numbered = |number: u64| Recipient {
            name: number.to_string(),
            label: number.to_string(),
            number: Some(number as usize),
            group: None,
            key: format!("#{number}"),
            difficulty: None,
            place: node.place().clone(),
        };
        return Ok((1..=node.number(1..=limits::COPIES as u64)?).map(numbered).collect());
    }
    let mut pupils = Vec::new();
    for item in node.list().iter().filter(|item| !item.is_blank()) {
        pupils.extend(read_item(item, node.is_list(), files, &design.look.strings)?);
        if pupils.len() > limits::COPIES {
            let message = format!("this list is over the limit of {} names", limits::COPIES);
            return Err(item.error(Code::OverLimit, message));
        }
    }
    if pupils.is_empty() {
        return Err(node.error(Code::EmptyList, "this list has no names"));
    }
    let (mut labels, mut alike) = (HashMap::new(), HashMap::new());
    let tally = |counts: &mut HashMap<String, usize>, key: &str| {
        *counts.entry(key.to_owned()).and_modify(|count| *count += 1).or_insert(1)
    };
    Error::all_or_errors(pupils.into_iter().map(|Pupil { name, group, difficulty, place }| {
        check(&name, design).and(check(&group, design)).map_err(|error| error.at(&place))?;
        let difficulty = (!difficulty.is_empty())
            .then(|| Node::scalar(in_english(&difficulty, &design.look.strings), place.clone()));
        let levels = difficulty.as_ref().map(read_difficulty).transpose()?.unwrap_or_default().0;
        let levels = Vec::from_iter(levels.iter().map(|level| level.name())).join(",");
        let kind = [fold(&name), fold(&group), levels].join("\t");
        let key = format!("{kind}\t{}", tally(&mut alike, &kind));
        // The record tells copies apart by label, and the list itself may have an "Ann (2)".
        let mut label = name.clone();
        while let nth @ 2.. = tally(&mut labels, &fold(&label)) {
            label = format!("{label} ({nth})");
        }
        let group = Some(group).filter(|group| !group.is_empty());
        Ok(Recipient { name, label, number: None, group, key, difficulty, place })
    }))
}

/// A pupil with keys, a file of pupils, or a name; outside a list, also names between commas.
fn read_item(
    item: &Node,
    is_in_list: bool,
    files: &mut Resolver<'_>,
    strings: &Strings,
) -> Result<Vec<Pupil>> {
    if item.is_map() {
        let fields = item.fields()?;
        fields.allow(&["name", "group", "difficulty"])?;
        let levels =
            fields.list("difficulty").iter().map(Node::text).collect::<Result<Vec<_>>>()?;
        return Ok(vec![Pupil {
            group: tidy(&fields.text("group")?.unwrap_or_default()),
            difficulty: levels.join(","),
            ..Pupil::named(fields.require("name")?.text()?, item.place())
        }]);
    }
    let typed = item.text()?.trim();
    let ending = Path::new(typed).extension().unwrap_or_default();
    let ends_in = |endings: &[&str]| endings.iter().any(|known| ending.eq_ignore_ascii_case(known));
    if ends_in(&WORKBOOK_ENDINGS) {
        let error = item.error(Code::BadClassList, "a spreadsheet's own file cannot be read");
        Err(error.help("save it as CSV, and name that file"))
    } else if ends_in(&LIST_ENDINGS)
        || !is_in_list
            && (typed.contains(['/', '\\']) || files.files.size(&files.path(item)?).is_some())
    {
        let is_level = |cell: &str| {
            read_difficulty(&Node::scalar(in_english(cell, strings), item.place().clone())).is_ok()
        };
        class_list::read(
            &files.text(item, limits::TEXT_FILE_BYTES)?,
            &is_level,
            &mut files.warnings,
        )
    } else {
        let names = typed.split(|c| !is_in_list && ",;\n".contains(c));
        let pupils = names.map(|name| Pupil::named(name, item.place()));
        Ok(pupils.filter(|pupil| !pupil.name.is_empty()).collect())
    }
}

/// A teacher writes a level as the book prints it.
fn in_english<'a>(typed: &'a str, strings: &Strings) -> &'a str {
    let is_printed = |level: &Level| same(typed, &level.title(strings));
    let printed =
        Level::ALL.into_iter().find(is_printed).filter(|_| typed.parse::<Level>().is_err());
    printed.map_or(typed, |level| level.name())
}

fn check(text: &str, design: &Design) -> Result<()> {
    let most = limits::NAME_CHARACTERS;
    if text.chars().nth(most).is_some() {
        let message = format!("{} is over the limit of {most} characters", quoted(text));
        return Err(Error::input(Code::OverLimit, message).help("shorten it"));
    }
    design.check_text(text)
}

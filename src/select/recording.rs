//! Writing a book's record.

use std::collections::BTreeSet;

use serde::Serialize;

use super::selection::Selection;
use crate::base::parallel;
use crate::puzzle::formats::RECORD_FORMAT;
use crate::puzzle::{Object, id_text, json_line};

/// A puzzle as the record holds it.
#[derive(Serialize)]
struct Line<'a> {
    number: usize,
    section: usize,
    page: usize,
    solution_page: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<&'a str>,
    #[serde(flatten)]
    object: Object<'a>,
}

impl Selection {
    /// The record's text, with a puzzle on each line so that it reads well in a diff. `placed` has
    /// the page of each puzzle, and that of its solution.
    pub(crate) fn record(&self, pages: usize, placed: &[(usize, Option<usize>)]) -> String {
        let line = |index: usize| {
            let (origin, (page, solution_page)) = (&self.origins()[index], placed[index]);
            let (section, slot) = (origin.section, origin.slot.as_deref());
            let object = self.puzzles()[index].object();
            json_line(&Line { number: index + 1, section, page, solution_page, slot, object })
        };
        let lines: Vec<String> = parallel::numbered(placed.len(), &line);
        let sections = self.spec().sections.iter();
        let sections =
            sections.map(|s| serde_json::json!({ "title": s.title, "order": s.order.name() }));
        let ids =
            |ids: &BTreeSet<u64>| json_line(&Vec::from_iter(ids.iter().map(|&id| id_text(id))));
        let (replaced, skipped) = self.replaced_and_skipped();
        let mut members = vec![
            ("format", RECORD_FORMAT.to_string()),
            ("generator", json_line(&concat!("puzzlebook ", env!("CARGO_PKG_VERSION")))),
            ("seed", json_line(&self.seed())),
            ("pages", pages.to_string()),
            ("sections", json_line(&sections.collect::<Vec<_>>())),
        ];
        members.extend((!replaced.is_empty()).then(|| ("replaced", ids(replaced))));
        members.extend((!self.spec().skip.is_empty()).then(|| ("skipped", ids(skipped))));
        members.push(("puzzles", format!("[\n    {}\n  ]", lines.join(",\n    "))));
        let members: Vec<_> =
            members.iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", members.join(",\n"))
    }
}

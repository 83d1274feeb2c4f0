//! Writing a book's record.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::selection::Selection;
use crate::base::parallel;
use crate::puzzle::formats::RECORD_FORMAT;
use crate::puzzle::{Object, id_text, json_line};
use crate::spec::{Edition, Recipient};

/// A puzzle as the record holds it.
#[derive(Serialize)]
struct Line<'a> {
    number: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    copy: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<&'a str>,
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
        let editions = &self.spec().editions;
        let line = |index: usize| {
            let (origin, (page, solution_page)) = (&self.origins()[index], placed[index]);
            let (section, slot) = (origin.section, origin.slot.as_deref());
            let object = self.puzzles()[index].object();
            let recipient = editions[origin.edition].recipient.as_ref();
            let (copy, group) =
                (recipient.map(label), recipient.and_then(|it| it.group.as_deref()));
            json_line(&Line {
                number: index + 1,
                copy,
                group,
                section,
                page,
                solution_page,
                slot,
                object,
            })
        };
        let lines: Vec<String> = parallel::numbered(placed.len(), &line);
        let usual = sections(&editions[0]);
        let ids =
            |ids: &BTreeSet<u64>| json_line(&Vec::from_iter(ids.iter().map(|&id| id_text(id))));
        let (replaced, skipped) = self.replaced_and_skipped();
        let mut members = vec![
            ("format", RECORD_FORMAT.to_string()),
            ("generator", json_line(&concat!("puzzlebook ", env!("CARGO_PKG_VERSION")))),
            ("seed", json_line(&self.seed())),
            ("pages", pages.to_string()),
            ("sections", json_line(&usual)),
        ];
        let copies = Vec::from_iter(editions.iter().filter_map(|edition| copy(edition, &usual)));
        members.extend((!copies.is_empty()).then(|| ("copies", listed(&copies))));
        members.extend((!replaced.is_empty()).then(|| ("replaced", ids(replaced))));
        members.extend((!self.spec().skip.is_empty()).then(|| ("skipped", ids(skipped))));
        members.push(("puzzles", listed(&lines)));
        let members: Vec<_> =
            members.iter().map(|(key, value)| format!("  \"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", members.join(",\n"))
    }
}

fn listed(lines: &[String]) -> String {
    format!("[\n    {}\n  ]", lines.join(",\n    "))
}

fn sections(edition: &Edition) -> Value {
    edition
        .sections
        .iter()
        .map(|it| json!({ "title": it.title, "order": it.order.name() }))
        .collect()
}

fn label(recipient: &Recipient) -> Value {
    recipient.number.map_or_else(|| recipient.label.as_str().into(), Value::from)
}

fn copy(edition: &Edition, usual_sections: &Value) -> Option<String> {
    let recipient = edition.recipient.as_ref()?;
    let (mut copy, own) =
        (json!({ "copy": label(recipient), "key": recipient.key }), sections(edition));
    if own != *usual_sections {
        copy["sections"] = own;
    }
    Some(json_line(&copy))
}

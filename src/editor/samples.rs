//! What the page offers to choose from: examples, genres and keys, and pictures of them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::preview::FIGURE_MM;
use super::question::{Answer, Question, not_understood};
use super::yaml;
use crate::{BuildOptions, Document, Memory, Monitor, Result, Spec, catalog};

pub(super) fn choices() -> Result<Value> {
    let parsed = |json: String| serde_json::from_str::<Value>(&json).unwrap_or_default();
    let section = |genre| catalog::section_schema(genre).map(parsed);
    let example = |name| {
        let text = catalog::example(name)?;
        let about = Vec::from_iter(text.lines().map_while(|line| line.strip_prefix("# ")));
        let title = yaml::member(&yaml::values(&text)?, "title").clone();
        Ok(json!({ "name": name, "title": title, "about": about.join(" "), "text": text }))
    };
    Ok(json!({
        "schema": parsed(catalog::schema()),
        "genres": catalog::genres().into_iter().map(section).collect::<Result<Value>>()?,
        "examples": catalog::examples().into_iter().map(example).collect::<Result<Value>>()?,
    }))
}

/// A picture from a spec that names no files: its cover or else a page of its puzzles, or its first
/// puzzle or solution.
pub(super) fn sample(
    question: &Question,
    memory: &Memory,
    monitor: &dyn Monitor,
) -> Result<Answer> {
    let path = Path::new("sample.yaml");
    let files = HashMap::from([(PathBuf::from(path), question.text("spec")?.as_bytes().to_vec())]);
    let options = BuildOptions { memory: memory.clone(), ..BuildOptions::default() };
    let selection = Spec::read(path, Arc::new(files))?.select(&options, monitor)?;
    let first = selection.puzzles().first().ok_or_else(|| not_understood("spec"))?;
    let svg = match question.text("show")? {
        "puzzle" => first.to_svg(FIGURE_MM),
        "solution" => first.solution_to_svg(FIGURE_MM),
        _ => match selection.lay_out(monitor)? {
            layout if layout.cover_size().is_some() => layout.page_to_svg(Document::Cover, 1),
            layout => {
                let page = layout.spots(Document::Interior).first().map_or(1, |spot| spot.page);
                layout.page_to_svg(Document::Interior, page)
            }
        },
    };
    svg.map(Answer::svg)
}

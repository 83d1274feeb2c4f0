//! The last good pages, and what the page may ask of them.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::question::{Answer, Question, not_understood};
use crate::base::parallel::lock;
use crate::{Book, Document, Layout, Monitor, Puzzle, Result, Selection, Spot, Step};

const DOCUMENTS: [(&str, Document); 3] = [
    ("interior", Document::Interior),
    ("solutions", Document::Solutions),
    ("cover", Document::Cover),
];
/// Wide enough for any grid's smallest type. The page scales it.
pub(super) const FIGURE_MM: f32 = 110.0;

pub(super) struct Preview {
    pub selection: Selection,
    layout: Layout,
    /// Its number in a series, and how many there are.
    volume: Option<(usize, usize)>,
    spots: [Vec<Spot>; 3],
    book: Mutex<Option<Arc<Book>>>,
}

impl Preview {
    pub fn new(selection: Selection, layout: Layout, volume: Option<(usize, usize)>) -> Self {
        let spots = DOCUMENTS.map(|(_, document)| layout.spots(document));
        Self { selection, layout, volume, spots, book: Mutex::default() }
    }

    pub fn to_json(&self) -> Value {
        let document = |&(name, document): &(&str, Document)| {
            let [width, height] = self.layout.page_size(document);
            let pages = self.layout.pages(document);
            (pages > 0)
                .then(|| json!({ "name": name, "pages": pages, "width": width, "height": height }))
        };
        let mut section_pages = Vec::new();
        for spot in &self.spots[0] {
            section_pages.resize(section_pages.len().max(spot.section + 1), spot.page);
        }
        json!({
            "documents": Value::from_iter(DOCUMENTS.iter().filter_map(document)),
            "puzzles": self.selection.puzzles().len(),
            "sectionPages": section_pages,
            "hasBooklet": self.layout.booklet_sheets().is_some(),
            "cover": self.layout.cover_size(),
            "volume": self.volume.map(|volume| volume.0),
            "volumes": self.volume.map(|volume| volume.1),
        })
    }

    pub fn page(&self, question: &Question) -> Result<Answer> {
        let (name, page) = (question.text("document")?, question.number("page")?);
        let document = DOCUMENTS.iter().position(|it| it.0 == name);
        let document = document.ok_or_else(|| not_understood("document"))?;
        let drawing = self.layout.page_to_canvas(DOCUMENTS[document].1, page)?;
        Ok(Answer::json(format!(
            r#"{{"drawing":{drawing},"spots":{}}}"#,
            self.spots(document, page)
        )))
    }

    fn spots(&self, document: usize, page: usize) -> Value {
        let spot = |spot: &Spot| {
            let puzzle = &self.selection.puzzles()[spot.puzzle];
            json!({
                "puzzle": spot.puzzle,
                "id": puzzle.id(),
                "number": spot.number,
                "genre": puzzle.genre_title(),
                "title": puzzle.title(),
                "level": puzzle.level().map(|level| level.to_string()),
                "isGenerated": spot.is_generated,
                "isSolution": spot.is_solution,
                "area": spot.area,
            })
        };
        self.spots[document].iter().filter(|spot| spot.page == page).map(spot).collect()
    }

    pub fn puzzle(&self, question: &Question) -> Result<&Puzzle> {
        let puzzle = self.selection.puzzles().get(question.number("puzzle")?);
        puzzle.ok_or_else(|| not_understood("puzzle"))
    }

    pub fn steps(&self, question: &Question) -> Result<Value> {
        let step =
            |step: &Step| json!({ "technique": step.technique(), "caption": step.caption() });
        Ok(self.puzzle(question)?.steps().iter().map(step).collect())
    }

    /// A puzzle, its solution, or one of its steps.
    pub fn figure(&self, question: &Question) -> Result<Answer> {
        let puzzle = self.puzzle(question)?;
        let svg = match question.text("show")? {
            "puzzle" => puzzle.to_svg(FIGURE_MM),
            "solution" => puzzle.solution_to_svg(FIGURE_MM),
            _ => (puzzle.steps().get(question.number("step")?))
                .ok_or_else(|| not_understood("step"))?
                .to_svg(FIGURE_MM),
        };
        svg.map(Answer::svg)
    }

    pub fn pdf(&self, question: &Question, monitor: &dyn Monitor) -> Result<Answer> {
        let mut rendered = lock(&self.book);
        let book =
            rendered.clone().map_or_else(|| self.layout.render(monitor).map(Arc::new), Ok)?;
        let book = rendered.insert(book);
        let bytes = match question.text("file")? {
            "interior" => Some(book.pdf()),
            "solutions" => book.solutions_pdf(),
            "booklet" => book.booklet_pdf(),
            "cover" => book.cover_pdf(),
            _ => None,
        };
        let bytes = bytes.ok_or_else(|| not_understood("file"))?.to_vec();
        Ok(Answer { media_type: "application/pdf", bytes })
    }
}

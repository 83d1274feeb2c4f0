//! What stands under the grid: the values of letters, and the combinations and ways ruled out.
//! Lengths are in cells.

use super::pen::{self, Emphasis, KNOWN};
use crate::base::Cell;
use crate::drawing::{Colour, Frame, GridStyle, Path, Point, Rect};
use crate::solve::{Fact, Note, Position};

const TYPE_SHARE: f32 = 0.36;
/// The side of the square that each sign, or each cell of a way, stands in.
const SLOT: f32 = 0.44;
/// The space above each line of entries, and beside each entry.
const GAP: f32 = 0.2;

enum Sign {
    Text(String, Emphasis),
    /// A cell of a way, on the loop or off it.
    Cell(bool),
}

struct Entry {
    /// Each with its row and column of slots.
    signs: Vec<(Cell, Sign)>,
    is_struck: bool,
    area: Rect,
}

pub(super) struct Margin {
    entries: Vec<Entry>,
    pub rows: f32,
    slot: f32,
}

impl Margin {
    pub fn new(before: &Position, finds: &[Fact], columns: f32) -> Self {
        let mut entries = letters(before, finds);
        entries.extend(finds.iter().filter_map(ruled_out));
        let widest = entries.iter().map(|entry| entry.area.width).fold(0.0, f32::max);
        let slot = SLOT.min(columns / widest.max(1.0));
        let (mut next, mut rows) = (Point::new(0.0, GAP), 0.0_f32);
        for Entry { area, .. } in &mut entries {
            let (width, height) = (area.width * slot, area.height * slot);
            if next.x > 0.0 && next.x + width > columns {
                next = Point::new(0.0, rows + GAP);
            }
            *area = Rect::new(next.x, next.y, width, height);
            (next.x, rows) = (area.right() + GAP + slot, rows.max(area.bottom()));
        }
        Self { entries, rows, slot }
    }

    fn type_share(&self) -> f32 {
        TYPE_SHARE * self.slot / SLOT
    }

    pub fn smallest_cell(&self, style: &GridStyle<'_>) -> f32 {
        if self.entries.is_empty() { 0.0 } else { style.smallest_type / self.type_share() }
    }

    pub fn draw(&self, style: &GridStyle<'_>) -> Frame {
        let (mut frame, slot) = (Frame::default(), self.slot * style.cell);
        let (size, line) =
            (style.type_size(self.type_share()), pen::stroke(style.thin, Colour::BLACK));
        for Entry { signs, is_struck, area } in &self.entries {
            let at = |across: f32, down: f32| {
                Point::new(area.x * style.cell + across * slot, area.y * style.cell + down * slot)
            };
            for (place, sign) in signs {
                let centre = at(place.column as f32 + 0.5, place.row as f32 + 0.5);
                match sign {
                    Sign::Text(text, emphasis) => {
                        pen::write(text.clone(), centre, size, *emphasis, style, &mut frame);
                    }
                    Sign::Cell(is_on) => {
                        let square = Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-slot / 2.0);
                        frame.stroke(Path::of_rect(square), pen::stroke(style.thin, KNOWN));
                        if *is_on {
                            frame.fill(pen::circle(centre, slot / 4.0), Colour::BLACK);
                        } else {
                            frame.stroke(pen::cross(centre, slot / 4.0), line);
                        }
                    }
                }
            }
            if *is_struck {
                let (across, down) = (area.width / self.slot, area.height / self.slot);
                frame.stroke(Path::of_line(at(0.0, down), at(across, 0.0)), line);
            }
        }
        frame
    }
}

impl Entry {
    /// Its area is in slots until the margin places it.
    fn new(signs: Vec<(Cell, Sign)>, is_struck: bool) -> Self {
        let mut area = Rect::default();
        for (place, _) in &signs {
            area.width = area.width.max(place.column as f32 + 1.0);
            area.height = area.height.max(place.row as f32 + 1.0);
        }
        Self { signs, is_struck, area }
    }

    fn of_texts(texts: Vec<(String, Emphasis)>, is_struck: bool) -> Self {
        let mut signs = Vec::new();
        for (column, (text, emphasis)) in texts.into_iter().enumerate() {
            signs.push((Cell::new(0, column), Sign::Text(text, emphasis)));
        }
        Self::new(signs, is_struck)
    }
}

/// Each letter, with the values that it may have.
fn letters(before: &Position, finds: &[Fact]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (&letter, values) in &before.letters {
        let mut texts = vec![(letter.to_string(), Emphasis::None), ("=".into(), Emphasis::None)];
        for value in values.iter() {
            let emphasis =
                match [true, false].map(|is| finds.contains(&Fact::Letter { letter, value, is })) {
                    [true, _] => Emphasis::Ringed,
                    [_, true] => Emphasis::Struck,
                    _ => Emphasis::None,
                };
            texts.push((value.to_string(), emphasis));
        }
        entries.push(Entry::of_texts(texts, false));
    }
    entries
}

fn ruled_out(fact: &Fact) -> Option<Entry> {
    match fact {
        Fact::Noted(Note::NotCombination { digits, .. }) => {
            let texts = digits.iter().map(|digit| (digit.to_string(), Emphasis::None));
            Some(Entry::of_texts(texts.collect(), true))
        }
        Fact::Noted(Note::NotWay { on, off }) => {
            let cells = [&on[..], off].concat();
            let top = cells.iter().map(|cell| cell.row).min()?;
            let left = cells.iter().map(|cell| cell.column).min()?;
            let sign = |cell: &Cell| {
                (Cell::new(cell.row - top, cell.column - left), Sign::Cell(on.contains(cell)))
            };
            Some(Entry::new(cells.iter().map(sign).collect(), true))
        }
        _ => None,
    }
}

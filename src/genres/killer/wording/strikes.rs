//! What cages must put in a house, for a reader.

use super::names::house_name;
use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::moves::{Reason, Strike};
use crate::genres::killer::shape::Cells;
use crate::genres::killer::techniques::confined;
use crate::genres::killer::techniques::neighbours::{Unit, Units};
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::{Heading, Picture, Sketch};
use crate::solve::sums::added;
use crate::text::{Strings, say, sentence};

/// The units that a clash or a pair compares; in a clash, the cage that loses digits comes first.
fn compared(board: &KillerBoard, step: &Strike) -> Vec<Unit> {
    let units = Units::of(board, step.house);
    let mut all = units.all().iter().copied();
    match step.reason {
        Reason::Pair(firsts) => all.filter(|unit| firsts.contains(&(unit.first() as u8))).collect(),
        Reason::Clash { .. } => {
            let own = all.find(|unit| unit.cells == step.victims).unwrap_or_default();
            [own].into_iter().chain(units.rivals_of(&own).copied()).collect()
        }
        Reason::Claim { .. } | Reason::Confined { .. } => Vec::new(),
    }
}

pub fn uses(board: &KillerBoard, step: &Strike) -> Cells {
    match step.reason {
        Reason::Claim { cage } => board.cells_of(cage),
        Reason::Confined { cage, .. } => board.cells_of(cage) | board.shape.cells_of(step.house),
        Reason::Clash { .. } | Reason::Pair(_) => {
            let whole = |unit: &Unit| match unit.cells.has_several() {
                true => board.cells_of(board.cage_of(unit.first())),
                false => unit.cells,
            };
            compared(board, step).iter().fold(Cells::EMPTY, |all, unit| all | whole(unit))
        }
    }
}

fn unit_name(board: &KillerBoard, unit: &Unit, strings: &Strings) -> String {
    match unit.cells.single() {
        Some(cell) => strings.cell(board.grid.locate(cell)),
        None => house_name(board, board.cage_of(unit.first()), strings),
    }
}

/// Sentences that list what each of `units` could hold.
fn describe_units(board: &KillerBoard, units: &[Unit], strings: &Strings) -> String {
    let sentences = units.iter().map(|unit| {
        let (name, first) = (unit_name(board, unit, strings), unit.first());
        if unit.cells.has_several() {
            return board.line(board.cage_of(first)).describe_choices(&name, strings);
        }
        let digits = strings.one_of(board.grid.options(first).iter());
        sentence!(strings, "killer-sudoku.steps.candidates", cell = name, digits)
    });
    sentences.collect::<Vec<_>>().join(" ")
}

pub fn describe(board: &KillerBoard, step: &Strike, strings: &Strings) -> Wording {
    let losers = step.victims.iter().filter(|&cell| board.grid.options(cell).meets(step.digits));
    let cells = board.shape.locate(losers.collect());
    let (name, units) = (|house| house_name(board, house, strings), compared(board, step));
    let (house, digits) = (name(step.house), strings.all_of(step.digits.iter()));
    let choices = |cage| board.line(cage).describe_choices(&name(cage), strings);
    let (reason, place) = match step.reason {
        Reason::Claim { cage } => {
            let choices = choices(cage);
            (say!(strings, "killer-sudoku.steps.claim", choices, digits, house), name(cage))
        }
        Reason::Confined { cage, confined } => {
            let kept = confined::kept(board.line(cage), confined);
            let text = sentence!(
                strings,
                if confined.meets(step.digits) {
                    "killer-sudoku.steps.confined"
                } else {
                    "killer-sudoku.steps.confined-sets"
                },
                house,
                digits = strings.all_of(confined.iter()),
                cage = name(cage),
                choices = choices(cage),
                sets = strings.one_of(kept.map(|set| added(set.iter(), strings)))
            );
            (text, house)
        }
        Reason::Clash { .. } => {
            let mut text = describe_units(board, &units, strings);
            for rival in &units[1..] {
                let sets = units[0].sets().iter().filter(|&&set| !rival.allows(set));
                let sets = strings.one_of(sets.map(|set| added(set.iter(), strings)));
                let (cage, rival) =
                    (unit_name(board, &units[0], strings), unit_name(board, rival, strings));
                text.push(' ');
                text += &sentence!(strings, "killer-sudoku.steps.clash", cage, sets, rival, house);
            }
            (text, house)
        }
        Reason::Pair(_) => {
            let choices = describe_units(board, &units, strings);
            (say!(strings, "killer-sudoku.steps.pair", choices, house, digits), house)
        }
    };
    let victims = strings.cells(cells.iter().copied());
    let text = say!(strings, "killer-sudoku.steps.leave", reason, digits, victims);
    Wording { text, place, brief: None, cells }
}

fn combination(set: DigitSet) -> Picture {
    Picture::Combination(set.iter().collect())
}

pub fn sketch(board: &KillerBoard, step: &Strike, strings: &Strings) -> Sketch {
    let (mut sketch, grid) = (Sketch::default(), &board.grid);
    let digits = strings.all_of(step.digits.iter());
    sketch.caption = match step.reason {
        Reason::Claim { cage } => {
            let name = sketch.shade_house(grid, cage, strings);
            let listed = board.line(cage).list_choices(&name, &mut sketch, strings);
            sketch.show_all(grid.open_cells_in(cage));
            sketch.stress(grid.open_cells_in(cage), step.digits);
            let house = sketch.dash_house(grid, step.house, strings);
            say!(strings, "killer-sudoku.captions.claim", listed, digits, house)
        }
        Reason::Confined { cage, confined } => {
            let house = sketch.dash_house(grid, step.house, strings);
            let (line, name) = (board.line(cage), sketch.shade_house(grid, cage, strings));
            sketch.show_all([cage, step.house].into_iter().flat_map(|it| grid.open_cells_in(it)));
            let places = board.cells_of(cage) & board.shape.cells_of(step.house) & board.open();
            sketch.stress(board.shape.locate(places), confined);
            let is_beyond = confined.meets(step.digits);
            let sets = line.kept_sets().filter(|_| !is_beyond);
            sketch.list(None, sets.map(|set| combination(set).kept_if(confined.is_subset_of(set))));
            sentence!(
                strings,
                if is_beyond {
                    "killer-sudoku.captions.confined"
                } else {
                    "killer-sudoku.captions.confined-sets"
                },
                house,
                digits = strings.all_of(confined.iter()),
                cage = name
            )
        }
        Reason::Clash { .. } | Reason::Pair(_) => {
            let (house, units) =
                (sketch.shade_house(grid, step.house, strings), compared(board, step));
            let is_clash = matches!(step.reason, Reason::Clash { .. });
            for (index, unit) in units.iter().enumerate() {
                let tag = sketch.letter(grid.locate(unit.first()));
                let is_kept =
                    |set| !is_clash || index > 0 || units[1..].iter().all(|it| it.allows(set));
                let cases = unit.sets().iter().map(|&set| combination(set).kept_if(is_kept(set)));
                sketch.list(Some(Heading::Tag(tag)), cases);
                sketch.show_all(board.shape.locate(unit.cells));
            }
            sentence!(
                strings,
                if is_clash {
                    "killer-sudoku.captions.clash"
                } else {
                    "killer-sudoku.captions.pair"
                },
                house,
                digits,
                others = strings.one_of(sketch.tags[1..].iter().map(|tag| tag.1))
            )
        }
    };
    sketch
}

//! The rule of 45 for a reader: the sum that is known, and what follows for the cells left over.

use super::names::zone_name;
use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::moves::Leftover;
use crate::genres::killer::shape::Cells;
use crate::genres::killer::techniques::leftovers::{Way, listed};
use crate::solve::Wording;
use crate::solve::sketch::{Heading, Picture, Sketch};
use crate::solve::sums::describe_changes;
use crate::text::{Strings, say, sentence};

/// The cages that count with their sums. Of the others, only the digits written in the zone count.
fn counted(board: &KillerBoard, step: &Leftover) -> impl Iterator<Item = usize> + Clone {
    let (within, open, inside) = (board.shape.zones[step.zone].cells, board.open(), step.inside);
    board.cages_at(within).filter(move |&cage| {
        let cells = board.cells_of(cage);
        !cells.meets(inside) && (cells.meets(within & open) || cells.is_subset_of(within))
    })
}

pub fn uses(board: &KillerBoard, step: &Leftover) -> Cells {
    let within = board.shape.zones[step.zone].cells;
    counted(board, step).fold(within, |all, cage| all | board.cells_of(cage))
}

/// What is added up: each cage's sum, less its digits outside the zone, and the other digits.
fn terms(board: &KillerBoard, step: &Leftover) -> Vec<String> {
    let within = board.shape.zones[step.zone].cells;
    let digits = |cells: Cells| cells.iter().filter_map(|cell| board.grid.digit(cell));
    let (mut terms, mut rest) = (Vec::new(), within);
    for cage in counted(board, step) {
        let (cells, sum) = (board.cells_of(cage), board.line(cage).sum);
        let less: String = digits(cells - within).map(|digit| format!("−{digit}")).collect();
        terms.push(if less.is_empty() { sum.to_string() } else { format!("({sum}{less})") });
        rest -= cells;
    }
    terms.extend(digits(rest).map(|digit| digit.to_string()));
    terms
}

/// What the zone adds up to, and what its terms do.
fn totals(board: &KillerBoard, step: &Leftover) -> (i32, i32) {
    let houses = board.shape.zones[step.zone].houses.len();
    let total = (houses as u32 * board.shape.digits().sum()) as i32;
    (total, total - step.total)
}

/// "A+B = 7" or "A+3 = B", with `names` for the cells in reading order.
fn equation(step: &Leftover, names: &[String], plus: &str, equals: &str) -> String {
    let side = |cells: Cells, number: i32| {
        let own = step.cells().iter().zip(names).filter(|&(cell, _)| cells.contains(cell));
        let own = own.map(|(_, name)| name.clone());
        own.chain((number > 0).then(|| number.to_string())).collect::<Vec<_>>().join(plus)
    };
    let mut sides = [side(step.inside, -step.total), side(step.outside, step.total)];
    if step.inside.is_empty() {
        sides.reverse();
    }
    sides.join(equals)
}

fn is_difference(step: &Leftover) -> bool {
    !step.inside.is_empty() && !step.outside.is_empty()
}

fn digits_of(way: &Way) -> Vec<u8> {
    way.iter().copied().filter(|&digit| digit > 0).collect()
}

pub fn describe(board: &KillerBoard, step: &Leftover, strings: &Strings) -> Wording {
    let (zone, (total, known)) = (board.shape.zones[step.zone], totals(board, step));
    let (place, mut terms) = (zone_name(board, zone, strings), terms(board, step));
    let named = |cells: Cells| strings.cells(board.shape.locate(cells));
    let reason = sentence!(
        strings,
        match (step.inside.is_empty(), step.outside.is_empty()) {
            (false, true) => "killer-sudoku.steps.inside",
            (true, _) => "killer-sudoku.steps.outside",
            (false, false) => "killer-sudoku.steps.both-sides",
        },
        zone = place,
        count = zone.houses.len(),
        total,
        inside = named(step.inside),
        outside = named(step.outside),
        terms = match terms.len() {
            1 if !terms[0].contains('−') => terms.remove(0),
            _ => format!("{} = {known}", terms.join("+")),
        }
    );
    if let Some((index, digit)) = step.placement() {
        let cell = board.grid.locate(index);
        let result = say!(strings, "digits.is", cell = strings.cell(cell), digit);
        let text = say!(strings, "sums.so", reason, result);
        return Wording { text, place, brief: None, cells: vec![cell] };
    }
    let names = board.shape.locate(step.cells()).into_iter().map(|cell| strings.cell(cell));
    let ways = listed(board, step).into_iter().map(|way| {
        let digits: Vec<String> = digits_of(&way).iter().map(u8::to_string).collect();
        if is_difference(step) { equation(step, &digits, "+", "=") } else { digits.join("+") }
    });
    let text = say!(
        strings,
        "killer-sudoku.steps.left-over",
        reason,
        equation = equation(step, &names.collect::<Vec<_>>(), " + ", " = "),
        ways = strings.one_of(ways),
        result = describe_changes(&board.grid, step.changes(&board.grid), strings)
    );
    let cells = step.changes(&board.grid).map(|(cell, _)| board.grid.locate(cell)).collect();
    Wording { text, place, brief: None, cells }
}

pub fn sketch(board: &KillerBoard, step: &Leftover, strings: &Strings) -> Sketch {
    let (mut sketch, (total, known)) = (Sketch::default(), totals(board, step));
    sketch.shaded.extend(board.shape.locate(board.shape.zones[step.zone].cells));
    let terms = terms(board, step).into_iter().enumerate();
    let terms = terms.map(|(index, term)| if index == 0 { term } else { format!("+ {term}") });
    let sum = terms.chain([format!("= {known}")]).map(|term| Picture::Arithmetic(term).kept());
    sketch.list(Some(Heading::Shaded), sum);
    if let Some((_, digit)) = step.placement() {
        sketch.caption = sentence!(
            strings,
            if step.outside.is_empty() {
                "killer-sudoku.captions.inside"
            } else {
                "killer-sudoku.captions.outside"
            },
            total,
            known,
            digit
        );
        return sketch;
    }
    let cells = board.shape.locate(step.cells());
    let names: Vec<String> = cells.iter().map(|&cell| sketch.letter(cell).to_string()).collect();
    let picture = if is_difference(step) { Picture::Arrangement } else { Picture::Combination };
    sketch.list(None, listed(board, step).iter().map(|way| picture(digits_of(way)).kept()));
    sketch.show_all(cells);
    let equation = equation(step, &names, "+", " = ");
    sketch.caption = sentence!(strings, "killer-sudoku.captions.left-over", total, known, equation);
    sketch
}

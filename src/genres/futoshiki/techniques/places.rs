//! A digit's places among signs.
//!
//! A row's 3 is in one of two cells, and a sign makes the second the greater. Either it is the 3 or
//! it is above the 3, so it is at least 3. A cell that is above all the places is at least 4.

use crate::genres::futoshiki::board::{Cells, FutoshikiBoard};
use crate::genres::futoshiki::limit::{Ground, Limit, Move};
use crate::solve::digits::DigitSet;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, sentence};

pub fn of(board: &FutoshikiBoard, line: usize, digit: u8) -> Cells {
    board.cells_at(line, board.grid.places(line, DigitSet::only(digit)))
}

pub fn find(board: &mut FutoshikiBoard, moves: &mut Vec<Move>) {
    let (grid, linked) = (&board.grid, board.links(board.ways()[0]).flatten().collect::<Cells>());
    if linked.is_empty() {
        return;
    }
    let beyond = board.ways().map(|way| board.beyond(way));
    for line in grid.every_house() {
        // Every place must have a sign.
        let unlinked = grid.houses()[line].cells().filter(|&cell| !linked.contains(cell));
        let digits = unlinked.fold(grid.needed(line), |digits, cell| digits - grid.options(cell));
        for digit in digits.iter() {
            let places = of(board, line, digit);
            for (way, beyond) in board.ways().into_iter().zip(&beyond) {
                let reach = places.iter().map(|place| beyond[place] | Cells::only(place));
                for cell in reach.reduce(|a, b| a & b).unwrap_or_default().iter() {
                    let rank = way.rank(digit) + u8::from(!places.contains(cell));
                    let ground = Ground::Places { line: line as u8, digit };
                    if places.has_several() {
                        Limit::new(way, cell, rank).offer(ground, board, moves);
                    }
                }
            }
        }
    }
}

pub fn describe(
    board: &FutoshikiBoard,
    limit: Limit,
    line: usize,
    digit: u8,
    strings: &Strings,
) -> String {
    let (places, cell) = (of(board, line, digit), board.name(limit.cell(), strings));
    let others = board.names(places - Cells::only(limit.cell()), strings);
    sentence!(
        strings,
        "futoshiki.steps.places",
        digit,
        house = board.grid.houses().name(line, strings),
        places = strings.one_of(places.iter().map(|place| board.name(place, strings))),
        comparison = limit.comparison(&cell, &others, strings),
        result = limit.clause(&cell, strings)
    )
}

pub fn mark(
    board: &FutoshikiBoard,
    limit: Limit,
    line: usize,
    digit: u8,
    sketch: &mut Sketch,
    strings: &Strings,
) -> String {
    let (grid, places) = (&board.grid, of(board, line, digit));
    sketch.confine(grid, [line], digit, strings);
    sketch.show_all(board.located(places));
    let tags = places.iter().map(|place| sketch.letter(grid.locate(place)).to_string());
    let mut tags: Vec<String> = tags.collect();
    let (places, cell) =
        (strings.one_of(&tags), sketch.letter(grid.locate(limit.cell())).to_string());
    tags.retain(|tag| *tag != cell);
    sentence!(
        strings,
        "futoshiki.steps.places",
        digit,
        house = sketch.shade_house(grid, line, strings),
        places,
        comparison = limit.comparison(&cell, &strings.all_of(&tags), strings),
        result = limit.clause(&cell, strings)
    )
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn the_greater_of_a_digits_two_places_is_no_less_than_it() {
        let known = "The 3 of row 1 is in r1c1 or r1c2. By the signs,";
        assert_eq!(
            found(super::find, &[[0, 1], [1, 6]], "123 2345 -3 -3 -3"),
            [
                format!("{known} r1c2 is greater than r1c1, so r1c2 is at least 3."),
                format!("{known} r2c2 is greater than r1c1 and r1c2, so r2c2 is at least 4.")
            ]
        );
    }
}

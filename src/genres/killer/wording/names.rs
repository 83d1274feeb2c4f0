//! What the parts of the grid are called.

use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::shape::Zone;
use crate::solve::digits::Slots;
use crate::text::{Strings, say};

/// "row 3", or "the 16 cage at r2c2".
pub fn house_name(board: &KillerBoard, house: usize, strings: &Strings) -> String {
    let houses = board.grid.houses();
    if !board.every_cage().contains(&house) {
        return houses.name(house, strings);
    }
    let cell = strings.cell(board.grid.locate(houses[house].cell(0)));
    say!(strings, "killer-sudoku.places.cage", sum = board.line(house).sum, cell)
}

/// "rows 1 and 2", or "the boxes at r1c1 and r1c4".
pub fn zone_name(board: &KillerBoard, Zone { houses, .. }: Zone, strings: &Strings) -> String {
    let (side, first) = (board.shape.side, houses.lowest().unwrap_or(0));
    if !houses.has_several() {
        house_name(board, first, strings)
    } else if first < 2 * side {
        houses.iter().map(|line| line % side).collect::<Slots>().name_lines(first < side, strings)
    } else {
        let corners = houses.iter().map(|it| board.grid.locate(board.shape.houses[it].cell(0)));
        say!(strings, "killer-sudoku.places.boxes", cells = strings.cells(corners))
    }
}

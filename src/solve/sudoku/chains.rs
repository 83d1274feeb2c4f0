//! Short chains: if one end is not a digit, the other end is.
//!
//! Say that a cell is not 4. If its only other candidate is 7, it is 7; a cell that it sees, and
//! that is 7 or 2, is then 2; and so on, until some cell is 4. One end of the chain is 4 either
//! way, so 4 leaves every cell that sees both. With three cells this is an XY-wing, and with four
//! or five an XY-chain.
//!
//! An X-chain keeps to one digit, and steps through houses that have two places for it: if the
//! first is not 4 the second is, so a cell that it sees is not, so that cell's partner is.

use std::ops::RangeInclusive;

use super::survey::ByDigit;
use crate::base::GridSize;
use crate::solve::digits::{Candidates, CellSet, DigitSet, HouseKind, Sight};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

const WING_LINKS: usize = 3;
const MOST_XY_LINKS: usize = 5;
const MOST_X_LINKS: usize = 3;

/// If `from` does not hold the digit that the chain brings to it, then `to` holds `digit`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Link {
    from: u8,
    to: u8,
    digit: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chain {
    /// The digit that one of the ends holds.
    digit: u8,
    len: u8,
    links: [Link; MOST_XY_LINKS],
}

pub(super) fn xy_wings(grid: &Candidates, found: &mut dyn FnMut(Chain)) {
    through_cells(grid, WING_LINKS..=WING_LINKS, found);
}

pub(super) fn xy_chains(grid: &Candidates, found: &mut dyn FnMut(Chain)) {
    through_cells(grid, WING_LINKS + 1..=MOST_XY_LINKS, found);
}

fn through_cells(grid: &Candidates, lengths: RangeInclusive<usize>, found: &mut dyn FnMut(Chain)) {
    let (places, pairs) = (grid.places_by_digit(), grid.cells_with(2));
    let linked = places.map(|places| places & pairs);
    let onward = |cell, digit| {
        let other = (grid.options(cell) - DigitSet::only(digit)).lowest();
        (CellSet::only(cell), other.unwrap_or(digit))
    };
    search(grid, &places, &linked, lengths, onward, found);
}

pub(super) fn x_chains(grid: &Candidates, found: &mut dyn FnMut(Chain)) {
    let (houses, places) = (grid.houses(), grid.places_by_digit());
    let (full, house_cells) = (0..houses.boxes().end, &houses.sight().house_cells);
    let pair = |digit: u8, house: usize| {
        Some(places[usize::from(digit)] & house_cells[house]).filter(|cells| cells.is_pair())
    };
    let mut linked = ByDigit::default();
    for house in full.clone() {
        for digit in grid.needed(house).iter() {
            linked[usize::from(digit)] |= pair(digit, house).unwrap_or_default();
        }
    }
    let onward = |cell, digit: u8| {
        let own = houses.of(cell).filter(|(house, _)| full.contains(house));
        let pairs = own.filter_map(|(house, _)| pair(digit, house));
        (pairs.fold(CellSet::EMPTY, |all, pair| all | pair) - CellSet::only(cell), digit)
    };
    search(grid, &places, &linked, 2..=MOST_X_LINKS, onward, &mut |chain| {
        if !chain.is_x_wing(houses.size()) {
            found(chain);
        }
    });
}

/// Finds the shortest chain between each two ends. A link can start from the `linked` places of a
/// digit; `onward` gives the cells that then hold a digit, and that digit.
fn search(
    grid: &Candidates,
    places: &ByDigit,
    linked: &ByDigit,
    lengths: RangeInclusive<usize>,
    onward: impl Fn(usize, u8) -> (CellSet, u8),
    found: &mut dyn FnMut(Chain),
) {
    let (peers, side) = (&grid.houses().sight().peers, grid.houses().size().width);
    let (mut queue, mut unseen) = (Vec::<Chain>::with_capacity(32), *linked);
    for digit in 1..=side as u8 {
        let mut later = linked[usize::from(digit)];
        for start in later.iter() {
            // Each chain is found from its earlier end.
            later -= CellSet::only(start);
            let targets = places[usize::from(digit)] & peers[start];
            if later.is_empty() || targets.is_empty() {
                continue;
            }
            unseen[..=side].copy_from_slice(&linked[..=side]);
            let extend = |chain: Chain, from: usize, denied: u8, queue: &mut Vec<Chain>| {
                let (cells, digit) = onward(from, denied);
                for to in cells.iter().filter(|&to| !chain.visits(to)) {
                    queue.push(chain.with(Link { from: from as u8, to: to as u8, digit }));
                }
            };
            queue.clear();
            extend(Chain { digit, ..Chain::default() }, start, digit, &mut queue);
            let mut next = 0;
            while let Some(&chain) = queue.get(next) {
                next += 1;
                let (last, len) = (chain.last(), chain.links().len());
                let seen = peers[usize::from(last.to)];
                let is_closed = last.digit == digit && usize::from(last.to) > start;
                if is_closed && lengths.contains(&len) && seen.meets(targets) {
                    found(chain);
                } else if len < *lengths.end() {
                    let denied = unseen[usize::from(last.digit)] & seen;
                    unseen[usize::from(last.digit)] -= seen;
                    for from in denied.iter().filter(|&from| !chain.visits(from)) {
                        extend(chain, from, last.digit, &mut queue);
                    }
                }
            }
        }
    }
}

impl Chain {
    fn links(&self) -> &[Link] {
        &self.links[..usize::from(self.len)]
    }

    fn last(&self) -> Link {
        self.links[usize::from(self.len) - 1]
    }

    fn with(mut self, link: Link) -> Self {
        self.links[usize::from(self.len)] = link;
        self.len += 1;
        self
    }

    fn visits(&self, cell: usize) -> bool {
        self.links().iter().any(|link| [link.from, link.to].contains(&(cell as u8)))
    }

    /// Four corners of a rectangle are an X-wing, which has its own name and rung.
    fn is_x_wing(&self, size: GridSize) -> bool {
        let [first, second] = self.links() else { return false };
        let [a, b, c, d] =
            [first.from, first.to, second.from, second.to].map(|i| size.cell(i.into()));
        (a.row, b.column, c.row, d.column) == (b.row, c.column, d.row, a.column)
            || (a.column, b.row, c.column, d.row) == (b.column, c.row, d.column, a.row)
    }

    /// The two candidates of each link.
    pub fn cases(&self) -> u32 {
        2 * u32::from(self.len)
    }

    pub fn targets(&self, sight: &Sight) -> (u8, CellSet) {
        let peers = |cell| sight.peers[usize::from(cell)];
        (self.digit, peers(self.links[0].from) & peers(self.last().to))
    }

    pub fn cells(&self) -> Vec<usize> {
        self.links().iter().flat_map(|link| [link.from.into(), link.to.into()]).collect()
    }

    /// The sentence, and where to look.
    pub fn describe(
        &self,
        grid: &Candidates,
        victims: &str,
        strings: &Strings,
    ) -> (String, String) {
        let links = self
            .links()
            .iter()
            .enumerate()
            .map(|(index, link)| link.describe(index, grid, strings));
        let links: String = links.collect();
        let (start, end) = (self.links[0].from, self.last().to);
        let [start, end] = [start, end].map(|cell| grid.name(cell, strings));
        let text = sentence!(
            strings,
            "sudoku.steps.chain",
            start,
            end,
            digit = grid.symbol(self.digit),
            links,
            victims
        );
        (text, strings.all_of([start, end]))
    }

    pub fn sketch(&self, grid: &Candidates, strings: &Strings) -> Sketch {
        let mut sketch = Sketch::over(grid);
        let mut cells: Vec<_> = self.cells().into_iter().map(|cell| grid.locate(cell)).collect();
        cells.dedup();
        sketch.ties = cells.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        let mut links = String::new();
        for (index, link) in self.links().iter().enumerate() {
            let ends = [link.from, link.to].map(|cell| grid.locate(cell.into()));
            let [from, to] = ends.map(|cell| sketch.letter(cell));
            if link.from == link.to {
                sketch.shaded.extend(ends);
                sketch.show_all(ends);
            }
            links += &say!(
                strings,
                match (link.from == link.to, index) {
                    (true, 0) => "sudoku.steps.first-cell-link",
                    (true, _) => "sudoku.captions.cell-link",
                    (false, 0) => "sudoku.captions.first-house-link",
                    (false, _) => "sudoku.captions.house-link",
                },
                from,
                to,
                digit = grid.symbol(link.digit)
            );
        }
        let houses = self
            .links()
            .iter()
            .filter(|link| link.from != link.to)
            .filter_map(|link| link.house(grid));
        sketch.confine(grid, houses, self.digit, strings);
        let ends = [cells[0], cells[cells.len() - 1]];
        sketch.stress(ends, DigitSet::only(self.digit));
        let [start, end] = ends.map(|cell| sketch.letter(cell));
        let is_through_cells = self.last().from == self.last().to;
        sketch.caption = sentence!(
            strings,
            match grid.houses()[grid.houses().boxes().start].kind {
                _ if is_through_cells => "sudoku.captions.xy-chain",
                HouseKind::Region => "sudoku.captions.x-chain-of-regions",
                _ => "sudoku.captions.x-chain",
            },
            start,
            end,
            digit = grid.symbol(self.digit),
            links
        );
        sketch
    }
}

impl Link {
    /// A house in which its two cells are the digit's only places.
    fn house(self, grid: &Candidates) -> Option<usize> {
        let houses = grid.houses();
        let joins = |&(house, _): &(usize, usize)| {
            houses.sight().house_cells[house].contains(self.to.into())
                && grid.places(house, DigitSet::only(self.digit)).len() == 2
        };
        houses.of(self.from.into()).find(joins).map(|(house, _)| house)
    }

    fn describe(self, index: usize, grid: &Candidates, strings: &Strings) -> String {
        let house = self.house(grid);
        say!(
            strings,
            match (self.from == self.to, index) {
                (true, 0) => "sudoku.steps.first-cell-link",
                (true, _) => "sudoku.steps.cell-link",
                (false, 0) => "sudoku.steps.first-house-link",
                (false, _) => "sudoku.steps.house-link",
            },
            from = grid.name(self.from, strings),
            to = grid.name(self.to, strings),
            digit = grid.symbol(self.digit),
            options = strings.one_of(grid.symbols_of(grid.options(self.to.into()))),
            house = house.map(|house| grid.houses().name(house, strings)).unwrap_or_default()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn three_cells_make_an_xy_wing() {
        let drawing = "12 . . . 13 .
                       .  . . . .  .
                       23 . . . .  .";
        let text = "If r1c5 is not 3, it is 1, so r1c1 (1 or 2) is 2, so r3c1 (2 or 3) is 3. \
                    Either r1c5 or r3c1 is 3, so 3 leaves r3c5.";
        assert_eq!(found(6, super::xy_wings, drawing), [text]);
        assert!(found(6, super::xy_chains, drawing).is_empty());
    }

    #[test]
    fn four_cells_make_an_xy_chain() {
        let drawing = "12 .  . . 13 .
                       .  .  . . .  .
                       24 .  . . .  .
                       .  34 . . .  .";
        let texts = found(6, super::xy_chains, drawing);
        assert!(matches!(&texts[..], [text] if text.ends_with("so 3 leaves r1c2 and r4c5.")));
        assert!(found(6, super::xy_wings, drawing).is_empty());
    }

    #[test]
    fn two_rows_with_a_common_column_make_an_x_chain() {
        let drawing = ". -4 -4 .  -4 -4
                       . .  .  .  .  .
                       . -4 -4 -4 .  -4";
        let text = "If r1c4 is not 4, the 4 of row 1 is in r1c1, so not in r3c1, so the 4 of \
                    row 3 is in r3c5. Either r1c4 or r3c5 is 4, so 4 leaves r2c5 and r4c4.";
        assert_eq!(found(6, super::x_chains, drawing), [text]);
    }
}

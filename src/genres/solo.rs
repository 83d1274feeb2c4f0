//! Game IDs of Simon Tatham's Solo: `PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]`.
//!
//! `3x4` has boxes 3 high and 4 wide, `9j` is a jigsaw, and a `k` makes a killer. The givens run row
//! by row as numbers, with letters for runs of blanks and `_` between two numbers. So do the sums,
//! each in its cage's first cell. Regions and cages are coded by their [`walls`].

use super::blank_runs::BlankRuns;
use super::cages::{Owners, walls};
use super::typed::{checked_boxes, lacking};
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::solve::digits::{LONGEST, box_size};

pub(super) const FORMAT: &str = "solo";
const BLANKS: BlankRuns = BlankRuns('a');

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Variant {
    Plain,
    Jigsaw,
    Killer,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Id {
    pub side: usize,
    /// A digit or 0 for each cell.
    pub givens: Vec<u8>,
    pub regions: Option<Vec<Vec<Cell>>>,
    /// Each with its sum, and its cells in reading order.
    pub cages: Option<Vec<(u32, Vec<Cell>)>>,
}

impl Id {
    /// `None` unless `line` starts as an ID of `variant` does. The variants that we lack count as
    /// plain, and are refused. The side is at most 16, and boxes are ours.
    pub fn read(line: &str, variant: Variant) -> Option<Result<Self>> {
        let (parameters, fields) = line.split_once([':', '#'])?;
        let (height, rest) = leading_number(parameters)?;
        let (width, letters) = match rest.strip_prefix('x').and_then(leading_number) {
            Some(found) => found,
            None if rest.contains('j') => (1, rest),
            None if rest.contains('k') => (height, rest),
            None => return None,
        };
        // Loopy's IDs start alike, and go on with `t` and their type of grid.
        let is_id = letters.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
            && letters.strip_prefix('t').and_then(leading_number).is_none();
        let fields = fields.trim();
        let names = [('j', "jigsaw"), ('k', "killer"), ('x', "diagonal (X)")];
        let (marks, names): (String, Vec<&str>) =
            names.into_iter().filter(|name| letters.contains(name.0)).unzip();
        let stated = match &*marks {
            "j" => Variant::Jigsaw,
            "k" => Variant::Killer,
            _ => Variant::Plain,
        };
        if stated != variant || !is_id || fields.is_empty() || fields.contains(char::is_whitespace)
        {
            return None;
        }
        let side = height * width;
        Some(if variant == Variant::Plain && !names.is_empty() {
            Err(lacking(&format!("{} Sudoku", names.join(" "))))
        } else if line[parameters.len()..].starts_with('#') {
            Err(Error::input(Code::BadPuzzle, "this is one of Solo's random seeds, not a game ID")
                .help("in Solo, choose Game, then Specific, and copy that ID"))
        } else {
            check_size(side, width, variant).and_then(|()| {
                Self::decode(side, fields, variant).map_err(|error| {
                    error.within("in this Solo ID").help("copy the whole ID again, on one line")
                })
            })
        })
    }

    fn decode(side: usize, fields: &str, variant: Variant) -> Result<Self> {
        let (size, fields): (_, Vec<&str>) = (GridSize::square(side), fields.split(',').collect());
        let givens =
            numbers(fields[0], size, side as u32)?.into_iter().map(|it| it as u8).collect();
        let (regions, cages) = match (variant, &fields[1..]) {
            (Variant::Plain, []) => (None, None),
            (Variant::Jigsaw, [regions]) => (Some(walls::read(side, regions)?), None),
            (Variant::Killer, [cages, sums]) => {
                let (cages, sums) = (walls::read(side, cages)?, numbers(sums, size, u32::MAX)?);
                let summed =
                    cages.into_iter().map(|cells| Ok((sum_in(&cells, &sums, size)?, cells)));
                (None, Some(summed.collect::<Result<_>>()?))
            }
            (Variant::Plain, _) => return Err(fault("something follows the grid")),
            (Variant::Jigsaw, _) => return Err(fault("the regions must follow the grid")),
            (Variant::Killer, _) => return Err(fault("cages and sums must follow the grid")),
        };
        Ok(Self { side, givens, regions, cages })
    }

    pub fn write(&self) -> String {
        let (side, boxes) = (self.side, box_size(self.side));
        let walls = |groups: &mut dyn Iterator<Item = &[Cell]>| {
            let owners = Owners::new(side, groups);
            walls::write(side, &|cell| owners.of(cell))
        };
        let mut id = match self.regions {
            Some(_) => format!("{side}j"),
            None => format!("{}x{}", boxes.height, boxes.width),
        };
        id += if self.cages.is_some() { "k:" } else { ":" };
        id += &code(self.givens.iter().map(|&digit| digit.into()));
        if let Some(regions) = &self.regions {
            id += &format!(",{}", walls(&mut regions.iter().map(Vec::as_slice)));
        }
        if let Some(cages) = &self.cages {
            let sum_at =
                |cell| cages.iter().find(|cage| cage.1[0] == cell).map_or(0, |cage| cage.0);
            let sums = code(GridSize::square(side).cells().map(sum_at));
            id += &format!(",{},{sums}", walls(&mut cages.iter().map(|cage| &cage.1[..])));
        }
        id
    }
}

fn fault(message: impl Into<String>) -> Error {
    Error::input(Code::BadPuzzle, message.into())
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn check_size(side: usize, box_width: usize, variant: Variant) -> Result<()> {
    let size = GridSize::square(side);
    match variant {
        Variant::Jigsaw if (1..=LONGEST).contains(&side) => Ok(()),
        Variant::Jigsaw => Err(lacking(&format!("{size} Jigsaw Sudoku"))),
        _ => checked_boxes(size, Some(box_width)),
    }
}

/// A number up to `highest`, or 0, for each cell.
fn numbers(code: &str, size: GridSize, highest: u32) -> Result<Vec<u32>> {
    let (mut numbers, mut rest) = (Vec::new(), code);
    while let Some(mark) = rest.chars().next() {
        let figures = rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len();
        // Where no number has two figures, people leave out the `_`.
        let length = if highest < 10 { 0 } else { figures };
        let (token, after) = rest.split_at(length.max(mark.len_utf8()));
        match (BLANKS.length(mark), token.parse()) {
            (Some(length), _) => numbers.resize(numbers.len() + length, 0),
            (_, Ok(number @ 1..)) if number <= highest => numbers.push(number),
            _ if mark == '_' => {}
            _ => return Err(fault(format!("`{token:.9}` is not a cell of a {size} grid"))),
        }
        if numbers.len() > size.area() {
            return Err(fault(format!("there are more cells than a {size} grid has")));
        }
        rest = after;
    }
    if numbers.len() < size.area() {
        return Err(fault(format!("the grid ends after {} cells", numbers.len())));
    }
    Ok(numbers)
}

fn sum_in(cells: &[Cell], sums: &[u32], size: GridSize) -> Result<u32> {
    let sums = cells.iter().map(|&cell| sums[size.index(cell)]).filter(|&sum| sum > 0);
    match sums.collect::<Vec<_>>()[..] {
        [sum] => Ok(sum),
        ref sums => Err(fault(format!("the cage at {} has {} sums", cells[0], sums.len()))),
    }
}

fn code(numbers: impl Iterator<Item = u32>) -> String {
    let codes: Vec<_> = numbers.map(|number| (number > 0).then(|| number.to_string())).collect();
    BLANKS.write(&codes, "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    const IDS: [(&str, Variant); 3] = [
        ("3x4:a12_1_10zzzzzj", Variant::Plain),
        ("5j:c4e2a5a2a3e4c,_b_aabaaga__aa__ac_", Variant::Jigsaw),
        ("2x2k:p,_a______a_aaa_ca,3_6a4a4_8a9b6d", Variant::Killer),
    ];

    #[test]
    fn each_variant_reads_its_own_ids_and_writes_them_as_solo_does() {
        for (text, variant) in IDS {
            assert_eq!(Id::read(text, variant).unwrap().unwrap().write(), text);
            assert_eq!(IDS.iter().filter(|other| Id::read(text, other.1).is_some()).count(), 1);
        }
        let read = |index: usize| Id::read(IDS[index].0, IDS[index].1).unwrap().unwrap();
        assert_eq!(read(0).givens[..5], [0, 12, 1, 10, 0]);
        assert!(read(1).regions.unwrap().iter().all(|cells| cells.len() == 5));
        assert_eq!(read(2).cages.unwrap()[0], (3, vec![Cell::new(0, 0), Cell::new(1, 0)]));
    }

    #[test]
    fn a_damaged_id_is_refused_with_its_fault() {
        for (text, variant, fault) in [
            ("3x4:13zzzzzm", Variant::Plain, "`13` is not a cell"),
            ("2x2:o", Variant::Plain, "after 15 cells"),
            ("9jk:a", Variant::Plain, "jigsaw killer"),
            ("5j:y", Variant::Jigsaw, "regions must follow"),
            ("200j:y,a", Variant::Jigsaw, "200×200"),
            ("2x2k:p,_a______a_aaa_ca,a6a4a4_8a9b6d", Variant::Killer, "r1c1 has 0 sums"),
        ] {
            let error = Id::read(text, variant).unwrap().unwrap_err().to_string();
            assert!(error.contains(fault), "{error}");
        }
    }
}

//! Refuses at once the requests that can never be met.

use super::setter::Setter;
use super::style::Style;
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::Request;
use crate::genres::calcudoku::cage::{Operation, Operations};
use crate::genres::calcudoku::info::{HIDE_OPERATIONS, MAX_CAGE, MAX_TARGET, SINGLE_CELLS};
use crate::genres::calcudoku::ladder::SINGLE_CELL;
use crate::genres::calcudoku::read;
use crate::solve::Level;

const DEFAULT_SIDE: usize = 6;

pub fn plan(request: &mut Request) -> Result<Setter> {
    let usual_side = request.featuring.map_or(0, smallest_side).max(DEFAULT_SIDE);
    let options = &request.options;
    let style = Style {
        side: request.size.get_or_insert(GridSize::square(usual_side)).width,
        level: request.level,
        operations: read::operations(options),
        hides_operations: options.get(&HIDE_OPERATIONS),
        has_single_cells: options.get(&SINGLE_CELLS),
        max_cage: options.get(&MAX_CAGE),
        max_target: options.get(&MAX_TARGET) as u64,
        wants_large_cages: request.level >= Level::Medium,
        favoured: request.featuring.and_then(favoured_operation),
    };
    if let Some(technique) = request.featuring
        && style.side < smallest_side(technique)
    {
        let (size, least) = (GridSize::square(style.side), smallest_side(technique));
        let message =
            format!("a {size} Calcudoku never needs `{technique}`: another pattern does as much");
        return Err(Error::unmet(Code::NoPuzzleFound, message)
            .about("featuring")
            .help(format!("use `size: {least}` or more")));
    }
    if let Some(reason) = need_for_single_cells(&style, request.featuring)
        && !style.has_single_cells
    {
        let error = Error::input(
            Code::Contradiction,
            format!("`single_cells: false` cannot work here: {reason}"),
        );
        return Err(error.about(SINGLE_CELLS.spec.name).help(remedy(&style)));
    }
    refuse_low_targets(&style)?;
    Ok(Setter { style, featuring: request.featuring })
}

/// Each digit must stand in some cage, and so needs a clue that is small enough.
fn refuse_low_targets(style: &Style) -> Result<()> {
    let digits = 1..=style.side as u8;
    let least_clue = |digit: u8| {
        let pairs = digits.clone().filter(|&other| other != digit).flat_map(|other| {
            style.operations.iter().filter_map(move |it| it.result([digit, other].into_iter()))
        });
        pairs.chain(style.has_single_cells.then_some(digit.into())).min()
    };
    let most = style.max_target;
    match digits.clone().map(|digit| (least_clue(digit), digit)).max() {
        Some((Some(least), digit)) if least > most => {
            let message = format!(
                "`max_target: {most}` cannot work here: with these operations, a cage that holds \
                 the {digit} has a clue of at least {least}"
            );
            Err(Error::input(Code::Contradiction, message).about(MAX_TARGET.spec.name).help(format!(
                "raise `max_target` to {least} or more, use a smaller `size`, or add `subtract` to \
                 `operations`"
            )))
        }
        _ => Ok(()),
    }
}

/// In a shorter line, the cells or lines outside the pattern make a smaller one, or its twin.
fn smallest_side(technique: &str) -> usize {
    match technique {
        "naked-pair" | "x-wing" => 4,
        "hidden-pair" => 5,
        "swordfish" => 6,
        "naked-triple" | "hidden-triple" => 7,
        _ => 0,
    }
}

fn favoured_operation(technique: &str) -> Option<Operation> {
    match technique {
        "line-sum" | "band-sum" => Some(Operation::Add),
        "line-product" | "band-product" => Some(Operation::Multiply),
        _ => None,
    }
}

/// Why no such puzzle can do without single cells, if that is so.
fn need_for_single_cells(style: &Style, featuring: Option<&str>) -> Option<String> {
    let is_alone = |operation| style.operations == Operations::NONE.with(operation);
    let (side, size) = (style.side, GridSize::square(style.side));
    if featuring == Some(SINGLE_CELL) {
        Some(format!("`featuring: {SINGLE_CELL}` asks for them"))
    } else if is_alone(Operation::Subtract) {
        let sum = side + 1;
        Some(format!(
            "with subtraction alone, taking each digit from {sum} gives a second solution"
        ))
    } else if style.largest_cage() == 2 && side % 2 == 1 {
        Some(format!("every cage would have two cells, and a {size} grid has an odd number"))
    } else if is_alone(Operation::Divide) {
        // At sides 4, 6 and 10 the digits pair off in one way only, and at 8 and 12 not at all.
        Some("with division alone, every cage that can be made can also be turned round".to_owned())
    } else {
        None
    }
}

fn remedy(style: &Style) -> &'static str {
    if style.operations.iter().all(Operation::starts_from_largest) {
        "set `single_cells: true`, or add `add` or `multiply` to `operations`"
    } else if style.max_cage == 2 && style.side % 2 == 1 {
        "set `single_cells: true`, raise `max_cage`, or use an even `size`"
    } else {
        "set `single_cells: true`"
    }
}

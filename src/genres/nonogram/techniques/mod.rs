//! Every technique but `suppose` looks at the rest of one line, and gives its first deduction.

pub(super) mod blocks;
pub(super) mod counting;
pub(super) mod edges;
pub(super) mod pushing;
pub(super) mod suppose;
pub(super) mod ways;

use super::line::Line;
use super::moves::Deduction;

pub(super) type LineTechnique = fn(&Line) -> Option<Deduction>;

/// What `technique` finds in the rest of `line`, in the cells of the whole line.
pub(super) fn deduce(technique: LineTechnique, line: &Line) -> Option<Deduction> {
    let rest = line.rest();
    Some(technique(&rest.line)?.moved(|cells| cells << rest.offset))
}

/// Checks each drawn line against its cells after the deduction.
#[cfg(test)]
#[track_caller]
fn check(technique: LineTechnique, lines: &[(&str, &str)]) {
    for (before, after) in lines {
        let mut cells: Vec<char> = before.split_once("| ").unwrap().1.chars().collect();
        let found = deduce(technique, &Line::drawn(before));
        for (at, is_filled) in found.iter().flat_map(|found| found.marks.each()) {
            cells[at] = if is_filled { '#' } else { 'x' };
        }
        assert_eq!(String::from_iter(cells), *after, "{before}");
    }
}

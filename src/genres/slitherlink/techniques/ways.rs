//! As a last resort, suppose one of the ways in which a clue can take its lines, or in which the
//! loop can pass a dot, and cross it off the list if it fails. What the ways that are left have in
//! common is true.

use super::suppose::Trial;
use crate::base::bits::ones;
use crate::genres::slitherlink::board::SlitherBoard;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::patch::CENTRE_LINKS;
use crate::solve::lattice::{Patch, Point};

pub fn find(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for &(at, _) in &board.crossed {
        let (on, off) = agreed(board, at, left(board, at));
        if on | off != 0 && moves.iter().all(|step| step.at != at) {
            moves.push(Move::new(Reason::WaysLeft, at, on, off));
        }
    }
    if moves.is_empty() {
        let mut trial = Trial::new(board);
        let sites = board.clues().map(|clue| clue.0).chain(board.possible.cells());
        let needed = sites.filter_map(|at| needed_refutations(board, at, &mut trial));
        moves.extend(needed.min_by_key(Vec::len).and_then(|steps| steps.first().copied()));
    }
}

/// The fewest ways of a clue or dot whose failure would decide one of its edges.
fn needed_refutations(board: &SlitherBoard, at: Point, trial: &mut Trial<'_>) -> Option<Vec<Move>> {
    let open = Some(board.undecided_links(at)).filter(|&open| open != 0)?;
    let (mut refuted, mut standing) = (Vec::new(), Vec::new());
    for lines in left(board, at) {
        let way = Move::new(Reason::Suppose(0), at, open & lines, open & !lines);
        match trial.refute(way) {
            Some(_) => refuted.push(Move { reason: Reason::SupposedWay(trial.length()), ..way }),
            None => standing.push(lines),
        }
    }
    let (on, off) = agreed(board, at, standing.into_iter());
    let against = |edge: usize| {
        let is_against = |way: &&Move| (way.off & on | way.on & off) >> edge & 1 != 0;
        Vec::from_iter(refuted.iter().filter(is_against).copied())
    };
    ones(on | off).map(against).min_by_key(Vec::len)
}

/// The ways that the marks allow and that are not crossed out, each as its lines.
pub fn left(board: &SlitherBoard, at: Point) -> impl Iterator<Item = Patch> {
    let (open, drawn) = (board.undecided_links(at), board.sure.patch(at) & CENTRE_LINKS);
    let parts = std::iter::successors(Some(open), move |part| Some(part.checked_sub(1)? & open));
    parts.map(move |part| part | drawn).filter(move |&lines| {
        let count = lines.count_ones();
        let fits =
            if at.is_cell() { count == 0 || count == 2 } else { board.clue(at) == Some(count) };
        fits && !board.crossed.contains(&(at, lines))
    })
}

/// The undecided edges that all `ways` take, and those that none takes.
fn agreed(board: &SlitherBoard, at: Point, ways: impl Iterator<Item = Patch>) -> (Patch, Patch) {
    let open = board.undecided_links(at);
    let each = ways.map(|lines| (open & lines, open & !lines));
    each.reduce(|all, way| (all.0 & way.0, all.1 & way.1)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use crate::genres::Solvable;
    use crate::genres::slitherlink::puzzle::SlitherPuzzle;
    use crate::solve::ladder::{Reach, Role};
    use crate::solve::{Explanation, Fact};
    use crate::text::Strings;

    /// Suppositions about single edges do not finish this puzzle.
    #[test]
    fn a_failed_way_is_noted_and_the_rest_are_compared() {
        let puzzle = SlitherPuzzle::of_rows(&[".3..3", ".0..2", ".2..3", ".....", "3.1.3"]);
        assert_eq!(puzzle.grade(Reach::FULL.omitting(&[Role::LastResort])).level, None);
        let Explanation { steps, grade } = puzzle.explain();
        let texts = Vec::from_iter(steps.iter().map(|step| step.words(Strings::built_in()).text));
        let first = |words| texts.iter().position(|text| text.contains(words)).unwrap();
        assert!(matches!(steps[first("this way fails")].finds()[..], [Fact::Noted(_)]));
        assert!(first("this way fails") < first("Without the ways that have failed"));
        assert!(grade.level.is_some());
    }
}

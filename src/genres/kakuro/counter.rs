//! A Kakuro's rules, for the counter.

use super::puzzle::KakuroPuzzle;
use crate::genres::Provable;
use crate::solve::counter::{Constraint, Domains, Model, Narrowed};
use crate::solve::{Budget, Proof};

/// No run makes this sum or more.
const IMPOSSIBLE_SUM: u64 = 46;

impl Provable for KakuroPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        let (size, white) = (self.field.size, &self.field.white);
        let mut model = Model::new(size, 9);
        (0..size.area()).filter(|&cell| !white[cell]).for_each(|cell| model.add_block(cell));
        for run in &self.runs {
            model.add_cage(run.stretch.cells().map(|cell| size.index(cell)), run.sum);
        }
        let cells = (0..size.area()).filter(|&cell| white[cell]).collect();
        model.add_implied(Balance { puzzle: self.clone(), through: self.runs_through(), cells });
        model.prove(&[], budget)
    }
}

/// An area of open cells needs as much across as down, if they all have both their sums. No single
/// run shows this, so a search would be slow to notice.
struct Balance {
    puzzle: KakuroPuzzle,
    through: Vec<[Option<usize>; 2]>,
    cells: Vec<usize>,
}

impl Constraint for Balance {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        domains.charge(6 * self.cells.len());
        let KakuroPuzzle { field, runs } = &self.puzzle;
        let (mut seen, mut waiting, mut area) = (vec![false; runs.len()], Vec::new(), Vec::new());
        for start in 0..runs.len() {
            let mut is_new = |&run: &usize| !std::mem::replace(&mut seen[run], true);
            waiting.extend(Some(start).filter(&mut is_new));
            area.clear();
            let (mut needs, mut is_closed) = ([0; 2], true);
            while let Some(run) = waiting.pop().map(|run| runs[run]) {
                let need = &mut needs[run.stretch.direction as usize];
                *need += run.sum.min(IMPOSSIBLE_SUM) as i32;
                for cell in run.stretch.cells().map(|cell| field.size.index(cell)) {
                    match (domains.of(cell).single(), self.through[cell]) {
                        (Some(digit), _) => *need -= i32::from(digit),
                        (None, [Some(across), Some(down)]) => {
                            area.push(cell);
                            waiting.extend([across, down].into_iter().filter(&mut is_new));
                        }
                        _ => is_closed = false,
                    }
                }
            }
            if is_closed && needs[0] != needs[1] {
                domains.blame(&area);
                return None;
            }
        }
        Some(Narrowed::Partly)
    }

    fn culprits(&self) -> &[usize] {
        &[]
    }
}

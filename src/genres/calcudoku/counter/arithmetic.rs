//! What one cage allows, for the counter: found by trying every filling where there are few, and
//! from the least and greatest totals where there are many. Nothing is stored, so a cage may be
//! as large as the grid.

use crate::base::bits::ones;
use crate::genres::calcudoku::cage::{Cage, Operation, Operations};
use crate::genres::calcudoku::puzzle::{CalcudokuPuzzle, LARGEST_SIDE, MOST_CELLS};
use crate::solve::counter::{Constraint, Domains, Narrowed};
use crate::solve::digits::DigitSet;

/// Fillings are tried when all but the last cell can be filled in at most this many ways.
const MOST_TRIALS: u64 = 3_000;
/// Rows, then columns.
const MOST_LINES: usize = 2 * LARGEST_SIDE;
/// Trying a digit in a cage costs the counter as much as looking at this many cells.
const TRIAL_COST: usize = 5;

/// For each cell, bit `d` is set if it may hold the digit `d`.
type Allowed = [u32; MOST_CELLS];

#[derive(Clone, Copy)]
struct Member {
    cell: usize,
    /// Its row and its column, among the lines.
    lines: [u8; 2],
}

pub(super) struct Rule {
    cells: Vec<usize>,
    members: Vec<Member>,
    operations: Operations,
    target: u64,
    side: u64,
    /// A bit for each line in which the cage has several cells.
    shared_lines: u32,
}

struct Revision {
    /// Whether every digit that is allowed belongs to a whole filling.
    is_exact: bool,
    work: usize,
    /// A bit for each line in which every filling has some digit, and those digits.
    claiming_lines: u32,
    claims: [u32; MOST_LINES],
}

impl Constraint for Rule {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The cage makes its target, and what it must put in a line stands nowhere else in that line.
    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        let (mut allowed, side) = ([0; MOST_CELLS], self.side as usize);
        let revision = self.revise(domains, &mut allowed);
        domains.charge(TRIAL_COST * revision.work);
        for &cell in &self.cells {
            domains.keep(cell, DigitSet::from_bits(allowed[cell]))?;
        }
        for line in ones(revision.claiming_lines) {
            let column = line.checked_sub(LARGEST_SIDE);
            let (first, stride) = column.map_or((line * side, 1), |column| (column, side));
            let cells = (0..side).map(|along| first + along * stride);
            for cell in cells.filter(|&cell| allowed[cell] == 0) {
                domains.strike(cell, DigitSet::from_bits(revision.claims[line]))?;
            }
        }
        Some(if revision.is_exact { Narrowed::Fully } else { Narrowed::Partly })
    }
}

fn is_single(domain: u32) -> bool {
    domain & domain.wrapping_sub(1) == 0
}

fn bits(set: u32) -> impl Iterator<Item = u64> + Clone {
    ones(set).map(|bit| bit as u64)
}

/// The domain that holds only `value`, or nothing if that is no digit.
fn only(value: u64) -> u32 {
    if value <= LARGEST_SIDE as u64 { 1 << value } else { 0 }
}

fn exact_quotient(dividend: u64, divisor: u64) -> u64 {
    if dividend.is_multiple_of(divisor) { dividend / divisor } else { 0 }
}

/// What is known of some of a cage's digits. A product that overflows is beyond every target.
#[derive(Clone, Copy)]
struct Totals {
    sum: u64,
    product: u64,
    largest: u64,
}

impl Totals {
    const EMPTY: Self = Self { sum: 0, product: 1, largest: 0 };

    fn and(self, digit: u64) -> Self {
        let product = self.product.saturating_mul(digit);
        Self { sum: self.sum + digit, product, largest: self.largest.max(digit) }
    }
}

impl Rule {
    pub fn new(cage: &Cage, puzzle: &CalcudokuPuzzle) -> Self {
        let (mut lines_met, mut shared_lines) = (0, 0);
        let members = cage.cells.iter().map(|cell| {
            let lines = [cell.row, LARGEST_SIDE + cell.column].map(|line| line as u8);
            let both = 1 << lines[0] | 1 << lines[1];
            shared_lines |= lines_met & both;
            lines_met |= both;
            Member { cell: cell.row * puzzle.side + cell.column, lines }
        });
        let members: Vec<Member> = members.collect();
        Self {
            cells: members.iter().map(|member| member.cell).collect(),
            members,
            operations: cage.operations(puzzle.hidden),
            target: cage.target,
            side: puzzle.side as u64,
            shared_lines,
        }
    }

    /// Writes what each of the cage's cells may hold into `allowed`.
    fn revise(&self, domains: &Domains<'_>, allowed: &mut Allowed) -> Revision {
        let mut claims = [u32::MAX; MOST_LINES];
        let (mut trials, mut last_digits) = (1_u64, 1);
        for member in &self.members {
            let domain = domains.of(member.cell).bits();
            trials = trials.saturating_mul(last_digits);
            last_digits = domain.count_ones().into();
            allowed[member.cell] = 0;
            if is_single(domain) {
                member.lines.iter().for_each(|&line| claims[usize::from(line)] &= !domain);
            }
        }
        let is_exact = trials <= MOST_TRIALS;
        let claiming_lines = if is_exact { self.shared_lines } else { 0 };
        let work = self.members.len() * if is_exact { 1 } else { self.side as usize };
        let revision = Revision { is_exact, work, claiming_lines, claims };
        if !is_exact {
            self.bound(domains, allowed);
            return revision;
        }
        let mut trial = Trial { rule: self, domains, allowed, used: [0; MOST_LINES], revision };
        trial.fill(&self.members, Totals::EMPTY);
        trial.revision
    }

    /// Whether `operation` can still make the target from at least these digits.
    fn is_within_reach(&self, operation: Operation, so_far: Totals) -> bool {
        match operation {
            Operation::Add => so_far.sum <= self.target,
            Operation::Subtract => so_far.sum + self.target <= 2 * self.side,
            Operation::Multiply => self.target.is_multiple_of(so_far.product),
            Operation::Divide => so_far.product <= self.side * self.side,
        }
    }

    /// The digits that make the target together with `others`.
    fn last_digits(&self, others: Totals) -> u32 {
        let (Totals { sum, product, largest }, target) = (others, self.target);
        let no_larger = |digit| if digit <= largest { only(digit) } else { 0 };
        let mut digits = 0;
        if self.operations.has(Operation::Add) {
            digits |= only(target.wrapping_sub(sum));
        }
        if self.operations.has(Operation::Subtract) {
            digits |= only(target + sum) | no_larger((2 * largest).wrapping_sub(sum + target));
        }
        if self.operations.has(Operation::Multiply) {
            digits |= only(exact_quotient(target, product));
        }
        if self.operations.has(Operation::Divide) && target > 0 {
            let scaled = product.saturating_mul(target);
            digits |= only(scaled) | no_larger(exact_quotient(largest * largest, scaled));
        }
        digits
    }

    /// The least and the greatest totals, given that digits differ within each row (`axis` 0) or
    /// within each column (1).
    fn extremes(&self, domains: &Domains<'_>, axis: usize) -> [Totals; 2] {
        let mut lines = [(0_u32, 0_usize); MOST_LINES];
        let mut decided = Totals::EMPTY;
        let mut placed = [0_u32; MOST_LINES];
        for member in &self.members {
            let (domain, line) = (domains.of(member.cell).bits(), usize::from(member.lines[axis]));
            let (digits, count) = &mut lines[line];
            if is_single(domain) {
                decided = decided.and(domain.ilog2().into());
                placed[line] |= domain;
            } else {
                (*digits, *count) = (*digits | domain, *count + 1);
            }
        }
        let open = lines.iter().zip(placed).map(|(&(digits, count), used)| (digits & !used, count));
        open.fold([decided; 2], |[least, greatest], (digits, count)| {
            let spare = (digits.count_ones() as usize).saturating_sub(count);
            [
                bits(digits).take(count).fold(least, Totals::and),
                bits(digits).skip(spare).fold(greatest, Totals::and),
            ]
        })
    }

    fn bound(&self, domains: &Domains<'_>, allowed: &mut Allowed) {
        let extremes = [0, 1].map(|axis| self.extremes(domains, axis));
        let is_possible = |&operation: &Operation| {
            extremes.iter().all(|&[least, greatest]| match operation {
                Operation::Add => (least.sum..=greatest.sum).contains(&self.target),
                Operation::Multiply => (least.product..=greatest.product).contains(&self.target),
                _ => self.is_within_reach(operation, least),
            })
        };
        let domain = |member: &Member| domains.of(member.cell).bits();
        let ends = |domain: u32| [domain.trailing_zeros(), domain.ilog2()].map(u64::from);
        let [least, greatest] =
            [0, 1].map(|end| self.members.iter().map(|m| ends(domain(m))[end]).sum::<u64>());
        let decided = self.members.iter().map(domain).filter(|&domain| is_single(domain));
        let decided = decided.flat_map(bits).fold(Totals::EMPTY, Totals::and);
        for operation in self.operations.iter().filter(is_possible) {
            for member in &self.members {
                let [low, high] = ends(domain(member));
                let fits = |&digit: &u64| match operation {
                    _ if low == high => true,
                    Operation::Add => {
                        (least - low + digit..=greatest - high + digit).contains(&self.target)
                    }
                    _ => self.is_within_reach(operation, decided.and(digit)),
                };
                let digits = bits(domain(member)).filter(fits);
                allowed[member.cell] |= digits.map(only).sum::<u32>();
            }
        }
    }
}

/// A walk through a cage's fillings.
struct Trial<'a> {
    rule: &'a Rule,
    domains: &'a Domains<'a>,
    allowed: &'a mut Allowed,
    /// The digits that the filling so far has put in each line.
    used: [u32; MOST_LINES],
    revision: Revision,
}

impl Trial<'_> {
    fn free_digits(&self, member: Member) -> u32 {
        let [row, column] = member.lines.map(|line| self.used[usize::from(line)]);
        self.domains.of(member.cell).bits() & !(row | column)
    }

    fn toggle(&mut self, member: Member, digit: u32) {
        member.lines.iter().for_each(|&line| self.used[usize::from(line)] ^= digit);
    }

    /// Tries every way to fill `members`, and says whether any makes the target.
    fn fill(&mut self, members: &[Member], so_far: Totals) -> bool {
        let (member, rest) = (members[0], &members[1..]);
        if rest.is_empty() {
            return self.finish(member, so_far);
        }
        let mut works = 0;
        for digit in bits(self.free_digits(member)) {
            self.revision.work += 1;
            let totals = so_far.and(digit);
            let is_open = |operation| self.rule.is_within_reach(operation, totals);
            self.toggle(member, 1 << digit);
            let is_filled = match *rest {
                [last] => self.finish(last, totals),
                _ => self.rule.operations.iter().any(is_open) && self.fill(rest, totals),
            };
            self.toggle(member, 1 << digit);
            works |= u32::from(is_filled) << digit;
        }
        self.allowed[member.cell] |= works;
        works != 0
    }

    #[inline]
    fn finish(&mut self, last: Member, others: Totals) -> bool {
        let digits = self.free_digits(last) & self.rule.last_digits(others);
        if digits == 0 {
            return false;
        }
        self.allowed[last.cell] |= digits;
        let certain = if is_single(digits) { digits } else { 0 };
        self.toggle(last, certain);
        let Revision { claiming_lines, claims, .. } = &mut self.revision;
        for line in bits(*claiming_lines).map(|line| line as usize) {
            claims[line] &= self.used[line];
            *claiming_lines &= !(u32::from(claims[line] == 0) << line);
        }
        self.toggle(last, certain);
        true
    }
}

//! The search against brute force, on problems small enough to try every assignment.

use super::*;
use crate::base::Random;

const VARIABLES: usize = 11;
const PROBLEMS: u64 = 300;

/// Bit `n` is the value of variable `n`. Variable 0 is always true.
type Bits = u32;

fn holds(literal: Literal, bits: Bits) -> bool {
    (bits >> literal.variable() & 1 == 1) == (literal == Literal::of(literal.variable()))
}

fn bits_of(truth: &Truth) -> Bits {
    assert!((0..=VARIABLES).all(|at| truth[Literal::of(at)] != truth[!Literal::of(at)]));
    (0..=VARIABLES).map(|at| Bits::from(truth[Literal::of(at)]) << at).sum()
}

/// If `guard` holds, at least `least` of `literals` do.
struct Rule {
    guard: Literal,
    least: usize,
    literals: Vec<Literal>,
}

impl Rule {
    /// Most are clauses of three, which propagate little and so lead to conflicts.
    fn random(random: &mut Random) -> Self {
        let mut literals: Vec<Literal> = (1..=VARIABLES).map(Literal::of).collect();
        random.shuffle(&mut literals);
        literals.iter_mut().filter(|_| random.chance(1, 2)).for_each(|it| *it = !*it);
        let (guard, least, count) = match random.below(12) {
            0 => (Literal::TRUE, 2 + random.below(2), 7),
            1 => (literals[VARIABLES - 1], 1 + random.below(4), 3 + random.below(4)),
            _ => (Literal::TRUE, 1, 3),
        };
        literals.truncate(count);
        Self { guard, least, literals }
    }

    fn is_kept(&self, bits: Bits) -> bool {
        let count = self.literals.iter().filter(|&&literal| holds(literal, bits)).count();
        count >= self.least || !holds(self.guard, bits)
    }

    fn is_clause(&self) -> bool {
        self.guard == Literal::TRUE && self.least == 1
    }
}

fn problem(seed: u64) -> Vec<Rule> {
    let mut random = Random::new("search", seed);
    (0..35 + random.below(25)).map(|_| Rule::random(&mut random)).collect()
}

fn brute_force(rules: &[Rule]) -> Vec<Bits> {
    let all = (0..1 << VARIABLES).map(|bits| bits << 1 | 1);
    all.filter(|&bits| rules.iter().all(|rule| rule.is_kept(bits))).collect()
}

fn search_for<'a>(rules: impl IntoIterator<Item = &'a Rule>) -> Search {
    let mut constraints = Constraints::new();
    for _ in 0..VARIABLES {
        constraints.variable();
    }
    for rule in rules {
        constraints.at_least(rule.guard, rule.least, rule.literals.iter().copied());
    }
    Search::new(constraints)
}

#[test]
fn every_solution_is_found_once_however_the_rules_are_given() {
    let (mut verdicts, mut objections) = ([0; 3], 0);
    for seed in 0..PROBLEMS {
        let rules = problem(seed);
        // Clauses are stated, required later, or kept back as objections, in turn.
        let mut given: [Vec<&Rule>; 3] = Default::default();
        for (index, rule) in rules.iter().enumerate() {
            given[if rule.is_clause() { index % 3 } else { 0 }].push(rule);
        }
        let [stated, required, hidden] = given;
        let mut search = search_for(stated);
        required.iter().for_each(|rule| search.require(rule.literals.clone()));
        let mut object = |truth: &Truth, objection: &mut Vec<Literal>| {
            let is_broken = |rule: &&&Rule| rule.literals.iter().all(|&literal| truth[!literal]);
            if let Some(rule) = hidden.iter().find(is_broken) {
                objection.extend(&rule.literals);
                objections += 1;
            }
            0
        };
        let (mut found, mut budget) = (Vec::new(), Budget::new(1_000_000));
        while search.solve(&mut budget, &mut object) {
            found.push(bits_of(search.truth()));
            search.require(search.trail.literals.iter().map(|&literal| !literal).collect());
        }
        found.sort_unstable();
        assert!(search.is_exhausted, "problem {seed}");
        assert_eq!(found, brute_force(&rules), "problem {seed}");
        verdicts[found.len().min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 15), "{verdicts:?}");
    assert!(objections > PROBLEMS, "{objections}");
}

#[test]
fn what_is_learnt_from_a_conflict_holds_in_every_solution() {
    let (mut clauses, mut facts, mut backjumps) = (0, 0, 0);
    for seed in 0..PROBLEMS {
        let rules = problem(seed);
        let (mut search, solutions) = (search_for(&rules), brute_force(&rules));
        while !search.is_exhausted {
            search.conflict.clear();
            search.propagate();
            if search.conflict.is_empty() {
                if search.decide() {
                    continue;
                }
                assert!(solutions.contains(&bits_of(search.truth())), "problem {seed}");
                break;
            }
            let level = search.trail.decisions.len();
            search.learn();
            if search.is_exhausted || solutions.is_empty() {
                continue;
            }
            let forced = *search.trail.literals.last().unwrap();
            let learnt = match search.trail.assignments[forced.variable()].cause {
                Cause::Clause(index) => search.learnt.clauses[index as usize].literals.clone(),
                _ => vec![forced],
            };
            let is_kept = |&bits: &Bits| learnt.iter().any(|&literal| holds(literal, bits));
            assert!(solutions.iter().all(is_kept), "problem {seed}");
            assert!(learnt[1..].iter().all(|&literal| search.truth()[!literal]), "problem {seed}");
            *(if learnt.len() > 1 { &mut clauses } else { &mut facts }) += 1;
            backjumps += usize::from(search.trail.decisions.len() + 1 < level);
        }
        assert_eq!(search.is_exhausted, solutions.is_empty(), "problem {seed}");
    }
    assert!(clauses > 50 && facts > 20 && backjumps > 20, "{clauses} {facts} {backjumps}");
}

/// Pigeons must all have a hole unless a door is open, and it is tried shut first. To see that
/// they do not fit takes so many conflicts that the search restarts and forgets clauses.
#[test]
fn a_solution_is_found_after_restarts_and_forgetting() {
    const HOLES: usize = 6;
    let mut constraints = Constraints::new();
    let door = constraints.variable();
    let pigeons = [(); HOLES + 1].map(|()| [(); HOLES].map(|()| constraints.variable()));
    for holes in pigeons {
        constraints.at_least(!door, 1, holes);
    }
    let takers = |hole: usize| pigeons.map(|holes| holes[hole]);
    (0..HOLES).for_each(|hole| constraints.at_most(1, &takers(hole)));
    let mut search = Search::new(constraints);
    let capacity = 20;
    search.learnt.capacity = capacity;
    assert!(search.solve(&mut Budget::new(1_000_000), |_, _| 0));
    assert!(search.truth()[door] && search.learnt.capacity > capacity);
    for hole in 0..HOLES {
        assert!(takers(hole).iter().filter(|&&taker| search.truth()[taker]).count() <= 1);
    }
}

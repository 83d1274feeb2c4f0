use super::Model;
use crate::base::{GridSize, Random};
use crate::solve::latin::every_square;
use crate::solve::{Budget, Proof, Solution};

fn prove(model: &Model, givens: &[u8]) -> Proof {
    model.prove(givens, &mut Budget::BRIEF.clone())
}

fn fill(model: &Model, random: &mut Random) -> Vec<u8> {
    model.fill(&[], random, &mut Budget::BRIEF.clone()).unwrap()
}

/// A Sudoku whose boxes are `order` cells square.
fn sudoku(order: usize) -> Model {
    let side = order * order;
    let mut model = Model::latin(side);
    for number in 0..side {
        let box_of = |cell| cell / side / order * order + cell % side / order;
        model.add_house((0..side * side).filter(|&cell| box_of(cell) == number));
    }
    model
}

fn sum_of(cells: &[usize], digits: &[u8]) -> u64 {
    cells.iter().map(|&cell| u64::from(digits[cell])).sum()
}

fn differ(cells: &[usize], digits: &[u8]) -> bool {
    (0..cells.len()).all(|at| cells[..at].iter().all(|&cell| digits[cell] != digits[cells[at]]))
}

#[test]
fn the_count_agrees_with_trying_every_latin_square() {
    let (squares, mut random) = (every_square(4), Random::new("model", 0));
    let mut verdicts = [0; 3];
    for _ in 0..1500 {
        let (truth, mut model) = (random.pick(&squares).unwrap(), Model::latin(4));
        let mut all: Vec<&Vec<u8>> = squares.iter().collect();
        for _ in 0..random.below(9) {
            let mut cells: Vec<usize> = (0..16).collect();
            random.shuffle(&mut cells);
            cells.truncate(2 + random.below(3));
            if !differ(&cells, truth) && !random.chance(1, 20) {
                cells[..2].sort_by_key(|&cell| truth[cell]);
                model.add_less(cells[0], cells[1]);
                all.retain(|square| square[cells[0]] < square[cells[1]]);
            } else if cells.len() == 4 {
                all.retain(|square| differ(&cells, square));
                model.add_house(cells);
            } else {
                let sum = sum_of(&cells, truth);
                all.retain(|square| differ(&cells, square) && sum_of(&cells, square) == sum);
                model.add_cage(cells, sum);
            }
        }
        let givens: Vec<u8> = truth.iter().map(|&it| it * u8::from(random.chance(1, 8))).collect();
        all.retain(|square| square.iter().zip(&givens).all(|(a, b)| *b == 0 || a == b));
        let cell = random.below(16);
        if all.contains(&truth) {
            let is_decided = model.decides(&givens, &[cell], truth, &mut Budget::BRIEF.clone());
            assert_eq!(is_decided, all.iter().all(|square| square[cell] == truth[cell]));
        }
        let all: Vec<Solution> = all.iter().map(|square| Solution::of_digits(square, 4)).collect();
        match prove(&model, &givens) {
            Proof::Multiple(a, b) => assert!(a != b && all.contains(&a) && all.contains(&b)),
            proof => assert_eq!(proof, Proof::new(all.clone(), &Budget::BRIEF)),
        }
        verdicts[all.len().min(2)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

/// These take many dead ends, so the implied constraints come into play.
#[test]
fn long_cages_without_givens_keep_their_solution() {
    let mut random = Random::new("cages", 0);
    for _ in 0..25 {
        let mut model = sudoku(3);
        let truth = fill(&model, &mut random);
        let mut cages: Vec<Vec<usize>> = vec![vec![]];
        for along in 0..81 {
            let cell = if along / 9 % 2 == 0 { along } else { along / 9 * 9 + 8 - along % 9 };
            let last = cages.last_mut().unwrap();
            last.push(cell);
            if !differ(last, &truth) || last.len() > 2 + random.below(2) {
                last.pop();
                cages.push(vec![cell]);
            }
        }
        cages.iter().for_each(|cells| model.add_cage(cells.clone(), sum_of(cells, &truth)));
        let found = match prove(&model, &[]) {
            Proof::Unique(only) => {
                assert_eq!(only, Solution::of_digits(&truth, 9));
                vec![only]
            }
            Proof::Multiple(first, second) => vec![first, second],
            other => panic!("{other:?}"),
        };
        for digits in found.iter().map(|it| it.digits(GridSize::square(9)).unwrap()) {
            assert!(cages.iter().all(|cells| sum_of(cells, &digits) == sum_of(cells, &truth)));
        }
    }
}

#[test]
fn a_sixteen_by_sixteen_is_filled_and_thinned() {
    let (mut model, mut random) = (sudoku(4), Random::new("sixteen", 0));
    let truth = fill(&model, &mut random);
    assert_ne!(truth, fill(&model, &mut random));
    let pair = [0, 1];
    model.add_cage(pair, sum_of(&pair, &truth));
    let (mut givens, mut order) = (truth.clone(), (0..256).collect::<Vec<_>>());
    random.shuffle(&mut order);
    for cell in order {
        givens[cell] = 0;
        if !model.decides(&givens, &[cell], &truth, &mut Budget::new(1_000)) {
            givens[cell] = truth[cell];
        }
    }
    assert!(givens.iter().filter(|&&digit| digit != 0).count() < 110);
    assert_eq!(prove(&model, &givens), Proof::Unique(Solution::of_digits(&truth, 16)));
    assert_eq!(model.prove(&givens, &mut Budget::new(5)), Proof::Undecided);
}

#[test]
fn rules_that_cannot_be_kept_leave_no_solution() {
    let mut model = Model::latin(9);
    assert_eq!(prove(&model, &[[3, 3].as_slice(), &[0; 79]].concat()), Proof::None);
    assert_eq!(prove(&model, &[[200].as_slice(), &[0; 80]].concat()), Proof::None);
    // Each of these houses makes a cell of the second row equal to the last of the first.
    [9, 10].into_iter().for_each(|cell| model.add_house((0..8).chain([cell])));
    assert_eq!(prove(&model, &[]), Proof::None);
}

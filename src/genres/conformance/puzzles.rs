//! A generated puzzle keeps its promises, and so does what is written of it.

use super::sample::{self, Sample};
use crate::genres::{Clues, testing};
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Proof};
use crate::text::Strings;

fn prove(clues: &dyn Clues) -> Proof {
    clues.prove(&mut Budget::THOROUGH.clone())
}

#[track_caller]
fn assert_is_the_same_puzzle(read: &dyn Clues, sample: &Sample) {
    assert_eq!(read.fingerprint(), sample.clues().fingerprint(), "{sample}");
    assert_eq!(read.grade(Reach::FULL), sample.made.grade, "{sample}");
    assert_eq!(prove(read), Proof::Unique(sample.solution().clone()), "{sample}");
}

#[test]
fn a_puzzle_is_unique_and_needs_just_its_own_rung() {
    for sample in sample::all() {
        let (clues, level) = (sample.clues(), sample.request.level);
        assert!(std::ptr::eq(clues.genre(), sample.genre.info()), "{sample}");
        assert!(clues.genre().sizes.contains(clues.size()), "{sample}");
        assert_eq!(prove(clues), Proof::Unique(sample.solution().clone()), "{sample}");
        assert_eq!(clues.grade(Reach::up_to(level)).level, Some(level), "{sample}");
        let below = level.below().and_then(|top| clues.grade(Reach::up_to(top)).level);
        assert_eq!(below, None, "{sample}");
        assert_eq!(sample.explanation.grade, sample.made.grade, "{sample}");
        assert_eq!(clues.stall(), [], "{sample}");
    }
}

#[test]
fn written_clues_read_back() {
    for sample in sample::all() {
        for key in sample.json.as_object().unwrap().keys() {
            assert!(sample.genre.info().clue_keys.contains(&key.as_str()), "{key}: {sample}");
        }
        let read = testing::read(sample.genre, &sample.json.to_string()).unwrap();
        assert_is_the_same_puzzle(&*read, sample);
    }
}

#[test]
fn a_line_reads_back() {
    for sample in sample::all() {
        for format in sample.genre.line_formats() {
            let line = sample.clues().to_line(format);
            // An option may ask for something that the format cannot say.
            assert!(line.is_some() || sample.request.options.iter().next().is_some(), "{sample}");
            if let Some(line) = line {
                assert_is_the_same_puzzle(
                    &*sample.genre.read_line(&line).unwrap().unwrap(),
                    sample,
                );
            }
        }
    }
}

#[test]
fn the_example_of_the_rules_is_unique_and_needs_no_guessing() {
    for sample in sample::all() {
        let example = sample.genre.rules(&[sample.clues()], Strings::built_in()).example;
        assert!(std::ptr::eq(example.genre(), sample.genre.info()), "{sample}");
        assert!(matches!(prove(&*example), Proof::Unique(_)), "{sample}");
        assert!(example.grade(Reach::FULL).level.is_some(), "{sample}");
    }
}

#[test]
fn an_added_clue_keeps_the_solution() {
    let mut added = 0;
    for sample in sample::all() {
        let (clues, solution) = (sample.clues(), sample.solution());
        for extra in clues.size().cells().filter_map(|at| clues.with_clue(at, solution)).take(3) {
            let what = &extra.description;
            assert_ne!(extra.clues.fingerprint(), clues.fingerprint(), "{what}: {sample}");
            // A new letter adds its value to the solution, so only the cells are compared.
            let Proof::Unique(found) = prove(&*extra.clues) else { panic!("{what}: {sample}") };
            assert_eq!(found.differences(solution), [], "{what}: {sample}");
            added += 1;
        }
    }
    assert!(added > sample::all().len(), "only {added} clues could be added");
}

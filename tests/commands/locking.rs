//! The record as a lock file.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, ids, texts};

const RECORD: &str = "book.puzzles.json";
const CAGES: &str = "- {genre: calcudoku, size: 5, count: 3}";
const WORDS: &str = "- {genre: algebraic-linesweeper, words: [SNOW, RAIN]}";

fn spec(sections: &[&str]) -> String {
    format!("seed: 5\nsections:\n{}\n", sections.join("\n"))
}

fn edit_record(sandbox: &Sandbox, edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut record = sandbox.json(RECORD);
    edit(&mut record);
    sandbox.write(RECORD, record.to_string());
    sandbox.read(RECORD)
}

#[test]
fn changes_to_a_spec_leave_the_other_puzzles_even_without_a_record() {
    let before = Sandbox::new().build(spec(&[CAGES, WORDS]));
    let after = Sandbox::new().build(spec(&[
        "- {genre: hanen}",
        "- {genre: algebraic-linesweeper, words: [Snow!, HAIL], spelling: auto, title: Weather}",
        "- {genre: calcudoku, size: 5x5, count: 5, difficulty: medium, per_page: 2}",
    ]));
    let lost: Vec<_> =
        before.iter().filter(|old| after.iter().all(|new| new["id"] != old["id"])).collect();
    assert_eq!(lost.len(), 1);
    assert_eq!(lost[0]["title"], "RAIN");
}

#[test]
fn the_lock_keeps_puzzles_grades_and_order_that_this_release_would_not_choose() {
    let other = Sandbox::new();
    other.build(spec(&[CAGES]).replace("seed: 5", "seed: 6"));
    let sandbox = Sandbox::new();
    sandbox.write(RECORD, other.read(RECORD));
    edit_record(&sandbox, |record| {
        record["seed"] = json!("5");
        record["puzzles"][0]["grade"] =
            json!({"level": "hard", "score": 999.5, "techniques": {"old": 1}});
    });
    let locked = sandbox.puzzles(RECORD);
    sandbox
        .try_build(format!("title: Renamed\n{}", spec(&[CAGES, WORDS])))
        .exits(0)
        .says("Kept 3 puzzles");
    let rebuilt = sandbox.puzzles(RECORD);
    assert_eq!(ids(&rebuilt[..3]), ids(&locked));
    assert_eq!(rebuilt[0]["grade"], locked[0]["grade"]);
    assert_eq!(sandbox.list("."), ["book.pdf", RECORD, "book.yaml"]);

    sandbox.run("build book.yaml --fresh").exits(0).says("book.puzzles.1.json");
    assert_eq!(ids(&sandbox.puzzles(RECORD)[..3]), ids(&Sandbox::new().build(spec(&[CAGES]))));
}

#[test]
fn a_kept_puzzle_takes_its_words_new_spelling() {
    let sandbox = Sandbox::new();
    let before = sandbox.build(spec(&[WORDS]));
    let after = sandbox.build(spec(&[&WORDS.replace("SNOW", "Snow")]));
    assert_eq!(ids(&before), ids(&after));
    assert_eq!(texts(&after, "/theme/word"), ["Snow", "RAIN"]);
}

#[test]
fn skipping_replaces_one_puzzle_and_saves_each_old_record() {
    let sandbox = Sandbox::new();
    let mut skipped = Vec::new();
    let mut before = sandbox.build(spec(&[CAGES]));
    for saved in ["book.puzzles.1.json", "book.puzzles.2.json"] {
        let old_record = sandbox.read(RECORD);
        skipped.push(ids(&before)[1].to_owned());
        sandbox.try_build(format!("skip: {skipped:?}\n{}", spec(&[CAGES]))).exits(0).says(saved);
        let after = sandbox.puzzles(RECORD);
        assert_eq!(sandbox.read(saved), old_record);
        assert_eq!(ids(&after).iter().filter(|id| ids(&before).contains(id)).count(), 2);
        assert!(ids(&after).iter().all(|id| !skipped.iter().any(|skipped| skipped == id)));
        before = after;
    }
}

#[test]
fn a_second_volume_avoids_the_first_but_not_itself() {
    let sandbox = Sandbox::new();
    let first = sandbox.build(spec(&[CAGES]));
    sandbox.write("two.yaml", format!("avoid: {RECORD}\n{}", spec(&[CAGES])));
    sandbox.run("build two.yaml").exits(0);
    assert!(ids(&sandbox.puzzles("two.puzzles.json")).iter().all(|id| !ids(&first).contains(id)));
    sandbox.run("build two.yaml -o ./book.pdf").exits(2).says("its own record");
}

#[test]
fn a_damaged_or_newer_record_is_refused_and_left_alone() {
    type Damage = fn(&mut Value);
    let damages: [(Damage, &str); 5] = [
        (|record| record["format"] = json!(2), "format 2"),
        (|record| record["puzzles"][0]["cages"][0]["target"] = json!(9973), "no solution"),
        (|record| record["puzzles"][0]["solution"]["grid"][0][0] = json!(9), "solution is wrong"),
        (|record| record["puzzles"][1]["grade"] = Value::Null, "`grade` is missing"),
        (|record| *record = json!({}), "no `format`"),
    ];
    let sandbox = Sandbox::new();
    sandbox.build(spec(&[CAGES]));
    let (whole, pdf) = (sandbox.read(RECORD), sandbox.read("book.pdf"));
    for (damage, cause) in damages {
        sandbox.write(RECORD, &whole);
        let damaged = edit_record(&sandbox, damage);
        sandbox.run("build book.yaml").exits(2).says(cause).says("--fresh");
        assert!(sandbox.read(RECORD) == damaged && sandbox.read("book.pdf") == pdf);
    }

    let cut_short = &whole[..whole.len() / 2];
    sandbox.write(RECORD, cut_short);
    sandbox.run("build book.yaml").exits(2).says("not valid JSON");
    sandbox.run("build book.yaml --fresh").exits(0);
    assert!(sandbox.read("book.puzzles.1.json") == cut_short && sandbox.read(RECORD) == whole);
}

#[test]
fn like_sections_are_told_apart_by_their_titles() {
    let day =
        |title: &str, count: u32| format!("- {{title: {title}, genre: sudoku, count: {count}}}");
    let (monday, tuesday) = (day("Monday", 2), day("Tuesday", 2));
    let edits = [
        vec![tuesday.clone()],
        vec![day("Monday", 3), tuesday.clone()],
        vec![day("Sunday", 2), monday.clone(), tuesday.clone()],
    ];
    for edit in edits {
        let sandbox = Sandbox::new();
        let before = sandbox.build(spec(&[&monday, &tuesday]));
        let after = sandbox.build(spec(&edit.iter().map(String::as_str).collect::<Vec<_>>()));
        assert_eq!(ids(&after[after.len() - 2..]), ids(&before[2..]), "{edit:?}");
    }
}

#[test]
fn a_longer_list_leaves_earlier_words_their_puzzles() {
    for keys in ["", ", count: 3"] {
        let sandbox = Sandbox::new();
        let book = spec(&[&format!(
            "- {{genre: algebraic-linesweeper, words_from: w.txt, difficulty: easy..hard{keys}}}"
        )]);
        sandbox.write("w.txt", "snow\nrain\nhail\nwind\n");
        let before = sandbox.build(&book);
        sandbox.write("w.txt", "fog\nsnow\nrain\nhail\nwind\nmist\nsun\nice\ngale\n");
        let after = sandbox.build(&book);
        let kept: Vec<_> = ids(&after).into_iter().filter(|id| ids(&before).contains(id)).collect();
        assert_eq!(kept, ids(&before));
        for level in ["easy", "medium", "hard"] {
            let share = texts(&after, "/grade/level").iter().filter(|&&of| of == level).count();
            assert_eq!(share, after.len() / 3);
        }
        assert_eq!(sandbox.build(&book), after);
    }
}

#[test]
fn a_skipped_puzzles_number_goes_to_its_replacement_with_or_without_a_record() {
    let (book, sandbox) = (spec(&["- {genre: sudoku, count: 12}"]), Sandbox::new());
    let before = sandbox.build(&book);
    let skipping = format!("skip: {:?}\n{book}", [ids(&before)[0], ids(&before)[7]]);
    let after = sandbox.build(&skipping);
    let changed: Vec<_> = (0..12).filter(|&at| ids(&after)[at] != ids(&before)[at]).collect();
    assert_eq!(changed, [0, 7]);
    assert_eq!(ids(&Sandbox::new().build(&skipping)), ids(&after));

    assert!(!sandbox.try_build(&skipping).exits(0).stderr.contains("warning"));
    edit_record(&sandbox, |record| {
        drop(record.as_object_mut().unwrap().remove("skipped").unwrap())
    });
    assert!(!sandbox.try_build(&skipping).exits(0).stderr.contains("warning"));
    sandbox.try_build(format!("skip: 0123456789abcdef\n{book}")).exits(0).says("matches no puzzle");
}

#[test]
fn puzzles_are_replaced_by_number_and_stay_replaced() {
    let (book, sandbox) = (spec(&["- {genre: sudoku, count: 5}"]), Sandbox::new());
    sandbox.write("book.yaml", &book);
    sandbox.run("build book.yaml --replace 2").exits(2).says("no record");
    let first = sandbox.build(&book);
    sandbox.run("build book.yaml --replace 6").exits(2).says("1 to 5");
    sandbox.run("build book.yaml --replace 2,4").exits(0).says("2 new");
    let second = sandbox.puzzles(RECORD);
    let changed: Vec<_> = (0..5).filter(|&at| ids(&second)[at] != ids(&first)[at]).collect();
    assert_eq!(changed, [1, 3]);
    assert_eq!(sandbox.build(&book), second);

    sandbox.run("build book.yaml --replace 2").exits(0);
    let third = sandbox.puzzles(RECORD);
    assert!(![ids(&first)[1], ids(&second)[1]].contains(&ids(&third)[1]));
}

#[test]
fn a_setters_copy_of_a_generated_puzzle_does_not_push_it_out() {
    let sandbox = Sandbox::new();
    let before = sandbox.build(spec(&[CAGES]));
    sandbox.write("mine.json", before[1].to_string());
    sandbox.try_build(spec(&["- {from: mine.json}", CAGES])).exits(1).says("number 2 of the book");
}

#[test]
fn builds_of_one_output_take_turns() {
    let sandbox = Sandbox::new();
    sandbox.write("book.yaml", "sections: {genre: sudoku, count: 40}");
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&format!("build book.yaml --seed {seed}")).exits(0));
        }
    });
    let records = sandbox.list(".").into_iter().filter(|name| name.contains(".puzzles."));
    let mut seeds: Vec<_> = records.map(|name| sandbox.json(&name)["seed"].to_string()).collect();
    seeds.sort();
    assert_eq!(seeds.concat(), r#""0""1""2""3""#);
}

#[test]
fn a_sample_passes_over_words_that_cannot_work() {
    for seed in 1..=4 {
        let sandbox = Sandbox::new();
        sandbox.write("w.txt", "snow\nscience\nice\n");
        let keys = "genre: algebraic-linesweeper, words_from: w.txt, spelling: straight, count: 1";
        let run = sandbox.try_build(format!("seed: {seed}\nsections: {{{keys}}}")).exits(0);
        assert_ne!(sandbox.puzzles(RECORD)[0]["title"], "science");
        if seed == 4 {
            run.says("science").says("passes over").says("w.txt:2");
        }
    }
}

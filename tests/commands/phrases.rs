//! Phrases that take several grids, and numbers in them.

use crate::sandbox::{Sandbox, ids, texts};

fn spec(keys: &str) -> String {
    format!("seed: 1\nsections: {{genre: algebraic, {keys}}}")
}

#[test]
fn a_phrase_is_spread_over_puzzles_that_stay_together_and_read_back() {
    let sandbox = Sandbox::new();
    let keys = "words: [Will you marry me?, Jo, Merry Christmas], difficulty: easy..medium";
    let puzzles = sandbox.build(spec(&format!("{keys}, order: difficulty")));
    let words = texts(&puzzles, "/theme/word").join("|");
    assert!(words.contains("Will you|marry me?") && words.contains("Merry|Christmas"), "{words}");
    let last = puzzles.iter().find(|puzzle| puzzle["title"] == "Christmas").unwrap();
    assert_eq!(last["theme"]["phrase"], "Merry Christmas");
    assert_eq!((&last["theme"]["part"], &last["theme"]["parts"]), (&2.into(), &2.into()));
    sandbox.run("check book.puzzles.json").exits(0);
    assert_eq!(ids(&sandbox.build(spec(&format!("{keys}, order: difficulty")))), ids(&puzzles));
}

#[test]
fn a_count_never_cuts_a_phrase_off() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "Will you marry me\nGood luck Tim\nsun\nsea\n");
    sandbox.write("one.txt", "Good luck Tim\n");
    let titles = |flags: &str, is_raised: bool| {
        let run = sandbox.run(&format!("generate algebraic --format json {flags}")).exits(0);
        assert_eq!(run.stderr.contains("would cut off a phrase"), is_raised, "{}", run.stderr);
        texts(&run.objects(), "/title").join("|")
    };
    assert_eq!(titles("--words-from one.txt --count 1", true), "Good|luck Tim");
    assert_eq!(titles("--words-from one.txt --count 3", true), "Good|luck Tim|Good|luck Tim");
    for seed in 1..=4 {
        let sample = titles(&format!("--words-from list.txt --count 3 --seed {seed}"), false);
        assert_eq!(sample.split('|').count(), 3);
        assert!(
            sample.contains("Will you|marry me") || sample.contains("Good|luck Tim"),
            "{sample}"
        );
    }
}

#[test]
fn a_record_that_spells_a_numbers_ending_keeps_its_puzzle() {
    let sandbox = Sandbox::new();
    let old = sandbox.build(spec("words: Bo th"));
    let record = String::from_utf8(sandbox.read("book.puzzles.json")).unwrap();
    sandbox.write("book.puzzles.json", record.replace("Bo th", "Bo 80th"));
    assert_eq!(ids(&sandbox.build(spec("words: Bo 80th"))), ids(&old));
    sandbox.run("check book.puzzles.json").exits(0);
    let new = Sandbox::new().build(spec("words: Bo 80th"));
    assert_eq!(new[0]["title"], "Bo 80th");
    assert_eq!(new[0]["solution"]["letters"].as_object().unwrap().len(), 2);
}

#[test]
fn each_pupil_gets_their_whole_name_however_many_grids_it_takes() {
    let copies = "copies: [Bo, Jacqueline Whitford]";
    let puzzles = Sandbox::new().build(format!("{copies}\n{}", spec("words: '{name}'")));
    assert_eq!(texts(&puzzles, "/theme/word"), ["Bo", "Jacqueline", "Whitford"]);
    assert_eq!(texts(&puzzles, "/copy"), ["Bo", "Jacqueline Whitford", "Jacqueline Whitford"]);
    assert!(!texts(&puzzles, "/theme/spelling").contains(&"title"));
}

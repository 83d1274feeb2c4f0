//! A caption is short, and speaks of the marks in its diagram.

use super::sample;
use crate::text::Strings;

#[test]
fn nine_captions_in_ten_have_under_40_words_and_none_has_over_80() {
    for sample in sample::all().iter().chain(sample::large()) {
        let steps = &sample.explanation.steps;
        let mut long = Vec::new();
        for caption in steps.iter().map(|step| step.caption(Strings::built_in())) {
            let words = caption.split_whitespace().count();
            assert!(words <= 80, "“{caption}” in {sample}");
            long.extend((words >= 40).then_some(caption));
        }
        assert!(10 * long.len() <= steps.len(), "{long:#?} in {sample}");
    }
}

#[test]
fn a_caption_is_one_or_two_whole_sentences_that_name_no_cell() {
    let strings = Strings::built_in();
    for sample in sample::all().iter().chain(sample::large()) {
        let names: Vec<String> = sample.clues().size().cells().map(|it| strings.cell(it)).collect();
        for step in &sample.explanation.steps {
            let caption = step.caption(strings);
            let is_whole = caption.ends_with('.')
                && !caption.starts_with(char::is_lowercase)
                && !["{", "  ", " .", " ,"].iter().any(|gap| caption.contains(gap));
            assert!(is_whole && caption.matches('.').count() <= 2, "“{caption}” in {sample}");
            assert!(names.iter().all(|name| !caption.contains(name)), "“{caption}” in {sample}");
        }
    }
}

#[test]
fn every_mark_that_a_caption_speaks_of_is_in_the_diagram() {
    for sample in sample::all().iter().chain(sample::large()) {
        for step in &sample.explanation.steps {
            let sketch = step.sketch(Strings::built_in());
            let caption = sketch.caption.to_lowercase();
            for (word, is_missing) in [
                ("shaded", sketch.shaded.is_empty()),
                ("dashed", sketch.dashed.is_empty()),
                ("framed", sketch.badges.is_empty()),
                ("dotted", sketch.walks.is_empty()),
                ("below", sketch.lists.is_empty()),
                ("(1)", sketch.tags.is_empty()),
            ] {
                assert!(!(is_missing && caption.contains(word)), "“{caption}” in {sample}");
            }
        }
    }
}

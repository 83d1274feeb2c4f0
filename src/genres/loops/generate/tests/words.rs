use super::super::{SPELLING, alternatives};
use super::*;
use crate::genres::Genre;
use crate::genres::themes::{Spelling, SpeltWord, Theme, WORD_LISTS, Word};

pub(super) fn word(typed: &str, spelling: &'static str) -> Request {
    let word = Some(Word::new(typed).unwrap());
    let request = Request { word, ..request(Kind::Lettered, Level::Medium) };
    with(request, &SPELLING.spec, OptionValue::One(spelling))
}

/// Checks that the grid shows the word as its theme says, and returns how.
pub(super) fn spelling_of(made: &Candidate) -> Spelling {
    let SpeltWord { word, spelling, cells, .. } = made.theme.word.clone().unwrap();
    let letters: Vec<Clue> =
        Word::new(&word).unwrap().letters.into_iter().map(Clue::Letter).collect();
    assert_eq!(different_clues(made), letters.iter().copied().collect(), "{word}");
    let shown: Vec<Clue> = cells.iter().filter_map(|&cell| clue_at(made, cell)).collect();
    assert_eq!(shown, if spelling == Spelling::Title { &[][..] } else { &letters }, "{word}");
    if spelling == Spelling::Straight {
        let step = |pair: &[Cell]| (pair[1].row - pair[0].row, pair[1].column - pair[0].column);
        let steps: BTreeSet<_> = cells.windows(2).map(step).collect();
        assert!(steps == [(0, 1)].into() || steps == [(1, 0)].into(), "{word}");
    }
    assert!(cells.is_sorted_by(|a, b| a < b), "{word}");
    let stated = made.theme.word.as_ref().unwrap();
    assert!(made.clues.spellings(stated).contains(stated), "{word}");
    spelling
}

#[test]
fn a_word_in_reading_order_is_all_the_clues_unless_it_is_long() {
    for typed in ["snow", "EDUCATION", "θάλασσα"] {
        let (made, letters) = (make(&word(typed, "reading")), Word::new(typed).unwrap().letters);
        let all: Vec<char> = puzzle(&made).clues.iter().flatten().map(|it| it.mark()).collect();
        assert!(all.chunks(letters.len()).all(|chunk| chunk == letters), "{typed}");
    }
    assert_eq!(spelling_of(&make(&word("Anna-Lena Hannemann", "auto"))), Spelling::Reading);
}

#[test]
fn each_spelling_shows_its_word() {
    let words = [
        ["OX", "banana", "BIRTHDAY", "Ёлка"],
        ["snow", "EDUCATION", "Happy birthday!", "θάλασσα"],
        ["OX", "JQK", "EDUCATION", "Straße"],
    ];
    for (spelling, words) in
        [Spelling::Straight, Spelling::Reading, Spelling::Title].into_iter().zip(words)
    {
        for typed in words {
            assert_eq!(spelling_of(&make(&word(typed, spelling.name()))), spelling, "{typed}");
        }
    }
}

#[test]
fn auto_takes_the_first_spelling_that_can_be_met() {
    let spelt = |request: Request| spelling_of(&make(&request));
    assert_eq!(spelt(word("WINTER", "auto")), Spelling::Straight);
    assert_eq!(spelt(word("EDUCATION", "auto")), Spelling::Reading);
    assert_eq!(spelt(sized(word("WINTER", "auto"), 6, 6)), Spelling::Reading);
    let symmetric = with(word("WINTER", "auto"), &SYMMETRY.spec, OptionValue::One("mirror"));
    assert_eq!(spelt(symmetric), Spelling::Title);
}

#[test]
fn a_puzzle_does_not_depend_on_how_its_word_was_typed() {
    let (plain, fancy) = (make(&word("THANKYOU", "auto")), make(&word("Thank you!", "auto")));
    assert_eq!(puzzle(&plain), puzzle(&fancy));
    assert_eq!(fancy.theme.word.unwrap().word, "Thank you!");
}

#[test]
fn the_built_in_words_can_be_read_in_the_grid() {
    // Only the pattern of a word's letters matters.
    let mut patterns = BTreeSet::new();
    for typed in WORD_LISTS.iter().flat_map(|list| list.1.lines()) {
        if patterns.insert(Word::new(typed).unwrap().pattern()) {
            assert_ne!(spelling_of(&make(&word(typed, "auto"))), Spelling::Title, "{typed}");
        }
    }
}

#[test]
fn impossible_words_are_refused_before_any_search() {
    assert_refused(&word("MERRY CHRISTMAS", "auto"), &["10 different letters"]);
    assert_refused(&word("zzz", "auto"), &["only one different letter"]);
    assert_refused(&word("EDUCATION", "straight"), &["an 8", "`spelling: reading`"]);
    assert_refused(&sized(word("WINTER", "straight"), 7, 7), &["WINTER", "`size: 8`"]);
    assert_refused(&sized(word("BANANA", "straight"), 8, 8), &["no loop in 8×8"]);
    assert_refused(&sized(word("INTERNATIONAL", "reading"), 4, 4), &["no room for a loop"]);
    let all_values = with(word("SNOW", "auto"), &ALL_VALUES.spec, OptionValue::Flag(true));
    assert_refused(&all_values, &["4 different letters", "needs 9"]);
    let symmetric = with(word("SNOW", "reading"), &SYMMETRY.spec, OptionValue::One("mirror"));
    assert_refused(&symmetric, &["with `symmetry`", "`spelling: title`"]);
    assert_refused(&Request { word: None, ..word("SNOW", "title") }, &["no word to spell"]);
}

#[test]
fn the_nearest_requests_give_up_the_size_and_then_the_spelling() {
    let nearest = alternatives(&sized(word("SNOW", "straight"), 6, 6));
    assert_eq!(nearest.len(), 3);
    assert!(
        nearest[0].size.is_none() && nearest[0].options.get(&SPELLING) == Some(Spelling::Straight)
    );
    assert!(nearest[1].options.get(&SPELLING) == Some(Spelling::Reading));
    assert!(nearest[2].options.get(&SPELLING) == Some(Spelling::Title));
}

#[test]
fn a_title_is_a_shortfall_only_if_nothing_asked_for_it() {
    let note = |mut request: Request, spelling| {
        let word = Some(Word::new("SNOW").unwrap().spelt(spelling, Vec::new()));
        Kind::Lettered.plan(&mut request).unwrap().shortfall(&Theme { word, ..Theme::NONE })
    };
    assert!(note(word("SNOW", "auto"), Spelling::Title).unwrap().starts_with("“SNOW” fell back"));
    assert_eq!(note(word("SNOW", "auto"), Spelling::Reading), None);
    assert_eq!(note(word("SNOW", "title"), Spelling::Title), None);
    let symmetric = with(word("SNOW", "auto"), &SYMMETRY.spec, OptionValue::One("mirror"));
    assert_eq!(note(symmetric, Spelling::Title), None);
}

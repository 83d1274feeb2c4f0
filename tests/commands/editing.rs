//! With a record, no edit of one section changes another's puzzles.

use puzzlebook::{BuildOptions, Document, Spec};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::Value;

const BOOKS: u64 = 25;
const EDITS: usize = 12;
const KINDS: [&str; 3] =
    ["genre: sudoku, size: 6", "genre: sudoku, size: 6, order: given", "genre: hanen"];
const LEVELS: [&str; 3] = ["beginner", "easy", "beginner..easy"];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Keys {
    title: Option<u32>,
    kind: &'static str,
    level: &'static str,
    count: usize,
}

#[derive(Clone, Debug)]
struct Section {
    keys: Keys,
    /// Its puzzles in the last build; `None` for one that may change.
    ids: Vec<Option<String>>,
}

#[derive(Default)]
struct Book {
    sections: Vec<Section>,
    skip: Vec<String>,
    options: BuildOptions,
}

impl Book {
    fn spec(&self) -> String {
        let section = |Section { keys, .. }: &Section| {
            let title = keys.title.map(|title| format!("title: T{title}, ")).unwrap_or_default();
            format!(
                "  - {{{title}{}, difficulty: {}, count: {}}}\n",
                keys.kind, keys.level, keys.count
            )
        };
        format!(
            "seed: 3\nskip: {:?}\nsections:\n{}",
            self.skip,
            String::from_iter(self.sections.iter().map(section))
        )
    }

    /// Builds the book, and checks that each puzzle that had to stay is in its place.
    fn build(&mut self, story: &str) {
        let selection = Spec::parse(&self.spec()).unwrap().select(&self.options, &()).unwrap();
        assert!(selection.warnings().is_empty(), "{:?}\n{story}", selection.warnings());
        let layout = selection.lay_out(&()).unwrap();
        assert!(layout.pages(Document::Interior) > 0);
        let record: Value = serde_json::from_str(&layout.record()).unwrap();
        let mut ids = record["puzzles"]
            .as_array()
            .unwrap()
            .iter()
            .map(|p| p["id"].as_str().map(str::to_owned));
        for section in &mut self.sections {
            let now: Vec<_> = ids.by_ref().take(section.keys.count).collect();
            let stays = section.ids.iter().zip(&now).all(|(old, new)| old.is_none() || old == new);
            assert!(stays, "{section:?} now has {now:?} after\n{story}");
            assert!(now.iter().flatten().all(|id| !self.skip.contains(id)), "{story}");
            section.ids = now;
        }
        self.options = BuildOptions::default();
        self.options.record = Some(layout.record());
    }

    fn edit(&mut self, dice: &mut Dice) {
        let (at, to) = (dice.below(self.sections.len()), dice.below(self.sections.len()));
        let (old, fresh) = (self.sections[at].clone(), random_section(dice));
        let mut edited = Section { ids: Vec::new(), ..old.clone() };
        match dice.below(8) {
            // Nothing could tell a section from its twin, were it added, removed or moved.
            0 if self.twins(&fresh.keys) == 0 => return self.sections.insert(to, fresh),
            1 if self.twins(&old.keys) == 1 && self.sections.len() > 1 => {
                return drop(self.sections.remove(at));
            }
            2 if self.twins(&old.keys) == 1 => {
                self.sections.remove(at);
                return self.sections.insert(to, old);
            }
            3 => (edited.keys.title, edited.ids) = (fresh.keys.title, old.ids),
            4 => edited.keys.count = fresh.keys.count,
            5 => edited.keys.level = fresh.keys.level,
            choice => {
                let position = dice.below(old.ids.len());
                edited.ids = old.ids;
                let id = edited.ids[position].take().unwrap();
                let before: usize =
                    self.sections[..at].iter().map(|section| section.keys.count).sum();
                if choice == 6 {
                    self.skip.push(id);
                } else {
                    self.options.replace.push(before + position + 1);
                }
            }
        }
        self.sections[at] = edited;
    }

    fn twins(&self, keys: &Keys) -> usize {
        let asked = |keys: &Keys| {
            let level =
                if keys.count == 1 { keys.level.split('.').next() } else { Some(keys.level) };
            (keys.title, keys.kind.split(", order").next(), level, keys.count)
        };
        self.sections.iter().filter(|section| asked(&section.keys) == asked(keys)).count()
    }
}

fn random_section(dice: &mut Dice) -> Section {
    let title = (dice.below(2) == 0).then(|| dice.0.next_u32());
    let (kind, level) = (KINDS[dice.below(KINDS.len())], LEVELS[dice.below(LEVELS.len())]);
    Section { keys: Keys { title, kind, level, count: 1 + dice.below(3) }, ids: Vec::new() }
}

#[test]
fn random_edits_leave_the_other_sections_as_they_were() {
    for seed in 0..BOOKS {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
        let sections = (0..5).map(|_| random_section(&mut dice)).collect();
        let (mut book, mut story) = (Book { sections, ..Book::default() }, String::new());
        for _ in 0..EDITS {
            story += &format!("{}replace: {:?}\n\n", book.spec(), book.options.replace);
            book.build(&story);
            book.edit(&mut dice);
        }
    }
}

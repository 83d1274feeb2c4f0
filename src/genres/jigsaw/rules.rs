//! The printed rules, and their example.

use std::sync::Arc;

use super::info::{INFO, SIDES};
use super::read::read_solo;
use crate::genres::{Clues, Rule, Rules};
use crate::text::{Strings, say};

/// The rules' example at each size.
pub(super) const EXAMPLES: [&str; SIDES.len()] = [
    "5j:b2_1b5_3b1c5b5_3b2_1b,_b_ac_b_adb_b____e_",
    "6j:b1a6a6_3c1c1_2_6_2_1_6c1c4_3a4a6b,da_aaaa_aaadbc_acaaba_ada",
    "7j:a4a6a3c4_7a6_3_1g6_3a2_5g1_6_1a5_3c3a4a1a,bc_babaacb__ca_cbccaa____b__aaba_aa_ca",
    "8j:5_6_7_1a8_4d5_6a1b7_1_3c8_1a8j1a4_7c4_3_8b4a6_1d3_4a7_2_5_1,\
     bdaaaaae_ab_e__ccdc_bdaa_bb_aaab_a_aaaa_b_aaa_b",
    "9j:9b3_7c8d8_4c7_6b2b3_5a3a7a1a2_9b8a9a7b2_5a8a3a9a6_7b1b4_2c5_6d1c3_2b7,\
     adb_bca__a_a_bb__b_bhaeabdf_d___a_daa_baab_da_b_b_c__af_b",
];

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let sides = puzzles.iter().map(|puzzle| puzzle.size().width);
    let smallest = sides.clone().min().unwrap_or(SIDES[0]);
    let side = Some(smallest).filter(|&side| sides.max() == Some(side));
    let digits = match side {
        Some(highest) => say!(strings, "sudoku.rules.digits", highest),
        None => say!(strings, "sudoku.rules.digits-by-size"),
    };
    let topic = if side.is_some() { "one size" } else { "any size" };
    let example = read_solo(EXAMPLES[smallest - SIDES[0]]).and_then(Result::ok);
    let brief = say!(strings, "jigsaw-sudoku.rules.brief", digits);
    Rules {
        variant: INFO.name,
        name: strings.genre_name(INFO.name).to_owned(),
        paragraphs: vec![
            say!(strings, "jigsaw-sudoku.rules.goal", digits),
            say!(strings, "jigsaw-sudoku.rules.advice"),
        ],
        brief: vec![Rule { side, ..Rule::new(topic, brief) }],
        credit: None,
        example: Arc::new(example.expect("the examples are well formed")),
    }
}

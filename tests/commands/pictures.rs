//! Pictures from images, and those of an occasion.

use crate::sandbox::{Sandbox, texts};

#[test]
fn an_image_is_mended_and_the_note_says_how() {
    let sandbox = Sandbox::new();
    let shape = r#"<path fill-rule="evenodd" d="M5 0l5 5h-2v5h-6v-5h-2zM4 5h2v2h-2z"/>"#;
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>"#);
    sandbox.write("hut.svg", svg);
    let run = sandbox.run("generate linesweeper --pictures hut.svg --seed 1 --format json");
    let run = run.exits(0).says("filled 1 hole");
    assert_eq!(texts(&run.objects(), "/theme/picture"), ["hut"]);
}

#[test]
fn an_occasion_stands_for_its_pictures_unless_a_file_has_its_name() {
    let sandbox = Sandbox::new();
    let pictures = |flags: &str| {
        let run = sandbox.run(&format!("generate linesweeper --seed 1 --format json {flags}"));
        texts(&run.exits(0).objects(), "/theme/picture").join(" ")
    };
    assert_eq!(pictures("--pictures easter"), "egg rabbit chick tulip duck");
    assert_eq!(pictures("--pictures easter --count 2").split(' ').count(), 2);
    sandbox.write("easter", ".##.\n####\n####\n.##.\n");
    assert_eq!(pictures("--pictures easter --difficulty beginner"), "easter");
}

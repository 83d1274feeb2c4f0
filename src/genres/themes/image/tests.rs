//! One figure, as people's images have it.

use super::{Raster, Silhouette};
use crate::base::{GridSize, Random, Symmetry};
use crate::genres::themes::Picture;

const BOOT: &str = "###.../###.../###.../#####./######/######";
const SIZE: GridSize = GridSize { width: 400, height: 360 };
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// Whether the point is in `rows`, drawn with pixels of 37 from (80, 70).
fn is_in(rows: &str, x: usize, y: usize) -> bool {
    let pixel =
        || rows.split('/').nth(y.checked_sub(70)? / 37)?.chars().nth(x.checked_sub(80)? / 37);
    pixel() == Some('#')
}

fn is_on_outline(x: usize, y: usize) -> bool {
    let near = [(x + 4, y), (x, y + 4), (x.saturating_sub(4), y), (x, y.saturating_sub(4))];
    is_in(BOOT, x, y) && near.iter().any(|&(x, y)| !is_in(BOOT, x, y))
}

fn picture(colour: &mut dyn FnMut(usize, usize) -> [u8; 4]) -> Option<Picture> {
    let samples: Vec<u8> = SIZE.cells().flat_map(|at| colour(at.column, at.row)).collect();
    Some(Picture::of_image("own", Silhouette::of(&Raster::of(SIZE, 4, &samples, 1))?))
}

fn in_black(rows: &str) -> Picture {
    picture(&mut |x, y| if is_in(rows, x, y) { BLACK } else { WHITE }).unwrap()
}

fn reduced(picture: Option<Picture>) -> String {
    picture.unwrap().within(GridSize::square(6)).rows.join("/")
}

#[test]
fn any_colour_stands_out_from_any_ground() {
    let (yellow, navy, clear) = ([255, 240, 90, 255], [10, 20, 70, 255], [0; 4]);
    for (ink, ground) in
        [(BLACK, WHITE), (yellow, WHITE), (WHITE, navy), (BLACK, clear), (WHITE, clear)]
    {
        let image = picture(&mut |x, y| if is_in(BOOT, x, y) { ink } else { ground });
        assert_eq!(reduced(image), BOOT, "{ink:?} on {ground:?}");
    }
    assert_eq!(picture(&mut |_, _| navy), None);
}

#[test]
fn a_photo_of_an_outline_on_a_table_gives_what_it_encloses() {
    for table in [0, 25] {
        let mut random = Random::new("grain", 0);
        let image = picture(&mut |x, y| {
            let is_table = x.min(y) < table || x >= SIZE.width - table || y >= SIZE.height - table;
            let (is_gap, is_speck) =
                ((150..158).contains(&y) && x < 100, x / 3 == 115 && y / 3 == 15);
            let is_dark = is_table || is_speck || is_on_outline(x, y) && !is_gap;
            let light = (235 - x / 5 - y / 12) / if is_dark { 3 } else { 1 } + random.below(10);
            [light as u8, light as u8, light as u8 - 12, 255]
        });
        assert_eq!(reduced(image), BOOT, "{table}");
    }
}

#[test]
fn pixel_art_keeps_its_pixels_and_stands_upright() {
    let samples = [0, 255, 255, 0, 0, 0];
    let turned = |orientation, room| {
        let raster = Raster::of(GridSize { width: 3, height: 2 }, 1, &samples, orientation);
        let picture = Picture::of_image("own", Silhouette::of(&raster).unwrap());
        picture.within(GridSize::square(room)).rows.join("/")
    };
    assert_eq!(turned(1, 5), "#../###");
    assert_eq!(turned(6, 5), "##/#./#.");
    assert_eq!(turned(8, 5), ".#/.#/##");
    assert_eq!(turned(1, 7), "##..../##..../######/######");
}

#[test]
fn mending_gives_one_outline_and_says_what_changed() {
    let flawed = in_black("###.../#.#.../###.../...###/....../...###");
    let room = GridSize::square(6);
    assert!(!flawed.within(room).mask().has_one_outline());
    let mended = flawed.outlined(room, Symmetry::None, &mut |_| 0).unwrap();
    assert!(mended.mask().has_one_outline());
    assert_eq!(mended.pixels().count(), 14 + 3);
    let note = mended.mending.unwrap();
    let words = "filled 1 hole, closed 1 diagonal contact and joined 1 loose piece";
    assert!(note.contains(words) && note.contains("\n#+#"), "{note}");
    assert_eq!(in_black(BOOT).outlined(room, Symmetry::None, &mut |_| 0).unwrap().mending, None);
}

#[test]
fn mending_changes_the_pixels_that_the_solver_needs_and_no_others() {
    let (boot, room) = (in_black(BOOT), GridSize::square(6));
    let mut doubt = |picture: &Picture| 4 * usize::from(picture.rows[2] != "####..");
    let mended = boot.outlined(room, Symmetry::None, &mut doubt).unwrap();
    assert_eq!(mended.rows.join("/"), "###.../###.../####../#####./######/######");
    assert_eq!(boot.outlined(room, Symmetry::None, &mut |_| 1), None);
}

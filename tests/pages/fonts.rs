//! Users' own fonts, made here by altering the built-in one.

use skrifa::{FontRef, MetadataProvider, Tag};

use crate::shop::Shop;

const REGULAR: &[u8] = include_bytes!("../../fonts/Lato-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../fonts/Lato-Bold.ttf");
const ITALIC: &[u8] = include_bytes!("../../fonts/Lato-Italic.ttf");

/// The italic, with `numbers` written into a table from `offset` on.
fn altered(table: &[u8; 4], offset: usize, numbers: &[u16]) -> Vec<u8> {
    let records = FontRef::new(ITALIC).unwrap().table_directory.table_records();
    let record = records.iter().find(|record| record.tag() == Tag::new(table)).unwrap();
    let (mut file, start) = (ITALIC.to_vec(), record.offset() as usize + offset);
    file.splice(start..start + 2 * numbers.len(), numbers.iter().flat_map(|n| n.to_be_bytes()));
    file
}

fn ascii_only() -> Vec<u8> {
    let map = FontRef::new(ITALIC).unwrap().charmap();
    let glyphs = (' '..='~').map(|c| map.map(c).unwrap().to_u32() as u16);
    // One subtable for Unicode, which lists 95 glyphs from the space on.
    let header = [0, 1, 3, 1, 0, 12, 6, 200, 0, 32, 95];
    altered(b"cmap", 0, &header.into_iter().chain(glyphs).collect::<Vec<_>>())
}

fn collection(fonts: [&[u8]; 3]) -> Vec<u8> {
    let mut file = [&b"ttcf\0\x01\0\0\0\0\0\x03"[..], &[0; 12]].concat();
    for (index, font) in fonts.into_iter().enumerate() {
        let start = file.len();
        file[12 + 4 * index..][..4].copy_from_slice(&(start as u32).to_be_bytes());
        file.extend(font);
        for (table, record) in
            FontRef::new(font).unwrap().table_directory.table_records().iter().enumerate()
        {
            let offset = record.offset() + start as u32;
            file[start + 20 + 16 * table..][..4].copy_from_slice(&offset.to_be_bytes());
        }
    }
    file
}

fn set_in(font: Vec<u8>, keys: &str) -> Shop {
    let sections = "sections: [{genre: linesweeper, difficulty: hard}, {genre: calcudoku}]";
    Shop::new(&format!("template: own.yaml\n{keys}\n{sections}"))
        .with("own.yaml", "fonts: own.font")
        .with("own.font", font)
}

#[test]
fn signs_that_a_font_lacks_are_borrowed_but_letters_are_not() {
    let pdf = set_in(ascii_only(), "hints: true").built().pdf("book.pdf");
    assert!(pdf.prose().contains('×'));
    let mut letters = pdf.texts().filter(|text| text.text.contains(char::is_alphanumeric));
    assert!(letters.all(|text| text.font.ends_with("Italic") && text.text.is_ascii()));
    assert!(set_in(ascii_only(), "title: Жук").refusal(2).contains("U+0416"));
}

#[test]
fn each_face_is_found_in_a_collection() {
    let fonts_of = |shop: Shop| {
        let pdf = shop.built().pdf("book.pdf");
        pdf.texts().map(|text| text.font.clone()).collect::<Vec<_>>()
    };
    let keys = "title: One\ndedication: Two";
    let built_in = fonts_of(set_in(Vec::new(), keys).with("own.yaml", "extends: classic"));
    assert_eq!(fonts_of(set_in(collection([ITALIC, BOLD, REGULAR]), keys)), built_in);
}

#[test]
fn a_font_that_forbids_embedding_gets_one_warning() {
    for (rights, expected) in [(0, 0), (4, 0), (2, 1), (0x100, 1), (0x200, 1)] {
        assert_eq!(
            set_in(altered(b"OS/2", 8, &[rights]), "").warnings(),
            vec!["font-licence"; expected]
        );
    }
}

#[test]
fn an_accent_that_is_set_apart_is_copied_once_and_in_its_place() {
    let pdf = Shop::new("title: q\u{301} or q\nsections: {genre: hanen}").built().pdf("book.pdf");
    assert!(pdf.prose().replace(' ', "").contains("q\u{301}orq"), "{}", pdf.prose());
    assert_eq!(pdf.prose().matches('\u{301}').count(), 1);
}

#[test]
fn text_from_right_to_left_is_refused_for_that() {
    for title in ["Abc-שלום", "سلام"] {
        let refusal = Shop::new(&format!("title: {title}\nsections: {{genre: hanen}}")).refusal(2);
        assert!(refusal.contains("from right to left") && !refusal.contains("font"), "{refusal}");
    }
}

#[test]
fn a_pdf_states_the_true_height_of_the_capitals() {
    let pdf = Shop::new("sections: {genre: hanen}").built().pdf("book.pdf");
    let dictionaries = pdf.document.objects.values().filter_map(|object| object.as_dict().ok());
    let heights: Vec<i64> =
        dictionaries.filter_map(|it| it.get(b"CapHeight").ok()?.as_i64().ok()).collect();
    assert!(
        heights.len() > 1 && heights.iter().all(|height| (715..=725).contains(height)),
        "{heights:?}"
    );
}

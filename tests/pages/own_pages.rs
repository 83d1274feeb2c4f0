//! `front`, `back` and `intro`: the author's own order, texts and images.

use crate::shop::Shop;

const IMAGE: &[u8] = include_bytes!("../../examples/front.png");
const PUZZLES: &str = "sections: {genre: hanen, count: 20, per_page: 1, difficulty: easy}";

#[test]
fn parts_stand_in_their_order_and_change_no_puzzle() {
    let parts = "title: Mine\ndedication: For you\nfront: [half-title, Belongs To, dedication, contents, blank]
back: [about.md, solutions, log, notes, {markdown: '# Also by'}]";
    let shop = Shop::new(&format!("{parts}\n{PUZZLES}")).with("about.md", "# About me\n\nHello.");
    assert_eq!(shop.warnings(), [""; 0]);
    let pdf = shop.pdf("book.pdf");
    let first = |text: &str| {
        pdf.pages.iter().position(|page| page.texts.first().is_some_and(|it| it.text == text))
    };
    let order = [
        "Mine",
        "This book belongs to",
        "For you",
        "Contents",
        "About me",
        "Solutions",
        "My puzzle log",
        "Notes",
        "Also by",
    ];
    assert!(order.map(|text| first(text).expect(text)).is_sorted() && pdf.pages[4].ink.is_empty());
    assert!(pdf.pages[3].prose().contains(&format!("About me {}", first("About me").unwrap() + 1)));
    let ids = |shop: &Shop| shop.puzzles().iter().map(|it| it["id"].clone()).collect::<Vec<_>>();
    assert_eq!(ids(&shop), ids(&Shop::new(PUZZLES).built()));
}

#[test]
fn a_list_that_disagrees_with_other_keys_is_not_followed_in_silence() {
    assert_eq!(Shop::new(&format!("back: [notes]\n{PUZZLES}")).warnings(), ["part-left-out"]);
    let cases = [
        ("front: [solutions]", "under `back`"),
        ("front: [title, title]", "twice"),
        ("front: [dedication]", "no text"),
        ("back: [solutions]\nsolutions: none", "turned off"),
        ("front: [tilte]", "`title`"),
        ("front: [gone.md]", "no such file"),
        ("front: [{markdown: '![](https://example.com/a.png)'}]", "never fetched"),
    ];
    for (keys, cause) in cases {
        assert!(Shop::new(&format!("{keys}\n{PUZZLES}")).refusal(2).contains(cause), "{keys}");
    }
}

#[test]
fn markdown_is_set_and_html_is_only_text() {
    let text = "# It's \"mine\"\n\n*Soft* and **loud** <script>x</script>  \nNew line\n\n3. three\n4. four\n\n> Quoted [site](https://example.com)\n\n---\n\nOverleaf";
    let shop =
        Shop::new(&format!("introduction: '*Literal*'\nfront: [own.md, introduction]\n{PUZZLES}"))
            .with("own.md", text);
    let pdf = shop.built().pdf("book.pdf");
    let text = |wanted: &str| {
        pdf.pages[0].texts.iter().find(|text| text.text.contains(wanted)).expect(wanted)
    };
    assert!(text("Soft").font.ends_with("Italic") && text("loud").font.ends_with("Bold"));
    assert!(
        text("New line").at[1] < text("<script>").at[1] && text("three").at[0] > text("3.").at[0]
    );
    assert!(text("It’s “mine”").size > text("(https://example.com)").size);
    assert!(pdf.pages[1].count("Overleaf") == 1 && pdf.prose().contains("*Literal*"));
}

#[test]
fn an_image_is_grey_for_a_printer_and_may_fill_a_page_with_bleed() {
    let channels = |keys: &str| {
        let shop = Shop::new(&format!("{keys}\nfront: [p.png]\n{PUZZLES}")).with("p.png", IMAGE);
        assert!(shop.warnings().contains(&"blurred-image".to_owned()));
        let pdf = shop.pdf("book.pdf");
        let mut streams =
            pdf.document.objects.values().filter_map(|object| object.as_stream().ok());
        let space = streams
            .find_map(|it| it.dict.get(b"ColorSpace").ok()?.as_name().ok())
            .unwrap()
            .to_vec();
        (String::from_utf8(space).unwrap(), pdf.pages[0].size, pdf.pages[0].images[0][0])
    };
    assert_eq!(channels("printer: home").0, "DeviceRGB");
    assert_eq!(
        channels("printer: kdp\npage: 6x9in\nbleed: true"),
        ("DeviceGray".to_owned(), [441.0, 666.0], [0.0, 666.0])
    );
}

#[test]
fn a_section_opens_with_its_intro_and_its_rules_and_each_page_names_its_puzzles() {
    let sections =
        "sections:\n- {genre: hanen, count: 8, per_page: 2, intro: Take *care*}\n- {genre: sudoku}";
    let shop = Shop::new(&format!("rules: section\n{sections}")).built();
    let (pdf, puzzles) = (shop.pdf("book.pdf"), shop.puzzles());
    assert_eq!(pdf.page(&puzzles[0]["page"]).count("care"), 1);
    assert_eq!(pdf.page(&puzzles[2]["page"]).count("Puzzles 3–4"), 1);
    let after_hanen = &pdf.pages[puzzles[7]["page"].as_u64().unwrap() as usize];
    assert!(after_hanen.count("Sudoku") == 1 && after_hanen.count("How to solve") == 1);
}

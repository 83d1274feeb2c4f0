//! Reads a PDF back as a printer would: from its operators and fonts alone.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, ObjectId};

/// How far letters reach above and below their baseline, in ems.
const ASCENT: f32 = 0.75;
const DESCENT: f32 = 0.2;

pub struct Pdf {
    pub document: Document,
    pub pages: Vec<Page>,
}

/// Positions are in points from the bottom left.
#[derive(Default)]
pub struct Page {
    pub id: ObjectId,
    pub size: [f32; 2],
    pub texts: Vec<Text>,
    pub line_widths: Vec<f32>,
    /// Points that bound all the ink.
    pub ink: Vec<[f32; 2]>,
    pub has_colour: bool,
    /// The top and the side of each stroke that starts with a square.
    pub squares: Vec<(f32, f32)>,
    /// The corners of what shows of each image.
    pub images: Vec<Vec<[f32; 2]>>,
}

#[derive(Debug)]
pub struct Text {
    pub text: String,
    pub font: String,
    pub size: f32,
    pub at: [f32; 2],
    /// 0 is black.
    pub grey: f32,
}

struct Font {
    name: String,
    meanings: HashMap<u16, String>,
    widths: HashMap<u16, f32>,
}

#[derive(Clone, Copy)]
struct State<'a> {
    matrix: [f32; 6],
    font: Option<(&'a Font, f32)>,
    line_width: f32,
    grey: f32,
}

impl State<'_> {
    fn place(&self, x: f32, y: f32) -> [f32; 2] {
        let [a, b, c, d, e, f] = self.matrix;
        [a * x + c * y + e, b * x + d * y + f]
    }
}

pub fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().filter_map(|object| object.as_float().ok()).collect()
}

impl Pdf {
    pub fn load(path: &Path) -> Self {
        let document = Document::load(path).unwrap();
        let first = document.page_iter().next().unwrap();
        let fonts = document.get_page_fonts(first).unwrap();
        let fonts =
            fonts.into_iter().map(|(key, font)| (key, Font::read(&document, font))).collect();
        let pages = document.page_iter().map(|id| Page::read(&document, id, &fonts)).collect();
        Self { document, pages }
    }

    /// Counted from 1.
    pub fn page(&self, number: &serde_json::Value) -> &Page {
        &self.pages[number.as_u64().unwrap() as usize - 1]
    }

    pub fn prose(&self) -> String {
        self.pages.iter().map(Page::prose).collect::<Vec<_>>().join(" ")
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.pages.iter().flat_map(|page| &page.texts)
    }

    /// The pages to which `page` has links.
    pub fn links(&self, page: &Page) -> Vec<ObjectId> {
        let links = self.document.get_page_annotations(page.id).unwrap();
        let target = |link: &Dictionary| link.get(b"Dest")?.as_array()?[0].as_reference();
        links.into_iter().map(|link| target(link).unwrap()).collect()
    }
}

impl Font {
    fn read(document: &Document, font: &Dictionary) -> Self {
        let name =
            String::from_utf8_lossy(font.get(b"BaseFont").unwrap().as_name().unwrap()).into();
        let map = font.get_deref(b"ToUnicode", document).unwrap().as_stream().unwrap();
        let map = String::from_utf8(map.get_plain_content().unwrap()).unwrap();
        let units = |hex: &str| -> Vec<u16> {
            let digits = hex.trim_matches(['<', '>', ' ']);
            (0..digits.len())
                .step_by(4)
                .map(|i| u16::from_str_radix(&digits[i..i + 4], 16).unwrap())
                .collect()
        };
        let pairs = map
            .split("beginbfchar")
            .skip(1)
            .flat_map(|part| part.split("endbfchar").next().unwrap().lines());
        let meanings = (pairs.filter_map(|line| line.split_once(' ')))
            .map(|(code, text)| (units(code)[0], String::from_utf16(&units(text)).unwrap()))
            .collect();
        let glyphs =
            font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0].as_dict().unwrap();
        let descriptor = glyphs.get_deref(b"FontDescriptor", document).unwrap().as_dict().unwrap();
        assert!(descriptor.has(b"FontFile2"), "{name} is not embedded");
        let runs = glyphs.get(b"W").unwrap().as_array().unwrap().chunks(2);
        let widths = runs.flat_map(|run| {
            (run[0].as_i64().unwrap() as u16..).zip(numbers(run[1].as_array().unwrap()))
        });
        Self { name, meanings, widths: widths.collect() }
    }
}

impl Page {
    fn read(document: &Document, id: ObjectId, fonts: &BTreeMap<Vec<u8>, Font>) -> Self {
        let media = document.get_dictionary(id).unwrap().get(b"MediaBox").unwrap();
        let media = numbers(media.as_array().unwrap());
        let mut page = Self { id, size: [media[2], media[3]], ..Self::default() };
        let mut state = State {
            matrix: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
            font: None,
            line_width: 1.0,
            grey: 0.0,
        };
        let (mut saved, mut path, mut pen) = (Vec::new(), Vec::new(), [0.0; 2]);
        for operation in Content::decode(&document.get_page_content(id)).unwrap().operations {
            let (operands, values) = (&operation.operands, numbers(&operation.operands));
            match operation.operator.as_str() {
                "q" => saved.push(state),
                "Q" => state = saved.pop().unwrap(),
                // Pages never nest one transformation in another.
                "cm" => state.matrix = values.try_into().unwrap(),
                "w" => state.line_width = values[0],
                "g" => state.grey = values[0],
                "rg" | "RG" => page.has_colour = true,
                "m" | "l" | "c" => {
                    path.extend(values.chunks(2).map(|at| state.place(at[0], at[1])))
                }
                "f" => page.ink.append(&mut path),
                "S" => {
                    let half = state.line_width / 2.0;
                    page.line_widths.push(state.line_width);
                    if let [[left, top], [right, level], [_, bottom], ..] = path[..]
                        && level == top
                        && (right - left - (top - bottom)).abs() < 0.01
                    {
                        page.squares.push((top, right - left));
                    }
                    page.ink.extend(
                        path.drain(..)
                            .flat_map(|[x, y]| [[x - half, y - half], [x + half, y + half]]),
                    );
                }
                "n" => page.images.push(std::mem::take(&mut path)),
                "Tf" => state.font = Some((&fonts[operands[0].as_name().unwrap()], values[0])),
                "Td" => pen = [values[0], values[1]],
                "TJ" => page.show(&state, pen, operands[0].as_array().unwrap()),
                "BT" | "ET" | "h" | "G" | "J" | "j" | "Do" | "BDC" | "EMC" | "W" => {}
                other => panic!("this reader cannot measure the operator {other}"),
            }
        }
        page
    }

    fn show(&mut self, state: &State<'_>, [x, y]: [f32; 2], parts: &[Object]) {
        let (font, size) = state.font.unwrap();
        let (mut text, mut width) = (String::new(), -numbers(parts).iter().sum::<f32>());
        for code in
            parts.iter().filter_map(|part| part.as_str().ok()).flat_map(|bytes| bytes.chunks(2))
        {
            let code = u16::from_be_bytes([code[0], code[1]]);
            text += &font.meanings[&code];
            width += font.widths[&code];
        }
        let far = state.place(x + width * size / 1000.0, y + ASCENT * size);
        self.ink.extend([state.place(x, y - DESCENT * size), far]);
        self.texts.push(Text {
            text,
            font: font.name.clone(),
            size,
            at: state.place(x, y),
            grey: state.grey,
        });
    }

    pub fn count(&self, text: &str) -> usize {
        self.texts.iter().filter(|found| found.text == text).count()
    }

    /// All of its text, in the order in which it is painted.
    pub fn prose(&self) -> String {
        self.texts.iter().map(|found| found.text.trim()).collect::<Vec<_>>().join(" ")
    }

    /// Whether the characters of `row` stand one after another on one baseline, in one size.
    pub fn has_row(&self, row: &str) -> bool {
        let mut lines: BTreeMap<(i32, i32), Vec<&Text>> = BTreeMap::new();
        for text in &self.texts {
            lines.entry(((text.at[1] / 2.0) as i32, text.size as i32)).or_default().push(text);
        }
        lines.into_values().any(|mut line| {
            line.sort_by(|a, b| a.at[0].total_cmp(&b.at[0]));
            line.iter().map(|text| text.text.as_str()).collect::<String>().contains(row)
        })
    }

    /// The clear paper at the left, right, bottom and top.
    pub fn margins(&self) -> [f32; 4] {
        let least = |distance: &dyn Fn(&[f32; 2]) -> f32| {
            self.ink.iter().map(distance).fold(f32::INFINITY, f32::min)
        };
        let [width, height] = self.size;
        [
            least(&|at| at[0]),
            least(&|at| width - at[0]),
            least(&|at| at[1]),
            least(&|at| height - at[1]),
        ]
    }
}

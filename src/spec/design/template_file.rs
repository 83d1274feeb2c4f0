//! Reading a template: the built-in ones, and users' files that extend them.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::font_files::read_fonts;
use super::paper::A4;
use super::printer::Printer;
use super::{Look, Template};
use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Result, Source, limits};
use crate::drawing::{Fonts, Size};
use crate::input::{Fields, Node, Resolver, names, parse_yaml, values};
use crate::text::{Locale, Strings};

pub(crate) const BUILT_IN: [(&str, &str); 4] = [
    ("classic", include_str!("../../../templates/pages/classic.yaml")),
    ("compact", include_str!("../../../templates/pages/compact.yaml")),
    ("large-print", include_str!("../../../templates/pages/large-print.yaml")),
    ("worksheet", include_str!("../../../templates/pages/worksheet.yaml")),
];
/// A page with a side shorter than this takes the values under `small_page`.
const SMALL_PAGE: f32 = 180.0 * POINTS_PER_MM;
const LONGEST_CHAIN: usize = 8;
/// What any template must leave for a pencil.
const SMALLEST_CELL: f32 = 7.0 * POINTS_PER_MM;

const MARGINS: RangeInclusive<f32> = 0.0..=150.0 * POINTS_PER_MM;
const TYPE_SIZES: RangeInclusive<f32> = 5.0..=200.0;
const LINE_WIDTHS: RangeInclusive<f32> = 0.1..=6.0;
const CELLS: RangeInclusive<f32> = SMALLEST_CELL..=100.0 * POINTS_PER_MM;
const SOLUTION_CELLS: RangeInclusive<f32> = 2.0 * POINTS_PER_MM..=*CELLS.end();
const GAPS: RangeInclusive<f32> = 3.0 * POINTS_PER_MM..=50.0 * POINTS_PER_MM;
const SHADES: RangeInclusive<u64> = 1..=50;

const MEASURE_KEYS: [&str; 5] = ["margins", "type", "lines", "cells", "gap"];
const OTHER_KEYS: [&str; 6] =
    ["extends", "fonts", "line_spacing", "shade", "sheet_pages", "small_page"];

/// A template as it is being read, one file on top of another.
pub(crate) struct Reader<'a, 'f> {
    pub template: Template,
    pub fonts: Fonts,
    page: Size,
    printer: &'a Printer,
    files: &'a mut Resolver<'f>,
}

impl<'a, 'f> Reader<'a, 'f> {
    pub fn new(page: Size, printer: &'a Printer, files: &'a mut Resolver<'f>) -> Self {
        Self {
            template: Template::default(),
            fonts: Fonts::built_in().clone(),
            page,
            printer,
            files,
        }
    }

    /// Reads the template that `name` names, or else `classic`.
    pub fn read(mut self, name: Option<&Node>) -> Result<(Template, Fonts)> {
        self.extend(name, 0)?;
        self.template.front_matter &= !self.template.handouts;
        let (sizes, cells) = (&mut self.template.sizes, &mut self.template.cells);
        // A floor that a template raises lifts whatever it inherits.
        for size in [
            &mut sizes.small,
            &mut sizes.body,
            &mut sizes.label,
            &mut sizes.heading,
            &mut sizes.title,
        ] {
            *size = size.max(sizes.smallest);
        }
        cells.largest = cells.largest.max(cells.smallest);
        cells.comfortable = cells.comfortable.clamp(cells.smallest, cells.largest);
        self.template.lines.heavy = self.template.lines.heavy.max(self.template.lines.thin);
        Ok((self.template, self.fonts))
    }

    fn extend(&mut self, name: Option<&Node>, depth: usize) -> Result<()> {
        let Some(node) = name else { return self.built_in(0, depth) };
        let typed = node.text()?.trim();
        let known = BUILT_IN.map(|(name, _)| name);
        if let Some(index) = known.iter().position(|name| names::same(typed, name)) {
            return self.built_in(index, depth);
        }
        if !self.files.is_file(node)? {
            return Err(names::unknown("template", typed, &known).at(node.place()));
        }
        if depth == LONGEST_CHAIN {
            return Err(node
                .error(Code::OverLimit, format!(
                    "templates extend one another more than {LONGEST_CHAIN} deep, or in a circle"
                ))
                .help("end the chain with a built-in template, such as `extends: classic`"));
        }
        let file = parse_yaml(&self.files.text(node, limits::TEXT_FILE_BYTES)?)?;
        let fields = file.fields()?;
        self.extend(fields.get("extends"), depth + 1)?;
        self.apply(&fields)
    }

    fn built_in(&mut self, index: usize, depth: usize) -> Result<()> {
        let (name, text) = BUILT_IN[index];
        let file = parse_yaml(&Source::new(name, text))?;
        let fields = file.fields()?;
        if let Some(parent) = fields.get("extends") {
            self.extend(Some(parent), depth)?;
        }
        self.apply(&fields)
    }

    fn apply(&mut self, fields: &Fields<'_>) -> Result<()> {
        let template = &mut self.template;
        let flags = [
            ("italics", &mut template.italics),
            ("grey_text", &mut template.grey_text),
            ("running_heads", &mut template.running_heads),
            ("front_matter", &mut template.front_matter),
            ("handouts", &mut template.handouts),
            ("run_on", &mut template.run_on),
            ("rules", &mut template.rules),
            ("aids", &mut template.aids),
            ("hints", &mut template.hints),
        ];
        let keys: Vec<&str> =
            flags.iter().map(|flag| flag.0).chain(MEASURE_KEYS).chain(OTHER_KEYS).collect();
        fields.allow(&keys)?;
        for (key, flag) in flags {
            *flag = fields.read(key, Node::flag)?.unwrap_or(*flag);
        }
        if let Some(pages) = fields.read("sheet_pages", |node| node.number(0..=100))? {
            template.sheet_pages = pages as usize;
        }
        if let Some(node) = fields.get("line_spacing") {
            let ems = node
                .text()?
                .trim()
                .replace(',', ".")
                .parse()
                .ok()
                .filter(|ems| (1.2..=2.5).contains(ems));
            template.line_spacing =
                ems.ok_or_else(|| node.error(Code::BadValue, "expected a number from 1.2 to 2.5"))?;
        }
        if let Some(node) = fields.get("shade") {
            template.shade = node.number(SHADES)? as u8;
            self.check_floor(
                node,
                f32::from(self.template.shade),
                f32::from(self.printer.lightest_grey),
                "%",
            )?;
        }
        self.measures(fields)?;
        if let Some(node) = fields.get("small_page") {
            let (small, before) = (node.fields()?, self.template.clone());
            small.allow(&MEASURE_KEYS)?;
            // It is read on any page, so that its mistakes are always found.
            self.measures(&small)?;
            if self.page.width.min(self.page.height) >= SMALL_PAGE {
                self.template = before;
            }
        }
        fields.read("fonts", |node| read_fonts(node, &mut self.fonts, self.files)).map(drop)
    }

    fn measures(&mut self, fields: &Fields<'_>) -> Result<()> {
        let Template { margins, sizes, lines, cells, gap, .. } = &mut self.template;
        let sides = [
            ("top", &mut margins.top),
            ("bottom", &mut margins.bottom),
            ("inside", &mut margins.inside),
            ("outer", &mut margins.outer),
        ];
        match fields.get("margins") {
            Some(node) if !node.is_map() => {
                let all = length(node, &MARGINS)?;
                sides.into_iter().for_each(|(_, side)| *side = all);
            }
            node => drop(lengths(node, sides.map(|(key, side)| (key, side, MARGINS)))?),
        }
        let type_sizes = [
            ("smallest", &mut sizes.smallest),
            ("small", &mut sizes.small),
            ("body", &mut sizes.body),
            ("label", &mut sizes.label),
            ("heading", &mut sizes.heading),
            ("title", &mut sizes.title),
        ];
        let type_sizes =
            lengths(fields.get("type"), type_sizes.map(|(key, size)| (key, size, TYPE_SIZES)))?;
        let widths =
            [("thin", &mut lines.thin, LINE_WIDTHS), ("heavy", &mut lines.heavy, LINE_WIDTHS)];
        let widths = lengths(fields.get("lines"), widths)?;
        let cell_sides = [
            ("smallest", &mut cells.smallest, CELLS),
            ("comfortable", &mut cells.comfortable, CELLS),
            ("grid", &mut cells.grid, 0.0..=300.0 * POINTS_PER_MM),
            ("largest", &mut cells.largest, CELLS),
            ("solution", &mut cells.solution, SOLUTION_CELLS),
        ];
        lengths(fields.get("cells"), cell_sides)?;
        *gap = fields.read("gap", |node| length(node, &GAPS))?.unwrap_or(*gap);

        for (node, size) in type_sizes {
            self.check_floor(&node, size, self.printer.smallest_type, " pt")?;
            let smallest = self.template.sizes.smallest;
            if size < smallest {
                return Err(node
                    .error(
                        Code::Contradiction,
                        format!("this is under the template's floor on type, {smallest} pt"),
                    )
                    .help("raise it, or lower the floor with `smallest` under `type`"));
            }
        }
        let thinnest = self.printer.thinnest_line;
        widths.iter().try_for_each(|(node, width)| self.check_floor(node, *width, thinnest, " pt"))
    }

    fn check_floor(&self, node: &Node, value: f32, floor: f32, unit: &str) -> Result<()> {
        if value >= floor {
            return Ok(());
        }
        let message = format!("{} accepts nothing under {floor}{unit} here", self.printer.label);
        Err(Error::unmet(Code::UnderFloor, message)
            .help(format!("raise it to {floor}{unit}"))
            .at(node.place()))
    }
}

impl Look {
    /// The default template, for whatever is drawn outside a book.
    pub fn classic(locale: Locale) -> &'static Self {
        static CLASSIC: [OnceLock<Look>; Locale::ALL.len()] = [const { OnceLock::new() }; _];
        CLASSIC[locale as usize].get_or_init(|| {
            let no_files = HashMap::new();
            let read = Reader::new(A4, Printer::home(), &mut Resolver::new(&no_files)).read(None);
            let (template, fonts) = read.expect("the classic template is valid");
            Look { template, fonts, strings: Strings::of(locale).clone() }
        })
    }
}

/// Reads a map of lengths into `targets`, and returns those that it has, each with its node.
fn lengths<const N: usize>(
    node: Option<&Node>,
    targets: [(&str, &mut f32, RangeInclusive<f32>); N],
) -> Result<Vec<(Node, f32)>> {
    let Some(node) = node else { return Ok(Vec::new()) };
    let (fields, mut read) = (node.fields()?, Vec::new());
    fields.allow(&targets.each_ref().map(|target| target.0))?;
    for (key, target, range) in targets {
        if let Some(node) = fields.get(key) {
            *target = length(node, &range)?;
            read.push((node.clone(), *target));
        }
    }
    Ok(read)
}

/// Type and lines are in points unless they say otherwise; larger things must name their unit.
fn length(node: &Node, range: &RangeInclusive<f32>) -> Result<f32> {
    let is_fine = [TYPE_SIZES, LINE_WIDTHS].contains(range);
    let bare = node.text()?.trim().parse().ok().filter(|&points| is_fine || points == 0.0);
    let length = bare.map_or_else(|| node.parse(values::length), Ok)?;
    if range.contains(&length) {
        return Ok(length);
    }
    let (unit, name) = if is_fine { (1.0, "pt") } else { (POINTS_PER_MM, "mm") };
    let [low, high] = [range.start(), range.end()].map(|end| (end / unit * 10.0).round() / 10.0);
    Err(node
        .error(Code::BadValue, "this length is out of range")
        .help(format!("keep it from {low} to {high} {name}")))
}

//! The thing that is printed: its trim, paper and binding, and the sizes that follow from them.

use super::Wrap;
use super::paper::{A4, describe_page, page_size};
use super::printer::{Barcode, Binding, Printer, Spine, Trim};
use crate::base::units::POINTS_PER_INCH;
use crate::base::{Code, Error, Result};
use crate::drawing::{Rect, Size};
use crate::input::{Fields, Node};

/// Sizes that differ by less than this many points are one trim, written in different units.
const SAME_TRIM: f32 = 1.5;
pub(super) const BINDINGS: [&str; 2] = ["paperback", "hardcover"];
pub(super) const PAPERS: [&str; 2] = ["white", "cream"];
/// Where a paperback's cover is creased beside its spine, in inches.
const CREASE: f32 = 0.25;

pub(crate) struct Product {
    pub printer: &'static Printer,
    pub page: Size,
    /// Whether its sheets are folded at home.
    pub is_booklet: bool,
    binding: &'static Binding,
    /// A position in [`PAPERS`].
    paper: usize,
    has_bleed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct PageLimits {
    pub fewest: usize,
    pub most: usize,
}

fn size_of(page: &str) -> Size {
    page_size(page).expect("the printers' trims are valid")
}

fn distance(trim: &Trim, page: Size) -> f32 {
    let size = size_of(&trim.page);
    (size.width - page.width).abs().max((size.height - page.height).abs())
}

fn holds(outer: Size, inner: Size) -> bool {
    inner.width < outer.width + SAME_TRIM && inner.height < outer.height + SAME_TRIM
}

impl Product {
    pub(super) fn read(book: &Fields<'_>) -> Result<Self> {
        let printer = book.read("printer", Printer::read)?.unwrap_or(Printer::home());
        let cover =
            book.get("cover").filter(|cover| cover.is_map()).map(Node::fields).transpose()?;
        let of_cover = |key| cover.as_ref().and_then(|cover| cover.get(key));
        let binding = match book.get("binding").or(of_cover("binding")) {
            Some(node) if node.choice("binding", &BINDINGS)? == 1 => {
                printer.hardcover.as_ref().ok_or_else(|| {
                    node.error(
                        Code::Contradiction,
                        format!("the sizes of a hardcover are not known for {}", printer.label),
                    )
                    .help("use `printer: kdp`")
                })?
            }
            _ => &printer.paperback,
        };
        let paper = of_cover("paper").map_or(Ok(0), |node| node.choice("paper", &PAPERS))?;
        let flag = |key| book.read(key, Node::flag).map(|flag| flag.unwrap_or(false));
        let (is_booklet, has_bleed) = (flag("booklet")?, flag("bleed")?);
        if is_booklet && has_bleed {
            return Err((book.require("bleed")?)
                .error(Code::Contradiction, "a booklet is not cut, so it can have no bleed")
                .help("remove `bleed` or `booklet`"));
        }
        let mut product = Self { printer, page: A4, is_booklet, binding, paper, has_bleed };
        product.page = match (book.get("page"), binding.custom_trims.is_none()) {
            (Some(node), _) => node.parse(|text| product.trim(page_size(text)?))?,
            (None, true) if !binding.trims.is_empty() => size_of("6x9in"),
            (None, _) => A4,
        };
        Ok(product)
    }

    /// The printer's own trim that `page` stands for.
    fn trim(&self, page: Size) -> Result<Size> {
        let Binding { trims, custom_trims, .. } = self.binding;
        let is_custom =
            |[least, most]: &[String; 2]| holds(page, size_of(least)) && holds(size_of(most), page);
        match trims.iter().min_by(|a, b| distance(a, page).total_cmp(&distance(b, page))) {
            Some(trim) if distance(trim, page) < SAME_TRIM => Ok(size_of(&trim.page)),
            Some(nearest) if !custom_trims.as_ref().is_some_and(is_custom) => {
                let offered = match custom_trims {
                    Some([least, most]) => format!("any size from {least} to {most}"),
                    None => Vec::from_iter(trims.iter().map(|trim| trim.page.as_str())).join(", "),
                };
                let message =
                    format!("{} does not offer {} pages", self.printer.label, describe_page(page));
                Err(Error::input(Code::UnknownSize, message)
                    .help(format!("the nearest is `page: {}`; it offers {offered}", nearest.page)))
            }
            _ => Ok(page),
        }
    }

    /// A custom trim has those of the smallest listed trim that holds it, or else the strictest.
    pub fn page_limits(&self) -> Option<PageLimits> {
        let (pages, trims) = (self.binding.pages?, &self.binding.trims);
        let most = |trim: &Trim| trim.most_pages.unwrap_or(pages.most)[self.paper];
        let area = |trim: &&Trim| (size_of(&trim.page).width * size_of(&trim.page).height) as u32;
        let own =
            trims.iter().filter(|trim| holds(size_of(&trim.page), self.page)).min_by_key(area);
        let most = own.map(most).or(trims.iter().map(most).min()).unwrap_or(pages.most[self.paper]);
        Some(PageLimits { fewest: pages.fewest, most })
    }

    /// The size of a page before it is cut, and where an odd and an even page lie on it.
    pub fn uncut(&self) -> Option<(Size, [Rect; 2])> {
        let bleed = self.has_bleed.then_some(self.printer.bleed * POINTS_PER_INCH)?;
        let inner = if self.printer.bleeds_only_outwards { 0.0 } else { bleed };
        let Size { width, height } = self.page;
        let trims = [inner, bleed].map(|left| Rect::new(left, bleed, width, height));
        Some((Size::new(inner + width + bleed, height + 2.0 * bleed), trims))
    }

    /// The cover of a book of `pages`.
    pub fn wrap(&self, pages: usize, has_isbn: bool) -> Wrap {
        let Spine { page: thickness, extra, text_from_pages, clearance } = self.printer.spine;
        let Binding { case, barcode: Barcode { width, height, inset }, text_inset, .. } =
            *self.binding;
        let points = |inches: f32| inches * POINTS_PER_INCH;
        let spine = pages as f32 * thickness[self.paper] + extra + case.spine;
        let page =
            Size::new(self.page.width + points(case.wider), self.page.height + points(case.higher));
        let (right, bottom) =
            (page.width - points(inset + case.hinge), page.height - points(inset));
        let barcode = Rect::new(
            right - points(width),
            bottom - points(height),
            points(width),
            points(height),
        );
        let wrap = Wrap {
            page,
            bleed: points(self.printer.bleed.max(case.wrap)),
            spine: points(spine),
            spine_text: (pages >= text_from_pages || case.spine > 0.0)
                .then_some(points(spine - 2.0 * clearance)),
            crease: points(case.hinge.max(CREASE)),
            text_inset: points(text_inset.max(self.printer.least_margins(0).top / POINTS_PER_INCH)),
            barcode: (self.printer.binds() || has_isbn).then_some(barcode),
        };
        // The cover of folded sheets is one more such sheet.
        let is_folded = self.is_booklet && !self.printer.binds();
        if is_folded { Wrap { bleed: 0.0, spine: 0.0, spine_text: None, ..wrap } } else { wrap }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Source;
    use crate::input::parse_yaml;

    fn product(keys: &str) -> Result<Product> {
        Product::read(
            &parse_yaml(&Source::new("test", &format!("{{printer: kdp, {keys}}}")))?.fields()?,
        )
    }

    #[test]
    fn trim_and_paper_limit_the_pages() {
        let cases = [
            ("page: 216x279mm", 590),
            ("page: 6x9in, cover: {paper: cream}", 776),
            ("page: 8.25x8.25in", 800),
            ("page: a5", 828),
            ("page: 8.5x11.5in", 590),
            ("binding: hardcover", 550),
        ];
        for (keys, most) in cases {
            assert_eq!(product(keys).unwrap().page_limits().unwrap().most, most, "{keys}");
        }
        for (keys, nearest) in
            [("page: 9x9in", "8.5x8.5in"), ("page: letter, binding: hardcover", "8.25x11in")]
        {
            assert!(
                product(keys).err().unwrap().to_string().contains(&format!("`page: {nearest}`"))
            );
        }
    }

    #[test]
    fn a_cover_follows_its_pages_paper_and_binding() {
        let inches = |keys: &str| {
            let size = product(&format!("page: 6x9in, {keys}")).unwrap().wrap(200, false).size();
            format!("{:.3}x{:.3}", size.width / 72.0, size.height / 72.0)
        };
        assert_eq!(inches("cover: true"), "12.700x9.250");
        assert_eq!(inches("cover: {paper: cream}"), "12.750x9.250");
        assert_eq!(inches("cover: {binding: hardcover}"), "14.214x10.417");
        assert!(product("page: 6x9in").unwrap().wrap(78, false).spine_text.is_none());
    }
}

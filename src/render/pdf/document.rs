//! The objects around the pages' contents: the page tree, fonts, links, bookmarks and metadata.

use std::hash::Hasher;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Dictionary, Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::{PageAnnotId, PageAnnotation, PdfConformance, PdfDocument, PdfPage, Pt};
use siphasher::sip128::{Hasher128, SipHasher13};

use super::glyphs::GlyphTable;
use super::images::{Images, image_name};
use crate::base::{Code, Error, Result, parallel};
use crate::drawing::{Bookmark, Image, Rect, Samples, Size};

const PRODUCER: &str = concat!("puzzlebook ", env!("CARGO_PKG_VERSION"));
/// Higher levels take twice the time to save a few percent.
const COMPRESSION: Compression = Compression::new(3);

/// What a PDF says about itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct About<'a> {
    pub title: Option<&'a str>,
    pub author: Option<&'a str>,
    /// A language tag, such as `en`.
    pub language: &'a str,
    /// What is left of an odd page and of an even one once they are cut, if they have bleed.
    pub trims: Option<[Rect; 2]>,
    /// Whether the file must not name its title, its author or what made it.
    pub is_anonymous: bool,
    /// The bookmarks, if the file is to have bookmarks and links.
    pub navigation: Option<&'a [Bookmark]>,
}

pub(super) struct Document {
    file: lopdf::Document,
    size: Size,
    pages: Vec<ObjectId>,
    /// Of the pages' contents. It becomes the file's id, which printpdf would draw at random.
    digest: SipHasher13,
}

impl Document {
    /// A document of `count` pages, each still to be given its contents.
    pub fn new(
        size: Size,
        count: usize,
        glyphs: &GlyphTable<'_>,
        about: &About<'_>,
    ) -> Result<Self> {
        let mut source = PdfDocument::new("");
        // Any PDF/X level would bring a colour profile, and a claim that the file does not meet.
        source.metadata.info.conformance = PdfConformance::Custom(Default::default());
        let mut specimen = glyphs.embed(&mut source)?;
        let (width, height) = (Pt(size.width).into(), Pt(size.height).into());
        source.pages = (0..count)
            .map(|_| PdfPage::new(width, height, std::mem::take(&mut specimen)))
            .collect();
        for (index, bookmark) in about.navigation.into_iter().flatten().enumerate() {
            let entry = PageAnnotation { name: bookmark.title.clone(), page: bookmark.page };
            source.bookmarks.map.insert(PageAnnotId(format!("{index:06}")), entry);
        }
        let file = source.to_lopdf_document(&Default::default(), &mut Vec::new());
        let pages = file.page_iter().collect();
        let mut document = Self { file, size, pages, digest: SipHasher13::new() };
        (0..count)
            .for_each(|index| document.set_boxes(index, about.trims.map(|trims| trims[index % 2])));
        document.describe(about);
        document.set_cap_heights(glyphs);
        Ok(document)
    }

    fn page(&mut self, index: usize) -> &mut Dictionary {
        self.file.get_dictionary_mut(self.pages[index]).expect("printpdf made the page")
    }

    fn catalog(&mut self) -> &mut Dictionary {
        self.file.catalog_mut().expect("printpdf made the catalog")
    }

    /// The object that a page refers to under `key`.
    fn part_of_page(&mut self, index: usize, key: &[u8]) -> ObjectId {
        let part = self.page(index).get(key).and_then(Object::as_reference);
        part.expect("printpdf gives each page contents and resources")
    }

    fn rectangle(&self, area: Rect) -> Object {
        let (bottom, top) = (self.size.height - area.bottom(), self.size.height - area.y);
        Object::Array([area.x, bottom, area.right(), top].map(Object::Real).into())
    }

    /// printpdf writes a box's size where its far corner belongs, and has no bleed box.
    fn set_boxes(&mut self, index: usize, cut: Option<Rect>) {
        let whole = Rect::new(0.0, 0.0, self.size.width, self.size.height);
        let (media, trim) = (self.rectangle(whole), self.rectangle(cut.unwrap_or(whole)));
        let page = self.page(index);
        page.remove(b"CropBox");
        page.remove(b"Annots");
        if cut.is_some() {
            page.set("BleedBox", media.clone());
        }
        page.set("MediaBox", media);
        page.set("TrimBox", trim);
    }

    /// printpdf gives a font's ascent as the height of its capitals.
    fn set_cap_heights(&mut self, glyphs: &GlyphTable<'_>) {
        for descriptor in self.file.objects.values_mut().filter_map(|it| it.as_dict_mut().ok()) {
            let name = descriptor.get(b"FontName").and_then(Object::as_name).ok();
            if let Some(height) = name.and_then(|name| glyphs.cap_height(name)) {
                descriptor.set("CapHeight", (1000.0 * height).round() as i64);
            }
        }
    }

    /// Replaces printpdf's metadata, which has dates and claims PDF/X.
    fn describe(&mut self, about: &About<'_>) {
        let mut info = dictionary! { "Producer" => text_string(PRODUCER) };
        for (key, text) in [("Title", about.title), ("Author", about.author)] {
            if let Some(text) = text {
                info.set(key, text_string(text));
                self.digest.write(text.as_bytes());
            }
        }
        if let Ok(id) = self.file.trailer.get(b"Info").and_then(Object::as_reference) {
            self.file.set_object(id, if about.is_anonymous { Dictionary::new() } else { info });
        }
        self.file.version = "1.7".to_owned();
        let catalog = self.catalog();
        catalog.set("Lang", text_string(about.language));
        catalog.set("PageMode", if catalog.has(b"Outlines") { "UseOutlines" } else { "UseNone" });
        catalog.set("ViewerPreferences", dictionary! { "PrintScaling" => "None" });
    }

    pub fn print_on_both_sides(&mut self) {
        let preferences = self.catalog().get_mut(b"ViewerPreferences");
        if let Ok(preferences) = preferences.and_then(Object::as_dict_mut) {
            preferences.set("Duplex", "DuplexFlipShortEdge");
        }
    }

    fn stream(&mut self, compressed: &[u8]) -> Stream {
        self.digest.write(compressed);
        deflated(compressed)
    }

    pub fn set_contents(&mut self, index: usize, contents: Stream) {
        self.digest.write(&contents.content);
        let id = self.part_of_page(index, b"Contents");
        self.file.set_object(id, contents);
    }

    /// Fills the left and right halves of a page with the contents of two pages.
    pub fn set_halves(&mut self, index: usize, [left, right]: [Option<&[u8]>; 2]) {
        let shift = format!("\n1 0 0 1 {} 0 cm\n", self.size.width / 2.0);
        let (open, close) = (compress(b"q\n"), compress(format!("Q{shift}").as_bytes()));
        self.set_contents(index, deflated(&open));
        let mut parts = vec![Object::Reference(self.part_of_page(index, b"Contents"))];
        for part in [left, Some(&close), right].into_iter().flatten() {
            let stream = self.stream(part);
            parts.push(self.file.add_object(stream).into());
        }
        self.page(index).set("Contents", parts);
    }

    /// Lets every page show any of `images`.
    pub fn add_images(&mut self, images: &Images) {
        if images.0.is_empty() {
            return;
        }
        let named = (0..)
            .zip(&images.0)
            .map(|(number, image)| (image_name(number), self.add_image(image).into()));
        let named = Dictionary::from_iter(named);
        let named = self.file.add_object(named);
        for index in 0..self.pages.len() {
            let resources = self.part_of_page(index, b"Resources");
            if let Ok(resources) = self.file.get_dictionary_mut(resources) {
                resources.set("XObject", named);
            }
        }
    }

    fn add_image(&mut self, image: &Image) -> ObjectId {
        let (filter, bytes) = match &image.samples {
            Samples::Jpeg(file) => ("DCTDecode", file.clone()),
            Samples::Raw(samples) => ("FlateDecode", compress(samples)),
        };
        self.digest.write(&bytes);
        let space: Object = match &image.profile {
            None if image.channels == 1 => "DeviceGray".into(),
            None => "DeviceRGB".into(),
            Some(profile) => {
                let mut profile = self.stream(&compress(profile));
                profile.dict.set("N", image.channels);
                vec!["ICCBased".into(), self.file.add_object(profile).into()].into()
            }
        };
        let description = dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "Width" => image.width,
            "Height" => image.height,
            "ColorSpace" => space,
            "BitsPerComponent" => 8,
            "Filter" => filter,
        };
        self.file.add_object(Stream::new(description, bytes))
    }

    /// A book has thousands, and one thread must write them, so it has only the entries it needs.
    pub fn link(&self, (area, target): (Rect, usize)) -> Dictionary {
        let (bottom, top) = (self.size.height - area.bottom(), self.size.height - area.y);
        let corners = [area.x, bottom, area.right(), top];
        dictionary! {
            "Subtype" => "Link",
            "Rect" => Vec::from(corners.map(|points| Object::Integer(points.round() as i64))),
            "Border" => vec![Object::Integer(0); 3],
            "Dest" => vec![self.pages[target - 1].into(), "Fit".into()],
        }
    }

    pub fn set_links(&mut self, index: usize, links: Vec<Dictionary>) {
        let added = links.into_iter().map(|link| Object::Reference(self.file.add_object(link)));
        let annotations: Vec<Object> = added.collect();
        if !annotations.is_empty() {
            self.page(index).set("Annots", annotations);
        }
    }

    pub fn save(mut self) -> Result<Vec<u8>> {
        let id = self.digest.finish128().as_bytes().to_vec();
        self.file.trailer.set("ID", vec![Object::String(id, StringFormat::Hexadecimal); 2]);
        self.file.compress();
        let mut bytes = Vec::new();
        let saved = self.file.save_to(&mut bytes);
        saved.map_err(|cause| {
            Error::input(Code::CannotRender, format!("cannot make the PDF: {cause}"))
        })?;
        parallel::discard(self.file);
        Ok(bytes)
    }
}

/// A stream of what [`compress`] has made.
pub(super) fn deflated(compressed: &[u8]) -> Stream {
    Stream::new(dictionary! { "Filter" => "FlateDecode" }, compressed.to_vec())
}

pub(super) fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), COMPRESSION);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory can be written to")
}

//! Paints an SVG file small, to look for a picture in it. Only its shapes and their rough colours
//! matter, so a gradient is its middle colour, and filters and dashes are left out.

use tiny_skia::{Color, FillRule, IntSize, Mask, MaskType, Pixmap, PixmapPaint, Transform};
use usvg::{Group, ImageKind, Node, Opacity};

use super::design::read_raster;
use crate::base::{Code, Error, GridSize, Result, limits};
use crate::genres::themes::Raster;
use crate::input::xml;

/// A layer of its own, and an image within the file, take the work of this many shapes.
const LAYER_SHAPES: usize = 10;
const IMAGE_SHAPES: usize = 2_000;
/// Elements inside one another, by way of `use` too, which are read and painted by recursion.
const DEEPEST: u32 = 64;

pub(super) struct Svg {
    pub raster: Raster,
    /// Text needs fonts, and so is not painted.
    pub has_text: bool,
}

pub(super) fn read(text: &str) -> Result<Svg> {
    xml::check_bounds(text)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = roxmltree::Document::parse_with_options(text.trim_start(), options)
        .map_err(|cause| unusable(&cause))?;
    let mut resolvers = usvg::Resolvers::default();
    // It would read the files that the image links to from the disk.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let options = usvg::Options { max_depth: DEEPEST, ..Default::default() };
    let tree =
        usvg::Tree::from_xmltree(&xml, &options, &resolvers).map_err(|cause| unusable(&cause))?;

    // A small drawing on a large page gets all the pixels.
    let page = tree.size().to_non_zero_rect(0.0, 0.0).to_rect();
    let area = tree.root().abs_stroke_bounding_box().and_then(|it| it.intersect(&page));
    let area = area.unwrap_or(page);
    let scale = Raster::SIDE as f32 / area.width().max(area.height());
    let pixels = |length: f32| ((length * scale).round() as usize).clamp(1, Raster::SIDE);
    let size = GridSize { width: pixels(area.width()), height: pixels(area.height()) };
    let view = Transform::from_scale(scale, scale).pre_translate(-area.x(), -area.y());
    let layer = Painter { size, shapes_left: limits::SVG_SHAPES }.layer(tree.root(), view)?;
    let pixels = layer.data().as_chunks().0.to_vec();
    let has_text = xml.descendants().any(|node| node.tag_name().name() == "text");
    Ok(Svg { raster: Raster { size, pixels, is_pixel_art: false }, has_text })
}

fn unusable(cause: &dyn std::fmt::Display) -> Error {
    Error::input(Code::BadImage, format!("the image is not an SVG file that can be read ({cause})"))
        .help("save it again as plain SVG, or as PNG")
}

struct Painter {
    size: GridSize,
    shapes_left: usize,
}

impl Painter {
    fn spend(&mut self, shapes: usize) -> Result<()> {
        self.shapes_left = self.shapes_left.checked_sub(shapes).ok_or_else(|| {
            let limit = limits::SVG_SHAPES;
            Error::input(Code::OverLimit, format!("the image is over the limit of {limit} shapes"))
                .help("save it as PNG")
        })?;
        Ok(())
    }

    /// What is in `group`, on a transparent ground.
    fn layer(&mut self, group: &Group, view: Transform) -> Result<Pixmap> {
        self.spend(LAYER_SHAPES)?;
        let layer = Pixmap::new(self.size.width as u32, self.size.height as u32);
        let mut layer = layer.ok_or_else(|| unusable(&"it has no size"))?;
        self.paint(group, view, &mut layer)?;
        Ok(layer)
    }

    fn paint(&mut self, group: &Group, view: Transform, onto: &mut Pixmap) -> Result<()> {
        for node in group.children() {
            self.spend(1)?;
            match node {
                Node::Group(group) => {
                    self.group(group, view.pre_concat(group.transform()), onto)?
                }
                Node::Path(path) if path.is_visible() => paint_path(path, view, onto),
                Node::Image(image) if image.is_visible() => self.image(image, view, onto)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn group(&mut self, group: &Group, view: Transform, onto: &mut Pixmap) -> Result<()> {
        if !group.should_isolate() {
            return self.paint(group, view, onto);
        }
        let mut layer = self.layer(group, view)?;
        if let Some(clip) = group.clip_path() {
            let shown = self.layer(clip.root(), view.pre_concat(clip.transform()))?;
            layer.apply_mask(&Mask::from_pixmap(shown.as_ref(), MaskType::Alpha));
        }
        if let Some(mask) = group.mask() {
            let is_alpha = mask.kind() == usvg::MaskType::Alpha;
            let kind = if is_alpha { MaskType::Alpha } else { MaskType::Luminance };
            layer.apply_mask(&Mask::from_pixmap(self.layer(mask.root(), view)?.as_ref(), kind));
        }
        let paint = PixmapPaint { opacity: group.opacity().get(), ..PixmapPaint::default() };
        onto.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
        Ok(())
    }

    /// Some programs' SVG is only a wrapper round a PNG.
    fn image(&mut self, image: &usvg::Image, view: Transform, onto: &mut Pixmap) -> Result<()> {
        self.spend(IMAGE_SHAPES)?;
        let Raster { size, pixels, .. } = match image.kind() {
            ImageKind::SVG(tree) => return self.paint(tree.root(), view, onto),
            ImageKind::JPEG(file) | ImageKind::PNG(file) => read_raster(file.to_vec())?,
            ImageKind::GIF(file) | ImageKind::WEBP(file) => read_raster(file.to_vec())?,
        };
        let (width, height) = (image.size().width(), image.size().height());
        let view = view.pre_scale(width / size.width as f32, height / size.height as f32);
        let size = IntSize::from_wh(size.width as u32, size.height as u32);
        if let Some(copy) = size.and_then(|size| Pixmap::from_vec(pixels.concat(), size)) {
            onto.draw_pixmap(0, 0, copy.as_ref(), &PixmapPaint::default(), view, None);
        }
        Ok(())
    }
}

fn paint_path(path: &usvg::Path, view: Transform, onto: &mut Pixmap) {
    if let Some(fill) = path.fill() {
        let is_even_odd = fill.rule() == usvg::FillRule::EvenOdd;
        let rule = if is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        onto.fill_path(path.data(), &plain(fill.paint(), fill.opacity()), rule, view, None);
    }
    if let Some(stroke) = path.stroke() {
        // A hairline must still hold in what it encloses.
        let thinnest = 1.5 / view.get_scale().0;
        let pen = stroke.to_tiny_skia();
        let pen = tiny_skia::Stroke { dash: None, width: pen.width.max(thinnest), ..pen };
        onto.stroke_path(path.data(), &plain(stroke.paint(), stroke.opacity()), &pen, view, None);
    }
}

fn plain(paint: &usvg::Paint, opacity: Opacity) -> tiny_skia::Paint<'static> {
    let middle = |stops: &[usvg::Stop]| stops.get(stops.len() / 2).map(usvg::Stop::color);
    let colour = match paint {
        usvg::Paint::Color(colour) => Some(*colour),
        usvg::Paint::LinearGradient(gradient) => middle(gradient.stops()),
        usvg::Paint::RadialGradient(gradient) => middle(gradient.stops()),
        usvg::Paint::Pattern(_) => None,
    };
    let usvg::Color { red, green, blue } = colour.unwrap_or(usvg::Color::black());
    let mut paint = tiny_skia::Paint::default();
    paint.set_color(Color::from_rgba8(red, green, blue, opacity.to_u8()));
    paint
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::themes::{Picture, Silhouette};

    fn svg(body: &str) -> Result<Svg> {
        read(&format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">{body}</svg>"#
        ))
    }

    fn drawn(body: &str) -> String {
        let picture = Picture::of_image("own", Silhouette::of(&svg(body).unwrap().raster).unwrap());
        picture.within(GridSize::square(3)).rows.join("/")
    }

    #[test]
    fn styles_uses_clips_and_strokes_give_the_same_shape() {
        for body in [
            r#"<path d="M9 9h3v6h6v3h-9z"/>"#,
            r#"<path d="M9 9h30v60h60v30h-90z" fill="none" stroke="red" stroke-width=".1"/>"#,
            r#"<rect width="99" height="99" fill="navy"/><path d="M9 9h20v40h40v20h-60z" fill="gold"/>"#,
            r##"<style>.a { fill: white }</style><rect id="r" class="a" width="3" height="9"/>
                <use href="#r" transform="translate(0 9) rotate(-90)"/>"##,
            r#"<clipPath id="c"><path d="M0 0h30v60h60v30h-90z"/></clipPath>
                <rect width="90" height="90" clip-path="url(#c)"/>"#,
        ] {
            assert_eq!(drawn(body), "#../#../###", "{body}");
        }
    }

    #[test]
    fn what_is_not_svg_or_is_too_much_is_refused() {
        let refusal = |read: Result<Svg>| read.err().unwrap().to_string();
        assert!(refusal(read("<html></html>")).contains("not an SVG file"));
        assert!(refusal(svg(&"<g>".repeat(50_000))).contains("nested more than"));
        assert!(refusal(read(r#"<!DOCTYPE svg [<!ENTITY a "<g/>">]><svg/>"#)).contains("entity"));
        let layers = r#"<g opacity=".5"><image href="data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/%3E"/></g>"#;
        assert!(refusal(svg(&layers.repeat(10))).contains("20000 shapes"));
    }
}

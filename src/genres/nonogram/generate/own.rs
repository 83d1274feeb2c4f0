//! The puzzle of a user's drawing or image. There is one, so it is made as it is planned.

use super::candidate;
use super::easel::{Easel, Placing};
use crate::base::{Cell, Code, Error, GridSize, Random, Result};
use crate::genres::nonogram::info::{LARGEST_SIDE, SMALLEST_SIDE, USUAL_SIZE};
use crate::genres::nonogram::mend::Canvas;
use crate::genres::themes::Picture;
use crate::genres::{Candidate, Maker, Request, Solvable};
use crate::input::names::quoted;
use crate::solve::Level;
use crate::solve::ladder::Reach;

/// How many reductions of an image are tried for a level that its truest one lacks.
const REDUCTIONS: u64 = 20;

pub(super) struct Own {
    name: String,
    canvas: Canvas,
    changed: Vec<Cell>,
}

fn level_of(canvas: &Canvas) -> Option<Level> {
    canvas.puzzle().grade(Reach::FULL).level
}

impl Own {
    pub fn plan(request: &mut Request, picture: &Picture) -> Result<Self> {
        let (name, level) = (picture.name.clone(), request.asked_level());
        let image =
            picture.image.as_deref().filter(|image| !is_pixel_art(image.size(), request.size));
        let easel = image.map(|image| {
            Easel::new(
                image,
                Placing::filling(image.size(), *request.size.get_or_insert(USUAL_SIZE)),
            )
        });
        let mut canvas = match (&easel, &picture.image) {
            (Some(easel), _) => easel.truest(),
            (None, Some(art)) => drawn(&picture.within(art.size()), &mut request.size)?,
            (None, None) => drawn(picture, &mut request.size)?,
        };
        let (own, size, most) = (level_of(&canvas), canvas.size, canvas.most_changes());
        let refusal = |fault: String, help: String| {
            let message = format!("at {size}, the picture {} {fault}", quoted(&name));
            Error::unmet(Code::NoPuzzleFound, message).help(help).about("pictures")
        };
        if !canvas.pixels.contains(&1) {
            let help = "use a larger `size`, or an image with bolder lines";
            return Err(refusal("has no filled cell".to_owned(), help.to_owned()));
        }
        if let Some(easel) = easel.filter(|_| level.is_some() && level != own) {
            let mut others =
                (0..REDUCTIONS).map(|it| easel.varied(level, &mut Random::new("image", it)));
            canvas = others.find(|other| level_of(other) == level).unwrap_or(canvas);
        }
        let changed = canvas.mend(level.unwrap_or(Level::Expert), most);
        match (changed, own.or(level_of(&canvas))) {
            (Some(changed), _) if level.is_none() || level == level_of(&canvas) => Ok(Self { name, canvas, changed }),
            (changed, Some(reached)) if changed.is_some() || own.is_some() => Err(refusal(
                format!("makes a puzzle that is {reached}, and not {}", request.level),
                "leave out `difficulty`, and it is taken at its own level; a larger `size` is often harder".to_owned(),
            )),
            _ => Err(refusal(
                format!("is not made {} by changing up to {most} pixels", level.map_or("solvable without guessing", Level::name)),
                "draw it with longer runs, and fewer thin diagonal lines".to_owned(),
            )),
        }
    }
}

/// An image that fits the grid pixel for pixel, and not twice over, is as good as a drawing.
fn is_pixel_art(own: GridSize, asked: Option<GridSize>) -> bool {
    let room = asked.unwrap_or(GridSize::square(LARGEST_SIDE));
    let fits = |times: usize| times * own.width <= room.width && times * own.height <= room.height;
    fits(1) && (asked.is_none() || !fits(2))
}

/// A drawing in the middle of the grid, which is as large as it is unless `size` says otherwise.
fn drawn(picture: &Picture, size: &mut Option<GridSize>) -> Result<Canvas> {
    let GridSize { width, height } = picture.size();
    let [width, height] = [width, height].map(|side| side.clamp(SMALLEST_SIDE, LARGEST_SIDE));
    let grid = *size.get_or_insert(GridSize { width, height });
    let fits = |(_, own): &(Cell, GridSize)| own.width <= grid.width && own.height <= grid.height;
    let whole = (Cell::new(0, 0), picture.size());
    let Some((corner, own)) = [whole, picture.bounds()].into_iter().find(fits) else {
        let (name, own) = (quoted(&picture.name), picture.bounds().1);
        let message = format!("the picture {name} has {own} pixels, and does not fit {grid}");
        let help = format!("leave out `size`, and draw at most {LARGEST_SIDE} pixels each way");
        return Err(Error::unmet(Code::NoPuzzleFound, message).help(help).about("pictures"));
    };
    let is_filled =
        |at: Cell| picture.is_filled(Cell::new(corner.row + at.row, corner.column + at.column));
    let coverage = Vec::from_iter(own.cells().map(|at| u8::MAX * u8::from(is_filled(at))));
    Ok(Canvas::drawn(grid, Placing::once(own, grid).canvas(&coverage).pixels))
}

impl Maker for Own {
    fn attempts(&self) -> u32 {
        1
    }

    fn attempt(&self, _: u32, _: &mut Random) -> Option<Candidate> {
        Some(candidate::of(&self.canvas, &self.name))
    }

    fn note(&self) -> Option<String> {
        let (size, count) = (self.canvas.size, self.changed.len());
        let mark = |cell| {
            [['.', '-'], ['#', '+']][usize::from(self.canvas.is_filled(cell))]
                [usize::from(self.changed.contains(&cell))]
        };
        let marks: Vec<char> = size.cells().map(mark).collect();
        let drawing = Vec::from_iter(marks.chunks(size.width).map(String::from_iter)).join("\n");
        let (name, pixels) = (quoted(&self.name), if count == 1 { "pixel" } else { "pixels" });
        (count > 0).then(|| {
            format!("the picture {name} was mended at {size}: changed {count} {pixels}, so that its puzzle has one solution and needs no guessing\n{drawing}")
        })
    }
}

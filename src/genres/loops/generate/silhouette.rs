//! A picture's outline as a loop: the grids that it fits, and what is wrong if it fits none.

use super::commission::Commission;
use super::draft::Draft;
use super::judge::{Goal, Judge};
use super::reading::CELLS_PER_LOOP_CELL;
use super::shape::Shape;
use crate::base::{Cell, Code, Error, GridSize, Result, Symmetry};
use crate::genres::loops::values::{VALUES, Values};
use crate::genres::loops::{Kind, LoopPuzzle};
use crate::genres::themes::Picture;
use crate::genres::{Provable, Solvable};
use crate::input::names::quoted;
use crate::solve::ladder::Reach;
use crate::solve::{Budget, Proof};

/// The cells that a grid can have to spare each way, the best first: two make a margin all round.
const SPARE_CELLS: [usize; 3] = [2, 1, 0];
/// The most changes that are suggested for one picture.
const MOST_CHANGES: usize = 4;

/// The pixels each way that an image gets where the size is free. With more, a plain outline would
/// cover too little of its grid.
const IMAGE_SIDE: usize = 13;
/// What it weighs, in doubt, that an image's outline lacks a value or fits no grid.
const LACK: usize = 8;

/// The commission's picture; if it is an image, in the pixels of a loop that can be found.
pub(super) fn outlined(commission: &Commission) -> Result<Option<Picture>> {
    let Some(picture) = &commission.picture else { return Ok(None) };
    let free = GridSize::square(IMAGE_SIDE.min(commission.longest_side() - 1));
    let room = commission.size.map_or(free, Shape::face_grid);
    let needed = values_needed(commission);
    let mend = |kind: Kind| {
        picture.outlined(room, commission.symmetry, &mut |candidate| {
            let doubt_of = |shape: &Shape| {
                let values = commonest_values(shape, needed.filter(|_| kind == Kind::Lettered));
                let lacking = needed.unwrap_or(0).saturating_sub(shape.values().len());
                let mut judge = Judge::new(Goal { kind, ..commission.goal }, shape.size);
                let is_solved = Draft { shape: *shape, values }.solved(&mut judge).is_some();
                lacking * LACK + if is_solved { 0 } else { judge.doubt() }
            };
            let placed = placements(commission, candidate).unwrap_or_default();
            placed.first().map_or(room.area() * LACK, doubt_of)
        })
    };
    // Letters are harder to pin down than numbers, but other values than the commonest may do it.
    let is_lettered = commission.goal.kind == Kind::Lettered;
    let mended = mend(commission.goal.kind).or_else(|| is_lettered.then(|| mend(Kind::Plain))?);
    mended.map(Some).ok_or_else(|| {
        let (name, level) = (quoted(&picture.name), commission.goal.level);
        let message = format!("the image {name} gives no {level} loop in {room} pixels");
        let help = match (commission.size, needed) {
            (Some(_), _) => "leave `size` out, or use a bolder shape",
            (None, Some(_)) => "use fewer different letters, or a shape with more detail",
            (None, None) => "use a higher level, or a bolder shape",
        };
        Error::unmet(Code::NoPuzzleFound, message).about("pictures").help(help)
    })
}

/// How many different values the clues must show, if that is given.
fn values_needed(commission: &Commission) -> Option<usize> {
    let letters = commission.word.as_ref().map(|word| word.alphabet().len());
    letters.or(commission.all_values.then_some(VALUES))
}

/// The `count` values that the most cells off the loop have, or else all.
fn commonest_values(shape: &Shape, count: Option<usize>) -> Values {
    let mut values = Vec::from_iter(shape.values().iter());
    values.sort_by_cached_key(|&value| shape.counts().filter(|it| it.1 != value).count());
    let commonest = values.into_iter().take(count.unwrap_or(VALUES));
    commonest.fold(Values::EMPTY, |values, value| values | Values::only(value))
}

/// The ways to put the picture in a grid such that the order's level can finish it.
pub(super) fn shapes(commission: &Commission, picture: &Picture) -> Result<Vec<Shape>> {
    let search = || {
        check_symmetry(commission.symmetry, picture)?;
        let placed = placements(commission, picture)?;
        let mut shapes = placed.clone();
        shapes.retain(|shape| doubt(commission.goal, shape) == 0);
        if shapes.is_empty() {
            return Err(unsolvable(commission, picture, &placed[0]));
        }
        with_enough_values(commission, shapes)
    };
    let context = format!("the picture {}", quoted(&picture.name));
    search().map_err(|error| error.within(&context).about("pictures"))
}

/// The pixel that must match `pixel`.
fn partner(symmetry: Symmetry, picture: &Picture, pixel: Cell) -> Option<Cell> {
    let (corner, size) = picture.bounds();
    let (row, column) =
        (pixel.row.checked_sub(corner.row)?, pixel.column.checked_sub(corner.column)?);
    let image = (row < size.height && column < size.width)
        .then(|| symmetry.partner(Cell::new(row, column), size))?;
    Some(Cell::new(corner.row + image.row, corner.column + image.column))
}

fn check_symmetry(symmetry: Symmetry, picture: &Picture) -> Result<()> {
    if symmetry == Symmetry::None {
        return Ok(());
    }
    let images = picture.pixels().filter_map(|pixel| partner(symmetry, picture, pixel));
    let missing: Vec<Cell> = images.filter(|&image| !picture.is_filled(image)).collect();
    let help = match missing[..] {
        [] => return Ok(()),
        [only] => format!("leave out `symmetry`, or {}", picture.advice(only)),
        _ => format!("leave out `symmetry`, or redraw it: {} pixels have no match", missing.len()),
    };
    Err(Error::input(Code::Contradiction, "it lacks the symmetry that is asked for").help(help))
}

/// The picture in the middle of each grid that suits it, the best first; never empty.
fn placements(commission: &Commission, picture: &Picture) -> Result<Vec<Shape>> {
    let pixels = picture.bounds().1;
    let with_spare = |spare: usize| GridSize {
        width: commission.clamp(pixels.width + 1 + spare),
        height: commission.clamp(pixels.height + 1 + spare),
    };
    let longest = commission.longest_side();
    if pixels.width.max(pixels.height) >= longest {
        let message = format!("its {pixels} pixels do not fit the genre's largest grid");
        let help = format!("draw it with at most {} pixels each way", longest - 1);
        return Err(Error::input(Code::Contradiction, message).help(help));
    }
    let fills = |shape: &Shape| shape.cells().len() * CELLS_PER_LOOP_CELL >= shape.size.area();
    let mut sizes = SPARE_CELLS.map(with_spare).to_vec();
    sizes.dedup();
    let mut suited: Vec<Shape> =
        sizes.into_iter().flat_map(|size| centred(picture, size, commission.symmetry)).collect();
    // A plain shape may not fill even its tightest grid, and must then be content with that.
    suited.retain(|shape| fills(shape) || shape.size == with_spare(0));
    let Some(size) = commission.size else { return Ok(suited) };
    let placed = centred(picture, size, commission.symmetry);
    let message = match placed.first() {
        Some(shape) if fills(shape) || size.area() <= with_spare(2).area() => return Ok(placed),
        Some(_) => format!("its outline would cover less than a quarter of {size}"),
        None if size.width <= pixels.width || size.height <= pixels.height => {
            format!("its {pixels} pixels lie between the cells, so they do not fit {size}")
        }
        None => format!("it cannot stand exactly in the middle of {size}, as `symmetry` needs"),
    };
    let GridSize { width, height } = suited.first().map_or(with_spare(2), |shape| shape.size);
    Err(Error::input(Code::Contradiction, message)
        .help(format!("use `size: {width}x{height}`, or leave `size` out")))
}

/// The picture as near the middle of a grid as it can be: in up to four ways, if not exactly.
fn centred(picture: &Picture, size: GridSize, symmetry: Symmetry) -> Vec<Shape> {
    let (corner, pixels) = picture.bounds();
    let margins = |cells: usize, pixels: usize, is_exact: bool| {
        let spare = cells.checked_sub(pixels + 1).filter(|spare| !is_exact || spare % 2 == 0);
        spare.into_iter().flat_map(|spare| spare / 2..=spare.div_ceil(2))
    };
    let mut shapes = Vec::new();
    for top in margins(size.height, pixels.height, symmetry == Symmetry::Rotational) {
        for left in margins(size.width, pixels.width, symmetry != Symmetry::None) {
            let face =
                |at: Cell| Cell::new(at.row - corner.row + top, at.column - corner.column + left);
            shapes.push(Shape::enclosing(size, picture.pixels().map(face)));
        }
    }
    shapes
}

/// The shape with a number in every cell off the loop: no puzzle of it can be easier.
fn fully_clued(shape: &Shape) -> LoopPuzzle {
    let mut clues = Vec::new();
    Draft { shape: *shape, values: Values::ALL }.write(Kind::Plain, &mut clues);
    LoopPuzzle::new(Kind::Plain, shape.size, clues)
}

/// How much the goal's level leaves open even then.
fn doubt(goal: Goal, shape: &Shape) -> usize {
    let mut judge = Judge::new(Goal { kind: Kind::Plain, ..goal }, shape.size);
    if judge.solves(&fully_clued(shape).clues) { 0 } else { judge.doubt() }
}

fn unsolvable(commission: &Commission, picture: &Picture, shape: &Shape) -> Error {
    let puzzle = fully_clued(shape);
    let level = puzzle.grade(Reach::FULL).level;
    let reason = match (level, puzzle.prove(&mut Budget::BRIEF.clone())) {
        (Some(level), _) => format!("it is `{level}`, not `{}`", commission.goal.level),
        (None, Proof::Multiple(..)) => "a second loop fits".to_owned(),
        (None, _) => "it needs guessing".to_owned(),
    };
    let changes = changes(commission, picture);
    let mut help = changes.unwrap_or_else(|| "widen the limbs and gaps of one pixel".to_owned());
    if let Some(level) = level {
        help += &format!("; or use `difficulty: {level}`");
    }
    Error::unmet(
        Code::NoPuzzleFound,
        format!("even with a clue in every cell off its outline, {reason}"),
    )
    .help(help)
}

/// Advice on the pixels to change, each the one that leaves the least doubt.
fn changes(commission: &Commission, picture: &Picture) -> Option<String> {
    let doubt_of = |picture: &Picture| {
        let shapes = placements(commission, picture).ok()?;
        Some(doubt(commission.goal, shapes.first()?))
    };
    let (mut picture, mut advice) = (picture.clone(), Vec::new());
    let mut before = doubt_of(&picture)?;
    for _ in 0..MOST_CHANGES {
        let tries = picture.size().cells().filter_map(|pixel| {
            let mut pixels = vec![pixel];
            let mut changed = picture.changed(pixel)?;
            if commission.symmetry != Symmetry::None {
                pixels.extend(
                    Some(partner(commission.symmetry, &picture, pixel)?).filter(|&p| p != pixel),
                );
                changed = pixels.get(1).map_or(Some(changed.clone()), |&p| changed.changed(p))?;
            }
            Some((doubt_of(&changed)?, pixels, changed))
        });
        let (after, pixels, changed) =
            tries.min_by_key(|one| one.0).filter(|one| one.0 < before)?;
        advice.extend(pixels.into_iter().map(|pixel| picture.advice(pixel)));
        if after == 0 {
            return Some(advice.join(", and "));
        }
        (picture, before) = (changed, after);
    }
    Some(format!("to begin with, {}", advice.join(", and ")))
}

/// The shapes that offer a value for each of the word's letters, or all nine if they are wanted.
fn with_enough_values(commission: &Commission, mut shapes: Vec<Shape>) -> Result<Vec<Shape>> {
    let Some(needed) = values_needed(commission) else { return Ok(shapes) };
    let (needs, help) = match &commission.word {
        Some(word) => (quoted(&word.text), "use a word with fewer letters"),
        None => ("`all_values`".to_owned(), "leave out `all_values`"),
    };
    let offered = |shape: &Shape| shape.values().len();
    let most = shapes.iter().map(offered).max().unwrap_or(0);
    if most < needed {
        let message =
            format!("its clues can show {most} different values, but {needs} needs {needed}");
        return Err(
            Error::input(Code::Contradiction, message).help(format!("{help}, or another picture"))
        );
    }
    shapes.retain(|shape| offered(shape) >= needed);
    Ok(shapes)
}

// Draws a page from the library's commands.

/** The size at which the glyphs are outlined. */
const EM = 1000;
const IMAGES_KEPT = 4;

/** The last few, which most edits leave as they are. @type {Map<string, HTMLImageElement>} */
const recent = new Map();

/** @param {Command[]} items @returns {Command[]} */
function flat(items) {
  return items.flatMap((item) => (item[0] === "group" ? flat(item[2]) : [item]));
}

/** @param {string} address */
async function load(address) {
  const image = recent.get(address) ?? Object.assign(new Image(), { src: address });
  recent.delete(address);
  recent.set(address, image);
  for (const old of [...recent.keys()].slice(0, -IMAGES_KEPT)) recent.delete(old);
  await image.decode().catch(() => {});
  return /** @type {const} */ ([address, image]);
}

/** The words on a page, for those who cannot see it. @param {Drawing} drawing */
export function wordsOf({ items }) {
  return flat(items)
    .flatMap((item) => (item[0] === "text" && item[2].length > 2 ? item[2] : []))
    .join(" ");
}

/**
 * Gives the function that draws it, at the size that a canvas has on the screen.
 * @param {Drawing} drawing
 * @returns {Promise<(canvas: HTMLCanvasElement) => void>}
 */
export async function painterOf({ size: [width, height], glyphs, items }) {
  const addresses = flat(items).flatMap((item) => (item[0] === "image" ? item[2] : []));
  const images = new Map(await Promise.all(addresses.map(load)));
  const outlines = glyphs.map((data) => new Path2D(data));

  /** @param {CanvasRenderingContext2D} pen @param {Command} item */
  function draw(pen, item) {
    pen.save();
    if (item[0] === "group") {
      pen.transform(...item[1]);
      for (const inner of item[2]) draw(pen, inner);
    } else if (item[0] === "image") {
      const image = images.get(item[2]);
      pen.clip(new Path2D(item[3]));
      pen.transform(...item[1]);
      if (image?.naturalWidth) pen.drawImage(image, 0, 0, 1, 1);
    } else if (item[0] === "stroke") {
      [, pen.strokeStyle, , pen.lineWidth, pen.lineCap] = item;
      pen.lineJoin = item[4] === "round" ? "round" : "miter";
      pen.stroke(new Path2D(item[2]));
    } else if (item[0] === "fill") {
      pen.fillStyle = item[1];
      pen.fill(new Path2D(item[2]));
    } else {
      pen.fillStyle = item[1];
      const scale = item[3] / EM;
      pen.scale(scale, scale);
      let [x, y] = [0, 0];
      for (const [glyph, across, down] of item[4]) {
        pen.translate((across - x) / scale, (down - y) / scale);
        [x, y] = [across, down];
        pen.fill(outlines[glyph] ?? new Path2D());
      }
    }
    pen.restore();
  }

  return (canvas) => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.imageSmoothingQuality = "high";
    pen.scale(canvas.width / width, canvas.height / height);
    for (const item of items) draw(pen, item);
  };
}

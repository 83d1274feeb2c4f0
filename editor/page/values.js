// Reading the spec's values as liberally as the library does.

/** A name without what people vary. @param {string | number} name */
export function fold(name) {
  return String(name)
    .toLowerCase()
    .replaceAll(/(?<=.)[\s\-_'’]|[\s\-_'’](?=.)/g, "");
}

/** @param {Value} value @returns {value is { [key: string]: Value }} */
export function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** One value stands for a list of one. @param {Value} value @returns {Value[]} */
export function listOf(value) {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** Undefined if it holds more than texts. @param {Value} value */
export function textsOf(value) {
  const items = listOf(value).filter((item) => item !== null);
  return items.every((item) => typeof item === "string") ? items : undefined;
}

/** @param {Value} value */
export function textOf(value) {
  return textsOf(value)?.join(", ") ?? "";
}

/** @param {Value} value @param {Path} path @returns {Value} */
export function at(value, path) {
  for (const step of path) {
    if (typeof step === "number") value = listOf(value)[step];
    else if (!isMap(value)) return undefined;
    else value = Object.entries(value).find(([key]) => fold(key) === fold(step))?.[1];
  }
  return value;
}

/** Undefined if it is neither. @param {Value} value */
export function flagOf(value) {
  const word = fold(textOf(value));
  if (["true", "yes", "on"].includes(word)) return true;
  return ["false", "no", "off"].includes(word) ? false : undefined;
}

/** As the library will read it. @param {string} text */
export function tidy(text) {
  return text
    .normalize()
    .replaceAll(/[^\S\n]+$/gm, "")
    .trim();
}

/** @param {string} text */
export function linesOf(text) {
  return text.split("\n").map(tidy).filter(Boolean);
}

/** @param {Path} path */
export function pathKey(path) {
  return path.map(fold).join("/");
}

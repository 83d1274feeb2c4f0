// The fields for a map's keys: the common ones first, and the rest under "More".

import { el } from "../dom.js";
import { at, flagOf, isMap } from "../values.js";
import { field, wordingOf } from "./field.js";
import { COMMON } from "./wording.js";

/**
 * @param {Path} path
 * @param {Record<string, Schema>} properties
 * @param {string[]} common
 * @param {string[]} rare
 * @param {Record<string, View>} own views for keys that need more than a field
 * @returns {View}
 */
export function fields(path, properties, common, rare, own = {}) {
  /** @param {string} key */
  function viewOf(key) {
    const schema = properties[key];
    if (!schema) return [];
    return own[key] ?? (schema.properties ? optional : field)([...path, key], schema);
  }
  const [first, rest] = [common.flatMap(viewOf), rare.flatMap(viewOf)];
  const more = el("details", { class: "more" }, el("summary", {}, "More"), grid(rest));
  return {
    element: el("div", {}, grid(first), rest.length > 0 && more),
    show(spec) {
      for (const view of [...first, ...rest]) view.show(spec);
    },
  };
}

/** @param {View[]} views */
function grid(views) {
  return el("div", { class: "fields" }, ...views.map((view) => view.element));
}

/** @param {Path} path @param {Record<string, Schema>} properties @param {Record<string, View>} own */
export function allFields(path, properties, own = {}, common = COMMON) {
  const rare = Object.keys(properties).filter((key) => !common.includes(key));
  return fields(path, properties, common, rare, own);
}

/** A key that is off, on, or a map of keys of its own. @param {Path} path @param {Schema} schema @returns {View} */
function optional(path, schema) {
  const toggle = field(path, { ...schema, type: "boolean", default: false }, wordingOf(path));
  const inner = allFields(path, schema.properties ?? {});
  return {
    element: el("div", { class: "fields" }, toggle.element, inner.element),
    show(spec) {
      const value = at(spec, path);
      const isOn = isMap(value) || flagOf(value) === true;
      toggle.show(
        path.reduceRight((/** @type {Value} */ inside, key) => ({ [key]: inside }), String(isOn)),
      );
      inner.element.hidden = !isOn;
      inner.show(spec);
    },
  };
}

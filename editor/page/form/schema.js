// What a key's JSON Schema says of the values that it takes.

/** Each of its alternatives, and those of its items. @param {Schema} schema @returns {Schema[]} */
function within(schema) {
  const inner = [...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])];
  return [schema, ...inner.flatMap(within)];
}

/** @param {Schema} schema */
export function shapeOf(schema) {
  const all = within(schema);
  const types = new Set(all.flatMap((it) => it.type ?? []));
  const named = all.flatMap((it) => [...(it.enum ?? []), ...(it.examples ?? [])]);
  return {
    choices: [...new Set(named.map(String))],
    isFlag: schema.type === "boolean",
    isNumber: schema.type === "integer",
    isList: types.has("array"),
    /** Whether it takes other values than its choices. */
    isOpen: types.has("string"),
  };
}

/** @param {Schema} genre */
export function genreNames(genre) {
  return shapeOf(genre.properties?.genre ?? {}).choices;
}

// The one way to the library. Nothing else here knows that it is behind HTTP.

/** The library has said no. */
export class Refusal extends Error {
  /** @param {Diagnostic[]} diagnostics */
  constructor(diagnostics) {
    super(diagnostics.map((diagnostic) => diagnostic.message).join("; "));
    this.diagnostics = diagnostics;
  }
}

/** Nothing has answered. */
export class Gone extends Error {}

/** @param {string} name @param {BodyInit} body @param {"json" | "blob"} form of the answer */
async function send(name, body, form) {
  let status, answer;
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body });
    status = response.status;
    answer = await response[status === 200 ? form : "json"]();
  } catch {
    throw new Gone();
  }
  // Another editor has taken the port.
  if (status === 403) throw new Gone();
  if (status !== 200) throw new Refusal(answer.diagnostics);
  return answer;
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @returns {Promise<Answers[Name]>}
 */
export function ask(name, question = {}) {
  return send(name, JSON.stringify(question), "json");
}

/** @param {"figure" | "sample" | "pdf"} name @param {object} question @returns {Promise<Blob>} */
export function askForFile(name, question) {
  return send(name, JSON.stringify(question), "blob");
}

export const FILE_LIMIT_MIB = 64;

/**
 * Puts a copy into the spec's folder.
 * @param {File} file
 * @returns {Promise<string>} its name there
 */
export async function upload(file) {
  if (file.size > FILE_LIMIT_MIB * 2 ** 20) {
    const message = `${file.name} is larger than the limit of ${FILE_LIMIT_MIB} MiB`;
    throw new Refusal([{ severity: "error", message, help: "make it smaller" }]);
  }
  return send("upload", new Blob([file.name.replaceAll("\n", " "), "\n", file]), "json");
}

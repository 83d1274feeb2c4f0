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

/** @param {string} name @param {BodyInit} body */
async function send(name, body) {
  let status, answer;
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body });
    [status, answer] = [response.status, await response.blob()];
  } catch {
    throw new Gone();
  }
  // Another editor has taken the port.
  if (status === 403) throw new Gone();
  if (status !== 200) throw new Refusal(JSON.parse(await answer.text()).diagnostics);
  return answer;
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, question = {}) {
  return JSON.parse(await (await send(name, JSON.stringify(question))).text());
}

/** @param {"figure" | "sample" | "pdf"} name @param {object} question */
export function askForFile(name, question) {
  return send(name, JSON.stringify(question));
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
  const answer = await send("upload", new Blob([file.name.replaceAll("\n", " "), "\n", file]));
  return JSON.parse(await answer.text());
}

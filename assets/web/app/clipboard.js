// The clipboard. Where the browser refuses it, a prompt has a field to copy from or to paste into.

/**
 * @param {string} text
 * @param {string} label
 * @returns {Promise<"copied" | "refused" | "unknown">} Nobody can tell what was done with a prompt's text.
 */
export async function writeText(text, label) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return prompt(label, text) === null ? "refused" : "unknown";
  }
}

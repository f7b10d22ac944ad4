// The clipboard, and a phone's share sheet. Where the browser refuses the clipboard, a prompt has a
// field to copy from or to paste into.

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

/**
 * Whether a share sheet took the link, or was closed by the player. With a mouse, a copy is quicker.
 * @param {string} url
 */
export async function share(url) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share({ url }).then(() => true, (error) => error.name === "AbortError");
}

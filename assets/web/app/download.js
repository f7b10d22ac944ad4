// Fetches one whole file, or says why it could not. The service worker has this module too.

// A host that sends nothing for this long is given up.
const SILENCE_MS = 10_000;
// Hosts that hide their listings answer 403 for a file that they lack.
const ABSENT = [403, 404, 410];

export class DownloadError extends Error {
  /**
   * @param {string} cause
   * @param {"offline" | "absent" | "failed"} kind
   */
  constructor(cause, kind = "failed") {
    super(cause);
    this.kind = kind;
  }
}

/**
 * @param {string | URL} url
 * @param {{ cache?: RequestCache, allowsHtml?: boolean }} options
 * @returns {Promise<{ bytes: Uint8Array<ArrayBuffer>, headers: Headers }>}
 */
export async function download(url, { cache = "no-cache", allowsHtml = false } = {}) {
  const stop = new AbortController();
  const restartTimer = () => setTimeout(() => stop.abort(), SILENCE_MS);
  let timer = restartTimer();
  let response;
  try {
    response = await fetch(url, { cache, signal: stop.signal });
    const { ok, status, headers, body } = response;
    if (!ok) throw new DownloadError(`the server answered ${status}`, ABSENT.includes(status) ? "absent" : "failed");
    const chunks = [];
    for (const reader = body?.getReader(); reader; ) {
      clearTimeout(timer);
      timer = restartTimer();
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
    }
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    // Some hosts answer with a page for whatever they lack.
    if (!allowsHtml && isHtml(bytes, headers)) throw new DownloadError("the server answered with a web page", "absent");
    return { bytes, headers };
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    if (stop.signal.aborted) throw new DownloadError("the server did not answer in time");
    throw response ? new DownloadError("the download broke off") : new DownloadError("the server cannot be reached", "offline");
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {Headers} headers
 */
function isHtml(bytes, headers) {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  return headers.get("Content-Type")?.startsWith("text/html") || /^\s*<(!doctype html|html)/i.test(start);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// Keeps the scene that was last baked, so that the next start need not bake it. Without a cache, as on
// plain HTTP or in a full browser, a start only takes longer.

const MOST_BYTES = 96 << 20;

const open = async () => caches.open(`lamlameta ${new URL("..", import.meta.url)} scene`);

/**
 * It is in this version's folder, so no other version finds it.
 * @param {Uint8Array} job
 */
const addressOf = (job) => new URL(`scene-${job.join("-")}`, import.meta.url);

/** @param {Uint8Array} job */
export async function cachedScene(job) {
  try {
    const response = await (await open()).match(addressOf(job));
    return response && new Uint8Array(await response.arrayBuffer());
  } catch {
    return undefined;
  }
}

/**
 * @param {Uint8Array} job
 * @param {Uint8Array<ArrayBuffer>} scene
 */
export function cacheScene(job, scene) {
  const replace = async (/** @type {Cache} */ cache) => {
    for (const old of await cache.keys()) await cache.delete(old);
    await cache.put(addressOf(job), new Response(scene));
  };
  if (scene.length <= MOST_BYTES) open().then(replace).catch(() => {});
}

// The game's sockets. A hidden tab has no frames, so this also tells its player of their turn.

import { tell } from "./news.js";
import { Socket } from "./socket.js";
import { chime } from "./sound.js";

/** @typedef {{ socket: Socket, inbox: { text?: string, came: number }[], side?: string, player?: number, game?: string }} Connection */
/** @type {Map<number, Connection>} */
const connections = new Map();
const usualTitle = document.title;
let count = 0;
let call = { title: usualTitle, volume: 0 };
let hasTheMove = false;

/** The host's address, if it offers live play. A static one answers with the site's own file. */
export async function findServer() {
  const { live } = await (await fetch("live.json", { cache: "no-store" })).json();
  return live === true ? new URL(".", location.href).href : undefined;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export const fillAtRandom = (bytes) => void crypto.getRandomValues(bytes);

/**
 * @param {string} url
 * @param {string[]} greeting
 */
export function open(url, greeting) {
  const id = ++count;
  /** @type {Connection["inbox"]} */
  const inbox = [];
  const keep = (/** @type {string | undefined} */ text) => {
    inbox.push({ text, came: Date.now() });
    tell("stir");
  };
  const onText = (/** @type {string} */ text) => {
    keep(text);
    const reply = JSON.parse(text);
    noteTurn(id, reply);
    noteCall(id, reply);
  };
  connections.set(id, { inbox, socket: new Socket(url, greeting, { onText, onLost: () => keep(undefined) }) });
  return id;
}

/**
 * @param {number} id
 * @param {string[]} greeting
 */
export function greet(id, greeting) {
  const connection = connections.get(id);
  if (connection) connection.socket.greeting = greeting;
}

/**
 * @param {number} id
 * @param {string} text
 */
export const send = (id, text) => connections.get(id)?.socket.send(text);

/**
 * The next `SocketEvent`. A browser does not tell why a socket has failed.
 * @param {number} id
 */
export function receive(id) {
  const event = connections.get(id)?.inbox.shift();
  if (!event) return undefined;
  const { text, came } = event;
  return JSON.stringify(text === undefined ? { lost: "" } : { text: { text, ageMillis: Date.now() - came } });
}

/** @param {number} id */
export function close(id) {
  const connection = connections.get(id);
  connections.delete(id);
  connection?.socket.close();
  if (connection?.side) showTurn(false);
}

/**
 * @param {string} title
 * @param {number} volume In hundredths.
 */
export function setTurnCall(title, volume) {
  call = { title, volume };
  showTurn(hasTheMove);
}

/**
 * @param {number} id
 * @param {{ type: string, side: string, south: ?string, north: ?string, moves: string, ending: ?string, next: ?string }} reply
 */
function noteTurn(id, reply) {
  const connection = connections.get(id);
  if (connection && reply.type === "seated") connection.side = reply.side;
  if (!connection?.side || reply.type !== "state") return;
  const isUnderWay = Boolean(reply.south && reply.north && !reply.ending);
  // A rematch waits for this tab to be looked at.
  showTurn(Boolean(reply.next) || (isUnderWay && connection.side === ["south", "north"][reply.moves.length % 2]));
}

/**
 * An event has found the player an opponent.
 * @param {number} id
 * @param {{ type: string, player: number, games: { game: string, south: number, north: number }[] }} reply
 */
function noteCall(id, reply) {
  const connection = connections.get(id);
  if (connection && reply.type === "enrolled") connection.player = reply.player;
  if (!connection || reply.type !== "event") return;
  const game = reply.games.find((it) => it.south === connection.player || it.north === connection.player)?.game;
  if (game !== connection.game && (document.hidden || !game)) showTurn(Boolean(game));
  connection.game = game;
}

/** @param {boolean} isOurs */
function showTurn(isOurs) {
  if (isOurs && !hasTheMove && document.hidden) chime(call.volume / 100);
  hasTheMove = isOurs;
  document.title = isOurs ? call.title : usualTitle;
}

const hurry = () => connections.forEach(({ socket }) => socket.hurry());
addEventListener("online", hurry);
document.addEventListener("visibilitychange", hurry);

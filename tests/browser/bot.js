// A visitor's phone in an event, as a program that plays by docs/live-protocol.md.

import { randomBytes } from "node:crypto";
import { WebSocket } from "ws";

export class Bot {
  token = randomBytes(16).toString("hex");
  // What it does with a move that is its own, unless it is set otherwise.
  choose = ({ legal }) => legal[Math.floor(Math.random() * legal.length)];
  delayMs = 30;
  mostGames = Infinity;

  constructor(authority, event, name) {
    Object.assign(this, { authority, event, name });
    this.connect();
  }

  connect() {
    if (this.hasLeft) return;
    this.socket = new WebSocket(`ws://${this.authority}/live`);
    this.game = undefined;
    this.socket.onopen = () => this.send({ type: "attend", event: this.event, token: this.token, name: this.name });
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.socket.onerror = () => {};
    this.socket.onclose = () => setTimeout(() => this.connect(), 500);
  }

  send(request) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  leave() {
    this.hasLeft = true;
    this.socket.close();
  }

  hear(reply) {
    if (reply.type === "enrolled") this.player = reply.player;
    if (reply.type === "seated") this.side = reply.side;
    if (reply.type === "event") this.followEvent(reply);
    if (reply.type !== "state" || reply.ending) return;
    if (reply.may_claim[this.side]) return this.send({ type: "claim" });
    if (this.side !== ["south", "north"][reply.moves.length % 2]) return;
    clearTimeout(this.timer);
    const awa = this.choose(reply);
    if (awa) this.timer = setTimeout(() => this.send({ type: "move", number: reply.moves.length + 1, awa }), this.delayMs);
  }

  followEvent(state) {
    this.state = state;
    const own = state.standings.find((it) => it.player === this.player);
    const game = state.games.find((it) => [it.south, it.north].includes(this.player))?.game;
    if (game && game !== this.game) this.send({ type: "resume", game, token: this.token });
    this.game = game;
    if (own?.status === "resting" && own.won + own.drawn + own.lost < this.mostGames) this.send({ type: "ready", ready: true });
  }
}

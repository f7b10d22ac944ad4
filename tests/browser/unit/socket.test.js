// The page's socket, against a WebSocket that does what the test says.

import assert from "node:assert/strict";
import test from "node:test";
import { Socket } from "../../../assets/web/app/socket.js";

function start(t) {
  const [lines, heard] = [[], []];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  globalThis.WebSocket = class {
    static OPEN = 1;
    sent = [];
    constructor() {
      lines.push(this);
    }
    open() {
      this.readyState = 1;
      this.onopen();
    }
    send = (text) => this.sent.push(text);
    close = () => (this.readyState = 3);
  };
  const socket = new Socket("ws://host/live", ["watch"], { onText: (text) => heard.push(text), onLost: () => heard.push("lost") });
  return { socket, lines, heard, wait: (seconds) => Array.from({ length: 10 * seconds }, () => t.mock.timers.tick(100)) };
}

test("a silent line is given up, and the next begins with the latest greeting", (t) => {
  const { socket, lines, heard, wait } = start(t);
  lines[0].open();
  wait(5);
  lines[0].onmessage({ data: '{"type":"pong"}' });
  wait(5);
  assert.deepEqual([lines[0].sent.length, heard], [3, []]);
  socket.greeting = ["resume", "move"];
  wait(6);
  assert.deepEqual([lines[0].readyState, heard], [3, ["lost"]]);
  lines[1].open();
  assert.deepEqual(lines[1].sent, ["resume", "move"]);
});

test("it tries again until it is closed", (t) => {
  const { socket, lines, wait } = start(t);
  for (let tries = 1; tries <= 10; tries++) {
    assert.equal(lines.length, tries);
    lines.at(-1).onclose();
    wait(7);
  }
  socket.close();
  wait(60);
  assert.equal(lines.length, 11);
});

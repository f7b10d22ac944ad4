// A WebSocket that notices silence, and connects again until it is closed.

// `platform/desktop/socket.rs` has the same three.
const HEARTBEAT_MS = 5000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;
const PING = JSON.stringify({ type: "ping" });
const PONG = JSON.stringify({ type: "pong" });

export class Socket {
  /** @type {WebSocket | undefined} */
  #line;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #pause = FIRST_PAUSE_MS;
  #isAlive = false;

  /**
   * @param {string} url
   * @param {string[]} greeting What each new connection says first.
   * @param {{ onText(text: string): void, onLost(): void }} listener
   */
  constructor(url, greeting, listener) {
    this.url = url;
    this.greeting = greeting;
    this.listener = listener;
    this.#connect();
  }

  /**
   * With no connection, it is dropped.
   * @param {string} text
   */
  send(text) {
    if (this.#line?.readyState === WebSocket.OPEN) this.#line.send(text);
  }

  /** Ends the pause before the next try. */
  hurry() {
    if (!this.#line) this.#connect();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#line) Object.assign(this.#line, { onopen: null, onmessage: null, onclose: null }).close();
    this.#line = undefined;
  }

  #connect() {
    this.close();
    try {
      this.#line = new WebSocket(this.url);
    } catch {
      // A page on HTTPS may not open a plain socket.
      return this.#lose();
    }
    this.#line.onopen = () => this.greeting.forEach((text) => this.send(text));
    this.#line.onclose = () => this.#lose();
    this.#line.onmessage = ({ data }) => {
      this.#isAlive = true;
      if (data === PONG) this.#pause = FIRST_PAUSE_MS;
      else this.listener.onText(data);
    };
    this.#isAlive = true;
    this.#timer = setTimeout(() => this.#beat(), HEARTBEAT_MS);
  }

  // It counts beats and not seconds, as a hidden tab's timers may run only once a minute.
  #beat() {
    if (!this.#isAlive) return this.#lose();
    this.#isAlive = false;
    this.send(PING);
    this.#timer = setTimeout(() => this.#beat(), HEARTBEAT_MS);
  }

  #lose() {
    this.close();
    // Spread out, as a server that restarts has lost all its clients at once.
    this.#timer = setTimeout(() => this.#connect(), this.#pause * (0.5 + Math.random()));
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    this.listener.onLost();
  }
}

// The draft in this tab: its undo history, and getting each change safely to the server.
//
// A version is the last YAML `text` that the server wrote, the `edits` made since, the `data` that
// they give, and the `seed` of its numbers. `data` is null until the server has read typed YAML.
import { applied, randomCode, same } from "./values.js";

const MOST_UNDONE = 100;
const TYPING_MILLISECONDS = 1500;

export class Refusal extends Error {}

// A full storage must not stop the editing. The server's copy does not depend on it.
function store(storage, key, value) {
  try { window[storage].setItem(key, JSON.stringify(value)); return true; } catch { return false; }
}

export class Draft {
  // `link` is "up", "down", "logged-out" or "gone".
  link = "up";
  #past = [];
  #future = [];
  #typing = {};
  #tab = randomCode(8);

  constructor(saved, csrf, changed) {
    Object.assign(this, { csrf, changed, address: saved.address });
    this.#take(saved);
    ({ past: this.#past = [], future: this.#future = [] } = JSON.parse(sessionStorage.getItem(`undo ${this.address}`)) ?? {});
    this.#takeUnsent();
    addEventListener("pagehide", () => store("sessionStorage", `undo ${this.address}`, { past: this.#past, future: this.#future }));
    addEventListener("beforeunload", (event) => { if (this.isUnsaved && (this.link !== "up" || !this.isStored)) event.preventDefault(); });
  }

  #take({ text, data, seed, stamp }) {
    this.version = this.saved = { text, data, seed, edits: [] };
    this.stamps = [stamp];
  }

  // What a tab could not send before it was closed or reloaded.
  #takeUnsent() {
    const key = Object.keys(localStorage).find((one) => one.startsWith(`unsent ${this.address} `));
    if (!key) return;
    this.#past.push(this.version);
    ({ version: this.version, stamps: this.stamps } = JSON.parse(localStorage.getItem(key)));
    localStorage.removeItem(key);
    this.#keepUnsent();
  }

  #keepUnsent() {
    const key = `unsent ${this.address} ${this.#tab}`;
    if (this.isUnsaved) this.isStored = store("localStorage", key, { version: this.version, stamps: this.stamps });
    else localStorage.removeItem(key);
  }

  get isUnsaved() { return this.version !== this.saved; }

  get canUndo() { return this.#past.length > 0; }

  get canRedo() { return this.#future.length > 0; }

  // Changes that follow each other quickly in one `field` are undone together.
  #change(changes, field) {
    const continues = field && this.#typing.field === field && Date.now() - this.#typing.time < TYPING_MILLISECONDS;
    if (!continues) this.#past = [...this.#past, this.version].slice(-MOST_UNDONE);
    this.#future = [];
    this.#typing = { field, time: Date.now() };
    this.#show({ ...this.version, ...changes }, field ? "typed" : "changed");
  }

  #show(version, how) {
    this.version = version;
    this.#keepUnsent();
    this.changed(how);
  }

  edit(edits, field = "") {
    if (edits.length) this.#change({ edits: [...this.version.edits, ...edits], data: edits.reduce(applied, this.version.data) }, field);
  }

  typeYaml(text) { this.#change({ text, edits: [], data: null }, "yaml"); }

  drawAgain(seed = randomCode(12)) { this.#change({ seed }); }

  undo() { this.#travel(this.#past, this.#future); }

  redo() { this.#travel(this.#future, this.#past); }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.version);
    this.#typing = {};
    this.#show({ ...from.pop() }, "changed");
  }

  // The reply's data. Throws a Refusal with the server's words, or an Error once `link` says why.
  async ask(action, body) {
    if (body && this.link !== "up") this.csrf = (await this.ask("state/")).csrf;
    const json = body instanceof FormData ? body : JSON.stringify(body);
    const request = { method: body ? "POST" : "GET", body: json, headers: { "X-CSRFToken": this.csrf }, redirect: "manual" };
    const response = await fetch(this.address + action, { ...request, signal: AbortSignal.timeout(90_000) }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (reply) this.link = "up";
    else this.link = response?.type === "opaqueredirect" ? "logged-out" : response?.status === 404 ? "gone" : "down";
    if (!reply) throw new Error(this.link);
    if (!response.ok) throw Object.assign(new Refusal(reply.error), { code: reply.code });
    return reply;
  }

  // The server takes it only over one of `stamps`. A save whose reply was lost may have arrived,
  // so its stamp is among them. Says whether another tab had saved first, and a copy was made.
  async save() {
    const sent = this.version, stamp = randomCode(16), after = this.stamps;
    this.stamps = [...after, stamp];
    this.#keepUnsent();
    const reply = await this.ask("save/", { text: sent.text, edits: sent.edits, seed: sent.seed, stamp, after });
    const isCopy = reply.address !== this.address, now = this.version;
    localStorage.removeItem(`unsent ${this.address} ${this.#tab}`);
    this.address = reply.address;
    this.#take(reply);
    if (now !== sent) {
      const follows = now.text === sent.text && now.data && same(now.edits.slice(0, sent.edits.length), sent.edits);
      this.version = follows ? { ...now, text: reply.text, edits: now.edits.slice(sent.edits.length) } : now;
    }
    this.#keepUnsent();
    return isCopy;
  }

  // For edits that the server cannot write into the text.
  dropEdits() { this.#show({ ...this.version, edits: [], data: null }, "changed"); }

  // Take up what another tab has saved, if nothing here is waiting to be saved. Says whether it did.
  async catchUp() {
    const before = this.version, reply = await this.ask("state/");
    this.csrf = reply.csrf;
    if (this.version !== before || this.isUnsaved || this.stamps.includes(reply.stamp)) return false;
    this.#past.push(before);
    this.#take(reply);
    return true;
  }
}

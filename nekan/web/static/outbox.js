// Changes on their way to the server. Each stays in this browser's storage until the server has
// answered it, so a cut connection, an ended login or a closed tab loses none. They go in order.
"use strict";

class Unreachable extends Error {}

const server = {
  token: "",

  // The reply's JSON. `values` makes it a POST.
  async ask(address, values) {
    const response = await fetch(address, {
      method: values ? "POST" : "GET",
      body: values && new URLSearchParams({ json: JSON.stringify(values) }),
      // As for any page that keeps itself current, the server then skips a folder's own tables.
      headers: { "X-Nekan-Seen": "", "X-CSRFToken": this.token },
      redirect: "manual",
      signal: AbortSignal.timeout(60000),
    }).catch(() => null);
    const reply = response?.ok && (await response.json().catch(() => null));
    if (!reply) throw new Unreachable(this.troubleOf(response));
    this.token = reply.token ?? this.token;
    return reply;
  },

  troubleOf(response) {
    if (!response || response.ok || response.status > 501) return "connection";
    if (response.type === "opaqueredirect" || [401, 403].includes(response.status)) return "login";
    return [400, 413].includes(response.status) ? "refused" : "server";
  },
};

// Waits a moment before trying again, or less if the connection or the teacher comes back.
function pause() {
  return new Promise((resolve) => {
    const done = new AbortController();
    const wake = () => { done.abort(); resolve(); };
    setTimeout(wake, 2000);
    for (const name of ["online", "focus"]) addEventListener(name, wake, { signal: done.signal });
  });
}

class Outbox {
  // `tell` has `answered(changes, reply)`, `dropped(changes)` and `changed()`.
  constructor(name, address, tokenAddress, tell) {
    Object.assign(this, { prefix: `nekan ${name} `, address, tokenAddress, tell, trouble: "", serial: 0 });
    this.entries = this.leftOver();
    this.sending = null;
    addEventListener("beforeunload", (event) => this.entries.length && event.preventDefault());
  }

  // A browser may forbid storage, or have none left. The changes then last as long as the page.
  stored(use) {
    try { return use(localStorage); } catch { return undefined; }
  }

  leftOver() {
    const keys = (this.stored(Object.keys) ?? []).filter((key) => key.startsWith(this.prefix)).sort();
    return keys.map((key) => ({ key, changes: JSON.parse(localStorage[key]), isStored: true }));
  }

  get changes() {
    return this.entries.flatMap((entry) => entry.changes);
  }

  add(changes) {
    const key = `${this.prefix}${Date.now()} ${String(this.serial++).padStart(6, "0")} ${Math.random()}`;
    const isStored = this.stored((storage) => { storage[key] = JSON.stringify(changes); return true; });
    this.entries.push({ key, changes, isStored });
    this.emptied();
  }

  // Resolves once everything has been answered.
  emptied() {
    this.sending ??= this.sendAll().finally(() => { this.sending = null; });
    this.tell.changed();
    return this.sending;
  }

  async sendAll() {
    while (this.entries.length) {
      const { key, changes, isStored } = this.entries[0];
      // Another tab may have found this entry in the storage, and sent it.
      const isSent = isStored && !(key in localStorage);
      if (isSent) this.trouble = "";
      const reply = isSent ? null : await this.send(changes);
      if (this.trouble && this.trouble !== "refused") {
        this.tell.changed();
        await pause();
        continue;
      }
      this.entries.shift();
      this.stored((storage) => storage.removeItem(key));
      if (reply) this.tell.answered(changes, reply);
      else if (this.trouble) this.tell.dropped(changes);
      this.trouble = "";
      this.tell.changed();
    }
  }

  async send(changes) {
    try {
      if (!server.token || this.trouble === "login") await server.ask(this.tokenAddress);
      const reply = await server.ask(this.address, changes);
      this.trouble = "";
      return reply;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      this.trouble = error.message;
      return null;
    }
  }
}

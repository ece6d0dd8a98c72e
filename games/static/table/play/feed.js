// Gives a table's events in order and once each, whether they came by the stream or in a move's answer.

import { everything, get, showConnection } from "../api.js";
import { sleep } from "../dom.js";

export class Feed {
  constructor(table, onEvent, onShutOut, signal) {
    Object.assign(this, { id: table.id, seq: table.version, onEvent, onShutOut, signal });
    this.isOver = Boolean(table.result);
    signal.addEventListener("abort", () => {
      this.source.close();
      showConnection(true);
    });
    this.listen(table.stream_url);
  }

  // A stream can die unnoticed while a phone sleeps.
  async wake() {
    this.listen(this.address);
    await this.catchUp();
  }

  // An event that is not the next is a repeat, or is early and will come again by the stream.
  accept(event) {
    if (event.seq !== this.seq + 1) return;
    this.seq = event.seq;
    this.isOver ||= event.type === "match_ended";
    this.onEvent(event);
  }

  async catchUp() {
    for (const event of await everything(`tables/${this.id}/events/?after=${this.seq}&page_size=500`)) this.accept(event);
  }

  listen(address) {
    if (this.signal.aborted) return;
    this.source?.close();
    this.address = address;
    const source = (this.source = new EventSource(`${address}&after=${this.seq}`));
    source.onopen = () => showConnection(true);
    source.onmessage = (message) => this.accept(JSON.parse(message.data));
    source.onerror = async () => {
      if (this.isOver) return;
      // The browser reconnects by itself, unless it was refused: then the address may have expired.
      if (source.readyState !== EventSource.CLOSED) return showConnection(false);
      await sleep(1500);
      try {
        await this.catchUp();
        this.listen((await get(`tables/${this.id}/stream-url/`)).url);
      } catch (error) {
        if (error.code === "not_found") this.onShutOut();
        else this.listen(address);
      }
    };
  }
}

// Shows events one at a time, slowly enough to read. A move's answer can hold a whole round of computer turns.

const PAUSES = { posts_dealt: 900, ace_called: 700, turn_settled: 1500, antes_paid: 600, pot_shared: 600 };
const HURRIED = 0.3;

export class Pacer {
  queue = [];
  isBusy = false;

  constructor(show, onIdle) {
    Object.assign(this, { show, onIdle });
  }

  add(event) {
    this.queue.push(event);
    if (!this.isBusy) this.run();
  }

  skip() {
    this.isSkipping = true;
    this.endPause?.();
  }

  async run() {
    this.isBusy = true;
    // Lets the rest of an answer's events join the queue first.
    await null;
    while (this.queue.length) {
      const event = this.queue.shift();
      const pause = this.pauseAfter(event);
      this.show(event, pause > 0);
      if (pause) await new Promise((resolve) => setTimeout((this.endPause = resolve), pause));
    }
    this.isBusy = this.isSkipping = false;
    this.onIdle();
  }

  pauseAfter(event) {
    if (this.isSkipping || document.hidden || (!this.queue.length && event.type !== "turn_settled")) return 0;
    // Somebody's clock is already running.
    const isHurried = this.queue.at(-1)?.data.turn?.deadline;
    return (PAUSES[event.type] ?? 0) * (isHurried ? HURRIED : 1);
  }
}

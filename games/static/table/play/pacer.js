// Shows events one at a time, slowly enough to read. A move's answer can hold a whole round of computer turns.

import { serverNow } from "../api.js";
import { sleep } from "../dom.js";
import { pace } from "../preferences.js";

const PAUSES = { posts_dealt: 900, ace_called: 700, turn_settled: 1500, antes_paid: 600, pot_shared: 600 };
const GATHERING_MILLISECONDS = 30;
const TIEBREAK_PAUSE = 2500;
const SHARE_OF_A_CLOCK = 0.12;

const fullPause = ({ type, data }) => (type === "round_started" && data.tiebreak ? TIEBREAK_PAUSE : (PAUSES[type] ?? 0)) * pace();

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
    this.isSkipping = this.isBusy;
    this.endPause?.();
  }

  async run() {
    this.isBusy = true;
    // Lets the rest of a move's events join the queue first. A stream gives them one by one.
    await (this.gathering = sleep(GATHERING_MILLISECONDS));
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
    const pause = fullPause(event);
    const deadline = this.queue[this.queue.length - 1]?.data.turn?.deadline;
    if (!deadline || !pause) return pause;
    // Somebody's clock is already running, so all that is queued must fit into a small part of it.
    if (deadline !== this.deadline) {
      this.deadline = deadline;
      this.caughtUpAt = serverNow() + (Date.parse(deadline) - serverNow()) * SHARE_OF_A_CLOCK;
    }
    const wanted = this.queue.reduce((total, queued) => total + fullPause(queued), pause);
    return pause * Math.min(Math.max(this.caughtUpAt - serverNow(), 0) / wanted, 1);
  }
}

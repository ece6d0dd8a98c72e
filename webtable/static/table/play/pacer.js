// Shows events one at a time, slowly enough to read. A move's answer can hold a whole round of computer turns.

import { serverNow } from "../api.js";
import { sleep } from "../dom.js";
import { pace } from "../preferences.js";

const PAUSES = { posts_dealt: 900, ace_called: 700, turn_settled: 1500, chips_rebought: 1800, antes_paid: 600, pot_shared: 600 };
const GATHERING_MILLISECONDS = 30;
const TIEBREAK_PAUSE = 2500;
const DEAL_PAUSE = 1500;
const SHARE_OF_A_CLOCK = 0.12;

export class Pacer {
  queue = [];
  isBusy = false;
  // The events that deal a round's posts. Others of their type only take posts away.
  deals = new WeakSet();

  constructor(show, onIdle, waitingPosts) {
    Object.assign(this, { show, onIdle, waitingPosts });
  }

  add(event) {
    if (event.type === "posts_waiting" && !this.waitingPosts.length) this.deals.add(event);
    this.waitingPosts = event.data.waiting_posts ?? this.waitingPosts;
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

  fullPause(event) {
    if (this.deals.has(event)) return DEAL_PAUSE * pace();
    return (event.type === "round_started" && event.data.tiebreak ? TIEBREAK_PAUSE : (PAUSES[event.type] ?? 0)) * pace();
  }

  pauseAfter(event) {
    // Waiting posts change after the decision that takes them up, which must not wait for that.
    const last = this.queue.filter(({ type }) => type !== "posts_waiting").pop();
    if (this.isSkipping || document.hidden || (!last && event.type !== "turn_settled")) return 0;
    const pause = this.fullPause(event);
    const deadline = last?.data.turn?.deadline;
    if (!deadline || !pause) return pause;
    // Somebody's clock is already running, so all that is queued must fit into a small part of it.
    if (deadline !== this.deadline) {
      this.deadline = deadline;
      this.caughtUpAt = serverNow() + (Date.parse(deadline) - serverNow()) * SHARE_OF_A_CLOCK;
    }
    const wanted = this.queue.reduce((total, queued) => total + this.fullPause(queued), pause);
    return pause * Math.min(Math.max(this.caughtUpAt - serverNow(), 0) / wanted, 1);
  }
}

// Gets the answers for one state at a time, and tries again for as long as that could help.
import { Problem } from "../shared/api.js";

const SLOW_MS = 1000;
const FIRST_PAUSE_MS = 500;
const MOST_DOUBLINGS = 4; // Of the pause, and of the patience.

/** @typedef {(signal: AbortSignal, patienceMs: number) => Promise<any>} Ask */

export class Asking {
  /** The latest, which while `isBusy` are an earlier state's. @type {any} */
  answers;
  /** @type {Problem | undefined} */
  failure;
  isBusy = false;
  /** The answer has taken long, or a try at it has failed. */
  isSlow = false;
  /** It is late because the service has just started. */
  isWarming = false;
  #request = new AbortController();
  #patienceMs;
  #tell;

  /** @param {number} patienceMs @param {(isNews: boolean) => void} tell Called on any change. */
  constructor(patienceMs, tell) {
    this.#patienceMs = patienceMs;
    this.#tell = tell;
  }

  stop() {
    this.#request.abort();
  }

  /** Drops the latest outcome in mid-try. A later try, which only its failure showed, is busy. */
  forget() {
    [this.answers, this.failure, this.isBusy] = [undefined, undefined, true];
  }

  /** @param {Ask} ask @param {(signal: AbortSignal) => Promise<boolean>} askIfWarming */
  async start(ask, askIfWarming) {
    const { signal } = (this.#request = new AbortController());
    [this.isBusy, this.isSlow] = [true, false];
    if (!this.failure?.mayPass) this.failure = undefined;
    const explain = async () => {
      const isWarming = await askIfWarming(signal);
      if (signal.aborted || !this.isSlow || isWarming === this.isWarming) return;
      this.isWarming = isWarming;
      this.#tell(false);
    };
    setTimeout(() => this.#noteDelay(signal, explain), SLOW_MS);
    for (let tries = 0, told; !signal.aborted; tries += 1) {
      const times = 2 ** Math.min(tries, MOST_DOUBLINGS);
      const outcome = await ask(signal, this.#patienceMs * times).catch(asProblem);
      if (signal.aborted) return;
      const failure = outcome instanceof Error ? /** @type {Problem} */ (outcome) : undefined;
      const isNews = !failure || failure.code !== told;
      told = failure?.code;
      [this.answers, this.failure] = [failure ? undefined : outcome, failure];
      [this.isBusy, this.isSlow] = [false, Boolean(failure)];
      this.isWarming &&= Boolean(failure?.mayPass);
      this.#tell(isNews);
      if (!failure?.mayPass) return;
      explain();
      await new Promise((done) => setTimeout(done, FIRST_PAUSE_MS * times));
    }
  }

  /** @param {AbortSignal} signal @param {() => unknown} explain */
  #noteDelay(signal, explain) {
    if (signal.aborted || !this.isBusy) return;
    this.isSlow = true;
    this.#tell(false);
    explain();
  }
}

/** Each script has a Problem class of its own. @param {any} error */
function asProblem(error) {
  return error?.mayPass !== undefined ? error : new Problem("fault", String(error));
}

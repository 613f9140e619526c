// Calls to the public API. Every failure becomes a Problem that a person can read.
/** @import { Catalogue } from "../element/types.js" */
import { catalogueOf } from "./catalogue.js";

const PATIENCE_MS = 30_000;
export const RELEASE = "$RELEASE$";
const script = document.currentScript ?? document.querySelector('script[src*="widget.js"]');
/** @type {Map<string, Promise<Catalogue>>} */
const catalogues = new Map();

/** The service that this script came from. */
export const HOME = new URL(".", new URL(script?.getAttribute("src") ?? "", document.baseURI)).href;

export class Problem extends Error {
  /** @param {string} code @param {string} detail @param {number} status 0 with no response. */
  constructor(code, detail, status = 0) {
    super(detail);
    this.code = code;
    this.status = status;
  }

  get mayPass() {
    return (
      ["no_connection", "out_of_date"].includes(this.code) ||
      this.status === 429 ||
      this.status >= 500
    );
  }
}

export function noConnection() {
  return new Problem("no_connection", "The service cannot be reached. Your input is kept.");
}

/**
 * POST `body`, or GET without one.
 * @param {string} url @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export async function call(url, body, signal, patienceMs = PATIENCE_MS) {
  const signals = [AbortSignal.timeout(patienceMs), ...(signal ? [signal] : [])];
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, text;
  try {
    response = await fetch(url, { ...post, signal: AbortSignal.any(signals) });
    text = await response.text();
  } catch {
    throw noConnection();
  }
  if (body) checkRelease(response.headers?.get("X-Release"));
  const answer = parsed(text);
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? `The service sent no answer (HTTP ${response.status}).`;
  throw new Problem(answer?.code ?? "no_answer", detail, response.status);
}

/** Whether the service is up, but has kernels still to compile. @param {string} api @param {AbortSignal} signal */
export function isWarming(api, signal) {
  return call(`${api}/health`, undefined, signal).then(
    ({ warming }) => warming?.length > 0,
    ({ code }) => code === "warming_up",
  );
}

/** Our own page cancels the event, and reloads. @param {string | null | undefined} release */
function checkRelease(release) {
  if (!release || release === RELEASE) return;
  const event = new CustomEvent("flip-odds-release", { detail: release, cancelable: true });
  if (!dispatchEvent(event)) throw new Problem("out_of_date", "This page is being updated.");
}

/** @param {string} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A game's cards, fetched once for the page. @param {string} url @param {number} patienceMs */
export function catalogueAt(url, patienceMs) {
  const loading =
    catalogues.get(url) ??
    call(url, undefined, undefined, patienceMs).then(({ cards }) => catalogueOf(cards));
  loading.catch(() => catalogues.delete(url));
  catalogues.set(url, loading);
  return loading;
}

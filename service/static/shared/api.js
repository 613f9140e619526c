// Calls to the public API. Every failure becomes a Problem that a person can read.

const PATIENCE_MS = 30_000;
const script = document.currentScript ?? document.querySelector('script[src*="widget.js"]');
const catalogues = new Map();

/** The service that this script came from. */
export const HOME = new URL(".", script?.getAttribute("src") ? script.src : location.href).href;

export class Problem extends Error {
  /** `status` is the HTTP status, or 0 where there was no response. */
  constructor(code, detail, status = 0) {
    super(detail);
    Object.assign(this, { code, status });
  }

  get mayPass() {
    return this.code === "no_connection" || this.status === 429 || this.status >= 500;
  }
}

/** POST `body`, or GET without one. */
export async function call(url, body, signal) {
  const signals = [AbortSignal.timeout(PATIENCE_MS), signal].filter(Boolean);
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
    throw new Problem("no_connection", "The service cannot be reached. Your input is kept.");
  }
  const answer = parsed(text);
  if (response.ok && answer) return answer;
  const detail = answer?.detail ?? `The service sent no answer (HTTP ${response.status}).`;
  throw new Problem(answer?.code ?? "no_answer", detail, response.status);
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A game's cards, fetched once for the whole page. `byId` finds one. */
export function catalogueAt(url) {
  if (!catalogues.has(url)) {
    const loading = call(url).then((answer) => ({
      ...answer,
      byId: new Map(answer.cards.map((card) => [card.id, card])),
    }));
    loading.catch(() => catalogues.delete(url));
    catalogues.set(url, loading);
  }
  return catalogues.get(url);
}

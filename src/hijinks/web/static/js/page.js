// What every page needs: requests, listening by selector, and showing what went wrong.

export class Refusal extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

// Gives the response, or throws a Refusal with the server's sentence. A body is posted as JSON, or as the file that it is.
export async function request(url, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(url, body ? post : {}).catch(() => {
    throw new Refusal("The table cannot be reached. Check the network, and that Hijinks is running.");
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
  throw new Refusal(problem.detail, response.status);
}

export function showProblem(text) {
  const place = document.querySelector("dialog[open]") ?? document;
  place.querySelector(".problem").textContent = text;
}

export async function showingRefusals(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(error.message);
  }
}

export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) showingRefusals(() => handle(element, event));
  });
}

// Runs the work unless it is already running for this element.
export async function whileBusy(element, work) {
  if (element.ariaBusy) return;
  showProblem("");
  element.ariaBusy = "true";
  try {
    await work();
  } finally {
    element.ariaBusy = null;
  }
}

// Gives a function to call on each change. One question is out at a time, and only an answer that is still current is shown.
export function keptCurrent(ask, show) {
  let asking = false;
  let outdated = false;
  return async () => {
    outdated = true;
    if (asking) return;
    asking = true;
    try {
      while (outdated) {
        outdated = false;
        const answer = await ask();
        if (!outdated) show(answer);
      }
    } finally {
      asking = false;
    }
  };
}

// Makes a move safe to send twice. randomUUID is missing over plain HTTP.
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

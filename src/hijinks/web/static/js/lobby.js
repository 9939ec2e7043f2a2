// The ways in: making a table, joining one, a seat's link and the host link.

import { valuesOf } from "./forms.js";
import { Refusal, on, request, showingRefusals, whileBusy } from "./page.js";
import { rememberedSeats, sitDown } from "./seats.js";

const post = async (url, body) => (await request(url, body)).json();

const actions = {
  async create(values) {
    const body = { rules: {} };
    for (const [name, value] of Object.entries(values)) {
      if (!name.startsWith("rules.")) body[name] = value;
      else if (value !== "") body.rules[name.slice("rules.".length)] = value;
    }
    const { id, token } = await post("/api/tables", body);
    await sitDown(id, token, "invite");
  },
  async find({ invite }) {
    await post("/api/invites", { token: invite });
    location.assign(`/join/${invite.replace(/\W/g, "")}`);
  },
  async join({ id, invite, name }) {
    await sitDown(id, (await post(`/api/tables/${id}/seats`, { invite, name })).token);
  },
  async undelete({ id }) {
    await request(`/api/tables/${id}/restoration`, {});
    location.reload();
  },
  async recover({ id }) {
    await sitDown(id, (await post(`/api/tables/${id}/recovery`, {})).token);
  },
};

on("submit", "[data-does]", (form, event) => {
  event.preventDefault();
  return whileBusy(form, () => actions[form.dataset.does](valuesOf(form, event.submitter)));
});

function listSeats(section) {
  for (const { home, name, detail } of rememberedSeats()) {
    if (!home.startsWith(`/t/${section.dataset.table ?? ""}`)) continue;
    const words = Object.assign(document.createElement("span"), { textContent: name });
    words.append(Object.assign(document.createElement("small"), { textContent: detail }));
    const link = Object.assign(document.createElement("a"), { href: home });
    link.append(words);
    section.lastElementChild.append(link);
    section.hidden = false;
  }
}

// Secrets come after the #, which browsers never send, and are wiped from the address at once.
async function useSecret() {
  const secrets = new URLSearchParams(location.hash.slice(1));
  const door = document.querySelector("[data-door]")?.dataset.door;
  history.replaceState(null, "", location.pathname);
  if (secrets.has("host")) {
    await request("/host", { token: secrets.get("host") });
    location.reload();
  } else if (door) {
    if (!secrets.has("token")) throw new Refusal("This link is incomplete. Open the whole link, or ask for a new one.");
    await sitDown(door, secrets.get("token"));
  }
}

document.querySelectorAll("#remembered").forEach(listSeats);
addEventListener("hashchange", () => showingRefusals(useSecret));
showingRefusals(useSecret);

// The seats that this browser holds. Tokens stay in cookies, where scripts cannot read them.

import { request } from "./page.js";

const KEY = "hijinks.seats";

export function rememberedSeats() {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}

export function forgetSeat(home) {
  localStorage.setItem(KEY, JSON.stringify(rememberedSeats().filter((seat) => seat.home !== home)));
}

export function rememberSeat(seat) {
  forgetSeat(seat.home);
  localStorage.setItem(KEY, JSON.stringify([seat, ...rememberedSeats()]));
}

// Trades a token for its cookie and goes to the seat's page, with a dialog open if one is named.
export async function sitDown(table, token, dialog = "") {
  const { home } = await (await request(`/t/${table}`, { token })).json();
  location.assign(dialog ? `${home}#${dialog}` : home);
}

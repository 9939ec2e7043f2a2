// Sends an exported table to the server, and lists its new seat links.

import { on, request, whileBusy } from "./page.js";

on("submit", "#import", (form, event) => {
  event.preventDefault();
  return whileBusy(form, async () => {
    const { seats } = await (await request("/api/imports", form.elements.file.files[0])).json();
    const links = document.getElementById("links");
    for (const { name, link } of seats) {
      const row = document.querySelector("template").content.cloneNode(true);
      row.querySelector("span").textContent = name;
      row.querySelector("input").value = link;
      links.append(row);
    }
    links.querySelector("a").href = seats[0].link.slice(new URL(seats[0].link).origin.length);
    [form.hidden, links.hidden] = [true, false];
  });
});

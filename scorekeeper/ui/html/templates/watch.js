"use strict";
const game = document.getElementById("game");
const lost = document.getElementById("lost");
const wide = matchMedia("(min-width: 700px) and (orientation: landscape)");
const SILENCE = 13000; // three missed heartbeats
let chosen = null;
let source = null;
let heard = 0;
try { chosen = localStorage.getItem("player"); } catch (error) { /* the choice then lasts until a reload */ }

function show() {
  let isAnyOpen = false;
  for (const card of game.querySelectorAll(".own")) {
    card.hidden = card.dataset.name !== chosen;
    isAnyOpen = isAnyOpen || !card.hidden;
  }
  for (const seat of game.querySelectorAll(".seat")) seat.setAttribute("aria-pressed", seat.dataset.name === chosen);
  for (const sheet of game.querySelectorAll(".sheet")) sheet.hidden = isAnyOpen;
  fit();
}

function fit() {
  game.style.fontSize = "";
  if (!wide.matches || innerHeight < 500) return;
  const sheet = game.querySelector(".sheet");
  let low = 6, high = innerHeight / 18;
  while (high - low > 0.25) {
    const size = (low + high) / 2;
    game.style.fontSize = size + "px";
    const fits = game.offsetHeight <= innerHeight && !(sheet && sheet.scrollWidth > sheet.clientWidth);
    if (fits) low = size; else high = size;
  }
  game.style.fontSize = low + "px";
}

function connect() {
  if (source) source.close();
  heard = Date.now();
  source = new EventSource("changes");
  source.onmessage = (event) => {
    const part = JSON.parse(event.data);
    heard = Date.now();
    lost.hidden = true;
    if (part !== null) { game.innerHTML = part; show(); }
  };
  source.onerror = () => { lost.hidden = false; };
}

game.addEventListener("click", (event) => {
  const seat = event.target.closest(".seat");
  if (!seat) return;
  chosen = chosen === seat.dataset.name ? null : seat.dataset.name;
  try { chosen === null ? localStorage.removeItem("player") : localStorage.setItem("player", chosen); } catch (error) { /* as above */ }
  show();
});
setInterval(() => {
  if (Date.now() - heard > SILENCE) lost.hidden = false;
  if (!lost.hidden) connect();
}, 2000);
// A phone that has slept may not know that its connection has gone.
document.addEventListener("visibilitychange", () => { if (!document.hidden) connect(); });
addEventListener("online", connect);
addEventListener("resize", fit);
show();
connect();

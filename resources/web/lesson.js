"use strict";
const steps = [...document.querySelectorAll("section")];
const next = document.getElementById("next");
const back = document.getElementById("back");
const hint = document.getElementById("hint");
let place = 0;

const isRevealed = () => steps[place].classList.contains("revealed");

function show() {
  steps.forEach((step, index) => { step.hidden = index !== place; });
  document.getElementById("place").textContent = `${place + 1} / ${steps.length}`;
  next.textContent = isRevealed() ? next.dataset.next : next.dataset.reveal;
  next.disabled = isRevealed() && place === steps.length - 1;
  back.disabled = place === 0;
  hint.textContent = "";
}

// Asks once for a missing prediction, then reveals anyway.
function goOn() {
  if (isRevealed()) {
    place = Math.min(place + 1, steps.length - 1);
  } else if (steps[place].dataset.predicted || hint.textContent) {
    steps[place].classList.add("revealed");
  } else {
    hint.textContent = hint.dataset.text;
    return;
  }
  show();
}

function goBack() {
  place = Math.max(place - 1, 0);
  show();
}

function chooseAnswer(step, number) {
  const answers = step.querySelectorAll(`.answer[data-number="${number}"]`);
  if (isRevealed() || answers.length === 0) return;
  step.querySelectorAll(".answer").forEach((one) => one.setAttribute("aria-pressed", one.dataset.number === number));
  step.dataset.predicted = "yes";
  show();
}

function chooseValue(step, button) {
  button.parentElement.querySelectorAll("button").forEach((one) => one.setAttribute("aria-pressed", one === button));
  const key = [...step.querySelectorAll(".control [aria-pressed=true]")].map((one) => one.value).join();
  step.querySelectorAll(".variant").forEach((variant) => { variant.hidden = variant.dataset.key !== key; });
}

function chooseByNumber(step, number) {
  const button = step.querySelectorAll(".control button")[number - 1];
  if (!isRevealed()) chooseAnswer(step, number);
  else if (button) chooseValue(step, button);
}

function letSketch(step, canvas) {
  const pen = canvas.getContext("2d");
  Object.assign(pen, { lineWidth: 12, lineCap: "round", lineJoin: "round", strokeStyle: "#f9a1b7" });
  const spot = (event) => [event.offsetX * canvas.width / canvas.clientWidth, event.offsetY * canvas.height / canvas.clientHeight];
  canvas.addEventListener("pointerdown", (event) => pen.moveTo(...spot(event)));
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1 || isRevealed()) return;
    pen.lineTo(...spot(event));
    pen.stroke();
    step.dataset.predicted = "yes";
  });
  step.querySelector(".erase").addEventListener("click", () => {
    pen.beginPath();
    pen.clearRect(0, 0, canvas.width, canvas.height);
  });
}

for (const step of steps) {
  step.querySelectorAll(".answer").forEach((one) => one.addEventListener("click", () => chooseAnswer(step, one.dataset.number)));
  step.querySelectorAll(".control button").forEach((one) => one.addEventListener("click", () => chooseValue(step, one)));
  step.querySelectorAll("canvas").forEach((canvas) => letSketch(step, canvas));
}
next.addEventListener("click", goOn);
back.addEventListener("click", goBack);
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (["ArrowRight", "PageDown"].includes(event.key)) goOn();
  else if (["ArrowLeft", "PageUp"].includes(event.key)) goBack();
  else if (/^[1-9]$/.test(event.key)) chooseByNumber(steps[place], event.key);
  else return;
  event.preventDefault();
});
show();

"use strict";
const control = (id) => document.getElementById(id);
const skills = [...document.querySelectorAll(".skill")];
const texts = new Map();

function textOf(skill) {
  if (!texts.has(skill)) texts.set(skill, skill.textContent.toLowerCase());
  return texts.get(skill);
}

function filter() {
  const words = control("words").value.toLowerCase().split(/\s+/).filter(Boolean);
  const points = Number(control("severity").value);
  const rule = control("rule").value;
  let shown = 0;
  for (const skill of skills) {
    let fits = points === 0 && rule === "";
    for (const finding of skill.querySelectorAll(".finding")) {
      finding.hidden =
        Number(finding.dataset.points) < points || (rule !== "" && finding.dataset.rule !== rule);
      fits ||= !finding.hidden;
    }
    fits &&= control(skill.dataset.verdict).checked;
    fits &&= words.every((word) => textOf(skill).includes(word));
    skill.hidden = !fits;
    if (fits) shown++;
  }
  control("shown").textContent = `${shown} of ${skills.length} shown`;
}

for (const event of ["input", "change"]) {
  document.querySelector("header").addEventListener(event, filter);
}
addEventListener("pageshow", filter);

"use strict";
// The view is a function of the address's fragment, so that every view has a link.
// Users' text reaches the page only as text nodes.

const LEVELS = ["manual", "review", "fix", "hint"];
const FACETS = ["repository", "owner", "rule", "release"];
const FILTERS = [...FACETS, "level", "breaking", "q"];
const PAGE = 50;

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const number = new Intl.NumberFormat("en").format;
const collate = new Intl.Collator("en", { numeric: true }).compare;

const data = JSON.parse(byId("data").textContent);
const findings = data.rows.map(decode);
const tabs = all("[role=tab]");
const tables = all(".view:has(table)").map(readTable);
const orders = new Map();
let state, matching, lastFilter, limit;

function decode([texts, line, breaking, owners, reasons, diff, manifests]) {
  const [repository, path, subject, level, rule, release, message, advice] = texts.map(text);
  const owner = owners.map(text);
  return { repository, path, subject, level, rule, release, message, advice, line, breaking, owner, reasons, diff, manifests };
}

function text(index) {
  return data.texts[index];
}

function readTable(view) {
  const rows = all("tbody tr", view).map((element) => ({
    element,
    name: element.querySelector("a").textContent,
    words: element.cells[0].textContent.toLowerCase(),
    release: element.dataset.release,
  }));
  return { key: view.id, view, rows, shown: rows };
}

// Filtering and sorting

function searchTerms() {
  return (state.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
}

function chosenLevels() {
  return (state.get("level") ?? "").split(",").filter((level) => LEVELS.includes(level));
}

function isNarrowed() {
  return [...FACETS, "level", "breaking"].some((key) => state.has(key));
}

function filtered() {
  const [terms, levels, breaking] = [searchTerms(), chosenLevels(), state.has("breaking")];
  const facets = FACETS.filter((key) => state.has(key)).map((key) => [key, state.get(key)]);
  return ordered(state.get("order")).filter(
    (f) =>
      (!levels.length || levels.includes(f.level)) &&
      (!breaking || f.breaking) &&
      facets.every(([key, value]) => (key === "owner" ? f.owner.includes(value) : f[key] === value)) &&
      terms.every((term) => wordsOf(f).includes(term)),
  );
}

function wordsOf(f) {
  f.words ??= `${f.repository}/${f.path} ${f.subject} ${f.rule} ${f.release} ${f.message} ${f.owner}`.toLowerCase();
  return f.words;
}

// What is broken on any release, then Kubernetes' releases, then add-ons', then what has no date.
function compareReleases(a, b) {
  const group = (one) => (!one ? 3 : one.startsWith("Kubernetes ") ? 1 : /\d/.test(one) ? 2 : 0);
  return group(a) - group(b) || collate(a, b);
}

function ordered(order) {
  if (!orders.has(order)) {
    const ranks = (key, compare) => {
      const sorted = [...new Set(findings.map((f) => f[key]))].sort(compare);
      const rank = new Map(sorted.map((value, index) => [value, index]));
      return (f) => rank.get(f[key]);
    };
    let rank = (f) => (f.breaking ? 0 : LEVELS.length) + LEVELS.indexOf(f.level);
    if (order === "release") rank = ranks("release", compareReleases);
    if (order === "rule") rank = ranks("rule", collate);
    if (order === "place") rank = () => 0; // as they came
    orders.set(order, [...findings].sort((a, b) => rank(a) - rank(b)));
  }
  return orders.get(order);
}

function tally(table) {
  const counts = new Map();
  for (const f of matching) {
    for (const name of table.key === "owner" ? f.owner : [f[table.key]]) {
      if (!counts.has(name)) counts.set(name, { manual: 0, review: 0, fix: 0, hint: 0 });
      counts.get(name)[f.level] += 1;
    }
  }
  for (const row of table.rows) row.counts = counts.get(row.name);
}

function arrange(table) {
  const [terms, narrowed] = [searchTerms(), isNarrowed()];
  // A repository with no findings can still be searched for.
  table.shown = table.rows.filter((row) => row.counts || (!narrowed && terms.every((term) => row.words.includes(term))));
  const [column, sign] = sorting();
  const compare =
    column === "name" ? (a, b) => collate(a.name, b.name)
    : column === "release" ? (a, b) => compareReleases(a.release, b.release)
    : (a, b) => (a.counts?.[column] ?? 0) - (b.counts?.[column] ?? 0);
  table.shown.sort((a, b) => sign * compare(a, b));
}

function sorting() {
  const sort = state.get("sort") ?? "";
  return sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
}

// Drawing

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function prose(sentence) {
  return sentence.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

function button(className, label, action) {
  const made = element("button", className, label);
  made.addEventListener("click", () => action(made));
  return made;
}

function currentView() {
  const views = tabs.map((tab) => tab.dataset.view);
  if (views.includes(state.get("view"))) return state.get("view");
  return views[0] === "repository" ? "repository" : "findings";
}

function draw() {
  state = new URLSearchParams(location.hash.slice(1));
  const filter = JSON.stringify([...FILTERS, "order"].map((key) => state.get(key)));
  if (filter !== lastFilter) {
    [matching, lastFilter] = [filtered(), filter];
    tables.forEach(tally);
  }
  limit = PAGE;
  tables.forEach(arrange);
  tables.forEach(drawTable);
  byId("list").replaceChildren();
  drawControls();
  drawPage();
}

function drawTable({ view, shown }) {
  const [column, sign] = sorting();
  for (const heading of all("[data-sort]", view)) {
    heading.ariaSort = heading.dataset.sort !== column ? null : sign > 0 ? "ascending" : "descending";
  }
  for (const row of shown) {
    LEVELS.forEach((level, index) => {
      const [cell, count] = [row.element.cells[2 + index], row.counts?.[level] ?? 0];
      if (cell.textContent === number(count)) return;
      cell.textContent = number(count);
      cell.classList.toggle("none", !count);
    });
  }
  const body = view.querySelector("tbody");
  const drawn = [...body.rows];
  if (drawn.length !== shown.length || shown.some((row, index) => row.element !== drawn[index])) {
    body.replaceChildren(...shown.map((row) => row.element));
  }
}

function countOf(view) {
  return (tables.find((table) => table.key === view)?.shown ?? matching).length;
}

function drawControls() {
  for (const tab of tabs) {
    const isCurrent = tab.dataset.view === currentView();
    tab.ariaSelected = isCurrent;
    tab.tabIndex = isCurrent ? 0 : -1;
    tab.querySelector("span").textContent = number(countOf(tab.dataset.view));
    byId(tab.dataset.view).classList.toggle("current", isCurrent);
  }
  for (const toggle of all("[data-level]")) toggle.ariaPressed = chosenLevels().includes(toggle.dataset.level);
  byId("breaking").ariaPressed = state.has("breaking");
  byId("order").value = state.get("order") ?? "";
  if (byId("search").value !== (state.get("q") ?? "")) byId("search").value = state.get("q") ?? "";

  const drop = (keys) => {
    go(Object.fromEntries(keys.map((key) => [key, ""])));
    tabs.find((tab) => tab.tabIndex === 0).focus(); // the button that had the focus is gone
  };
  const chips = FACETS.filter((key) => state.has(key)).map((key) => {
    const chip = button("chip", `${key}: ${state.get(key)} ×`, () => drop([key]));
    chip.ariaLabel = `Remove the filter ${key}: ${state.get(key)}`;
    return chip;
  });
  if (isNarrowed() || state.has("q")) {
    chips.push(button("action", "Clear filters", () => drop(FILTERS)));
    chips.push(button("action", "Copy link", copyLink));
  }
  byId("chosen").replaceChildren(...chips);
}

async function copyLink(control) {
  try {
    await navigator.clipboard.writeText(location.href);
    control.textContent = "Copied";
  } catch {
    control.textContent = "The link is in the address bar";
  }
}

function drawPage() {
  const [list, count] = [byId("list"), countOf(currentView())];
  for (const f of matching.slice(list.childElementCount, limit)) list.append(drawFinding(f));
  for (const { shown } of tables) shown.forEach((row, index) => row.element.classList.toggle("unpaged", index >= limit));
  byId("shown").textContent = `Showing ${number(list.childElementCount)} of ${number(matching.length)}`;
  byId("more").hidden = limit >= count;
  byId("nothing").hidden = count > 0;
}

function drawFinding(f) {
  const place = `${[f.repository, f.path].filter(Boolean).join("/")}:${f.line}`;
  const title = element("span", "", element("b", "", f.subject || f.path), " ", element("span", "muted", f.rule), element("small", "", place));
  const when = element("span", f.breaking ? "when breaks" : "when", f.release && `Breaks in ${f.release}`);
  const finding = element("details", "finding", element("summary", "", element("span", `level ${f.level}`, f.level), title, when));
  finding.addEventListener("toggle", () => finding.append(...explanation(f)), { once: true });
  return finding;
}

function explanation(f) {
  const why = f.reasons.map((index) => element("p", "", ...prose(text(index))));
  if (Object.hasOwn(data.links, f.rule)) {
    const link = element("a", "", "Upstream's documentation");
    link.href = data.links[f.rule];
    why.push(link);
  }
  const facts = {
    Finding: prose(f.message),
    "What to do": prose(f.advice || (f.level === "fix" ? "`kmigrate apply` makes this change." : "Nothing yet.")),
    Why: why,
    Owners: byId("owner") ? [f.owner.join(", ")] : [],
  };
  const terms = Object.entries(facts).filter(([, content]) => content.length);
  const list = element("dl", "", ...terms.flatMap(([label, content]) => [element("dt", "", label), element("dd", "", ...content)]));
  const colours = { "+": "added", "-": "removed", "@": "muted" };
  const manifests = f.manifests.map(text).map((line) => element("span", "", line));
  const diff = f.diff.map(text).map((line) => element("span", colours[line[0]], line));
  return [list, ...[manifests, diff].filter((lines) => lines.length).map(listing)];
}

function listing(lines) {
  const made = element("pre", "diff", ...lines);
  made.tabIndex = 0; // so that the keyboard can scroll it
  return made;
}

// Input

function go(changes, how = "pushState") {
  for (const [key, value] of Object.entries(changes)) value ? state.set(key, value) : state.delete(key);
  history[how](null, "", `#${state}`);
  draw();
}

for (const [index, tab] of tabs.entries()) {
  byId(tab.dataset.view).role = "tabpanel";
  tab.addEventListener("click", () => go({ view: tab.dataset.view }));
  tab.addEventListener("keydown", (event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    const next = tabs.at((index + step) % tabs.length);
    next.focus();
    next.click();
  });
}
for (const toggle of all("[data-level]")) {
  toggle.addEventListener("click", () => {
    const isOn = (level) => chosenLevels().includes(level) !== (level === toggle.dataset.level);
    go({ level: LEVELS.filter(isOn).join(",") });
  });
}
for (const heading of all("[data-sort]")) {
  heading.addEventListener("click", () => {
    const column = heading.dataset.sort;
    const [first, second] = LEVELS.includes(column) ? [`-${column}`, column] : [column, `-${column}`];
    go({ sort: state.get("sort") === first ? second : first });
  });
}
byId("breaking").addEventListener("click", () => go({ breaking: state.has("breaking") ? "" : "1" }));
byId("search").addEventListener("input", (event) => go({ q: event.target.value }, "replaceState"));
byId("order").addEventListener("change", (event) => go({ order: event.target.value }));
byId("more").addEventListener("click", () => {
  limit *= 2;
  drawPage();
});

// A name in a table narrows the present view. A link in the summary starts afresh.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.closest("table")) state = new URLSearchParams();
  go(Object.fromEntries(new URLSearchParams(link.hash.slice(1))));
  tabs.at(-1).focus({ preventScroll: true });
  byId("explorer").scrollIntoView();
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === byId("search")) return;
  event.preventDefault();
  byId("search").focus();
});
addEventListener("hashchange", draw);

document.body.classList.add("scripted");
byId("controls").hidden = byId("findings").hidden = false;
draw();
if (location.hash) byId("explorer").scrollIntoView();

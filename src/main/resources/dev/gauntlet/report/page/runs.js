// Filters, sorts and opens the rows of the run table. Text goes into the page only as text.
// The filters and the order are kept in the address, as in #runs?set=1&status=timeout, so that
// links, bookmarks and the Back button all show the same rows as the controls say.
"use strict";
const { chapters, solvers, groups, pictures } = JSON.parse(document.getElementById("data").textContent);
const PREFIX = "#runs?";
const ROWS_AT_FIRST = 25;
const DEFAULT_SORT = "-gap";
const form = document.getElementById("filters");
const controls = [...form.elements].filter(control => control.name);
const table = document.getElementById("run-table");
const more = document.getElementById("more");
const natural = new Intl.Collator("en", { numeric: true });
const number = text => (text === undefined ? undefined : Number(text));
const runs = groups.flatMap(group => (group.runs ?? []).map(run => ({ ...run, group })));
const hasFailed = run => run.group.loss === "failed";

// A column sorts by its text unless it has a key. A narrow screen leaves out the wide columns.
const COLUMNS = [
  { id: "instance", text: run => run.name },
  { id: "set", wide: true, text: run => run.group.set },
  { id: "solver", text: run => solvers[run.group.solver] },
  { id: "seed", wide: true, text: run => run.seed, key: run => run.seed },
  { id: "status", text: run => run.group.status },
  { id: "score", text: run => shortNumber(run.score), key: run => number(run.score) },
  { id: "gap", title: "gap %", text: gapText, key: run => (hasFailed(run) ? Number.MAX_VALUE : number(run.gap)) },
  { id: "effort", wide: true, text: run => run.lagText, key: run => number(run.lag) },
  { id: "nodes", wide: true, text: run => run.nodes, key: run => number(run.nodes) },
  { id: "ms", title: "wall ms", wide: true, text: run => run.ms, key: run => number(run.ms) },
].filter(column => runs.some(run => column.text(run) !== undefined));

let sort = DEFAULT_SORT;
let matching = [];

function gapText(run) {
  return run.gap ?? (hasFailed(run) ? "failed" : "");
}

function shortNumber(text) {
  return text?.match(/\.\d{5}/) ? String(Number(Number(text).toPrecision(7 + text.indexOf(".") - 1))) : text;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function classesOf(column) {
  return [column.id, column.key ? "numeric" : "", column.wide ? "wide" : ""].join(" ");
}

function fillControls() {
  const distinct = values => [...new Set(values)];
  chapters.forEach((title, index) => {
    const sets = distinct(groups.filter(group => group.chapter === index + 1).map(group => group.set));
    if (sets.length > 0) form.elements.set.add(new Option(sets.length > 1 ? title : sets[0], index + 1));
    if (sets.length > 1) sets.forEach(set => form.elements.set.add(new Option("\u2003" + set, `${index + 1}:${set}`)));
  });
  solvers.forEach((label, index) => form.elements.solver.add(new Option(label, index)));
  distinct(groups.map(group => group.status)).sort().forEach(status => form.elements.status.add(new Option(status, status)));
  for (const column of COLUMNS) {
    const button = element("button", { type: "button", onclick: () => sortBy(column) }, column.title ?? column.id);
    column.heading = element("th", { scope: "col", className: classesOf(column) }, button);
    table.tHead.rows[0].append(column.heading);
  }
}

function groupMatches(group) {
  const { set, solver, status, loss } = form.elements;
  return ["", `${group.chapter}`, `${group.chapter}:${group.set}`].includes(set.value)
    && ["", `${group.solver}`].includes(solver.value)
    && ["", group.status].includes(status.value)
    && ["", group.loss].includes(loss.value);
}

// An instance is named by its whole name or its number. With # in front it is always the number.
function instanceMatches(run, wanted) {
  return ["", run.name?.toLowerCase(), `${run.number}`, `#${run.number}`].includes(wanted);
}

// Runs without a value come last in both directions. Of equal gaps, the greater effort counts as worse.
function order() {
  const sign = sort.startsWith("-") ? -1 : 1;
  const column = COLUMNS.find(each => each.id === sort.replace("-", "")) ?? COLUMNS[0];
  COLUMNS.forEach(each => each.heading.removeAttribute("aria-sort"));
  column.heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  if (!column.key) return (one, other) => sign * natural.compare(column.text(one), column.text(other));
  const tieBreaker = run => (column.id === "gap" ? number(run.lag) ?? 0 : 0);
  return (one, other) => {
    const [first, second] = [column.key(one), column.key(other)];
    return (first === undefined) - (second === undefined) || sign * (first - second) || sign * (tieBreaker(one) - tieBreaker(other));
  };
}

function render() {
  const wanted = form.elements.instance.value.trim().toLowerCase();
  const chosen = new Set(groups.filter(groupMatches));
  matching = runs.filter(run => chosen.has(run.group) && instanceMatches(run, wanted)).sort(order());
  const total = wanted ? matching.length : [...chosen].reduce((sum, group) => sum + group.total, 0);
  document.getElementById("count").textContent =
    `${total.toLocaleString("en")} ${total === 1 ? "run" : "runs"}`
    + (total > matching.length ? `, of which ${matching.length.toLocaleString("en")} are on this page.` : ".");
  table.tBodies[0].replaceChildren();
  showRows(ROWS_AT_FIRST);
}

// Adds rows below those that are shown, and returns the first new one.
function showRows(count) {
  const shown = table.querySelectorAll("tr.run").length;
  const lines = matching.slice(shown, shown + count).map(lineOf);
  table.tBodies[0].append(...lines);
  more.hidden = shown + count >= matching.length;
  return lines[0];
}

function lineOf(run) {
  const [first, ...others] = COLUMNS.map(column => element("td", { className: classesOf(column) }, column.text(run) ?? ""));
  const button = element("button", { type: "button", ariaExpanded: "false" }, ...first.childNodes);
  first.append(button);
  const line = element("tr", { className: `run ${run.group.loss}` }, first, ...others);
  line.onclick = () => {
    const isOpen = button.ariaExpanded === "true";
    button.ariaExpanded = String(!isOpen);
    if (isOpen) line.nextElementSibling.remove();
    else line.after(detailOf(run));
  };
  return line;
}

function detailOf(run) {
  const part = (title, text, className) =>
    text ? [element("h3", {}, title), element("pre", { className }, text)] : [];
  // A drawing of many lines keeps its shape and scrolls. A description of a few lines wraps.
  const picture = (title, index) => part(title, pictures[index], pictures[index]?.trim().split("\n").length > 3 ? "picture" : "");
  const instance = run.name === `${run.number}` ? `instance ${run.name}` : run.name;
  const facts = [run.group.set, `seed ${run.seed}`, run.nodes && `${run.nodes} nodes`, run.ms && `${run.ms} ms`, run.lagText, run.facts];
  const cell = element("td", { colSpan: visibleColumns() },
    element("p", {}, element("b", {}, `${solvers[run.group.solver]} on ${instance}: `), facts.filter(Boolean).join(", ")),
    ...part(hasFailed(run) ? "Why it failed" : "Message", run.reason, "reason"),
    ...picture("Input", run.input),
    ...part("Answer", run.answer ?? "No answer.", "answer-text"),
    ...picture("What the answer does", run.drawing));
  return element("tr", { className: "detail" }, cell);
}

function visibleColumns() {
  return COLUMNS.filter(column => column.heading.offsetWidth > 0).length;
}

function sortBy(column) {
  const [first, second] = column.key ? ["-" + column.id, column.id] : [column.id, "-" + column.id];
  sort = sort === first ? second : first;
  saveAndRender();
}

function saveAndRender() {
  const state = new URLSearchParams(controls.filter(control => control.value).map(control => [control.name, control.value]));
  if (sort !== DEFAULT_SORT) state.set("sort", sort);
  history.replaceState(null, "", PREFIX + state);
  render();
}

function followAddress() {
  if (location.hash.startsWith(PREFIX)) {
    const state = new URLSearchParams(location.hash.slice(PREFIX.length));
    for (const control of controls) {
      control.value = state.get(control.name) ?? "";
      if (control.selectedIndex < 0) control.value = "";
    }
    sort = state.get("sort") ?? DEFAULT_SORT;
  }
  render();
  if (location.hash.startsWith(PREFIX)) {
    document.getElementById("runs").scrollIntoView();
    controls[0].focus({ preventScroll: true });
  }
}

fillControls();
form.oninput = saveAndRender;
form.onsubmit = event => event.preventDefault();
document.getElementById("clear").onclick = () => {
  form.reset();
  saveAndRender();
};
more.onclick = () => showRows(3 * table.querySelectorAll("tr.run").length).querySelector("button").focus();
addEventListener("hashchange", followAddress);
addEventListener("pageshow", followAddress);
addEventListener("resize", () => table.querySelectorAll(".detail td").forEach(cell => (cell.colSpan = visibleColumns())));
// A link to the address that is already open fires no event of its own.
addEventListener("click", event => event.target.hash === location.hash && event.target.hash.startsWith(PREFIX) && followAddress());
render();

// The review page. Terms reach the document only as text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const {terms, labels, ids, messages, lang} = data;
const getElement = id => document.getElementById(id);
const [tree, details, search, sourceFilter, minimum, maximum, pendingOnly] =
  ["tree", "details", "search", "source", "minimum", "maximum", "pending"].map(getElement);
const PAGE_SIZE = 200, MAX_ROW_COUNT = 1500, MAX_SUGGESTION_COUNT = 20;
const normalizeText = text => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[_\s]+/g, " ").toLowerCase().trim();
const searchKeys = terms.map(normalizeText), compareText = new Intl.Collator(lang, {numeric: true}).compare;
const nodes = terms.map((_, index) => index), added = new Set(data.added), roots = new Set(data.roots);
const deprecated = new Set(data.deprecated), parentEdges = terms.map(() => []), childEdges = terms.map(() => []);
for (const edge of data.edges) { parentEdges[edge.x].push(edge); childEdges[edge.y].push(edge); }
// A parentless node has an entry with no `y`, so that it can be moved like an edge.
const topEntries = nodes.filter(x => !parentEdges[x].length).map(x => ({x}));
const entries = [...data.edges, ...topEntries];
let selectedRow = null;

function createElement(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function createButton(className, text, onclick) {
  return Object.assign(createElement("button", className, text), {onclick});
}

function createBadge(edge) {
  const badge = createElement("span", "badge", `${edge.probability.toFixed(2)} ${edge.source}`);
  badge.dataset.source = edge.source;
  return badge;
}

// The nodes reachable from `start`, and `start` itself.
function collectNodes(start, edgesByNode, end) {
  const reached = new Set(start);
  for (const node of reached) for (const edge of edgesByNode[node]) reached.add(edge[end]);
  return reached;
}

function getPath(node) {
  const lineage = new Set([node]);
  for (const x of lineage) if (parentEdges[x].length) lineage.add(parentEdges[x][0].y);
  return [...lineage].reverse().map(x => labels[x]).join(" > ");
}

// Decisions. An entry's `decision` is "accepted", "rejected", or the index of its new parent.

const storageKey = `hyperes-review-${data.digest}`;
const isMoved = entry => typeof entry.decision === "number";
const getDecidedEntries = () => entries.filter(entry => entry.decision !== undefined);
let hasUnsavedDecisions = false;

function setDecision(entry, decision) {
  if (entry.y === undefined && typeof decision === "string") return;
  entry.decision = decision === entry.y && decision !== undefined ? "accepted" : decision;
  for (const row of tree.querySelectorAll(".row")) if (row.entry === entry) renderDecision(row);
  const decisions = entries.flatMap(({decision}, index) => decision === undefined ? [] : [[index, decision]]);
  try {
    localStorage.setItem(storageKey, JSON.stringify(decisions));
  } catch {
    hasUnsavedDecisions = true;  // Storage is disabled or full.
  }
  renderDecisionCount();
}

function restoreDecisions() {
  try {
    for (const [index, decision] of JSON.parse(localStorage.getItem(storageKey)) ?? []) entries[index].decision = decision;
  } catch {
    // Storage is disabled, so there is nothing to restore.
  }
}

function renderDecisionCount() {
  const count = getDecidedEntries().length;
  getElement("download").textContent = `${messages.download} (${count})`;
  getElement("download").disabled = !count;
}

function renderDecision(row) {
  const {entry} = row, state = isMoved(entry) ? "moved" : entry.decision ?? "";
  row.dataset.decision = state;
  row.querySelector(".decision").textContent = isMoved(entry) ? `→ ${terms[entry.decision]}` : messages[state] ?? "";
}

// The parents of each node once the moves and rejections are applied.
function getReviewedChildEdges() {
  const edgesByNode = terms.map(() => []);
  for (const entry of entries) {
    const parent = isMoved(entry) ? entry.decision : entry.y;
    if (parent !== undefined && entry.decision !== "rejected") edgesByNode[parent].push(entry);
  }
  return edgesByNode;
}

function formatDecisions() {
  const rows = [["hyponym", "hypernym", "label", "hypernym_id"]];
  const addRow = (x, y, label) => rows.push([labels[x], labels[y], label, ids[y]]);
  for (const entry of getDecidedEntries()) {
    const {x, y, decision} = entry;
    if (isMoved(entry)) addRow(x, decision, "True");
    // After a move to a descendant of the old parent, that parent is still a hypernym.
    const isImplied = isMoved(entry) && collectNodes([decision], parentEdges, "y").has(y);
    if (y !== undefined && !isImplied) addRow(x, y, decision === "accepted" ? "True" : "False");
  }
  // As in the package's CSV writer, an apostrophe keeps a spreadsheet from evaluating a cell.
  const formatCell = cell => `"${cell.replace(/^(?=\s*[=+@-])/, "'").replaceAll('"', '""')}"`;
  return "\ufeff" + rows.map(row => row.map(formatCell).join(",") + "\r\n").join("");
}

function downloadDecisions() {
  const href = URL.createObjectURL(new Blob([formatDecisions()], {type: "text/csv"}));
  Object.assign(createElement("a"), {href, download: `${document.title}-decisions.csv`}).click();
  hasUnsavedDecisions = false;
}

// The details panel.

function showMoveForm(row) {
  const {entry} = row, excluded = collectNodes([entry.x], getReviewedChildEdges(), "x");
  const input = Object.assign(createElement("input"), {type: "search", placeholder: messages.new_parent, ariaLabel: messages.new_parent});
  const suggestions = createElement("div", "suggestions");
  const moveTo = parent => { setDecision(entry, parent); selectRow(row); };
  input.oninput = () => {
    const query = normalizeText(input.value), words = query.split(" ");
    const matches = nodes.filter(x => query && !excluded.has(x) && !deprecated.has(x) && words.every(word => searchKeys[x].includes(word)));
    matches.sort((a, b) => searchKeys[a].length - searchKeys[b].length);
    suggestions.replaceChildren(...matches.slice(0, MAX_SUGGESTION_COUNT).map(x => createButton("", getPath(x), () => moveTo(x))));
  };
  const form = createElement("div", "move", input, suggestions);
  form.onkeydown = event => {
    const controls = [input, ...suggestions.children], offset = {ArrowDown: 1, ArrowUp: -1}[event.key];
    if (offset) controls[controls.indexOf(event.target) + offset]?.focus();
    else if (event.key === "Escape") selectRow(row);
    else if (event.key === "Enter" && event.target === input) suggestions.firstChild?.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  details.querySelector(".move")?.remove();
  details.querySelector(".actions").after(form);
  input.focus();
}

function renderDetails(row) {
  const {entry} = row, {x, y} = entry, actions = createElement("p", "actions");
  for (const name of y === undefined ? ["move", "undo"] : ["accept", "reject", "move", "undo"]) {
    actions.append(createButton("", messages[name], () => ACTIONS[name](row)));
  }
  details.replaceChildren(createElement("h2", "", terms[x]), actions);
  if (added.has(x)) details.append(createElement("p", "", messages.added));
  if (y === undefined) return details.append(createElement("p", "", roots.has(x) ? messages.root : messages.no_parent));
  const evidence = entry.evidence.flatMap(([kind, text]) => [createElement("dt", "", kind), createElement("dd", "", text)]);
  details.append(createElement("h3", "", `${messages.is_a} ${terms[y]} `, createBadge(entry)), createElement("p", "path", getPath(y)), createElement("dl", "", ...evidence));
}

function selectRow(row) {
  if (!row) return;
  selectedRow?.removeAttribute("aria-current");
  (selectedRow = row).setAttribute("aria-current", "true");
  renderDetails(row);
  row.querySelector(".term").focus();
}

function selectNeighbor(offset) {
  const rows = [...tree.querySelectorAll(".row, .more")], next = rows[rows.indexOf(selectedRow) + offset];
  if (!next?.matches(".more")) return selectRow(next);
  if (offset < 0) return selectRow(rows.slice(0, rows.indexOf(next)).findLast(row => row.entry));
  next.click();
  selectNeighbor(offset);
}

const toggleRow = (row, isExpanded) => row.parentNode.querySelector(`:scope > .toggle[aria-expanded=${!isExpanded}]`)?.click();
const ACTIONS = {
  accept: row => { setDecision(row.entry, "accepted"); selectNeighbor(1); },
  reject: row => { setDecision(row.entry, "rejected"); selectNeighbor(1); },
  move: showMoveForm,
  undo: row => setDecision(row.entry, undefined),
  expand: row => toggleRow(row, true),
  collapse: row => toggleRow(row, false),
};
const SHORTCUTS = {a: "accept", r: "reject", m: "move", u: "undo", ArrowRight: "expand", ArrowLeft: "collapse"};

document.onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, select") && !(event.target === search && event.key === "ArrowDown")) return;
  const offset = {ArrowDown: 1, j: 1, ArrowUp: -1, k: -1}[event.key];
  if (offset) selectNeighbor(offset);
  else if (event.key === "/") search.focus();
  else if (event.key in SHORTCUTS && selectedRow) ACTIONS[SHORTCUTS[event.key]](selectedRow);
  else return;
  event.preventDefault();
};

// The tree. A view has the nodes to list (`visible`), to highlight (`matches`) and to expand (`expanded`).
// Children are created when their parent is expanded, and long lists one page at a time.

const sortEntries = list => list.sort((a, b) => !childEdges[a.x].length - !childEdges[b.x].length || compareText(terms[a.x], terms[b.x]));
let rowCount = 0;

function createList(list, view) {
  const visible = list.filter(({x}) => !view.visible || view.visible.has(x));
  const items = visible.slice(0, PAGE_SIZE).map(entry => createItem(entry, view));
  if (visible.length > PAGE_SIZE) {
    const item = createElement("li", "", createButton("more", `${messages.more} (${visible.length - PAGE_SIZE})`, () => {
      rowCount = 0;
      item.replaceWith(...createList(visible.slice(PAGE_SIZE), view));
    }));
    items.push(item);
  }
  return items;
}

function createBranch(heading, name, list, view, isExpanded) {
  const children = createElement("ul");
  const setExpanded = isExpanded => {
    toggle.setAttribute("aria-expanded", isExpanded);
    children.replaceChildren(...(isExpanded ? createList(sortEntries(list), view) : []));
  };
  const toggle = createButton("toggle", "", () => { rowCount = 0; setExpanded(toggle.ariaExpanded === "false"); });
  toggle.ariaLabel = `${messages.children} ${name}`;
  setExpanded(isExpanded);
  return createElement("li", "", toggle, heading, createElement("span", "count", list.length), children);
}

function createItem(entry, view) {
  const {x} = entry, term = createButton("term", terms[x], () => selectRow(row)), row = createElement("span", "row", term);
  term.classList.toggle("added", added.has(x));
  term.classList.toggle("match", !!view.matches?.has(x));
  if (entry.source && entry.source !== "user") row.append(createBadge(entry));
  if (view.isFlat) row.append(createElement("span", "path", getPath(entry.y)));
  row.append(createElement("span", "decision"));
  row.entry = entry;
  renderDecision(row);
  rowCount++;
  if (view.isFlat || !childEdges[x].length) return createElement("li", "", row);
  // Each node expands by itself only once, which bounds the rows of a graph with many routes.
  return createBranch(row, terms[x], childEdges[x], view, rowCount < MAX_ROW_COUNT && !!view.expanded?.delete(x));
}

// The parentless nodes, and one node of each cycle that none of them reaches.
function findTopEntries() {
  const list = [...topEntries], reached = collectNodes(list.map(({x}) => x), childEdges, "x");
  for (const node of nodes.filter(x => childEdges[x].length)) {
    if (reached.has(node)) continue;
    list.push(parentEdges[node][0]);
    for (const x of collectNodes([node], childEdges, "x")) reached.add(x);
  }
  return sortEntries(list);
}

function renderTree(view) {
  const list = findTopEntries().filter(({x}) => !view.visible || view.visible.has(x));
  const isPlaced = ({x}) => roots.has(x) || childEdges[x].length, unplaced = list.filter(entry => !isPlaced(entry));
  tree.replaceChildren(...createList(list.filter(isPlaced), view));
  if (unplaced.length) tree.append(createBranch(createElement("b", "", messages.unplaced), messages.unplaced, unplaced, view, !!view.expanded));
  getElement("status").textContent = `${view.matches ? `${view.matches.size} ${messages.of} ` : ""}${terms.length} ${messages.terms}`;
}

// With a filter, the matching edges are listed flat, the least probable first.
function render(isExpanded = terms.length <= 60) {
  const words = normalizeText(search.value).split(" "), isMatch = x => words.every(word => searchKeys[x].includes(word));
  rowCount = 0;
  selectedRow = null;
  details.replaceChildren(createElement("p", "", messages.help));
  if (sourceFilter.value || minimum.value || maximum.value || pendingOnly.checked) {
    const edges = data.edges.filter(edge => isMatch(edge.x) && [edge.source, ""].includes(sourceFilter.value)
      && edge.probability >= +minimum.value && edge.probability <= +(maximum.value || 1)
      && !(pendingOnly.checked && (edge.decision !== undefined || edge.source === "user")));
    tree.replaceChildren(...createList(edges.sort((a, b) => a.probability - b.probability), {isFlat: true}));
    getElement("status").textContent = `${edges.length} ${messages.of} ${data.edges.length} ${messages.edges}`;
  } else if (words[0]) {
    const matches = new Set(nodes.filter(isMatch)), visible = collectNodes(matches, parentEdges, "y");
    renderTree({matches, visible, expanded: new Set([...visible].flatMap(x => parentEdges[x].map(({y}) => y)))});
  } else {
    renderTree(isExpanded ? {expanded: new Set(nodes)} : {});
  }
}

function resetView(isExpanded) {
  getElement("filters").reset();
  render(isExpanded);
}

for (const source of new Set(data.edges.map(edge => edge.source))) sourceFilter.append(new Option(source, source));
getElement("filters").oninput = () => render();
getElement("expand").onclick = () => resetView(true);
getElement("collapse").onclick = () => resetView(false);
getElement("download").onclick = downloadDecisions;
window.onbeforeunload = event => { if (hasUnsavedDecisions) event.preventDefault(); };
restoreDecisions();
renderDecisionCount();
render();

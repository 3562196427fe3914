// Narrows the lists of a page by the toolbar, and shows each a page at a time.
const PAGE = 40;
const search = document.querySelector("#search");
const area = document.querySelector("#area");
const lists = [];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// An item has an area, a kind and lower-case words. show() is given those that are to be seen.
function addList(section, items, show) {
  const kind = section.querySelector("select");
  const status = element("span", "count");
  status.role = "status";
  section.querySelector("h2").after(status);
  const more = element("button", "more", "Show more");
  section.append(more);
  let limit = PAGE;

  function refresh(newLimit = PAGE) {
    limit = newLimit;
    const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const [wantedArea, wantedKind] = [area.value, kind?.value];
    const found = items.filter(
      (item) =>
        (!wantedArea || item.area === wantedArea) &&
        (!wantedKind || item.kind === wantedKind) &&
        terms.every((term) => item.words.some((text) => text.includes(term))),
    );
    show(found.slice(0, limit));
    status.textContent =
      found.length === items.length ? `${items.length}` : `${found.length} of ${items.length} match`;
    more.hidden = found.length <= limit;
  }

  kind?.addEventListener("input", () => refresh());
  more.addEventListener("click", () => refresh(2 * limit));
  lists.push(refresh);
  refresh();
}

function refreshAll() {
  lists.forEach((refresh) => refresh());
}

function narrowTo(text, areaName) {
  document.querySelectorAll("select").forEach((select) => (select.value = ""));
  search.value = text;
  area.value = areaName;
  refreshAll();
}

for (const section of document.querySelectorAll(".list")) {
  const items = [...section.querySelectorAll("[data-area]")].map((node) => ({
    node,
    area: node.dataset.area,
    kind: node.dataset.kind,
    words: [node.textContent.toLowerCase()],
  }));
  addList(section, items, (shown) => {
    const visible = new Set(shown);
    items.forEach((item) => (item.node.hidden = !visible.has(item)));
  });
}

search.addEventListener("input", refreshAll);
area.addEventListener("input", refreshAll);
document.querySelector("#reset").addEventListener("click", () => narrowTo("", ""));
document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-search], [data-pick]");
  if (link?.dataset.pick) {
    narrowTo("", link.dataset.pick);
  } else if (link) {
    narrowTo(link.dataset.search || link.textContent, "");
  }
});
document.documentElement.classList.add("live");

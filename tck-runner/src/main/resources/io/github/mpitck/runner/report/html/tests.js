// The list of tests, from the data that TestData packs into a report.
const ADVERSE = new Set(["fail", "hang", "crash", "unsupported"]);

function unpack(script) {
  const bytes = Uint8Array.from(atob(script.textContent), (c) => c.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

async function listTests(indexScript) {
  const index = await unpack(indexScript);
  const blocks = document.querySelectorAll("script.details");
  const ruleWords = index.ruleSets.map((rules) => rules.join(" ").toLowerCase());
  const tests = index.tests.map(([id, area, kind, millis, ruleSet, message, known], place) => {
    const words = [id.toLowerCase(), ruleWords[ruleSet], message.toLowerCase()];
    return { id, area, kind, millis, ruleSet, known, place, words };
  });

  // The kit escaped this markup as it wrote it.
  async function fill(node, test) {
    node.innerHTML = (await unpack(blocks[Math.floor(test.place / index.block)]))[
      test.place % index.block
    ];
  }

  function row(test) {
    const summary = element("summary", "", element("span", `badge ${test.kind}`, test.kind));
    summary.append(" ", element("code", "", test.id), " ");
    summary.append(element("small", "", `${test.known ? "known, " : ""}${test.millis} ms`));
    const details = element("details", "test", summary);
    const open = () => {
      const rules = element("code", "", index.ruleSets[test.ruleSet].join(", ") || "none");
      const body = element("div", "");
      details.append(element("dl", "", element("dt", "", "Checks"), element("dd", "", rules)), body);
      fill(body, test);
    };
    details.addEventListener("toggle", open, { once: true });
    return details;
  }

  const urgency = (test) => (ADVERSE.has(test.kind) ? (test.known ? 1 : 0) : 2);
  tests.sort((a, b) => urgency(a) - urgency(b));
  const list = document.querySelector("#test-list");
  addList(document.querySelector("#tests"), tests, (shown) => {
    const rows = document.createDocumentFragment();
    shown.forEach((test) => rows.append((test.row ??= row(test))));
    list.replaceChildren(rows);
  });

  for (const node of document.querySelectorAll("[data-example]")) {
    const card = node.closest("details");
    const open = () => fill(node, tests.find((test) => test.id === node.dataset.example));
    if (card.open) {
      open();
    } else {
      card.addEventListener("toggle", open, { once: true });
    }
  }
}

document.querySelectorAll("script.index").forEach(listTests);

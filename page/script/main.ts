// Connects the page's controls to runs of the verifier.

import { find } from "./dom.ts";
import { Run } from "./run.ts";
import { dropped, picked, type Source } from "./sources.ts";
import { View } from "./view.ts";

const picker = find("#files", HTMLInputElement);
const pasted = find("#text", HTMLTextAreaElement);
const expected = find("#expected", HTMLInputElement);

let latest: { run: Run; sources: Promise<Source[]> | Source[]; ended: Promise<void> } | undefined;

/** Each batch takes the place of the one before, once that has stopped. */
function check(sources: Promise<Source[]> | Source[]): void {
  latest?.run.stop();
  const view = new View();
  const run = new Run(view);
  // A check of the same files starts as the reader leaves a field, and must not move the page under a click.
  if (sources !== latest?.sources) view.reveal();
  // A digest that is copied from a paper may have been broken over two lines.
  const digest = expected.value.replace(/\s/g, "");
  latest = { run, sources, ended: Promise.resolve(latest?.ended).then(() => run.check(sources, digest)) };
}

/** Text that is copied from Markdown comes inside a fence. */
const FENCED = /^\s*```\w*([^`].*)```\s*$/s;

function checkText(): void {
  const text = pasted.value.replace(FENCED, "$1");
  check([{ path: "pasted text", file: new Blob([text]) }]);
}

function pick(isFolder: boolean): void {
  picker.webkitdirectory = isFolder;
  picker.click();
}

find("#pick-files", HTMLElement).addEventListener("click", () => pick(false));
find("#pick-folder", HTMLElement).addEventListener("click", () => pick(true));
find("#check-text", HTMLElement).addEventListener("click", checkText);
find("#stop", HTMLElement).addEventListener("click", () => latest?.run.stop());

picker.addEventListener("change", () => {
  if (picker.files?.length) check(picked(picker.files));
  // Otherwise the same file could not be picked again after an edit.
  picker.value = "";
});

expected.addEventListener("change", () => {
  if (latest !== undefined) check(latest.sources);
});

addEventListener("paste", (event: ClipboardEvent) => {
  const isInField = event.target === pasted || event.target === expected;
  if (event.clipboardData?.files.length) {
    event.preventDefault();
    check(picked(event.clipboardData.files));
  } else if (event.clipboardData && !isInField) {
    pasted.value = event.clipboardData.getData("text");
    checkText();
  }
});

// A file may be dropped anywhere. Left to itself, the browser would open it in place of the page.
for (const name of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(name, (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", name === "dragover");
    if (name === "drop") check(dropped(event.dataTransfer));
  });
}

// The ways to give the page a certificate, and what it then shows.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  cards,
  checked,
  drop,
  EXAMPLE,
  EXAMPLE_DIGEST,
  filesIn,
  inMemory,
  newFolder,
  nimcert,
  pageTest,
  pick,
  problems,
  ROOT,
} from "./common.js";

const TEXT = readFileSync(EXAMPLE, "utf8");
const OTHER = join(ROOT, "certs/formulas/nim-3.json");
const outcomes = async (page) => (await cards(page)).map(({ name, rule }) => [name, rule]);

pageTest(
  "the example, its statement and its digest, by keyboard alone",
  async (page) => {
    const tabTo = async (selector) => {
      for (let presses = 0; !(await page.$(`${selector}:focus`)); presses += 1) {
        assert.ok(presses < 12, selector);
        await page.keyboard.press("Tab");
      }
    };
    await tabTo("#pick-files");
    await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Enter")]);
    await tabTo("#check-text");
    assert.equal(await checked(page, () => page.keyboard.press("Enter")), "1 verified");
    await tabTo(".copy");
    await page.keyboard.press("Enter");
    await page.waitForSelector(".copy:text('Copied')");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), EXAMPLE_DIGEST);
    await tabTo("summary");
    await page.keyboard.press("Enter");
    const statement = await page.textContent(".canonical:not(:empty)");
    assert.equal(createHash("sha256").update(`nimcert-statement/1\n${statement}`).digest("hex"), EXAMPLE_DIGEST);
    assert.equal(`nimcert ${await page.textContent("#version")}\n`, nimcert(["--version"]));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest(
  "pasted text that fails shows its rule and its place",
  async (page) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), TEXT.replace("[2,4]", "[2,3]"));
    await page.click("h1");
    assert.equal(await checked(page, () => page.keyboard.press("ControlOrMeta+V")), "1 rejected");
    assert.match(await page.innerText(".card"), /Rule combination\.circuit: evidence: terms\[1\] .*Not established: /s);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("an expected digest", async (page) => {
  await pick(page, OTHER);
  const expect = (text) => checked(page, () => page.fill("#expected", text).then(() => page.keyboard.press("Enter")));
  assert.equal(await expect(EXAMPLE_DIGEST.slice(1)), "Nothing was checked; 1 problem");
  await expect(` ${EXAMPLE_DIGEST.toUpperCase()} `);
  assert.deepEqual(await outcomes(page), [["nim-3.json", "digest.expected"]]);
  assert.equal(await pick(page, EXAMPLE), "1 verified");
  assert.equal(await pick(page, [EXAMPLE, OTHER]), "2 verified");
  assert.match(await page.textContent("#notes"), /expected digest is verified, by lemma-18-p4\.json/);
  assert.equal(await expect("0".repeat(64)), "2 verified; 1 problem");
});

pageTest("a manifest, with loose files and in a folder", async (page) => {
  const lines = [
    "\uFEFF# As saved on Windows",
    ...["a/right.json.gz", "./wrong.json", "absent.json"].map((path) => `${EXAMPLE_DIGEST}  ${path}`),
  ];
  const loose = [
    inMemory("digests.txt", lines.join("\r\n")),
    inMemory("right.json.gz", gzipSync(TEXT)),
    inMemory("wrong.json", readFileSync(OTHER)),
  ];
  await pick(page, loose);
  assert.deepEqual(await outcomes(page), [
    ["wrong.json", "digest.expected"],
    ["absent.json", "manifest.missing"],
    ["right.json.gz", null],
  ]);

  const folder = join(newFolder(), "paper");
  cpSync(EXAMPLE, join(folder, "a/x.json"));
  cpSync(OTHER, join(folder, "b/x.json"));
  writeFileSync(join(folder, "notes.txt"), "not a certificate");
  writeFileSync(join(folder, "MANIFEST"), `${EXAMPLE_DIGEST} a/x.json\n${EXAMPLE_DIGEST} b/x.json\n`);
  await drop(page, [folder]);
  assert.deepEqual(await outcomes(page), [
    ["paper/b/x.json", "digest.expected"],
    ["paper/a/x.json", null],
  ]);

  assert.equal(
    await pick(page, [inMemory("MANIFEST", "abc x.json"), inMemory("x.json", TEXT)]),
    "1 verified; 1 problem",
  );
  assert.match((await problems(page))[0], /^MANIFEST: line 1: "abc" is not a digest/);
  assert.equal(await drop(page, [newFolder()]), "Nothing was checked; 1 problem");
});

pageTest("a proof in parts needs every part, in the same batch", async (page) => {
  const folder = newFolder();
  nimcert(["census", "property-p", "--family", "complexes", "--vertices", "4", "-o", folder]);
  const files = filesIn(folder).sort();
  assert.equal(await drop(page, files), "5 verified");
  assert.equal(await drop(page, files.slice(0, -1)), "3 verified, 1 declined");
  assert.deepEqual((await outcomes(page))[0], ["classification.json.gz", "classification.part"]);
});

pageTest("a long check shows its progress, and can be stopped or replaced", async (page) => {
  const slow = join(ROOT, "certs/census/nim-regular-6.json.gz");
  const start = async () => {
    await page.setInputFiles("#files", Array(200).fill(slow));
    await page.waitForSelector("#current:text-matches('of 200 done')");
  };
  await start();
  assert.match(await checked(page, () => page.click("#stop")), /; 1 problem$/);
  assert.equal(
    (await problems(page))[0],
    `Stopped, with ${200 - (await cards(page)).length} certificates not checked.`,
  );
  await start();
  assert.equal(await pick(page, EXAMPLE), "1 verified");
  assert.equal((await cards(page)).length, 1);
});

pageTest(
  "a file's text stays text, and fits a phone",
  async (page) => {
    const markup = `<img src=x onerror=alert(1)>${"w".repeat(150)}`;
    await pick(page, [
      inMemory(`${markup}\u202e.json`, TEXT),
      inMemory("key.json", TEXT.replace('"about"', '"<img src=y>"')),
    ]);
    const [key, named] = await cards(page);
    assert.equal(named.name, `${markup}\\u{202e}.json`);
    assert.match(key.reason, /<img src=y>/);
    assert.equal(await page.locator("img").count(), 0);
    await page.click("summary");
    await page.waitForSelector(".canonical:not(:empty)");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  },
  { viewport: { width: 320, height: 640 } },
);

pageTest("pasted text may come in a Markdown fence", async (page) => {
  await page.fill("#text", `\`\`\`json\n${readFileSync(EXAMPLE, "utf8")}\`\`\`\n`);
  await checked(page, () => page.click("#check-text"));
  const [{ verdict, digest }] = await cards(page);
  assert.deepEqual([verdict, digest], ["verified", EXAMPLE_DIGEST]);
});

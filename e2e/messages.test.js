// Every message is there in both languages, and every refusal has one.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { openapi, ROOT } from "./harness/server.js";

Object.defineProperty(globalThis, "navigator", { value: { language: "en" } });
const WEB = join(ROOT, "web");
const catalogues = new Map();
for (const file of readdirSync(WEB, { recursive: true })) {
  if (!/messages[/\\].*\.js$/.test(file)) continue;
  const { t } = await import(pathToFileURL(join(WEB, file)));
  if (t) catalogues.set(file, t.catalogue);
}

const { schemas } = openapi().components;
const games = readdirSync(WEB).filter((game) => catalogues.has(join(game, "messages/about.js")));
const factsIn = (text) => [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name);

/** The refusals that a schema allows, each with its `code` and its facts. */
function refusals({ $ref, oneOf, anyOf, properties }) {
  if ($ref) return refusals(schemas[$ref.split("/").pop()]);
  return (oneOf ?? anyOf)?.flatMap(refusals) ?? (properties?.code?.const ? [properties] : []);
}

test("every message has a Japanese and an English text", () => {
  assert(catalogues.size > 10);
  const faults = [];
  for (const [file, catalogue] of catalogues) {
    for (const [key, { ja, en }] of Object.entries(catalogue)) {
      // A particle, such as さん, may have no counterpart.
      const isParticle = `${ja}${en}`.length <= 3;
      if (!isParticle && !(ja && en)) faults.push(`${file}: ${key} lacks a language`);
      else if (ja === en && /[a-z]{3} [a-z]{3}|[ぁ-ん]/.test(en))
        faults.push(`${file}: ${key} is not translated`);
    }
  }
  assert.deepEqual(faults, []);
});

test("every refusal in the OpenAPI document has a sentence that uses only its own facts", () => {
  const shared = catalogues.get(join("shared", "messages/refusals.js"));
  assert(refusals(schemas.Reason).length > 50);
  const faults = new Set();
  for (const [name, schema] of Object.entries(schemas)) {
    const game = games.find((game) => name.toLowerCase().startsWith(game));
    const own = game && catalogues.get(join(game, "messages/refusals.js"));
    for (const facts of refusals(schema)) {
      const code = facts.code.const;
      const sentence = shared[code] ?? own?.[code];
      const unknown = sentence && factsIn(sentence.ja + sentence.en).find((fact) => !facts[fact]);
      if (!sentence) faults.add(`${code} has no sentence`);
      else if (unknown) faults.add(`${code} has no fact called ${unknown}`);
    }
  }
  assert.deepEqual([...faults], []);
});

test("a message fills in facts as text, groups digits and picks the plural", async () => {
  const { messages } = await import("../web/shared/messages.js");
  const t = messages({ won: { ja: "", en: "{name} won {count} {count|chip|chips}" } });
  assert.equal(t("won", { name: "{count} $&", count: 1 }), "{count} $& won 1 chip");
  assert.equal(t("won", { name: "Aki", count: 12000 }), "Aki won 12,000 chips");
});

// Expression cases: each becomes a local value in a file of its own, and one plan evaluates them all.
import { constants, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { diagnosticsIn, inScratchDir, parseJson, run } from "./cli.mjs";
import { differences } from "./compare.mjs";

const moduleDir = new URL("../expressions/module", import.meta.url);

/** The `rsadecrypt` cases need a key. It is made on each run, so that none is kept in a repository. */
async function writeRsaFiles(dir) {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const ciphertext = publicEncrypt(
    { key: publicKey, padding: constants.RSA_PKCS1_PADDING },
    Buffer.from("open sésame"),
  );
  await writeFile(join(dir, "ciphertext.txt"), ciphertext.toString("base64"));
  for (const type of ["pkcs1", "pkcs8"]) {
    await writeFile(join(dir, `throwaway-rsa-${type}.txt`), privateKey.export({ type, format: "pem" }));
  }
}

function parseCases(lines) {
  const cases = [];
  let source = [];
  lines.forEach((line, index) => {
    if (line === "=>" || line.startsWith("=> ")) {
      const want = line.slice(3);
      cases.push({
        id: `line${index + 1}`,
        index,
        source: source.join("\n"),
        want: want.startsWith("{") ? JSON.parse(want) : want,
      });
      source = [];
    } else if (source.length > 0 || !(line === "" || line.startsWith("#"))) source.push(line);
  });
  return cases;
}

function resultOf(plan, id) {
  const known = plan.planned_values?.outputs?.[id];
  if (known?.type) return { type: known.type[1][0], value: known.value[0] };
  const change = plan.output_changes?.[id];
  if (!change) return "missing from the plan";
  return { value: change.after?.[0] ?? null, unknown: change.after_unknown?.[0] ?? change.after_unknown };
}

/** Plans the cases together; drops those that errors point at, and halves the batch after a crash. */
async function evaluate(command, cwd, cases, results) {
  if (cases.length === 0) return;
  const fileOf = ({ id }) => join(cwd, `${id}.tf`);
  for (const c of cases) {
    await writeFile(fileOf(c), `output "${c.id}" { value = [local.${c.id}] }\nlocals {\n${c.id} = ${c.source}\n}\n`);
  }
  const planned = await run(command, ["plan", "-json", "-input=false", "-out=tfplan"], { cwd });
  const shown = planned.exit === 0 ? await run(command, ["show", "-json", "tfplan"], { cwd }) : planned;
  for (const c of cases) await rm(fileOf(c));
  if (shown.exit === 0) {
    const plan = parseJson(shown.stdout);
    for (const c of cases) results.set(c, resultOf(plan, c.id));
    return;
  }
  const errors = diagnosticsIn(planned.stdout).filter((d) => d.severity === "error");
  const blamed = new Set(errors.map((d) => d.range?.filename));
  for (const c of cases) if (blamed.has(`${c.id}.tf`)) results.set(c, "error");
  const rest = cases.filter((c) => !results.has(c));
  if (rest.length < cases.length) return evaluate(command, cwd, rest, results);
  if (cases.length === 1)
    return void results.set(cases[0], `crash: ${(errors[0]?.summary ?? shown.stderr).slice(0, 200)}`);
  await evaluate(command, cwd, cases.slice(0, cases.length >> 1), results);
  await evaluate(command, cwd, cases.slice(cases.length >> 1), results);
}

async function evaluateFile(command, file) {
  const lines = (await readFile(file, "utf8")).split("\n");
  const cases = parseCases(lines);
  const results = new Map();
  await inScratchDir(async (cwd) => {
    await cp(moduleDir, cwd, { recursive: true });
    await writeRsaFiles(join(cwd, "files"));
    const empty = await run(command, ["plan", "-json", "-input=false"], { cwd });
    if (empty.exit === 0) await evaluate(command, cwd, cases, results);
    else for (const c of cases) results.set(c, "crash: expressions/module does not plan");
  });
  return { lines, cases, results };
}

export async function checkExpressions(file, { command }) {
  const { cases, results } = await evaluateFile(command, file);
  return cases.map((c) => ({
    name: `line ${c.index + 1}: ${c.source}`,
    problems: differences(c.want, results.get(c)),
  }));
}

export async function recordExpressions(file, { reference }) {
  const { lines, cases, results } = await evaluateFile(reference, file);
  for (const [c, result] of results)
    lines[c.index] = `=> ${typeof result === "string" ? result : JSON.stringify(result)}`;
  await writeFile(file, lines.join("\n"));
  const unusable = (result) => typeof result === "string" && result !== "error";
  return cases.map((c) => ({ name: c.source, problems: unusable(results.get(c)) ? [results.get(c)] : [] }));
}

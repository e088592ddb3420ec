/** Builds the offline engine. Each slow part is kept in build/engine until its inputs change. */

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { loadPyodide, type PyodideConfig, version } from "pyodide";
import type { Plugin } from "vite";
import type { EngineFile } from "./src/engine/files.ts";

type Files = Record<string, Uint8Array>;

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const KEPT = join(ROOT, "build/engine");
const PYODIDE = join(ROOT, "pwa/node_modules/pyodide");
const PINS = join(ROOT, "layers/core/requirements.txt");
const SOURCES = { tacit: "layers/core/tacit", tacit_phone: "phone/tacit_phone" };

const read = (...path: string[]) => fs.readFileSync(join(...path));
const packer = read(ROOT, "scripts/pack_engine.py");
const lock = { ...JSON.parse(read(PYODIDE, "pyodide-lock.json").toString()), packages: {} };

function hash(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((sum, part) => sum.update(part), createHash("sha256")).digest("hex");
}

/** Puts the engine's files in the build, and their list in the constant `ENGINE_FILES`. */
export function engine(): Plugin {
  const emitted: Files = {};
  return {
    name: "offline-engine",
    async config(_, { command }) {
      const listed: Record<string, EngineFile> = {};
      for (const folder of command === "build" ? await build() : []) {
        const files = Object.entries(folder).map(([name, gzipped]) => ({
          name,
          gzipped,
          sha256: hash(gunzipSync(gzipped)),
        }));
        const id = hash(...files.map(({ sha256 }) => sha256)).slice(0, 12);
        for (const { name, gzipped, sha256 } of files) {
          listed[name] = { path: `/engine/${id}/${name}`, bytes: gzipped.length, sha256 };
          emitted[`engine/${id}/${name}.gz`] = gzipped;
        }
      }
      return { define: { ENGINE_FILES: JSON.stringify(listed) } };
    },
    // Not as assets, which Vite would compress once more just to print their size.
    writeBundle: ({ dir = "dist" }) => write(dir, emitted),
  };
}

/** The gzipped files, in folders that change independently of each other. */
async function build(): Promise<Files[]> {
  const recipe = [version, packer, read(ROOT, "pwa/engine.ts")];
  const runtime = await kept("runtime", hash(...recipe, read(PINS)), buildRuntime);
  const { "stdlib.zip": stdlib, "packages.zip": packages, ...pyodide } = runtime;
  if (!stdlib || !packages) throw new Error(`${KEPT} is incomplete. Delete it, and build again.`);
  const sources = readSources();
  const key = hash(...recipe, ...Object.entries(sources).flat());
  const core = await kept("core", key, () => buildCore(sources, gunzipSync(stdlib)));
  return [pyodide, { "stdlib.zip": stdlib }, { "packages.zip": packages }, core];
}

async function kept(part: string, key: string, make: () => Promise<Files>): Promise<Files> {
  const folder = join(KEPT, part, key);
  if (!fs.existsSync(folder)) {
    console.log(`Building the offline engine's ${part}…`);
    const made = Object.entries(await make());
    fs.rmSync(dirname(folder), { recursive: true, force: true });
    // Under another name first, so that a build cut short is never taken for a whole one.
    write(
      `${folder}.part`,
      Object.fromEntries(made.map(([name, data]) => [name, gzipSync(data, { level: 9 })])),
    );
    fs.renameSync(`${folder}.part`, folder);
  }
  return readFolder(folder);
}

async function buildRuntime(): Promise<Files> {
  const wheels = Object.entries(fetchWheels()).map(([name, data]) => [`wheels/${name}`, data]);
  const input = { ...Object.fromEntries(wheels), "stdlib.zip": read(PYODIDE, "python_stdlib.zip") };
  const served = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"];
  return {
    ...Object.fromEntries(served.map((name) => [name, read(PYODIDE, name)])),
    "pyodide-lock.json": Buffer.from(JSON.stringify(lock)),
    ...(await pack("pack_runtime('/in/stdlib.zip', '/in/wheels', '/out')", input)),
  };
}

function buildCore(sources: Files, stdlib: Uint8Array): Promise<Files> {
  write(KEPT, { "stdlib.zip": stdlib });
  return pack("pack_core('/in', '/out')", sources, { stdLibURL: join(KEPT, "stdlib.zip") });
}

async function pack(call: string, input: Files, config: PyodideConfig = {}): Promise<Files> {
  // Bytecode keeps its line numbers. Columns only underline source, which the phone does not have.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  const python = await loadPyodide({ indexURL: PYODIDE, env, ...config });
  for (const [name, data] of Object.entries(input)) {
    python.FS.mkdirTree(`/in/${name}`.replace(/\/[^/]+$/, ""));
    python.FS.writeFile(`/in/${name}`, data);
  }
  python.FS.mkdirTree("/out");
  python.runPython(`${packer}\n${call}`);
  const names: string[] = python.FS.readdir("/out").filter((name: string) => name[0] !== ".");
  return Object.fromEntries(names.map((name) => [name, python.FS.readFile(`/out/${name}`)]));
}

/** The versions that the server runs, built for Pyodide. */
function fetchWheels(): Files {
  const folder = join(KEPT, "wheels");
  fs.rmSync(folder, { recursive: true, force: true });
  const python = process.env.TACIT_PYTHON ?? join(ROOT, ".venv/bin/python");
  const options = [
    "--quiet",
    "--no-deps",
    "--only-binary=:all:",
    "--implementation=cp",
    `--python-version=${lock.info.python}`,
    `--platform=pyemscripten_${lock.info.abi_version}_wasm32`,
    `--requirement=${PINS}`,
    `--dest=${folder}`,
  ];
  try {
    execFileSync(python, ["-m", "pip", "download", ...options], { stdio: "pipe" });
  } catch (cause) {
    throw new Error(
      `${python} could not fetch pydantic for the offline engine. The first build needs a ` +
        `connection, and make setup or a Python with pip in TACIT_PYTHON.\n${cause}`,
    );
  }
  return readFolder(folder);
}

function readSources(): Files {
  const found = Object.entries(SOURCES).flatMap(([name, folder]) =>
    fs
      .readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".py") || path.endsWith(".bin"))
      .sort()
      .map((path) => [`${name}/${path.replaceAll("\\", "/")}`, read(ROOT, folder, path)]),
  );
  return Object.fromEntries(found);
}

function readFolder(folder: string): Files {
  const names = fs.readdirSync(folder).sort();
  return Object.fromEntries(names.map((name) => [name, read(folder, name)]));
}

function write(folder: string, files: Files): void {
  for (const [name, data] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), data);
  }
}

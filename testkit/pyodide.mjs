// node pyodide.mjs FOLDER: runs standard input on the unpacked engine, and prints its value.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const python = await loadPyodide({ indexURL: folder, stdLibURL: join(folder, "stdlib.zip") });
for (const name of ["packages.zip", "core.zip"]) {
  python.unpackArchive(new Uint8Array(readFileSync(join(folder, name))), "zip");
}
console.log(python.runPython(readFileSync(0, "utf8")));

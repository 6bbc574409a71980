// Prints a line of answers for each case, from the runtime and the package of a site that has been built.
// Its argument is a JSON file: {site, folders, cases}. Each folder is mounted at its own path.
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, and all of the runtime is on one line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { site, folders, cases } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { runtime, package: archive } = JSON.parse(readFileSync(join(site, "site.json"), "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(site, runtime, "pyodide.mjs")).href);

const pyodide = await loadPyodide({ indexURL: join(site, runtime) });
const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
pyodide.unpackArchive(new Uint8Array(readFileSync(join(site, archive))), "zip", { extractDir: packages });
for (const folder of folders) {
  pyodide.FS.mkdirTree(folder);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: realpathSync(folder) }, folder);
}

pyodide.runPython("import gc; gc.set_threshold(100_000)");
pyodide.runPython(readFileSync(new URL("answers.py", import.meta.url), "utf8"));
const answer = pyodide.globals.get("answers_as_json");
for (const each of cases) {
  console.log(answer(JSON.stringify(each)));
}

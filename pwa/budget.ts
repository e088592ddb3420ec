import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Fails the build when the page, with the scripts and styles it names, gzips to over `limit`. */
export function budget(limit: number): Plugin {
  return {
    name: "size-budget",
    writeBundle({ dir = "dist" }) {
      const read = (path: string) => readFileSync(join(dir, path));
      const named =
        read("index.html")
          .toString()
          .match(/\/[^"]+\.(js|css)(?=")/g) ?? [];
      const bytes = ["index.html", ...named].reduce(
        (sum, path) => sum + gzipSync(read(path)).length,
        0,
      );
      const report = `The first page is ${bytes} bytes gzipped; its budget is ${limit}.`;
      if (bytes > limit) this.error(report);
      console.log(report);
    },
  };
}

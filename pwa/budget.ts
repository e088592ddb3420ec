import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Fails the build when the page, with its scripts, styles and longest language, gzips to over `limit`. */
export function budget(limit: number): Plugin {
  return {
    name: "size-budget",
    writeBundle({ dir = "dist" }) {
      const read = (path: string) => readFileSync(join(dir, path));
      const named =
        read("index.html")
          .toString()
          .match(/\/[^"]+\.(js|css)(?=")/g) ?? [];
      const size = (path: string) => gzipSync(read(path)).length;
      const words = readdirSync(join(dir, "assets"))
        .filter((name) => /^[a-z]+\.first-/.test(name))
        .map((name) => size(`assets/${name}`));
      const bytes = ["index.html", ...named].reduce(
        (sum, path) => sum + size(path),
        Math.max(...words),
      );
      const report = `The first page is ${bytes} bytes gzipped; its budget is ${limit}.`;
      if (bytes > limit) this.error(report);
      console.log(report);
    },
  };
}

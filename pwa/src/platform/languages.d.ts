/** Made by messages/plugin.ts: each language's messages by id, in two parts. */
declare module "virtual:languages" {
  import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

  export type Messages = Record<string, string | MessageFormatElement[]>;
  const catalogues: Record<string, Record<"first" | "rest", () => Promise<{ default: Messages }>>>;
  export default catalogues;
}

/** The messages of `src/push/`, in every language. */
declare module "virtual:languages/push" {
  const catalogues: Record<string, import("virtual:languages").Messages>;
  export default catalogues;
}

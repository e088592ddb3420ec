import { signal } from "@preact/signals";

export interface Config {
  socketUrl: string;
  /** Where other phones reach the app, if not at this page's origin. */
  appUrl?: string;
  /** How to reach the operator, in their own words. */
  contact?: string;
  /** Only on AWS. */
  awsRegion?: string;
}

const config = signal<Config | null>(null);

export async function loadConfig(): Promise<Config> {
  if (config.value) return config.value;
  const response = await fetch("/config.json", { signal: AbortSignal.timeout(6000) });
  const loaded: Config = await response.json();
  if (typeof loaded.socketUrl !== "string") throw new Error("config.json has no socketUrl");
  config.value = loaded;
  return loaded;
}

/** A page of the app, as another phone reaches it. */
export const linkTo = (path: string): string =>
  new URL(path, config.value?.appUrl ?? location.origin).href;

export const invitation = (code: string, key?: string): string =>
  linkTo(`/t/${code}${key ? `#${key}` : ""}`);

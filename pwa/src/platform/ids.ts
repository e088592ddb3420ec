export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Random hex. `crypto.randomUUID` would be missing on plain http. */
export const randomId = (bytes = 8): string => hex(crypto.getRandomValues(new Uint8Array(bytes)));

export const newToken = (): string => randomId(20);

// Written by `make generate` from the Python core. Do not edit.

export const CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ";
export const CODE_LENGTH = 5;
export const IN_A_LINK = "/TV?/((?:[\\s.-]*[A-Z]){5})(?![A-Z0-9])";
export const KEY_IN_A_LINK = "/TV?/((?:[\\s.-]*[A-Z]){5})(?![A-Z0-9])[^#\\s]*#([A-Z]+)";

// Written by `make generate` from the Python core. Do not edit.

export const DECKS = {
  "cards": "00112233445566778899",
  "day": "[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])",
  "code": "[0-9a-f]{17}",
  "modulus": "0x100000000000000000",
  "unscramble": "0xfddcd6d9f2d5cda9f"
};
export const CASES = {
  "2026-12-26": "02138787991360654452",
  "2027-01-31": "67942231795864308105",
  "2028-02-29": "14057898966122373504",
  "2999-10-01": "82063894031651972745",
  "618dc873402ffd30c": "02138787991360654452",
  "2eb30f241a914d2d7": "67942231795864308105",
  "f7b84e30752ffee80": "14057898966122373504",
  "8a32e3292d45095d7": "82063894031651972745",
  "e3d13169e3bf98c0d": "00112233445566778899",
  "718dc873402ffd30c": null,
  "608dc873402ffd30c": null,
  "619dc873402ffd30c": null,
  "618cc873402ffd30c": null,
  "618dd873402ffd30c": null,
  "618dc973402ffd30c": null,
  "618dc863402ffd30c": null,
  "618dc872402ffd30c": null,
  "618dc873502ffd30c": null,
  "618dc873412ffd30c": null,
  "618dc873403ffd30c": null,
  "618dc873402efd30c": null,
  "618dc873402fed30c": null,
  "618dc873402ffc30c": null,
  "618dc873402ffd20c": null,
  "618dc873402ffd31c": null,
  "618dc873402ffd30d": null,
  "18dc873402ffd30c": null,
  "618dc873402ffd30c0": null,
  "2027-13-01": null,
  "2027-01-32": null,
  "today": null
};

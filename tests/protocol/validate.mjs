// Prints, as JSON, the errors and warnings that AsyncAPI's own parser finds in its standard input.

import { text } from "node:stream/consumers";
import { DiagnosticSeverity, Parser } from "@asyncapi/parser";

const found = await new Parser().validate(await text(process.stdin));
const faults = found.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
console.log(JSON.stringify(faults.map(({ path, message }) => `${path.join(".")}: ${message}`)));

// Prints the errors and warnings of AsyncAPI's own parser, as JSON.
import { readFileSync } from "node:fs";
import { DiagnosticSeverity, Parser } from "@asyncapi/parser";

const found = await new Parser().validate(readFileSync(process.argv[2], "utf8"));
const faults = found.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
console.log(JSON.stringify(faults.map(({ path, message }) => `${path.join(".")}: ${message}`)));

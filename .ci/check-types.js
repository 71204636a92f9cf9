// `tsc` for all but the unchecked files. Its own `exclude` would still check any of them that is imported.

import { resolve } from "node:path";
import ts from "typescript";
import { UNCHECKED } from "./unchecked.js";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, resolve());
const program = ts.createProgram(fileNames, options);
const unchecked = UNCHECKED.map((name) => resolve(name));
const faults = fileNames
  .filter((name) => !unchecked.includes(resolve(name)))
  .flatMap((name) => ts.getPreEmitDiagnostics(program, program.getSourceFile(name)))
  .concat(errors);

process.stdout.write(ts.formatDiagnostics(faults, ts.createCompilerHost(options)));
process.exitCode = faults.length ? 1 : 0;

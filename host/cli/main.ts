#!/usr/bin/env node
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { messageOf } from "../failure.ts";
import { addNewCommand } from "./new.ts";
import { addOpenCommand } from "./open.ts";

const buildFolder = dirname(fileURLToPath(import.meta.url));
const program = new Command("sortie");
addOpenCommand(program, buildFolder);
addNewCommand(program, buildFolder);
await program.parseAsync().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});

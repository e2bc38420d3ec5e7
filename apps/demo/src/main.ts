import { showRounds } from "./rounds.ts";
import { showStack } from "./stack.ts";

const style = { color: process.stdout.isTTY === true && !process.env.NO_COLOR };
process.exitCode = (await showRounds(console.log, style)) && (await showStack(console.log, style)) ? 0 : 1;

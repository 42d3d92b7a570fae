import { Engine } from "../../../engine/client.js";

/** @type {Engine | undefined} */
let engine;

/** Find my bug has a Python of its own, so that the stage never waits for a search. */
export function solvingEngine() {
  if (engine?.status.peek().phase === "failed") engine.restart();
  engine ??= new Engine();
  return engine;
}

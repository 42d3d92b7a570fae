import { START } from "../../../base/types.js";

/** @import { Finding, Judgement } from "../../../base/generated/bridge.js" */
/** @import { Position, Text } from "../../../base/types.js" */
/** @typedef {{ text: string, position: Position, replayOf?: string }} Picture */

/**
 * What shows a verdict best. A faulty plan is seen in its own replay, where its moves are played.
 * @param {string} input
 * @param {Position} position
 * @param {Pick<Judgement, "replay">} [judgement]
 * @returns {Picture}
 */
export const pictureOf = (input, position, judgement) =>
  judgement?.replay?.position.step
    ? { ...judgement.replay, replayOf: input }
    : { text: input, position };

/** @param {Finding} finding */
export const pictureOfFinding = ({ test, card }) =>
  pictureOf(test.input, test.fault?.position ?? START, card?.judgement);

/**
 * A link shows only the right run, so a note tells what the program did.
 * @param {import("../../../workspace/parts.js").Evidence} workspace
 * @param {Picture} picture
 * @param {Text} note
 */
export async function showWithNote(workspace, picture, note) {
  await workspace.showInput(picture);
  if (workspace.text() === picture.text) workspace.addNote(note);
}

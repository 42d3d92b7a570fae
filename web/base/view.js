// The interface between the workspace and a problem's view.

/** @import { ReadonlySignal, Signal } from "@preact/signals" */
/** @import { FunctionComponent } from "preact" */
/** @import { Appearance } from "./appearance.js" */
/** @import { Act, Ask, Frame, Generate, Position, Size, Text, ViewState } from "./types.js" */

/**
 * What is on the stage.
 * @template [Scene=unknown]
 * @template [Picture=unknown]
 * @typedef {object} Moment
 * @property {Frame<Picture>} frame
 * @property {Scene} scene The same object until the text changes. If Python gives a frame before
 *   the whole input has run, the scene is still the previous one, or null.
 * @property {number} motion Milliseconds in which to animate this step; 0 to just show it.
 * @property {number} opening Changes when another document is opened, but not on an edit.
 */

/**
 * What the user's program holds at a step, by the quantities that the problem's checker names.
 * @typedef {object} ProgramWorld
 * @property {import("./generated/bridge.js").Held[]} held Without what is not known.
 * @property {import("./generated/bridge.js").Drift | null} drift Where it first went wrong, at
 *   that step.
 * @property {number} [line] If the program is only part of the way through the step: the line that
 *   it has just run.
 */

/**
 * What the workspace gives a problem's view.
 * @template [Scene=unknown]
 * @template [Picture=unknown]
 * @template [Queries={}]
 * @typedef {object} Host
 * @property {ReadonlySignal<Moment<Scene, Picture> | null>} moment
 * @property {ReadonlySignal<Moment<Scene, Picture> | null>} described For Details: the same, but
 *   it lags a scrub.
 * @property {ReadonlySignal<Frame<Picture> | null>} upcoming While a class guesses: the next
 *   frame, of which a view shows only where the command is aimed, never the outcome.
 * @property {ReadonlySignal<ProgramWorld | null>} program For the frame of `moment`. Null unless a
 *   run of the user's program is open, and empty unless that was on this very input.
 * @property {ReadonlySignal<boolean>} guessing Hide whatever gives away later outcomes.
 * @property {ReadonlySignal<boolean>} viewOnly Presenting or embedded: camera, but no tools.
 * @property {Signal<ViewState>} view The view writes it; the workspace replaces it on opening.
 * @property {Ask<Queries>} ask One of the run's queries at
 *   the present position. Null if it is refused, or the text has not run or changed meanwhile.
 * @property {() => Promise<boolean>} requireRun Whether the present text has run. If not, says so.
 * @property {Act<Queries>} act Applies the Edit that a
 *   query proposes, as one undoable edit. Call it through `inTurn`. A refusal is shown.
 * @property {(text: string) => Promise<void>} startNew Opens a new input; the old one is kept.
 * @property {Generate<Queries>} generate Likewise
 *   for an input that a query writes. Queries need a run, so `blank` stands in for a faulty text.
 * @property {(position: Position) => void} seek
 * @property {() => Promise<unknown>} standStill Pauses, and waits until `moment` has caught up with
 *   the last seek, so that what a gesture then picks out stays.
 * @property {(message: Text) => void} announce Says something to screen readers.
 * @property {(moment: Moment<Scene, Picture>) => void} markDrawn The page is `ready` only once
 *   the view has drawn the present moment.
 */

/**
 * One picture away from the stage: a thumbnail, a PNG or a frame of a GIF.
 * @template [Scene=unknown]
 * @template [Picture=unknown]
 * @typedef {object} Still
 * @property {Frame<Picture>} frame
 * @property {Frame<Picture> | null} [upcoming] As in Host.
 * @property {ProgramWorld | null} [program] As in Host.
 * @property {Scene} scene
 * @property {ViewState} view
 * @property {unknown} [answer] To the query that this view needs, where the stage has not asked it.
 * @property {Frame<Picture>} [frameOnStage] The frame on the stage, for which that view was chosen.
 * @property {Appearance} appearance
 * @property {number} progress How far the step's animation has come, from 0 to 1.
 * @property {boolean} thumbnail Small, so without labels and rulers.
 * @property {boolean} [detailed] It stands alone, so it takes in what Details would show beside it.
 */

/**
 * A problem's side of the page.
 * @template [Scene=any]
 * @template [Picture=any]
 * @template [Queries=any]
 * @typedef {object} ProblemView
 * @property {string} id
 * @property {Text} name
 * @property {Text} credit The problem's number at its judge.
 * @property {Text} goal One sentence, for someone who has never heard of the problem.
 * @property {Text} tryThis
 * @property {{ keys: string, does: Text }[]} shortcuts Keys that work while the stage has focus.
 * @property {FunctionComponent<{ host: Host<Scene, Picture, Queries>, tip?: string }>} Stage The
 *   canvas and its tools, in a StageFrame. The tip shows while it has nothing else to say.
 * @property {FunctionComponent<{ host: Host<Scene, Picture, Queries> }>} Details More about this step,
 *   under its explanation.
 * @property {(context: CanvasRenderingContext2D, size: Size, still: Still<Scene, Picture>) => void}
 *   paint Draws with the stage's own renderer, background included.
 * @property {(frame: Frame<Picture>) => ViewState} [clearView] The view in which a finding opens.
 * @property {(host: Host<Scene, Picture, Queries>) => { title: Text, words: Text } | null} [pickedOut] What
 *   the user has chosen on the stage, which then takes over the caption.
 * @property {string[]} [detailedTracks] Those that are presented with their Details.
 */

export {};

/**
 * A problem's canvas, which fills the stage and takes the focus.
 * @param {{ canvasRef: import("preact").Ref<HTMLCanvasElement>, label: string }} props
 */
export function StageCanvas({ canvasRef, label }) {
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass its keys on
    <canvas
      ref={canvasRef}
      class="stage-canvas"
      data-testid="stage"
      tabIndex={0}
      role="application"
      aria-label={label}
    />
  );
}

/**
 * @param {{ label: string, shown?: string, min: number, max: number, value: number,
 *   onInput: (value: number) => void }} props
 */
export function Slider({ label, shown, onInput, ...range }) {
  return (
    <label class="field ice-slider">
      <span>
        {label} <strong aria-hidden="true">{shown ?? range.value}</strong>
      </span>
      <input
        type="range"
        {...range}
        aria-valuetext={shown}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

import { autoPlacement, autoUpdate, computePosition, offset, shift, size } from "@floating-ui/dom";
import { useRef } from "preact/hooks";
import { Icon, icons } from "./icons.jsx";
import { useMenu } from "./menu.js";
import "./controls.css";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} ButtonProps
 * @property {string} [icon] A path from icons.jsx.
 * @property {string} [label] The tooltip, and the name of a button that has only an icon.
 * @property {"plain" | "primary" | "quiet"} [kind]
 * @property {boolean} [pressed]
 * @property {boolean} [expanded]
 * @property {boolean} [disabled]
 * @property {boolean} [submit]
 * @property {string} [class]
 * @property {string} [testId]
 * @property {(event: MouseEvent) => void} [onClick]
 * @property {ComponentChildren} [children]
 */

/** @param {ButtonProps} props */
export function Button({ icon, label, children, kind = children ? "plain" : "quiet", ...props }) {
  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={`button ${kind} ${children ? "" : "icon-only"} ${props.class ?? ""}`}
      title={label}
      aria-label={children ? undefined : label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      disabled={props.disabled}
      data-testid={props.testId}
      onClick={props.onClick}
    >
      {icon && <Icon path={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/**
 * A button that asks for a file. `testId` names its file input.
 * @param {Pick<ButtonProps, "label" | "children"> & { testId: string, multiple?: boolean,
 *   folder?: boolean, onFiles: (files: File[]) => void }} props
 */
export function FileButton({ testId, multiple, folder, onFiles, ...button }) {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  return (
    <>
      <Button {...button} kind="quiet" icon={icons.open} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        multiple={multiple}
        {...(folder && { webkitdirectory: true })}
        data-testid={testId}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          // So that choosing the same file again is a change too.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** @param {{ label: string, checked: boolean, onChange: (checked: boolean) => void }} props */
export function Checkbox({ label, checked, onChange }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/**
 * One choice among a few.
 * @template {string} Value
 * @param {{ label: string, options: { value: Value, label: string }[], value: Value,
 *   onChange: (value: Value) => void, class?: string }} props
 */
export function Segmented({ label, options, value, onChange, class: className = "" }) {
  return (
    <fieldset class={`segmented ${className}`} aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.value}
          pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}

/**
 * One choice from a list that drops down. `label` names it where no label element does.
 * @template {string | number} Value
 * @param {{ label?: string, options: { value: Value, label: string }[], value: Value,
 *   onChange: (value: Value) => void, class?: string }} props
 */
export function Select({ label, options, value, onChange, class: className = "" }) {
  return (
    <select
      class={`input ${className}`}
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/**
 * @param {{ label: string } & Pick<import("preact").InputHTMLAttributes<HTMLInputElement>,
 *   "name" | "min" | "max" | "step" | "value" | "defaultValue" | "placeholder" | "required" | "onInput">} props
 */
export function NumberField({ label, ...input }) {
  return (
    <label class="field">
      {label}
      <input class="input" type="number" required {...input} />
    </label>
  );
}

/**
 * A button that opens a floating menu of secondary controls.
 * @param {Pick<ButtonProps, "icon" | "kind" | "testId" | "children"> & { label: string }} props
 */
export function Popover({ children, ...button }) {
  const { opener, panelRef, toggle } = useMenu(floatBesideOpener);
  return (
    <span style="display: contents">
      <Button {...button} expanded={opener !== null} onClick={toggle} />
      {opener && (
        <fieldset ref={panelRef} class="popover" aria-label={button.label}>
          {children}
        </fieldset>
      )}
    </span>
  );
}

/** @param {import("./menu.js").OpenMenu} menu */
function floatBesideOpener({ opener, panel, signal, dismissOn }) {
  const place = async () => {
    const { x, y } = await computePosition(opener, panel, PLACING);
    Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
  };
  signal.addEventListener("abort", autoUpdate(opener, panel, place, { elementResize: false }));
  for (const event of ["pointerdown", "focusin"]) {
    dismissOn(event, (target) => !opener.contains(target) && !panel.contains(target));
  }
}

/**
 * On the roomier side of the button, inside the window.
 * @type {import("@floating-ui/dom").ComputePositionConfig}
 */
const PLACING = {
  strategy: "fixed",
  middleware: [
    offset(8),
    autoPlacement({ allowedPlacements: ["bottom-end", "top-end"], alignment: "end" }),
    shift({ padding: 8 }),
    size({
      padding: 8,
      apply({ elements, availableHeight }) {
        elements.floating.style.maxHeight = `${availableHeight}px`;
      },
    }),
  ],
};

const CALLOUT_ICONS = { info: icons.info, good: icons.check, warn: icons.info, bad: icons.warning };

/**
 * @param {{ tone?: keyof typeof CALLOUT_ICONS, testId?: string, message?: string,
 *   children?: ComponentChildren }} props `message` is a paragraph of prose, above the children.
 */
export function Callout({ tone = "info", testId, message, children }) {
  return (
    <div class={`callout ${tone}`} role={tone === "bad" ? "alert" : undefined} data-testid={testId}>
      <Icon path={CALLOUT_ICONS[tone]} />
      <div class="stack">
        {message && (
          <p>
            <Prose>{message}</Prose>
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

/** @param {{ fraction: number | undefined, label: string }} props With no fraction, its length is unknown. */
export function Progress({ fraction, label }) {
  return <progress class="progress" max={1} value={fraction} aria-label={label} />;
}

/**
 * A sentence of ours, in which `backticks` mark code and coordinates stay on one line.
 * @param {{ children: string }} props
 */
export function Prose({ children }) {
  const parts = children
    .split(/`([^`]*)`/)
    .map((part, at) => (at % 2 ? <code key={at}>{part}</code> : <Plain key={at}>{part}</Plain>));
  return <>{parts}</>;
}

/**
 * Text as it was typed, in which a cell's coordinates stay on one line.
 * @param {{ children: string }} props
 */
export function Plain({ children }) {
  const parts = children.split(/(\(-?\d+(?:, -?\d+)+\))/).map((part, at) =>
    at % 2 ? (
      <span key={at} class="unbroken">
        {part}
      </span>
    ) : (
      part
    ),
  );
  return <>{parts}</>;
}

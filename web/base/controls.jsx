import { autoPlacement, autoUpdate, computePosition, offset, shift, size } from "@floating-ui/dom";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, icons } from "./icons.jsx";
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
          kind="quiet"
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
 *   "name" | "min" | "max" | "value" | "defaultValue" | "onInput">} props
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
 * A button that opens a panel of secondary controls. A Button directly inside closes it, and so
 * does submitting a form.
 * @param {Pick<ButtonProps, "icon" | "kind" | "class" | "testId" | "children">
 *   & { label: string, caption?: ComponentChildren }} props
 */
export function Popover({ caption, children, ...button }) {
  const [open, setOpen] = useState(false);
  const anchor = useRef(/** @type {HTMLSpanElement | null} */ (null));

  useLayoutEffect(() => {
    const [opener, panel] = /** @type {HTMLElement[]} */ ([...(anchor.current?.children ?? [])]);
    if (!opener || !panel) return;
    const stopPlacing = autoUpdate(
      opener,
      panel,
      async () => {
        const { x, y } = await computePosition(opener, panel, PLACING);
        Object.assign(panel.style, { left: `${x}px`, top: `${y}px` });
      },
      { elementResize: false },
    );
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const close = () => {
      opener.focus();
      setOpen(false);
    };
    /** @param {Event} event */
    const closeIfOutside = (event) => {
      if (!anchor.current?.contains(/** @type {Node} */ (event.target))) setOpen(false);
    };
    /** @param {KeyboardEvent} event */
    const closeOnEscape = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    };
    /** @param {Event} event */
    const closeOnChoice = (event) => {
      if (/** @type {Element} */ (event.target).closest(".popover > .button")) close();
    };
    document.addEventListener("pointerdown", closeIfOutside, { ...options, capture: true });
    document.addEventListener("focusin", closeIfOutside, options);
    document.addEventListener("keydown", closeOnEscape, { ...options, capture: true });
    panel.addEventListener("click", closeOnChoice, options);
    panel.addEventListener("submit", close, options);
    return () => {
      stopPlacing();
      listening.abort();
    };
  }, [open]);

  return (
    <span ref={anchor} style="display: contents">
      <Button {...button} expanded={open} onClick={() => setOpen(!open)}>
        {caption}
      </Button>
      {open && <div class="popover">{children}</div>}
    </span>
  );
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

/** @param {{ fraction: number, label: string }} props */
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

import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { say } from "../../base/language.js";

/**
 * Fills the screen when pressed, for the back row of a classroom.
 * @param {{ link: string }} props
 */
export function QrCode({ link }) {
  const [enlarged, setEnlarged] = useState(false);
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 4 });
    const modules = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: modules.join("") };
  }, [link]);
  return (
    <button
      type="button"
      class="qr-code"
      title={say("QR code of the link. Press to fill the screen", "链接的二维码，点击可全屏显示")}
      aria-pressed={enlarged}
      onClick={() => setEnlarged(!enlarged)}
    >
      <svg viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

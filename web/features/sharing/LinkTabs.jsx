import { useState } from "preact/hooks";
import { Button, Callout } from "../../base/controls.jsx";
import { icons } from "../../base/icons.jsx";
import { formatNumber, language, say } from "../../base/language.js";
import { copyText, download } from "../../base/transfer.js";
import { baseAddress, parseAddress, publicAddress, reachOf } from "./address.js";
import { CopyButton } from "./CopyButton.jsx";
import { QrCode } from "./QrCode.jsx";

/** Past this, chat programs cut a message short or refuse it. */
const SENDABLE_CHARACTERS = 8000;
/** Past this, a code's modules are too fine for a phone to read off a screen. */
const SCANNABLE_CHARACTERS = 1200;

/** @typedef {{ fragment: string, problem: string }} Props */

/** @param {Props} props */
export function LinkTab({ fragment, problem }) {
  const base = baseAddress();
  const link = base.href + fragment;
  const isTooLong = link.length > SENDABLE_CHARACTERS;
  const saveFile = (
    <Button
      kind={isTooLong ? "primary" : "plain"}
      icon={icons.download}
      onClick={() => download(`${problem}.frostboard`, `${link}\n`)}
    >
      {say("Save as a file", "保存为文件")}
    </Button>
  );

  if (isTooLong) {
    const length = formatNumber(link.length);
    const message = say(
      `This link would be ${length} characters, which is too long to send. Send a file instead: opened in Frostboard, it shows the same input, step, view and notes.`,
      `这个链接长达 ${length} 个字符，不便发送。请改为发送文件：在 Frostboard 中打开它，输入、步骤、视角和批注都一样。`,
    );
    return (
      <Callout tone="warn" testId="link-too-long" message={message}>
        <div class="row">{saveFile}</div>
      </Callout>
    );
  }
  return (
    <>
      <Reach base={base} />
      <input
        class="input link-text"
        readOnly
        value={link}
        data-testid="share-link"
        aria-label={say("Link", "链接")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <CopyButton key={link} copy={() => copyText(link)}>
          {say("Copy the link", "复制链接")}
        </CopyButton>
        {saveFile}
      </div>
      {reachOf(base) !== "this computer" &&
        (link.length <= SCANNABLE_CHARACTERS ? (
          <QrCode link={link} />
        ) : (
          <p class="muted">
            {say(
              "This link is too long for a QR code that scans well.",
              "这个链接太长，二维码会很难扫，所以没有生成。",
            )}
          </p>
        ))}
    </>
  );
}

/** @param {Props & { isTall: boolean }} props `isTall` makes room for chapters or questions. */
export function EmbedTab({ fragment, problem, isTall }) {
  const base = baseAddress();
  const source = `${base.href}${fragment}&embed=${problem}&lang=${language.value}`;
  const escaped = source.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const snippet =
    `<iframe src="${escaped}" title="Frostboard" width="720" ` +
    `height="${isTall ? 720 : 540}" loading="lazy" style="border:0;max-width:100%"></iframe>`;

  if (source.length > SENDABLE_CHARACTERS) {
    return (
      <Callout tone="warn">
        {say("This input is too large to embed.", "这份输入太大，无法嵌入。")}
      </Callout>
    );
  }
  return (
    <>
      <Reach base={base} />
      <p>
        {say(
          "A compact, view-only player for a blog or slides. It loads Python only when a reader starts it.",
          "一个只读的小播放器，可放进博客或幻灯片。读者点击启动后才会加载 Python。",
        )}
      </p>
      <textarea
        class="input link-text"
        readOnly
        rows={5}
        value={snippet}
        data-testid="embed-snippet"
        aria-label={say("Embed code", "嵌入代码")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="row">
        <CopyButton key={snippet} copy={() => copyText(snippet)}>
          {say("Copy the code", "复制代码")}
        </CopyButton>
      </div>
    </>
  );
}

/**
 * Says who can open the link, and lets the public address be set where that matters.
 * @param {{ base: URL }} props
 */
function Reach({ base }) {
  const typed = publicAddress.get() ?? "";
  const reach = reachOf(base);
  // Once shown it stays, or the box would vanish while it is being cleared.
  const [needed] = useState(reach !== "everyone" || typed !== "");
  if (!needed) return null;
  const explanations = {
    "this computer": say(
      "This link works only on this computer. For a link and a QR code that work for others, enter the address where Frostboard is published. Someone with their own copy can also paste this link into its input box.",
      "这个链接只能在这台电脑上打开。要生成别人也能用的链接和二维码，请填写 Frostboard 的公开网址。如果对方自己也有 Frostboard，也可以把链接直接粘贴到输入框里。",
    ),
    "this network": say(
      "This link works only on this local network, and only while its server runs.",
      "这个链接只在当前局域网内有效，且服务器须保持运行。",
    ),
    everyone: say("Links open the site at this address.", "链接将指向下面的网址。"),
  };
  return (
    <Callout tone={reach === "everyone" ? "good" : "warn"} testId="link-reach">
      <p>{explanations[reach]}</p>
      <label class="field">
        {say("Public address", "公开网址")}
        <input
          class="input"
          inputMode="url"
          placeholder="https://example.org/frostboard/"
          value={typed}
          onInput={({ currentTarget }) => publicAddress.set(currentTarget.value)}
        />
        {typed.trim() &&
          !parseAddress(typed) &&
          say("That is not a web address.", "这不是有效的网址。")}
      </label>
    </Callout>
  );
}

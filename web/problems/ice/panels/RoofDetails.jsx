import { useEffect } from "preact/hooks";
import { Button, Callout } from "../../../base/controls.jsx";
import { Icon, icons } from "../../../base/icons.jsx";
import { localize, say, text } from "../../../base/language.js";
import { inTurn } from "../../../stage/gestures.js";
import { turnToDoor } from "../clear-view.js";
import { spotlight } from "../input/interaction.js";
import { changeView, readView } from "../view-state.js";
import { formatCell } from "../words.js";
import { iceIcons } from "./icons.js";

/** @import { Candidate, Doors, IceHost, IceMoment, RoofReport } from "../types.js" */

const STANDINGS = {
  chosen: text("chosen", "选中"),
  "too-dear": text("can't pay", "冰砖不够"),
  smaller: text("fewer gaps", "缺口较少"),
  dearer: text("costs more", "花费更多"),
  tied: text("a tie", "并列"),
};

/** @param {{ host: IceHost, frame: IceMoment["frame"] }} props */
export function RoofDetails({ host, frame }) {
  const roof = /** @type {RoofReport} */ (frame.picture.roof);
  const view = readView(host.view.value);
  const turn = turnToDoor(frame.picture, view.turn);
  return (
    <>
      {turn !== null && turn !== view.turn && !view.top && (
        <Button icon={iceIcons.turnLeft} onClick={() => changeView(host, { turn })}>
          {say("Turn to face the door", "转到有门的一面")}
        </Button>
      )}
      {roof.doors && <DoorSites doors={roof.doors} />}
      {!host.guessing.value &&
        roof.alternatives.map((other) => <OtherReading key={other.reading.en} {...other} />)}
      {roof.checklist.length > 0 && (
        <ul
          class="ice-checklist"
          data-testid="ice-checklist"
          aria-label={say("A perfect house has", "完美小屋的条件")}
        >
          {roof.checklist.map(({ label, met }) => (
            <li key={label.en} data-met={met || undefined}>
              <Icon path={met ? icons.check : icons.close} />
              <span class="visually-hidden">
                {met ? say("Yes: ", "满足：") : say("No: ", "不满足：")}
              </span>
              <span>{localize(label)}</span>
            </li>
          ))}
        </ul>
      )}
      <Account host={host} frame={frame} roof={roof} />
    </>
  );
}

/** @param {{ host: IceHost, frame: IceMoment["frame"], roof: RoofReport }} props */
function Account({ host, frame, roof }) {
  const known = host.guessing.value ? roof.substep : roof.entries.length;
  return (
    <div class="ice-account" data-testid="ice-account">
      <p>
        <span>{say("Stock before the roof", "铺屋顶前的库存")}</span>
        <b>{roof.openingStock}</b>
      </p>
      {roof.titles.map((title, index) => {
        const entry = index < known ? roof.entries[index] : null;
        const changes = [entry?.paid && `−${entry.paid}`, entry?.gained && `+${entry.gained}`];
        return (
          <button
            key={title.en}
            type="button"
            disabled={!entry}
            aria-current={index + 1 === roof.substep ? "step" : undefined}
            data-failed={entry?.failed || undefined}
            onClick={() => inTurn(host, () => host.seek({ ...frame.position, substep: index + 1 }))}
          >
            <i>{index + 1}</i>
            <span>{localize(title)}</span>
            <small>{entry?.failed ? "SORRY" : changes.filter(Boolean).join(" ")}</small>
            <b>{entry?.stock}</b>
          </button>
        );
      })}
    </div>
  );
}

/** @param {{ doors: Doors }} props */
function DoorSites({ doors: { candidates, holes, stock } }) {
  useEffect(() => () => setSpotlight(null), [candidates]);
  const notable = candidates.filter(
    ({ gaps }, index) => gaps > 0 || candidates[index - 1]?.gaps !== 0,
  );
  const solid = candidates.slice(notable.length);
  return (
    <div class="ice-doors" data-testid="ice-doors">
      <SiteTable sites={notable} />
      {solid.length > 0 && (
        <details>
          <summary>
            {say(`${solid.length} more with no gap`, `另有 ${solid.length} 处没有缺口`)}
          </summary>
          <SiteTable sites={solid} />
        </details>
      )}
      <p class="muted">
        {say(
          `Bill = holes in the walls (${holes}) − gaps + corner cells seen. She has ${stock}. Each site's bill is on its wall; red is more than she has.`,
          `花费 = 墙壁缺口总数（${holes}）− 此处缺口 + 看到的墙角。库存 ${stock} 块。墙上标的数字就是花费，红色表示冰砖不够。`,
        )}
      </p>
    </div>
  );
}

/** @param {Candidate | null} site */
function setSpotlight(site) {
  spotlight.value = site;
}

/** @param {{ sites: Candidate[] }} props */
function SiteTable({ sites }) {
  const headings = [
    say("Site", "位置"),
    say("Gaps", "缺口"),
    say("Seen", "墙角"),
    say("Bill", "花费"),
    say("Result", "结果"),
  ];
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sites.map((site) => (
          <tr
            key={String(site.square)}
            data-standing={site.standing}
            onPointerEnter={() => setSpotlight(site)}
            onPointerLeave={() => setSpotlight(null)}
          >
            <td>
              <button
                type="button"
                class="ice-site"
                onClick={() => setSpotlight(site)}
                onFocus={() => setSpotlight(site)}
                onBlur={() => setSpotlight(null)}
              >
                {formatCell(site.square)}
              </button>
            </td>
            <td>{site.gaps}</td>
            <td title={site.exposed.map(formatCell).join(" ")}>{site.exposed.length}</td>
            <td>{site.bill}</td>
            <td>{localize(STANDINGS[site.standing])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {RoofReport["alternatives"][number]} props */
function OtherReading({ reading, ours, theirs }) {
  const lead = say(`Another reading. ${reading.en}`, `另一种理解：${reading.zh}`);
  return (
    <Callout tone="warn" testId="ice-other-reading">
      {theirs.length + ours.length === 0 ? (
        <p>{lead + say(", the output is the same.", "，输出不变。")}</p>
      ) : (
        <>
          <p>{lead + say(", the output ends:", "，输出的结尾是：")}</p>
          <pre>{theirs.join("\n")}</pre>
          <p>{say("in place of:", "而不是：")}</p>
          <pre>{ours.join("\n")}</pre>
        </>
      )}
    </Callout>
  );
}

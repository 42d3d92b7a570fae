import { appearance, chooseTheme, mediaSignal } from "../base/appearance.js";
import { Button, Popover, Segmented } from "../base/controls.jsx";
import { Icon, icons } from "../base/icons.jsx";
import { Logo } from "../base/Logo.jsx";
import { chooseLanguage, language, localize, say } from "../base/language.js";
import { activeTab, closeSidePanel, showDialog, showSidePanel } from "../base/layout.js";
import { OfflineStatus } from "../features/offline/OfflineStatus.jsx";
import { noticesUrl, offlineCopyUrl } from "../features/offline/updates.js";
import { startPresenting } from "../features/teaching/presenting.js";
import { arrangement } from "./arrangement.js";
import { onFirstScreen } from "./arrival.js";
import { sidePanel } from "./panels/side-panels.js";

/** @import { Workspace } from "../workspace/workspace.js" */

const roomy = mediaSignal("(min-width: 1120px)");
const narrow = mediaSignal("(max-width: 640px)");

/** @param {{ workspace: Workspace }} props */
export function Header({ workspace }) {
  const problem = workspace.problem.value;
  return (
    <header class="header">
      <h1 class="brand">
        <Logo />
        <span>Frostboard</span>
      </h1>
      <Segmented
        label={say("Problem", "题目")}
        value={problem.id}
        onChange={(id) => workspace.switchProblem(id)}
        options={workspace.problems.map(({ id, name }) => ({
          value: id,
          label: localize(name),
        }))}
      />
      {!onFirstScreen.value && <span class="credit muted">{localize(problem.credit)}</span>}
      <span class="spacer" />
      {onFirstScreen.value ? <LanguageSwitch /> : <Actions workspace={workspace} />}
    </header>
  );
}

/** @param {{ workspace: Workspace }} props */
function Actions({ workspace }) {
  const hasPicture = workspace.evaluation.current.value || workspace.input.lines.value > 1;
  const examples = {
    icon: icons.gallery,
    label: say("Examples", "示例"),
    onClick: showDialog("examples"),
  };
  const guide = { icon: icons.book, label: say("Guide", "指南"), ...toggling("guide") };
  const findMyBug = {
    icon: icons.bug,
    label: say("Find my bug", "帮我找错"),
    ...toggling("solution"),
  };
  const present = {
    icon: icons.present,
    label: say("Present", "演示"),
    disabled: !hasPicture,
    onClick: startPresenting,
  };
  const share = {
    icon: icons.share,
    label: say("Share", "分享"),
    disabled: !hasPicture,
    onClick: showDialog("share"),
  };

  return (
    <>
      <Action {...examples} />
      {!narrow.value &&
        [guide, findMyBug, present].map((each) => <Action key={each.icon} {...each} />)}
      <Action {...share} kind="primary" />
      {!narrow.value && <LanguageSwitch />}
      <Popover icon={icons.more} label={say("More", "更多")}>
        {narrow.value && (
          <>
            {[guide, findMyBug, present].map(({ label, ...each }) => (
              <Button key={each.icon} {...each}>
                {label}
              </Button>
            ))}
            <LanguageSwitch icon={icons.language} />
            <hr />
          </>
        )}
        <Button icon={icons.layers} disabled={!hasPicture} onClick={showDialog("lesson")}>
          {workspace.chapters.isLesson.value
            ? say("Chapters of this lesson", "课程的章节")
            : say("Add to a lesson", "加入课程")}
        </Button>
        <MoreItems />
      </Popover>
    </>
  );
}

/** @param {string} name Of a side panel. */
function toggling(name) {
  const isOpen = sidePanel.value?.name === name;
  const isInView = arrangement.value === "desktop" || activeTab.value === "side";
  return {
    pressed: isOpen,
    onClick: () => (isOpen && isInView ? closeSidePanel() : showSidePanel(name)),
  };
}

/**
 * Its words show where there is room for them.
 * @param {import("../base/controls.jsx").ButtonProps} props
 */
function Action({ label, ...button }) {
  return roomy.value ? (
    <Button kind="quiet" {...button}>
      {label}
    </Button>
  ) : (
    <Button label={label} {...button} />
  );
}

/** @param {{ icon?: string }} props */
function LanguageSwitch({ icon }) {
  const english = language.value === "en";
  return (
    <Button
      kind="quiet"
      icon={icon}
      testId="language"
      onClick={() => chooseLanguage(english ? "zh" : "en")}
    >
      <span lang={english ? "zh-CN" : "en"}>{english ? "中文" : "English"}</span>
    </Button>
  );
}

function MoreItems() {
  const dark = appearance.value.theme === "dark";
  return (
    <>
      <Button icon={icons.clock} onClick={showDialog("recent")}>
        {say("Recent work and reset", "最近的草稿与重置")}
      </Button>
      <Button
        icon={dark ? icons.sun : icons.moon}
        onClick={() => chooseTheme(dark ? "light" : "dark")}
      >
        {dark ? say("Light theme", "浅色主题") : say("Dark theme", "深色主题")}
      </Button>
      <Button icon={icons.keyboard} onClick={showDialog("shortcuts")}>
        {say("Keyboard shortcuts", "键盘快捷键")}
      </Button>
      <hr />
      <OfflineStatus />
      {offlineCopyUrl && (
        <a class="button" href={offlineCopyUrl} download="frostboard.html">
          <Icon path={icons.download} />
          {say("Download for offline use (one file)", "下载离线版（单个文件）")}
        </a>
      )}
      <Button icon={icons.info} onClick={async () => open(await noticesUrl())}>
        {say("Credits and licences", "致谢与许可证")}
      </Button>
    </>
  );
}

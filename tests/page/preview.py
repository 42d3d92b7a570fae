"""Remakes the picture that chat programs show for a link: `python -m tests.page.preview`."""

from builder.pages import PREVIEW
from builder.paths import WEB
from tests.page.shell import stage_pixels
from tests.page.visitor import visiting

# Some programs crop to the middle square, so the house stands there.
CARD = """<body style="margin:0;width:1200px;height:630px;overflow:hidden;position:relative;
  color:#16283c;font-family:'Noto Sans CJK SC','PingFang SC','Microsoft YaHei',sans-serif">
<img src="{ice}" style="width:1200px;height:630px;object-fit:cover">
<img src="{chess}" style="position:absolute;right:36px;top:36px;width:270px;
  border-radius:16px;box-shadow:0 8px 30px #16283c30">
<div style="position:absolute;left:48px;top:28px">
  <div style="font-size:58px;font-weight:700;letter-spacing:-1px">Frostboard</div>
  <div style="font-size:26px;line-height:1.45">琪露诺的冰雪小屋<br>消棋子</div>
</div>
<div style="position:absolute;left:48px;bottom:32px;font-size:22px;color:#52667c">
  洛谷 Luogu<br>P3693 · P3341
</div>"""


def picture(visitor, problem, viewport):
    """The stage's canvas, at the example that a first visit opens on."""
    options = {"viewport": viewport, "device_scale_factor": 2, "reduced_motion": "reduce"}
    page = visitor.open(f"#p={problem}", **options)
    page.add_style_tag(
        content="[data-testid=stage] { position: fixed !important; inset: 0 !important;"
        " width: 100vw !important; height: 100vh !important }"
    )
    page.wait_for_timeout(1000)
    return stage_pixels(page)


def main():
    with visiting() as visitor:
        ice, chess = picture(visitor, "ice", (1200, 630)), picture(visitor, "chess", (540, 470))
        page = visitor.browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(CARD.format(ice=ice, chess=chess))
        page.screenshot(path=WEB / "app" / PREVIEW, quality=88)


if __name__ == "__main__":
    main()

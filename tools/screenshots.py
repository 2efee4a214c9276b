"""Make a contact sheet of an output folder's page, to look over a whole clip at once.

python tools/screenshots.py out/demo --count 12 --picture -o sheet.png
"""

import argparse
import io
import json
import math
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
PICTURE_ALONE = """
html :is(aside, #transport) { display: none }
html body { grid-template: 100% / 100% }
html #captions { display: flex }
"""
DRAWN = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
SHEET_WIDTH = 2000


def screenshots(folder: Path, times: list[float], size: list[int], picture: bool) -> Iterator[Image.Image]:
    chromium = shutil.which("chromium") or sys.exit("There is no chromium on PATH.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
        page.set_default_timeout(180_000)
        page.on("pageerror", lambda error: print(error, file=sys.stderr))
        address = (folder / "index.html").resolve().as_uri()
        page.goto(f"{address}#t={times[0]}")
        if picture:
            page.add_style_tag(content=PICTURE_ALONE)
        page.wait_for_selector("body[data-state]")
        for time in times:
            page.goto(f"{address}#t={time}")
            page.evaluate(DRAWN)
            yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def contact_sheet(images: list[Image.Image], times: list[float]) -> Image.Image:
    columns = math.ceil(math.sqrt(len(images)))
    width = min(images[0].width, SHEET_WIDTH // columns)
    height = images[0].height * width // images[0].width
    sheet = Image.new("RGB", (columns * width, math.ceil(len(images) / columns) * height), "white")
    for index, (image, time) in enumerate(zip(images, times, strict=True)):
        tile = image.resize((width - 4, height - 4), Image.Resampling.LANCZOS)
        style = {"font_size": 18, "fill": "black", "stroke_width": 2, "stroke_fill": "white"}
        ImageDraw.Draw(tile).text((width - 12, 6), f"{time:.1f} s", anchor="ra", **style)
        sheet.paste(tile, (index % columns * width + 2, index // columns * height + 2))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="written by animnl animate")
    parser.add_argument("-o", "--out", type=Path, required=True, help="the image to write")
    when = parser.add_mutually_exclusive_group()
    when.add_argument("--times", type=float, nargs="+", help="seconds; one time gives a plain screenshot")
    when.add_argument("--count", type=int, default=9, help="this many, evenly spread")
    parser.add_argument("--picture", action="store_true", help="the 3D view alone, not the whole page")
    parser.add_argument("--size", type=int, nargs=2, metavar=("WIDTH", "HEIGHT"), help="of the window")
    args = parser.parse_args()

    duration = json.loads((args.folder / "report.json").read_bytes())["duration"]
    times = args.times or [round((index + 0.5) * duration / args.count, 2) for index in range(args.count)]
    size = args.size or ([780, 585] if args.picture else [1280, 760])
    images = list(screenshots(args.folder, times, size, args.picture))
    (images[0] if len(images) == 1 else contact_sheet(images, times)).save(args.out)


if __name__ == "__main__":
    main()

import io
import re
import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or pytest.skip("There is no chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


def open_page(browser, folder, before=""):
    """Opens the page paused, with the network off. `page.trouble` gathers its errors and its requests."""
    page = browser.new_page(viewport={"width": 800, "height": 460}, offline=True)
    page.set_default_timeout(PATIENCE_MS)
    page.trouble = []
    page.on("pageerror", lambda error: page.trouble.append(error))
    page.on("console", lambda message: message.type == "error" and page.trouble.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or page.trouble.append(request.url))
    page.add_init_script(before)
    page.goto((folder / "index.html").as_uri() + "#t=2.5")
    page.wait_for_selector("body[data-state]")
    return page


@pytest.fixture(scope="module")
def page(browser, written):
    return open_page(browser, written)


def seconds(page):
    return float(page.locator("#scrub").input_value())


def go_to(page, time):
    page.evaluate("(time) => { location.hash = ''; location.hash = `t=${time}`; }", time)
    expect(page.locator("#scrub")).to_have_value(str(time))


def picture(page):
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    shot = page.screenshot(clip=page.locator("#view").bounding_box(), style=".overlay { display: none }")
    return np.asarray(Image.open(io.BytesIO(shot)).convert("RGB"), dtype=int)


def differ(first, second):
    return np.abs(first - second).mean() > 1


def test_it_opens_paused_at_the_linked_time(page):
    assert page.get_attribute("body", "data-state") == "ready"
    assert seconds(page) == 2.5
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect(page.locator("#stand-in")).to_be_visible()
    expect(page.locator("#part")).to_have_text("screws")


def test_it_plays_to_the_end_with_the_steps_in_time(page):
    go_to(page, 0)
    start = picture(page)
    assert start.std() > 10
    expect(page.locator("[aria-current] .text")).to_have_text("Loosen the two screws.")
    page.select_option("#speed", "8")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#time")).to_have_text("0:12 / 0:12")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    expect(page.locator("[aria-current] .number")).to_have_text("4")
    assert differ(start, picture(page))
    go_to(page, 0)
    assert not differ(start, picture(page))
    assert page.trouble == []


def test_steps_findings_and_keys_seek(page):
    page.locator("#steps button").nth(1).click()
    assert seconds(page) == 4
    expect(page.locator("[aria-current] .reason")).to_contain_text("It only describes.")
    page.locator(".finding").click()
    assert seconds(page) == 8
    for key, expected in (("ArrowLeft", 6), ("ArrowUp", 4), ("ArrowDown", 8), ("Home", 0), ("ArrowRight", 2)):
        page.keyboard.press(key)
        assert seconds(page) == expected
    page.locator("#scrub").fill("9.5")
    expect(page.locator("#time")).to_have_text("0:09 / 0:12")


def test_dragging_takes_the_camera_and_a_button_gives_it_back(page):
    go_to(page, 3)
    planned = picture(page)
    expect(page.locator("#follow")).to_be_hidden()
    page.mouse.move(250, 180)
    page.mouse.down()
    page.mouse.move(190, 200)
    page.mouse.up()
    assert differ(planned, picture(page))
    page.locator("#follow").click()
    assert not differ(planned, picture(page))


def test_the_users_words_stay_text(page, job):
    go_to(page, 9)
    assert page.title() == job.markup
    for place in ("h1", "#steps .failed .text", "#captions .text", "#part"):
        expect(page.locator(place)).to_have_text(job.markup)
    expect(page.locator(".fix")).to_contain_text(f"Open {job.markup} first.")
    assert page.locator("img").count() == 0
    assert page.trouble == []


def test_it_fits_a_narrow_window(page):
    size = page.viewport_size
    page.set_viewport_size({"width": 340, "height": 700})
    for place in ("#view", "#play", "#scrub", "#speed", "#steps"):
        expect(page.locator(place)).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(size)


def test_without_webgl_it_says_so_and_lists_the_steps(browser, written):
    page = open_page(browser, written, before="HTMLCanvasElement.prototype.getContext = () => null")
    expect(page.locator("#notice")).to_contain_text("needs WebGL 2")
    expect(page.locator("#steps li")).to_have_count(4)


def test_it_links_to_nothing_and_keeps_the_licence_of_three(written):
    html = (written / "index.html").read_text(encoding="utf-8")
    assert re.findall(r'<\w[^<>]* (?:src|href)="([^"]*)"', html) == ["data:,"]
    assert "three.js authors" in html
    assert "Permission is hereby granted" in html

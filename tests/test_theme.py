"""What the theme adds to each page is small, and still does its work."""

import re

from helpers import follow
from playwright.sync_api import expect


def test_the_theme_adds_no_long_icons_and_little_white_space(site):
    around = re.sub(r"(?s)<article.*</article>", "", follow(site, "e/full").read_text())
    assert sum(map(len, re.findall(r"<svg.*?</svg>", around))) < 300
    assert sum(map(len, re.findall(r"\n\s*", around))) < 1500


def test_the_chosen_colours_are_set_before_the_themes_script_runs(page, address):
    page.goto(address)
    moon = page.locator(".errdex-icon.night")
    expect(moon).to_have_css("mask-image", re.compile("svg"))
    moon.click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.route("**/bundle.*.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(address + "tags/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")

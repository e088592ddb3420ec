"""The manual's links lead somewhere, and so do the code's mentions of it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*/*.md"))]
SOURCES = ("layers/**/*.py", "local/**/*.py", "phone/**/*.py", "pwa/src/**/*.ts*", "*.yaml")


def links(page):
    found = re.findall(r'\]\(([^)]+)\)|src="([^"]+)"', page.read_text())
    return [link for link in map("".join, found) if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_or_a_heading(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert {ROOT / link for link in links(PAGES[0])} >= set(PAGES[1:])


def test_every_page_that_the_code_names_is_there():
    code = "".join(path.read_text() for pattern in SOURCES for path in ROOT.glob(pattern))
    assert {ROOT / name for name in re.findall(r"docs/[\w/-]+\.md", code)} <= set(PAGES)

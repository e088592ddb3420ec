"""The core reads a code or a link as the app does: both are held to the same cases."""

import json
from pathlib import Path

import pytest

from tacit.refusal import Refusal
from tacit.tables.codes import read_code, read_key

CASES = json.loads((Path(__file__).parents[2] / "pwa/src/net/codes.cases.json").read_bytes())


@pytest.mark.parametrize("text", CASES["codes"])
def test_a_code_is_found(text):
    assert read_code(text) == "BCDFG"


@pytest.mark.parametrize("text", CASES["no_codes"])
def test_anything_else_is_refused_with_what_a_code_is(text):
    with pytest.raises(Refusal, match="5 letters"):
        read_code(text)


@pytest.mark.parametrize("text", CASES["keys"])
def test_a_links_key_is_found(text):
    assert (read_code(text), read_key(text, None)) == ("BCDFG", "hjkmn")


@pytest.mark.parametrize("text", CASES["no_keys"])
def test_a_word_beside_a_link_is_no_key(text):
    assert read_key(text, None) is None

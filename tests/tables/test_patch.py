"""A patch leads exactly from one document to another."""

import json

from hypothesis import given
from hypothesis import strategies as st

from hijinks.tables.patch import diff, patched

KEYS = st.sampled_from("abcd")
VALUES = st.recursive(
    st.none() | st.integers(2, 3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner),
    max_leaves=8,
)
DOCUMENTS = st.dictionaries(KEYS, VALUES)


@given(DOCUMENTS, DOCUMENTS)
def test_a_patch_leads_to_the_new_document_and_leaves_the_old_alone(old, new):
    saved = json.dumps(old)
    assert patched(old, diff(old, new)) == new
    assert json.dumps(old) == saved


def test_only_what_changed_is_in_a_patch():
    old = {"crew": {"a": {"points": 1, "dice": [4, 6]}, "b": {}}, "act": 1}
    new = {"crew": {"a": {"points": 1, "dice": [4, 8]}, "c": None}, "act": 1}
    assert diff(old, new) == [[["crew", "b"]], [["crew", "a", "dice", 1], 8], [["crew", "c"], None]]


def test_a_key_that_comes_back_returns_to_its_place():
    before, after = {"crew": {"a": 1, "b": 2}}, {"crew": {"b": 2}}
    assert list(patched(after, diff(after, before))["crew"]) == ["a", "b"]

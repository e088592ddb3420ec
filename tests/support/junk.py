"""Generated nonsense, for the parsers."""

import copy

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 20) | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=4),
    max_leaves=8,
)


@st.composite
def spoiled(draw, original):
    """A copy of a JSON object with one part, at any depth, replaced or removed."""
    whole = holder = copy.deepcopy(original)
    while True:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if isinstance(holder[key], tuple):
            holder[key] = list(holder[key])
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 3))):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(JSON)
    else:
        del holder[key]
    return whole

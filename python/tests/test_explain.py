import pickle

import plyward
import pytest
from command import reports

TREE = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def test_an_explanation_is_the_commands():
    flags = ["--cut", "gt", "--fail", "hard", "--root", "min", "--beta", "9.5", "--lang", "zh"]
    ours = plyward.explain("tree", TREE, cut="gt", fail="hard", root="min", beta=9.5, lang="zh")
    assert [ours.to_dict()] == reports("explain", "tree", TREE, *flags)


def test_an_explanation_draws_prints_and_pickles():
    explanation = pickle.loads(pickle.dumps(plyward.explain("tree", TREE, lang="en")))
    assert (explanation.value, explanation.pruned) == (3, [["2", "2"], ["2", "3"]])
    assert "<svg" in explanation._repr_svg_()
    assert "MAX" in str(explanation)
    assert "<script" not in explanation.interactive()._repr_html_()


def test_the_extension_picks_the_form(tmp_path):
    explanation = plyward.explain("connect4", "4453", depth=2)
    explanation.save(tmp_path / "tree.dot")
    assert "digraph" in (tmp_path / "tree.dot").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match=r"\.svg"):
        explanation.save(tmp_path / "tree.png")


def test_a_search_too_large_to_record_suggests_a_depth():
    with pytest.raises(ValueError, match="depth"):
        plyward.explain("connect4")

"""A digest changes with whatever a user's code would do differently, and with nothing else."""

import importlib
import sys

import pytest

from reductlab.study.execution import environment
from reductlab.support import code_digest
from reductlab.support.code_digest import CodeDigest, UnknownCodeError

from helpers import write

IMPORTS = (
    "import collections, dataclasses, functools, math, re, sys, threading\nimport numpy as np\n"
)


@pytest.fixture
def digest_of(tmp_path, monkeypatch):
    """Of `f` in a module `mine`, which may import `pack.rule`."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def digest(source, rule=""):
        write("pack/__init__.py", "")
        write("pack/mine.py", IMPORTS + source)
        write("pack/rule.py", rule)
        importlib.invalidate_caches()
        try:
            return CodeDigest(importlib.import_module("pack.mine").f)
        finally:
            for name in ("pack", "pack.mine", "pack.rule"):
                sys.modules.pop(name, None)

    return digest


@pytest.mark.parametrize(
    ("source", "one", "other"),
    [
        ("def f(x): return x @ 1", "+", "-"),
        ("FOLD = str.@\ndef f(x): return FOLD(x)", "upper", "lower"),
        ("JOIN = int.__@__\ndef f(x): return JOIN(x, 2)", "add", "mul"),
        ("PART = complex.@\ndef f(x): return PART.__get__(x)", "real", "imag"),
        ("PART = int.@\ndef f(x): return PART.__get__(x)", "real", "imag"),
        ("class f: g = functools.partialmethod(pow, @)", "2", "3"),
        ("def f(x): return x.@", "real", "imag"),
        ("def f(@): return 0", "x", "y"),
        ("def f(x, @y): return 0", "", "*, "),
        ("def f(*, x=@): return x", "1", "2"),
        ("def f(): return [lambda: X]\nX = @", "1", "2"),
        ("def f(): return f.size\nf.size = @", "1", "2"),
        ("f = @", "1", "True"),
        ("f = @", "1", "'1'"),
        ("f = @", "[[1], 2]", "[[1, 2]]"),
        ("f = {'a', @}", "'b'", "'c'"),
        ("f = {@: 0}", "1", "2"),
        ("a, b = {}, {1: 2}\nf = [a, b, @]", "a", "b"),
        ("f = np.zeros(@)", "(2, 3)", "(3, 2)"),
        ("f = np.zeros(1, @)", "'i8'", "'f8'"),
        ("f = np.array([[@], None], object)", "1", "2"),
        ("f = collections.deque([@])", "1", "2"),
        ("f = functools.partial(max, @)", "1", "2"),
        ("f = @", "math.sin", "math.cos"),
        ("import cmath\nf = @.sin", "math", "cmath"),
        ("f = @", "np.sin", "np.cos"),
        ("f = functools.cache(lambda: @)", "1", "2"),
        ("class f:\n g = @(lambda x: x)", "staticmethod", "classmethod"),
        ("f = re.@", "search", "match"),
        ("f = collections.@", "Counter", "ChainMap"),
        ("f = @", "math", "re"),
        ("class f(@): pass", "dict", "list"),
        ("class A:\n def g(self): return self.x\na = A(); a.x = @; f = a.g", "1", "2"),
        ("class f:\n @staticmethod\n def g(): return @", "1", "2"),
        ("class f:\n @classmethod\n def g(cls): return @", "1", "2"),
        ("class f:\n g = functools.cached_property(lambda self: @)", "1", "2"),
        ("class f:\n g = property(None, lambda self, x: @)", "1", "2"),
        ("class f:\n __slots__ = ('x',)\n y = @", "1", "2"),
        ("import contextlib\nf = contextlib.contextmanager(lambda: @)", "1", "2"),
        ("import numba\nf = numba.njit(lambda: @)", "1", "2"),
    ],
)
def test_an_edit_changes_the_digest(digest_of, source, one, other):
    before, again, after = (
        digest_of(value.join(source.rsplit("@", 1))).text for value in (one, one, other)
    )
    assert before == again != after


@pytest.mark.parametrize(
    "source",
    [
        "def f():\n from pack.rule import X\n return X",
        "def f():\n" + "".join(f" x = {i}\n" for i in range(300)) + " from .rule import X",
        "def f():\n from . import rule\n return rule.X",
        "def f():\n from .rule import X\n return X",
        "def f():\n def g():\n  import pack.rule\n  return pack.rule.X\n return g",
    ],
    ids=["absolute", "after many constants", "module", "relative", "nested"],
)
def test_a_module_that_is_imported_late_is_followed(digest_of, source):
    before, after = digest_of(source, "X = 1"), digest_of(source, "X = 2")
    assert before.text != after.text and {"pack.mine", "pack.rule"} <= before.modules


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("def f(): return 1", "# A remark.\n\nUNUSED = 2\ndef f():\n return 1"),
        ("class f:\n 'One text.'\n a, b = 1, 2", "class f:\n 'Another.'\n b, a = 2, 1"),
        ("f = {0, 8}", "f = {8, 0}"),
        ("def f():\n import absent, json", "def f():\n import absent, json"),
        ("f = []\nf.append({1: f})", "f = []\nf.append({1: f})"),
    ],
)
def test_what_changes_nothing(digest_of, one, other):
    assert digest_of(one).text == digest_of(other).text


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def f(): return eval('1')", "f uses eval"),
        ("def f(): return sys.modules['x']", r"f uses sys\.modules"),
        ("f = threading.Lock()", "of type lock"),
        ("f = []\nf.append(f)", "nested too deeply"),
    ],
)
def test_code_that_cannot_be_known(digest_of, source, reason):
    with pytest.raises(UnknownCodeError, match=reason):
        digest_of(source)


def test_a_library_counts_by_its_version_and_its_file(digest_of, monkeypatch):
    def digest():
        code_digest._library_version.cache_clear()
        return digest_of("from json.decoder import JSONDecoder as f")

    first = digest()
    with monkeypatch.context() as patch:
        patch.setattr("json.__version__", "99")
        assert digest().text != first.text
    with monkeypatch.context() as patch:
        patch.setattr("json.decoder.__file__", sys.modules["json.encoder"].__file__)
        assert digest().text != first.text
    assert digest().text == first.text and not first.modules


def test_reductlabs_own_version_follows_the_source_that_can_change_a_number(tmp_path, monkeypatch):
    monkeypatch.setattr(environment, "__file__", str(tmp_path / "study/execution/environment.py"))
    uncached = environment.code_version.__wrapped__
    found = []
    for file in ("roughset/deep/a.py", "text/b.py", "report/c.py", "text/notes.md"):
        write(file, "x = 1")
        found.append(uncached())
    monkeypatch.setattr(environment, "version", lambda name: "99")
    assert found[0] != found[1] == found[2] == found[3] != uncached()


def test_a_deep_module_counts_by_the_version_of_its_package(digest_of, monkeypatch):
    def digest():
        code_digest._library_version.cache_clear()
        return digest_of("from email.mime.text import MIMEText as f").text

    first = digest()
    monkeypatch.setattr("email.__version__", "99", raising=False)
    assert digest() != first
    code_digest._library_version.cache_clear()

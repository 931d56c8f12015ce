"""`errdex names` on the committed table of JAX: it reports what would fail, and says what it skipped."""

import pytest
from helpers import ROOT, errdex, write

from errdex.releases.history import Histories
from errdex.releases.scan import Releases, check

JAX = Releases(Histories({"jax": ROOT / "data/names/jax.tsv"}), {"jax": "0.12.1"})
OLD = "jax.tree_map(abs, [1])"

FAILING = [
    f"if args.conversion:\n {OLD}",
    f"model_version = 2\nif model_version == 2:\n {OLD}",
    f"if cfg.version == jax.process_index():\n {OLD}",
    f"if sys.version_info >= (3, 9):\n {OLD}",
    f"if getattr(config, 'ema', False):\n {OLD}",
    f"if hasattr(jax, 'jit'):\n {OLD}",
    f"if not hasattr(jax, 'tree_map'):\n {OLD}",
    f"if hasattr(jax, 'tree_map') or fast:\n {OLD}",
    f"if hasattr(jax, 'tree_map'):\n pass\nelif fast:\n {OLD}",
    f"if jax.__version_info__ >= (0, 4, 1):\n {OLD}",
    f"NEW = Version(jax.__version__) > Version('0.4')\nif NEW:\n {OLD}",
    f"if jax.__version__ < '0.5':\n {OLD}",  # As text, '0.12.1' is less.
    f"if too_old(jax.__version__):\n raise ImportError\n{OLD}",
    f"if fast:\n pass\nelse:\n {OLD}",
    f"a = f(b)\nb = f(a)\nif a:\n {OLD}",
    f"v = jax.__version_info__\nif v >= (0, 4):\n {OLD}",
    f"try:\n import jax\nexcept ImportError:\n pass\nelse:\n {OLD}",
    f"if not TYPE_CHECKING:\n {OLD}",
    f"def f(x):\n if not hasattr(x, 'shape'):\n  return\n {OLD}",
    f"class A:\n jax = 1\n def f(self): {OLD}",
    f"try:\n {OLD}\nexcept ImportError:\n pass",
    f"try:\n {OLD}\nexcept Exception:\n log()\n raise",
    f"try:\n {OLD}\nexcept AttributeError:\n sys.exit(1)",
    f"try:\n import other\nexcept ImportError:\n {OLD}",
    f"try:\n import other\nexcept Exception:\n pass\nelse:\n {OLD}",
    f"try:\n def f(): {OLD}\nexcept Exception:\n pass",
    f"try:\n import jax\n HAS = True\nexcept ImportError:\n jax, HAS = None, False\nif HAS:\n {OLD}",
    f"try:\n import jax\nexcept ImportError:\n jax = None\n{OLD}",
    "try:\n import jax.numpy as jnp\nexcept ImportError:\n jnp = None\njnp.product([1])",
    "try:\n from jax import linear_util\nexcept ModuleNotFoundError:\n pass",
    "try:\n from jax import linear_util\nexcept AttributeError:\n pass",
    "try:\n from jax import nothing\nexcept ImportError:\n from jax import linear_util",
    "jax.numpy.clip(x, a_min=0)",
    "from jax.numpy import clip\nclip(x, a_min=0)",
]
WORKING = [
    f"if hasattr(jax, 'tree_map'):\n {OLD}",
    f"if fast and hasattr(jax, 'tree_map'):\n {OLD}",
    f"if hasattr(jax, 'tree'):\n pass\nelse:\n {OLD}",
    f"x = jax.tree.map if hasattr(jax, 'tree') else {OLD}",
    f"if getattr(jax, 'tree_map', None):\n {OLD}",
    f"if jax.__version_info__ < (0, 6):\n {OLD}",
    f"if parse(metadata.version('jax')) < parse('0.6'):\n {OLD}",
    f"from .compat import JAX_VERSION\nif JAX_VERSION < (0, 6):\n {OLD}",
    f"def is_old():\n return jax.__version_info__[1] < 6\nif is_old():\n {OLD}",
    f"def is_old():\n 'Doc'\n return jax.__version_info__[1] < 6\nif is_old():\n {OLD}",
    f"if fast:\n pass\nelif hasattr(jax, 'tree_map'):\n {OLD}",
    f"try:\n from jax import xla\nexcept ImportError:\n pass\nelse:\n {OLD}",
    f"a = jax.typeof(x)\nif hasattr(a, 'vma'):\n pass\nelse:\n {OLD}",
    f"if TYPE_CHECKING:\n {OLD}",
    f"def f():\n if hasattr(jax, 'tree'):\n  return\n {OLD}",
    f"try:\n {OLD}\nexcept:\n pass",
    f"with suppress(AttributeError):\n {OLD}",
    f"try:\n from jax import tree\nexcept ImportError:\n {OLD}",
    f"try:\n from jax import xla\n OLD = True\nexcept ImportError:\n OLD = False\nif OLD:\n {OLD}",
    "try:\n import jax.linear_util as lu\nexcept ModuleNotFoundError:\n lu = None\nlu.wrap_init",
    "try:\n jax.numpy.clip(x, a_min=0)\nexcept TypeError:\n pass",
    "jax.numpy.clip(x, min=0)",
    "jax.jit(f, in_shardings=s)",
]


@pytest.mark.parametrize("code", FAILING + WORKING)
def test_a_guard_is_only_what_keeps_a_use_from_failing(tmp_path, code):
    report = check(write(tmp_path, {"a.py": f"import jax\n{code}\n"}), JAX)
    assert (len(report.lacks), report.problems) == (code in FAILING, [])


def test_a_stub_can_be_imported_and_fails_when_it_is_used(tmp_path):
    code = "from jax.experimental import host_callback\nhost_callback.id_tap(f, x)"
    [lack] = check(write(tmp_path, {"a.py": code}), Releases(JAX.histories, {"jax": "0.5.3"})).lacks
    assert "a.py:2: jax.experimental.host_callback.id_tap only raises in jax 0.5.3" in lack
    assert "jax 0.4.34" in lack


def test_a_file_that_cannot_be_read_does_not_end_the_check(tmp_path):
    report = check(write(tmp_path, {"a.ipynb": "{", "b.py": f"import jax\n{OLD}"}), JAX)
    assert (len(report.problems), len(report.lacks)) == (1, 1)


def names(*paths, release="0.12.1", status):
    return errdex("names", *paths, "--with", f"jax=={release}", status=status)


def test_a_notebook_is_checked_through_its_magics(tmp_path):
    cells = [
        ("markdown", OLD),
        ("code", "!pip install \\\n  jax\n%load_ext errdex\nimport jax\njax.jit?"),
        ("code", f"%%bash\n{OLD} (("),
        ("code", ["%%time\n", "if True:\n", f"    %timeit -n 3 {OLD}"]),
    ]
    write(tmp_path, {"a/b.ipynb": {"cells": [{"cell_type": k, "source": s} for k, s in cells]}})
    run = names("a", status=1)
    assert [line.split(" is ")[0] for line in run.stdout.splitlines()] == [
        "a/b.ipynb:cell 4:3: jax.tree_map"
    ]
    assert "cannot be parsed" not in run.stderr


def test_a_newer_release_is_checked_as_the_newest_known_one(tmp_path, monkeypatch):
    metadata = {
        "env/lib/python3/site-packages/jax-9.0.dist-info/METADATA": "Name: jax\nVersion: 9.0"
    }
    write(tmp_path, {"a.py": f"import jax\n{OLD}"} | metadata)
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path / "env"))
    for run in (names("a.py", release="9.0", status=1), errdex("names", "a.py", status=1)):
        assert "jax 9.0 is newer than the table of names, so it was checked as" in run.stderr


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a/notes.txt": ""}, "a: holds no Python file"),
        ({"a/b.py": "import jax".encode("utf-16")}, "b.py: cannot be read"),
        ({"a/b.py": b"import jax\n\n'\xe9'", "a/c.py": ""}, "b.py: cannot be read"),
        ({"a/b.ipynb": "{"}, "b.ipynb: cannot be read"),
        ({"a/b.ipynb": []}, "not a notebook"),
        ({"a/b.py": "import jax\ndef f(:"}, "b.py:2: this cannot be parsed"),
        ({"a/b.py": "import optax\noptax.sgd"}, "the code uses optax"),
    ],
)
def test_what_could_not_be_checked_is_not_called_well(tmp_path, files, said):
    write(tmp_path, files)
    assert said in names("a", status=2).stderr

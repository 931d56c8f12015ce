"""What the harvest reads out of small sources."""

from textwrap import dedent

import pytest

from errdex.harvest.cpp import harvest_cpp
from errdex.harvest.package import Package
from errdex.harvest.python import harvest_python


def python(source, **others):
    files = {"shop/a.py": source} | {f"shop/{name}.py": text for name, text in others.items()}
    return harvest_python(Package({path: dedent(text).encode() for path, text in files.items()}))


def in_function(body):
    return python("def f(x, y):\n" + "".join(f"  {line}\n" for line in body.split("\n")))


def pages(findings):
    return sorted(sorted(site.wordings) for site in findings.sites)


@pytest.mark.parametrize(
    ("body", "wordings"),
    [
        ('raise E("plain\\ttext " r"\\d {x}")', ["plain\ttext \\d {{x}}"]),
        ('raise E(f"got {type(x)!r:>9} and {y=} {{ok}}")', ["got {type(x)} and y={y} {{ok}}"]),
        ('raise E(f"nested {x["key"]} quotes")', ["nested {x} quotes"]),
        ('raise E("%s is 100%% of %5.2f" % (x, y))', ["{x} is 100% of {y}"]),
        ('raise E("{1} before {0}, {name}".format(x, y, name=z))', ["{y} before {x}, {z}"]),
        ('raise E("size " + str(x) + " is odd")', ["size {x} is odd"]),
        ('m = "stale text"\nm = "got {}"\nraise E(m.format(x))', ["got {x}"]),
        (
            'm = "bad size"\nif y:\n  m += ", try another"\nraise E(m)',
            ["bad size", "bad size, try another"],
        ),
        ('if x:\n  m = "too big"\nelse:\n  m = "too small"\nraise E(m)', ["too big", "too small"]),
        ('m = "kept text"\nif x:\n  m = "other"\n  return m\nraise E(m)', ["kept text"]),
        ('raise E("too hot" if x else "too cold")', ["too cold", "too hot"]),
        ('raise E(f"{x} item{"s" if y else ""} lost")', ["{x} item{y} lost"]),
        (
            'ls = ["first line"]\nls.append(f"then {x}")\nraise E("\\n".join(ls))',
            ["first line\nthen {x}"],
        ),
        ("""raise E(f"sizes: {', '.join(map(str, x))}")""", ["sizes: {x}"]),
        ('raise E(textwrap.dedent(f"""\n    one {x}\n    two"""))', ["one {x}\ntwo"]),
        ('say = "bound to {}".format\nraise E(say(x))', ["bound to {x}"]),
        ('assert x > 0, f"{x} is negative"', ["{x} is negative"]),
        ('logger.warning("lost %d of %s", x, y)', ["lost {x} of {y}"]),
        ('raise E("""\\nfirst line cut"""[1:])', ["first line cut"]),
        ('x = lib.error_if(x, x < 0, f"{x} is too low", mode="a")', ["{x} is too low"]),
        ('raise_unless(y, msg="there is no y")', ["there is no y"]),
        (
            'ls = []\ndef g(z):\n  ls.append(f"the leaf {z} is odd")\nraise E("; ".join(ls))',
            ["the leaf {z} is odd"],
        ),
        ('return ValueError("made here, raised elsewhere")', ["made here, raised elsewhere"]),
    ],
)
def test_a_message_is_followed_to_where_it_is_built(body, wordings):
    assert pages(in_function(body.replace("E(", "BadError("))) == [wordings]


def test_constants_and_helpers_are_followed_across_modules():
    found = python(
        """
        from . import texts
        from shop.texts import check as verify
        def f(x):
          if (m := verify(x)): raise TypeError(m)
          raise KeyError(texts.MISSING.format(x))
        """,
        texts="""
        MISSING = "no entry named {}"
        def check(value):
          if value < 0: return f"{value} is below zero"
          if value > 9: return "more than one digit"
          return None
        """,
    )
    assert pages(found) == [["more than one digit", "{x} is below zero"], ["no entry named {x}"]]


def test_exception_classes_build_their_message():
    found = python("""
        class Base(Exception):
          def __init__(self, text): super().__init__(f"shop: {text}")
        class Sold(Base):
          def __init__(self, item): super().__init__(f"{item} is sold out")
        class Late(Exception):
          def __init__(self, days): self.days = days
          def __str__(self): return f"late by {self.days} days"
        def f(thing, n):
          raise Sold(thing)
          raise Late(n)
        """)
    assert pages(found) == [["late by {n} days"], ["shop: {thing} is sold out"]]


def test_a_link_that_a_class_appends_is_dropped_and_its_own_docstring_is_kept():
    found = python("""
        class Base(Exception):
          "Any error of the shop."
          def __init__(self, text):
            page, name = "https://shop.example/errors.html", self.__class__.__name__
            if page not in text:
              text = f"{text} ({page}#{self.__module__}.{name})"
            super().__init__(text)
        class Sold(Base):
          "Somebody else was quicker."
          def __init__(self, item): super().__init__(f"{item} is sold out")
        class Shut(Base): pass
        def f(thing):
          raise Sold(thing)
          raise Shut("see https://shop.example/hours#sunday")
          raise Shut(thing.reason)
        """)
    assert [(s.wordings, s.docstring and s.docstring.text) for s in found.sites] == [
        (("{thing} is sold out",), "Somebody else was quicker."),
        (("see https://shop.example/hours#sunday",), None),
    ]


def test_star_arguments_are_followed_up_to_the_base_class():
    found = python("""
        class Base(OSError):
          def __init__(self, *args, **kwargs): super().__init__(*args, **kwargs)
        class Coded(Base):
          def __init__(self, code, *args): Base.__init__(self, *args)
        class Worded(Exception):
          def __init__(self, text): super().__init__(f"shop: {text}")
        class Named(Worded):
          def __init__(self, **options): super().__init__(**options)
        def f(url):
          raise Base(f"no scheme in {url}", response=None)
          raise Coded("not the message", "the till is shut")
          raise Named(text="out of bags")
        """)
    assert pages(found) == [["no scheme in {url}"], ["shop: out of bags"], ["the till is shut"]]


def test_a_message_that_is_put_off_in_a_lambda_belongs_to_the_caller():
    found = python("""
        def check(make_msg): raise ValueError(make_msg())
        def buy(n): check(lambda: f"cannot buy {n} from here")
        """)
    assert pages(found) == [["cannot buy {n} from here"]]


def test_listed_checks_and_holders_give_messages_with_their_class():
    source = b"""
class Endings:
  fine = ""
  late = "too many steps"
def describe(a, b): return f"{a} differs from {b}"
def f(x): other.demand(x > 0, "x is not positive")
"""
    found = harvest_python(
        Package({"shop/a.py": source}),
        checks={"demand": "CheckError"},
        message_holders={"Endings": "SolveError", "describe": "AssertionError"},
    )
    assert [(site.error_class, *site.wordings) for site in found.sites] == [
        ("SolveError", "too many steps"),
        ("AssertionError", "{a} differs from {b}"),
        ("CheckError", "x is not positive"),
    ]


def test_a_table_of_results_is_found_by_itself_and_has_the_class_of_the_checks():
    source = b"""
_LONG = "the solve has diverged"
class RESULTS(other.Enumeration):
  fine = ""
  late = "too many steps"
  wild = _LONG
class Status(Enum):
  on = "on"
  off = "off"
class Colours(Enum):
  red = "the colour of blood"
  blue = "the colour of the sky"
"""
    found = harvest_python(Package({"shop/a.py": source}), checks={"error_if": "SolveError"})
    assert [(site.error_class, *site.wordings) for site in found.sites] == [
        ("SolveError", "too many steps"),
        ("SolveError", "the solve has diverged"),
    ]


def test_an_exception_that_is_made_as_the_cause_of_another_is_read():
    found = python("""
        def buy(error):
          note = "the till was closed early"
          raise error from RuntimeError(note)
        def sell():
          raise ValueError("nothing to sell") from OSError("the shelf is empty")
        """)
    assert [(site.error_class, *site.wordings) for site in found.sites] == [
        ("RuntimeError", "the till was closed early"),
        ("ValueError", "nothing to sell"),
        ("OSError", "the shelf is empty"),
    ]


def test_text_that_is_passed_down_belongs_to_the_caller():
    found = python("""
        def fail(message): raise ValueError(message)
        def require(ok, why):
          if not ok: fail(why)
        def buy(n): require(n, "the basket is empty")
        """)
    [site] = found.sites
    assert (site.wordings, site.error_class) == (("the basket is empty",), "ValueError")
    assert (site.place.function, site.via.function) == ("buy", "fail")
    assert not found.unread


def test_a_shared_helper_lists_its_callers_unless_one_names_a_cause():
    helper, own = sorted(
        python("""
        def need(what): raise TypeError(f"A concrete value is needed here: {what}")
        def a(): need("the size argument of a")
        def b(): need("b")
        def c(): need("the step must not be zero")
        """).sites,
        key=lambda site: site.place.line,
    )
    assert [caller.function for caller in helper.callers] == ["a", "b"]
    assert own.wordings == ("A concrete value is needed here: the step must not be zero",)


def test_class_severity_and_condition_are_kept():
    found = in_function(
        'if x:\n  warnings.warn("going away", FutureWarning)\nelse:\n  log.error("it broke")\n'
        'logger.info("chatter")\nassert y is not None, "no y given"'
    )
    assert [(site.error_class, site.severity, site.conditions) for site in found.sites] == [
        ("FutureWarning", "warning", ("x",)),
        (None, "error", ("not x",)),
        ("AssertionError", "error", ("y is None",)),
    ]


def test_docstrings_and_comments_are_not_errors_and_the_unread_is_counted():
    found = in_function(
        '"""raise ValueError("in a docstring")"""\n# raise KeyError("comment")\nraise KeyError(x.y)\nraise'
    )
    assert (found.sites, found.seen, [item.line for item in found.unread]) == ((), 1, [4])


def test_a_file_that_cannot_be_parsed_is_reported_and_still_read():
    found = python('def f():\n  raise ValueError("still found")\ndef (:\n')
    assert pages(found) == [["still found"]]
    assert [item.is_file for item in found.unread] == [True]


@pytest.mark.parametrize(
    ("statement", "wording", "error_class"),
    [
        (
            'throw std::runtime_error("two " "parts\\n" R"(raw)");',
            "two parts\nraw",
            "std::runtime_error",
        ),
        (
            'throw nb::value_error(absl::StrCat("bad ", n, "!").c_str());',
            "bad {n}!",
            "nb::value_error",
        ),
        (
            'return absl::InternalError(absl::StrFormat("%zu out of %s", n, s));',
            "{n} out of {s}",
            None,
        ),
        (
            'return xla::InvalidArgument("size %d is odd", n);',
            "size {n} is odd",
            "xla::InvalidArgument",
        ),
        ('return ffi::Error(Code::kBad, "no such buffer");', "no such buffer", "ffi::Error"),
        ('PyErr_Format(PyExc_TypeError, "got %R here", obj);', "got {obj} here", "TypeError"),
        ('std::string m = "a stored text"; throw Bad(m);', "a stored text", "Bad"),
        ('throw Bad("left " + name + " right");', "left {name} right", "Bad"),
        ('return op.emitOpError("rank ") << n << " too high";', "rank {n} too high", None),
        ('LOG(WARNING) << "slow path for " << n;', "slow path for {n}", None),
    ],
)
def test_cpp_messages(statement, wording, error_class):
    source = '// throw Bad("a comment");\n'
    source += f"Status Shop::Buy(int n) {{\n  if (n > 2) {{ {statement} }}\n  return absl::OkStatus();\n}}"
    [site] = harvest_cpp({"lib/a.cc": source.encode()}).sites
    assert (site.wordings, site.place.function, site.conditions) == (
        (wording,),
        "Shop::Buy",
        ("n > 2",),
    )
    assert error_class in (None, site.error_class)

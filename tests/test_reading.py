"""Files as people save them give the same records, and bad ones give a clear error."""

import json
import re

import jsonschema
import pytest
import yaml
from helpers import record, write
from sample import FULL, GUIDE

from errdex import ErrdexError
from errdex.catalog.merge import merge
from errdex.data import documents
from errdex.data.example import Example
from errdex.data.folder import read_data
from errdex.data.message import message_template
from errdex.data.record import Record
from errdex.data.schema import record_schema

CLEAN = json.dumps(FULL)
YAML = yaml.safe_dump(FULL)


def read(tmp_path, files):
    return read_data([write(tmp_path / "data", files)])


def test_the_schema_has_all_31_fields():
    assert {field.alias for field in Record.model_fields.values()} == set(FULL) - {"votes"}
    assert len(Record.model_fields) == 31


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", "\ufeff" + CLEAN),
        ("a.JSON", json.dumps(FULL, indent=2).replace("\n", "\r\n")),
        ("a.txt", CLEAN.encode("utf-16")),
        ("a.json", CLEAN.encode("utf-16-be")),
        ("deep/er/a.jsonl", f"\n\n{CLEAN}\r\n\r\n"),
        ("a.json", [{"record": FULL, "datasetVersion": "v3"}]),
        ("a.YML", YAML.replace("\n", "\r\n")),
        ("a.yaml", f"---\n{YAML}---\n"),
        ("a.txt", YAML),
        ("a.json", FULL | {"lineNumber": "12", "schemaVersion": "2"}),
        ("a.json", FULL | {"sourceCode": FULL["sourceCode"].replace("\n", "\r\n")}),
        ("a.json", FULL | {"tags": [" linear  ALGEBRA ", "C++", "c#", "A/B", ""]}),
        ("a.json", FULL | {"analyzedAt": "2026-08-27 11:53:25.647+02:00"}),
        ("a.json", FULL | {"analyzedAt": "27 Aug 2026 09:53:25.647 UTC"}),
        ("a.json", FULL | {"analyzedAt": "8/27/2026 9:53:25.647 AM"}),
        ("a.json", FULL | {"analyzedAt": 1787824405647}),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, name, content):
    [loaded] = read(tmp_path, {name: content}).imports.values()
    fields = json.loads(loaded.record.model_dump_json(by_alias=True))
    fields["solutions"] = [solution.text for solution in loaded.record.solutions]
    assert fields == FULL | {"tags": ["linear-algebra", "c++", "c#", "a/b"]}


@pytest.mark.parametrize(
    "written", ["0123", "12e45", "1.50", "1_000", "0x1f", "no", "true", "2026-01-02"]
)
def test_an_id_that_yaml_would_convert_stays_as_written(tmp_path, written):
    text = f"id: {written}\nrepo: a/b\nslug: s\nerrorMessage: m\ntags: [{written}]"
    assert read(tmp_path, {"a.yml": text}).imports[written].record.tags == (written,)


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
BAD = {
    "cut.json": (CLEAN[:90], "line 1, column .*cut off"),
    "cut.txt": (CLEAN[:90], "cut off"),
    "second.jsonl": (f"{CLEAN}\n{{oops}}\n", "line 2"),
    "empty.json": ("", "empty"),
    "empty.txt": ("\n", "empty"),
    "zeroed.txt": (bytes(64), "empty"),
    "headless.txt": (CLEAN[1:], "lost its beginning"),
    "headless-too.txt": (CLEAN[9:], "lost its beginning"),
    "headless-yaml.txt": ("rrorMessage: m\nid: a\nrepo: a/b\nslug: a", "lost its beginning"),
    "commented.json": (f"// Ours\n{CLEAN}", "a comment or other text before it"),
    "fenced.txt": (f"```json\n{CLEAN}\n```", "a comment or other text before it"),
    "hours.json": (record(analyzedAt="1:" + "9" * 40 + ".5"), "analyzedAt: .*not a date"),
    "newer.json": (record(schemaVersion=3), "schemaVersion: 3 is newer"),
    "slug.json": (record(slug="../../x"), "slug: .*leave its folder"),
    "id.json": (record("..", slug="s"), "id: .*cannot name a folder"),
    "repo.json": (record(repo="../x"), "repo: .*owner/name"),
    "link.json": (record(githubUrl="javascript:alert(1)"), "githubUrl: .*not an http"),
    "missing.json": ({"id": "x", "repo": "a/b", "slug": "s"}, "errorMessage: is required"),
    "line.json": (record(lineNumber="twelve"), "lineNumber: .*integer"),
    "date.json": (record(analyzedAt="01/02/2026"), "analyzedAt: .*ambiguous"),
    "list.json": ([record(), 5], "record 2: should be a set of fields"),
    "long.json": (record(documentation="x" * 200_001), "documentation: .*200000"),
    "twice.json": ('{"id": "a", "id": "b"}', "'id' is given twice"),
    "latin.json": ('{\n"id": "é"}'.encode("latin-1"), "line 2: not valid UTF-8"),
    "deep.json": ("[" * 100_000, "deeper than the limit"),
    "deep.yml": ("[" * 40 + "]" * 40, "deeper than the limit"),
    "abyss.yml": ("[" * 100_000, "depth|deeper"),
    "bomb.yml": (BOMB, "aliases expand past the limit"),
    "loop.yml": ("&a [*a]", "no finished anchor"),
    "object.yml": ("!!python/object/apply:os.getcwd []", "tag .* not allowed"),
    "syntax.yml": ("a: b\n c: [", "line 2: not valid YAML"),
    "sources.yml": (
        {"libraries": [{"package": "--evil", "repo": "a/b"}]},
        r"libraries\[0\].package",
    ),
    "links.tsv": ("a\tb\n", "line 1: expected tab-separated"),
    "verified.json": ({"format": 2}, "format"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_named_with_its_cause(tmp_path, name):
    content, cause = BAD[name]
    with pytest.raises(ErrdexError, match=f"{name}: .*({cause})"):
        read(tmp_path, {name: content})


def test_all_bad_files_are_named_in_one_run(tmp_path):
    with pytest.raises(ErrdexError) as raised:
        read(tmp_path, {name: content for name, (content, _) in BAD.items()})
    assert [name for name in BAD if f"/{name}: " not in str(raised.value)] == []


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (write(tmp_path / "data", {"a.json": ""}) / "a.json").open("wb") as file:
        file.truncate(documents.MOST_BYTES + 1)
    with pytest.raises(ErrdexError, match="larger than the limit"):
        read(tmp_path, {})


def test_a_stray_text_file_is_skipped_with_a_notice(tmp_path):
    data = read(tmp_path, {"README.txt": "[Notes] Put records here: thanks", "a.json": record()})
    assert list(data.imports) == ["r1"]
    assert "README.txt: skipped" in data.notices[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("README.txt", ""),
        ("readme.txt", 'Each file has an "errorMessage": the text.'),
        ("export-LICENSE.txt", "Copyright \xa9 somebody".encode("latin-1")),
        ("thanks.txt", "To everybody."),
    ],
)
def test_a_note_beside_records_is_no_error(tmp_path, name, content):
    assert list(read(tmp_path, {name: content, "a.json": record()}).imports) == ["r1"]


@pytest.mark.parametrize(
    "fields",
    [
        {"tags": [{"name": "t", "message": "a{99999999999}"}]},
        {"tags": [{"name": "t", "message": "(" * 5000 + ")" * 5000}]},
        {"names": {"since": "1" * 5000}},
        {"verify": {"stacks": [["shop 1.0"]]}},
        {"verify": {"environment": {"A=B": "c"}}},
        {"verify": {"install": ["a\0"]}},
    ],
    ids=["repeats", "nesting", "digits", "requirement", "variable", "null"],
)
def test_a_setting_that_a_later_step_would_crash_on_is_refused(tmp_path, fields):
    library = {"package": "shop", "repo": "a/b"} | fields
    with pytest.raises(ErrdexError, match=rf"sources.yml: libraries\[0\].{next(iter(fields))}"):
        read(tmp_path, {"sources.yml": {"libraries": [library]}})


def test_a_model_is_labelled_however_it_is_capitalised(tmp_path):
    guides = read(tmp_path, {"guides/a.yml": record(writtenBy=" Model")}).guides
    assert guides["r1"].record.written_by == "model"


def test_the_later_dataset_version_wins_and_a_tie_is_an_error(tmp_path):
    def versioned(message, version):
        return {"record": record(message=message), "datasetVersion": version}

    data = read(tmp_path, {"a.json": versioned("new", "v10"), "b.json": versioned("old", "v9")})
    assert data.imports["r1"].record.error_message == "new"
    with pytest.raises(ErrdexError, match=r"c\.json.*a\.json.*different content"):
        read(tmp_path, {"c.json": versioned("other", "v10")})


@pytest.mark.parametrize(
    ("message", "pattern", "wording"),
    [
        ("No handler for: {type(aval)}", "No handler for: (.+?)", "No handler for: {type(aval)}"),
        ("open %s: %w", None, "open {value1}: {value2}"),
        ("Bad ${user.name}, 100% of #{n}", None, "Bad {user.name}, 100% of {n}"),
        ('Expected { or {"a": 1}', None, 'Expected {{ or {{"a": 1}}'),
        ("Use {curly} braces", r"Use \{curly\} braces", "Use {curly} braces"),
        ("bind %q: %w", "bind %q: %w", "bind {value1}: {value2}"),
        ("%[1]s of %[2]T, %+v, %t", None, "{value1} of {value2}, {value3}, {value4}"),
        ("took %.2f s for %s", r"took %\.2f s for (.+?)", "took {value1} s for {value2}"),
        ("Bad ${f({ k })} here", r"Bad (.+?)\)\} here", "Bad {f( k )} here"),
        ("${a ? `${b}` : c} on 80", "(.+?)` : c\\} on (.+?)", "{a ? `$b` : c} on {80}"),
        ("{x:?} has {} in {y:>{w}}", None, "{x:?} has {value2} in {y:>w}"),
        ("{a}{b} left", "(.+?)(.+?) left", "{a}{b} left"),
        ("{all}", r"\{all\}", "{all}"),
        ("See https://a.io/b%20c%2fd%c3%a9", None, "See https://a.io/b%20c%2fd%c3%a9"),
        ("GET http://%s:%d/a%20file", None, "GET http://{value1}:{value2}/a%20file"),
        ("No my%20file in %TEMP%, 5%%s", None, "No my%20file in %TEMP%, 5%%s"),
        ("name %20s", None, "name {value1}"),
        ("Operator '+' needs {0}", None, "Operator '+' needs {0}"),
        ('Write "a" + "b" or a + b', None, 'Write "a" + "b" or a + b'),
        ("rows + columns", None, "rows + columns"),
        ("port 80 is taken.", r"^port (?<p>\d+) is taken.$", "port {80} is taken."),
        ("got {x}", "something (a+)+ else", "got {x}"),
    ],
)
def test_holes_come_from_the_pattern_or_the_usual_forms(message, pattern, wording):
    template = message_template(message, pattern)
    assert (template.wording, str(template)) == (wording, message)


@pytest.mark.parametrize(
    ("message", "wording"),
    [
        ('"a " + x + " b"', "a {x} b"),
        ('"a "+x', "a {x}"),
        ('a " + x + " b', "a {x} b"),
        ('a: " + x.get("+", n + 1)', 'a: {x.get("+", n + 1)}'),
        ("x[0] + ' isn\\'t %s'", "{x[0]} isn't {value1}"),
        ('"say \\"" + x + "\\"\\n" + "twice"', 'say "{x}"\ntwice'),
    ],
)
def test_a_sum_of_texts_and_values_is_read_as_what_it_prints(message, wording):
    assert message_template(message, re.escape(message)).wording == wording


@pytest.mark.parametrize("piece", ["0", "${", "{", '\\"', "(", "%", "+", "://", "{1", "["])
def test_a_message_of_one_piece_repeated_is_read(piece):
    """If the time were quadratic, this would take minutes."""
    message = "a + %" + piece * (60_000 // len(piece))
    assert str(message_template(message, message[:20_000])) == message


@pytest.mark.parametrize(
    "text",
    [
        "```js\n// before\nold()\n// after\nnew()\n```",
        "```js\n// BEFORE:\nold()\n```\n\n```js\n// AFTER:\nnew()\n```\n",
        "# before\n~~~\nold()\n~~~\n# after\n~~~ c++\nnew()\n~~~",
    ],
)
def test_a_fenced_example_splits_cleanly(text):
    assert Example.split(text) == Example("", "old()", "new()")


def test_a_remark_and_a_fence_inside_code_stay():
    text = "// BEFORE (slow):\ns = `\n```\n`\n// after\nnew()"
    assert Example.split(text) == Example("", "// BEFORE (slow):\ns = `\n```\n`", "new()")


def test_a_record_still_merges_by_the_fixed_braces_of_its_pattern(tmp_path):
    imported = record(message="Use {curly} braces", messagePattern=r"Use \{curly\} braces")
    guide = record("guide", "Other words", wordings=["Use {{curly}} braces"])
    [merged] = merge(
        read(tmp_path, {"a.json": imported, "guides/a.yml": guide}), [], {"acme/shop": "acme/shop"}
    )
    assert [each.id for each in merged.records] == ["r1", "guide"]


def test_the_published_schema_accepts_records_and_refuses_broken_ones():
    validator = jsonschema.Draft202012Validator(record_schema())
    assert all(map(validator.is_valid, [FULL, {"record": FULL}, [GUIDE, record(tags=None)]]))
    assert not any(map(validator.is_valid, [{"id": "x"}, record(schemaVersion=3), record(tags=5)]))

"""A site of somebody else's data is theirs, and so is every command that it suggests."""

import re
import shlex

from helpers import ROOT, errdex, errors_of, record, snapshot, sources, text_of, wheel, write

SHOP = 'def buy():\n    raise ValueError("the red ones are all sold out")\n'
TABLE = "errdex-names\t1\nrelease\t1.0\nin\tshop\nmodule\t.\t1.0..\nname\t.buy\t1.0..\n"


def suggested(run):
    """The commands in a run's messages, as a shell would split them, by name."""
    found = re.findall(r"`errdex ([^`]+)`|run: errdex (.+)", run.stderr)
    return {words[0]: words for pair in found for words in [shlex.split("".join(pair))]}


def test_every_suggested_command_acts_on_the_data_in_use(index, tmp_path):
    wheel(index, "1.0", {"shop/__init__.py": SHOP})
    folder = "Bob's $data"
    write(folder, {"sources.yml": sources(names={}), "a.json": record("an id")})
    data = ("--data", folder)
    commands = suggested(errdex("check", "--recorded", *data, status=1))
    commands |= suggested(errdex("names", ".", *data, status=2))
    commands |= suggested(errdex("new", "an id", *data))
    assert commands.keys() == {"add-release", "check", "links", "update-names", "verify"}
    for words in commands.values():
        assert tuple(words[1:3]) == data
        errdex(*words)
    errdex("check", "--recorded", *data)

    write(folder, {"names/shop.tsv": "other"})
    refused = errdex("names", ".", "--with", "shop==1.0", *data, status=2)
    assert suggested(refused)["update-names"][1:] == list(data)


def test_the_manuals_recipe_gives_a_site_with_nothing_of_ours(index, tmp_path):
    recipe = (ROOT / "docs/manual/own-site.md").read_text()
    write(tmp_path, dict(re.findall(r"(?si)save this as `(.+?)`.*?```yaml\n(.*?)```", recipe)))
    write(tmp_path, {"docs/manual/ours.md": "# Our own page"})
    for line in re.findall(r"^errdex (.+)", recipe, re.MULTILINE):
        said = errdex(*shlex.split(line)).stdout
    assert "exact match" in said
    site = tmp_path / "site"
    assert list(errors_of(site)) == ["out-of-stock"]
    assert [page.name for page in (site / "manual").iterdir()] == ["ours"]
    assert "errdex lookup" not in text_of(site / "index.html")

    write(tmp_path, {"data/names/shop.tsv": TABLE, "data/sources.yml": sources("1.0", names={})})
    wheel(index, "1.0", {"shop/__init__.py": SHOP})
    errdex("build", "--site-url", "https://example.org/a&b")
    assert "| errdex lookup --site 'https://example.org/a&b/'" in text_of(site / "index.html")
    assert text_of(site / "names/index.html").startswith("Names Which releases have each name")
    ours = re.compile(rb"(?i)\bjax|manual/(?!ours)")
    texts = {
        p: text for p, text in snapshot(site).items() if p.suffix in (".html", ".json", ".xml")
    }
    assert [(path, found[0]) for path, text in texts.items() if (found := ours.search(text))] == []


def test_a_missing_data_folder_is_named(tmp_path):
    write(tmp_path, {"mkdocs.yml": "extra: {errdex: {data: gone}}"})
    assert errdex("check", status=1).stderr == "mkdocs.yml: data: there is no folder gone\n"


def test_an_override_can_rely_on_the_blocks_and_values_that_the_manual_lists(index, tmp_path):
    manual = (ROOT / "docs/manual/own-site.md").read_text()
    rows = [re.findall(r"`(.+?)`", row) for row in re.findall(r"(?m)^\| `\w+\.md\.j2`.*", manual)]
    files = {"mkdocs.yml": "extra: {errdex: {data: data}}", "data/a.yml": record(tags=["<b>"])}
    expected = {}
    for template, *names in rows:
        blocks, values = names[: names.index("root")], names[names.index("root") :]
        printed = " ".join(f"{{{{ {value} }}}}" for value in values)
        files[f"templates/{template}"] = f'{{% extends "errdex/{template}" %}}' + "".join(
            f"{{% block {b} %}}{{{{ super() }}}}\n\n<p>In {b}: {printed}</p>\n\n{{% endblock %}}"
            for b in blocks
        )
        expected[template] = blocks
    write(tmp_path, files)
    errdex("build")
    pages = {"error.md.j2": "site/errors/acme/shop/r1/index.html", "home.md.j2": "site/index.html"}
    texts = {template: text_of(tmp_path / page) for template, page in pages.items()}
    assert {name: re.findall(r"In (\w+):", text) for name, text in texts.items()} == expected
    assert (
        "../ r1 acme/shop Widget … is out of stock in this warehouse () ('<b>',)"
        in texts["error.md.j2"]
    )
    write(tmp_path, {"templates/error.md.j2": "{{ entry | title_of }}"})
    assert "CHANGELOG.md" in errdex("build", status=1).stderr

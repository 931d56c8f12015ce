"""Every pattern, threshold and table of the matcher, each under one name.

The browser gets them in the search data. So the patterns keep to what Python and JavaScript read
alike, and every repetition in them is bounded or anchored, which keeps the time linear.
"""

import re
from typing import Any

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?"
_LEVEL = r"(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL|FATAL)"
_PREFIXES = (
    r" {0,3}>(?!>> )",  # A Markdown quote
    rf"(?:\d{{4}}[-/]\d\d[-/]\d\d[ T])?{_CLOCK}(?::|(?: [-|])?(?= |$))",
    r"(?:[IWEF](?:\d{4} [\d:.]{8,20} {1,9}\d{1,20})?|(?=\w{1,40}\.py:\d{1,6}\])) ?[\w./-]{1,200}:\d{1,6}\]",
    rf"\[[^\]\d]{{0,40}}(?:\d|{_LEVEL})[^\]]{{0,60}}\](?::|<std\w{{3}}>:|(?= |\[|$))",  # [rank0]:
    r"\([\w.:]{1,60} pid=\d[^)]{0,60}\)",
    rf"{_LEVEL}(?::[\w.]{{1,80}}:(?:\d{{1,6}}:)?|:| {{1,6}}[-|]|(?= ))",
    r"[a-z_][\w.]{1,80}:\d{1,6}:(?! )",  # The logger and line after a time
    r"(?:rank|pid|task|worker)[ =:]?\d{1,9}:?(?= |$)| {0,3}\d{1,4}:(?= |$)",
    r"[\w.-]{1,40} {1,20}\|(?= |$)",  # Docker Compose
)
_FILE_FRAME = r'File "([^"]{1,300})", line \d{1,7}(?:, in [^ ]{1,100})?'

SOURCES = {
    # What a terminal, a log or a web page adds.
    "binary": r"[\x01-\x06\x0e-\x1a\ufffd]",
    "control": r"(?:\x1b|\\u001[bB]|\\x1[bB]|\\033|␛)\[[0-9;?]{0,30}[A-Za-z]|\[[01];[0-9;]{2,20}m|\[0m|[\x00\x07\x08]",
    "escape": r'\\(u[0-9a-fA-F]{4}|[nrt"\\/\'])',
    "windowsPath": r"\b[A-Za-z]:\\[A-Za-z]{2}[\w .-]{0,60}\\[\w.]|[\w.]\\(?:site-packages|[Ll]ib\\|\w{1,60}\.py\b)",
    "lineBreak": r"\r\n|[\r\n↵]",
    "prefix": rf"^(?:(?:{'|'.join(_PREFIXES)}) ?){{1,8}}",
    "token": r" {0,40}[^ ]{1,80}",
    "digits": r"\d+",
    "prefixEnd": r"[\d\]):|>-]$",
    "prefixSign": r"\d|^ *[\[(<]",
    # pytest's reports.
    "pytestSign": r"^(?:E(?: {2,8}|$)|={3,99} FAILURES ===)",
    "pytestTest": r"^_{1,99} (?:ERROR (?:at \w{1,9} of|collecting) )?([^ _].{0,200}?) _{1,99}$",
    "pytestError": r"^E(?: {2,99}|$)",
    "pytestPointed": r"^> {3}",
    "pytestFunction": r"^ {1,40}(?:async )?def (\w{1,100})",
    "pytestPlace": r"^([^ ]{1,300}\.py):(\d{1,7}):(?: [A-Z]\w{0,60})?$",
    "pytestAside": r"^(?:FAILED |ERROR |[=!-]{3}|_ _ )",
    # A line with which a process ends, and which is no exception.
    "fatal": (
        r"LLVM ERROR: |Fatal Python error: |Check failed: |terminate called |\(core dumped\)"
        r"|Segmentation fault|Illegal instruction|(?:^|\n)(?:Aborted|Killed)(?:$|\n)"
    ),
    # Python's tracebacks.
    "bareAssertion": r"^AssertionError(?:$|\n)",
    "assertion": r"^ {0,99}assert\b",
    "failsOnPurpose": r"assert|\braise\b",
    "inlineFrame": _FILE_FRAME,
    "frame": (
        rf"^[ |│╭─]{{0,40}}(?:{_FILE_FRAME}"
        r"|File ([^ ]{1,300}):\d{1,7}(?:, in |$)"  # IPython 8
        r"|([^ ]{1,300}\.py)(?::\d{1,7}:?)? in [\w<]"  # Older IPython, pytest, rich
        r"|(?:Cell|Input) In ?\[|<ipython-input-)"
    ),
    "function": r" in (?:[\w<>]{1,80}\.){0,6}([\w<>]{1,100})",
    "quoted": r"^(?: {0,40}$| {0,9}(?:-{0,9}>|❱) {0,9}\d{1,7}(?: |$)| {0,9}\d{1,7}(?: |$)| {0,9}[│╰]| {0,9}\(\.\.\.\))",
    "nearby": r"^[ │]{0,12}\d{1,7}(?: |$)",  # A quoted line other than the one that failed
    "raise": r"^(?:[ │|]{0,9}(?:-{0,9}>|❱) {0,9}\d{1,7})?[ │|>]{0,80}(?:raise [\w.]{1,80}\(|warnings\.warn\()",
    "boundary": (
        r"Traceback \(most recent call last\):?"
        r"|During handling of the above exception, another exception occurred:?"
        r"|The above exception was the direct cause of the following exception:?"
        r"|(Exception ignored|Error in atexit)"
    ),
    "header": r"(?:\w(?:error|exception|warning|interrupt|stacktrace|traceback|transformation)|\bexception):(?: |$)",
    "anyHeader": r"^[ |]{0,40}[a-z_][\w.]{2,100}:(?: |$)",
    "dottedEnd": r"[\w.]{1,100}$",
    "packageRoot": r"^(?:.*/)?(?:(?:site|dist)-packages|\.\.\.)/|^.*/([\w-]{1,60})/(?=\1/)",
    "pythonPackage": r"^[^/]{1,100}?(?=/|\.py$|$)",
    # Node's. A frame inside Node itself gives no place.
    "nodeFrame": (
        r"^ {1,40}(?:at (?:[^()]{1,200} \(|async )?(?:(?:node:|internal/)[^()]{1,300}|<anonymous>|index \d{1,5}"
        r"|(?:file://)?([^()]{1,400}\.(?:[cm]?[jt]sx?|vue)):\d{1,7}:\d{1,7})\)?(?: \{)?"
        r"|\.\.\. \d{1,5} lines matching .{1,40})$"
    ),
    "nodeHeader": r"(?:^|[ \"])((?:[A-Z]\w{0,60})?(?:Error|Exception))(?: \[\w{1,80}\])?(?:: ?|$)",
    "nodeCause": r"^ {0,40}(?:\[?cause\]?|Caused by): ",
    "nodePackage": r"^(?:@[^/]{1,100}/)?[^/]{1,100}",
    "caret": r"^ {0,2000}\^{1,400}$",
    # The JVM's.
    "javaFrame": (
        r"^ {1,40}(?:at (?:[\w.@-]{0,80}/){0,2}([\w$]{1,80}(?:\.[\w$<>/-]{1,200}){1,30})"
        r"\(([\w$-]{1,100}\.(?:java|kt|scala|groovy|clj)|Native Method|Unknown Source)(?::\d{1,7})?\)"
        r"|\.\.\. (\d{1,5}) (?:more|common frames omitted))"
    ),
    "javaHeader": r"(?:^|[ \"])((?:[a-z]\w{0,40}\.){1,20}[A-Z][\w$]{0,100})(?:: ?|$)",
    "javaCause": r"^Caused by: ",
    "javaSuppressed": r"^ {1,40}(?:Suppressed|Caused by): ",
    "javaPackage": r"^[^/]{1,100}(?:/[^/]{1,100}(?=/)){0,2}",
    # Rust's.
    "rustPanic": r"' (?:\(\d{1,20}\) )?panicked at (?:'(.{1,2000})', )?([^']{1,400}\.rs):\d{1,7}:\d{1,7}:?$",
    "rustEnd": r"^(?:$|note: |stack backtrace:|thread ')",
    "rustBacktrace": (
        r"^(?:note: |stack backtrace:| {1,40}at "
        r"|(?: {0,9}\d{1,4}: )?(?: {0,9}0x[0-9a-f]{1,16} - )?"
        r"(?:<?(?:core|std|alloc|__rustc)::|_{0,9}rust_|<?(\w{1,60})::))"
    ),
    "rustCrate": (
        r"(?:registry/src/[^/]{1,100}|vendor|deps)/([\w-]{1,60}?)(?:-\d{1,9}\.[^/]{1,60})?/"
        r"|git/checkouts/([\w-]{1,60})-[0-9a-f]{16}/\w{1,40}/"
    ),
    "rustPackage": r"^[^/]{1,100}",
    # Go's. The standard library's packages have no host, and make no frames.
    "goRoutine": r"^goroutine \d{1,20} [^\[]{0,200}\[.{1,100}\]:$",
    "goHeader": r"(?:^|[ \"])(panic|fatal error)(?: serving [^ ]{1,80})?: ",
    "goAside": r" \[recovered[\w, ]{0,20}\]|\n\[signal .{0,200}",
    "goCall": r"^(main|[\w-]{1,60}\.[\w.-]{1,60}(?:/[\w.%~-]{1,100}){0,20}?/[\w%~-]{1,100})\.[^/]{1,400}$",
    "goPlace": r"^ {1,40}(.{1,400}\.(?:go|s)):\d{1,7}(?: |$)",
    "goNoise": r"^(?!github\.com/)[^/]{1,130}/(?:x/)?|(?:/|%2e)v\d{1,3}(?=/|$)",
    "goPackage": r"^(?:github\.com/[^/]{1,100}/)?[^/]{1,100}",
    # Messages about a missing name.
    "missingAttribute": r"(?<!initialized )\b[Mm]odule '?([\w.]{1,200})'? has no attribute '?(\w{1,100})",
    "missingImport": r"cannot import name '(\w{1,100})' from '([\w.]{1,200})'",
    "missingModule": r"No module named '([\w.]{1,200})'",
    "missingKeyword": r"(?:^|: )(\w{1,100})(?:\.__init__)?\(\) got an unexpected keyword argument '(\w{1,100})'",
    "missingOption": r"(?:nrecognized config option: |'Config' object has no attribute ')([a-z]{1,20}_\w{1,100})",
    "removedName": r"^`?(\w{1,60}(?:\.\w{1,60}){1,9})`? (?:was|is|has been) (?:removed|deprecated)",
    "missingMember": r"'(?:[\w.]{1,200}\.)?([A-Z]\w{1,100})' (?:object )?has no attribute '(\w{1,100})'",
    "dotted": r"\w{1,60}(?:\.\w{1,60}){1,9}",
    # What a message holds.
    "shape": (
        r"\b((?:b?float|u?int|complex|bool|pred)\d{0,3}|(?:bf|[fiusc])\d{1,3}|key<\w{1,20}>)\[([\w, @()]{0,200})\]"
        r"|(?<![\w.])\(((?: ?\d{1,15},){1,12}(?: ?\d{1,15})?|)\)"
    ),
    "axis": r"(?<![\w@])\d{1,15}",
    "patternAxis": r"\.\.\.|\*[a-z]|[a-z](?:[+-]\d{1,9}|\*)?|\d{1,15}|_",
    "array": r"^(?:\w{1,60} )?[\w<>]{1,30}\[[\d, ]{0,200}\]$",
    "treeStart": r"PyTreeDef\(",
    "treeToken": r"'[^'\n]{0,200}'|\"[^\"\n]{0,200}\"|[\w.*<>-]{1,200}|[()\[\]{},:]",
    "size": r"(?<![\w.])(\d{1,20})(\.\d{1,9})? ?(byte|[KMGTPE]i?B|[KMGT]\b|B\b)",
    "notSource": r"^<frozen|\.pyx$",
    "comment": r"(?:^| )# .*",
    # What stands between a printed value and its label, as in `'loss': Array(nan, dtype=float32)`.
    "valueWrapper": r"^(?:\w{0,20}array|tensor|(?:\w{1,9}\.)?b?float\d{0,2})$",
    # The reader's releases.
    "frameLine": r"(?:, line |:)(\d{1,7})(?:[,: ]|$)",
    "pointed": r"^[ │|]{0,9}(?:-{0,9}>|❱) {0,9}(\d{1,7})(.*)",
    "packageRow": (
        r"^[ |*+-]{0,6}([A-Za-z][\w.-]{0,60})(?:\[[\w,-]{1,40}\])?(?:==?|: {1,20}| {1,70}(?:\| {1,20})?)v?"
        r"(\d{1,9}(?:\.\d{1,9}){1,3}(?:[.+a-z][\w.+]{0,60})?)(?:$|[=;]| {2}| [(#|;\\])"
    ),
    "driverVersion": r"(?:[Dd]river [Vv]ersion|kernel (?:reported )?version)(?: is)?:? (\d{3})\b",
    "windows": r"\b[A-Za-z]:[\\/]\w|win_amd64|\.dll\b",
    "mac": r"(?<!\w:)(?<!/mnt/\w)/Users/|/opt/homebrew/|/Library/Frameworks/|macosx_\d|\bdarwin\b|\.dylib\b",
    "linux": r"(?<![\w:])/(?:home|root|mnt|content|scratch)/|manylinux|linux-gnu|\.so\.\d",
    "pythonPath": r"[/\\][Pp]ython3\.?(\d{1,2})t?[/\\]",
    "versionNumbers": r"^\d{1,9}(?:\.\d{1,9}){0,3}",
    "clause": r"([<>]=?|[=!]=) {0,3}([\d.]{1,40})",
    "requirementName": r"^[\w.-]{1,100}",
    # Prose, and what GitHub makes of it.
    "unprintable": r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]",
    "codeSpan": r"(?<!`)(`{1,3})(?!`)([\s\S]{1,1000}?)(?<!`)\1(?!`)",
    "markup": r"[\\`*_\[\]<>|~&$]|^[#+=-]",
    "mention": r"@|#(?=\d)|:(?=(?:\\?\w){1,100}:)",  # Of a person, an issue or an emoji
    "autolinked": (  # An address, an issue or a commit
        r"((?:(?:https?|ftp)://|www\.)[^\s`<]{0,2000}[^\s`<.,;:!?)'\"]|GH-\d{1,9}"
        r"|(?<![0-9a-z])(?<!\d\.)[0-9a-f]{7,40}(?![0-9a-z]))"
    ),
    # Words and names.
    "letters": r"[0-9a-z\u00c0-\u1fff\u3040-\ud7ff]+",
    "word": r"[\w\u00c0-\u1fff\u3040-\ud7ff]+",
    "wordApart": r"([\w\u00c0-\u1fff\u3040-\ud7ff]+)",
    "rawHole": r"\{[A-Za-z_][^\s{}'\"]{0,80}\}",
    "typedWord": r"[\w\u00c0-\u1fff\u3040-\ud7ff]+(?:\.\w+)*",
    "hump": r"[A-Z]{1,20}(?![a-z])|[A-Z]?[a-z0-9]{1,40}",
    "inWord": r"^\w\w",
    "inName": r"^(?:\w\w|\w\.\w)",
    "noSign": r"[\w.~-]{0,80}[/\\][^\s'\"()]{0,300}|\.[\w.]{1,200}",  # A path, or a name's later parts
    "clauseEnd": r"[:.,;] |\n",
    "name": r"(?<=['`])[\w.]{1,100}(?:\{|(?=['`]))|[\w.]{1,100}(?=\(\))|\w{1,60}(?:\.\w{1,60}){1,9}",
    "printedClass": r"(?<=<class ')[\w.]{1,200}(?='>)",
    "prose": r"(?:^| )[a-z]{1,20} [a-z]{1,20} [a-z]{1,20} ",
    "float": r"(?:^|[^\w.])\d{1,20}\.(?![A-Za-z_.])",
}
_CASELESS = ("frame", "inlineFrame", "boundary", "header", "anyHeader", "autolinked")


class _Patterns(dict[str, re.Pattern[str]]):
    """Each is compiled when it is first needed, since a paste needs few of them."""

    def __missing__(self, name: str) -> re.Pattern[str]:
        flags = re.ASCII | (re.IGNORECASE if name in _CASELESS else 0)
        return self.setdefault(name, re.compile(SOURCES[name], flags))


PATTERNS = _Patterns()


class Limits:
    """Where one answer turns into another. Sizes count letters and digits.

    A test doubles and halves each of these, and demands that some vector's answer changes.
    """

    distinctive = 24
    """From this size, a whole wording is its library's own, unless it is listed as shared."""
    telling = 14
    """From this size, it is so if it makes up the message. A shorter fit suggests nothing."""
    scrap = 18
    """From this size, a part of a wording stands for it if the message has nothing else."""
    fragment = 36
    """From this size, it does so among other words, or reworded."""
    long = 56
    """From this size, a reworded part needs no sign of the library, and a cut one no frame of it."""
    found_per_change = 2
    """A rewording keeps this many letters for each one that it drops or adds."""
    sign = 3
    """What a frame, the class or the punctuation adds to a score, in matched letters."""
    rival = 9
    """A page that scores less than this below the best is offered beside it."""
    crowd = 3
    """A fragment that this many other pages have too stands for none."""
    typed_words = 16
    """A line of at most this many words may be a typed query."""
    typo = 5
    """From this length, a word may have one letter wrong. A name of twice that may have two."""


class Bounds:
    """How much work one paste may cause, and how much of it is kept."""

    characters = 200_000
    """Of a longer paste, only this much of the end is searched."""
    messages = 40
    """Of more messages, this many are read from each end."""
    binary_sample = 4000
    binary_share = 0.1
    prefix_lines = 200
    prefix_words = 12
    prefix_share = 0.7
    """A log's prefix starts this share of its lines."""
    anchor = 12
    gram = 6
    parts = 24
    """The most parts of the data that one message has fetched."""
    sheets = 200
    """Likewise for the sheets of a large directory."""
    spellings = 6
    """The most words that an unknown one stands for."""
    ending = 4
    """So many letters at the end of an unknown word may be an ending that no page has."""
    postings = 160_000
    """The most characters of postings to fetch, beyond those of a query's two rarest terms."""
    terms_per_hit = 3
    """A page must have one in this many of the terms."""
    gap = 1
    pair_divisor = 2
    """Two terms in order, with at most `gap` more words between, count this much less once more."""
    phrase = 3
    """From this many words, the pages that have them as one phrase come first."""
    short_query = 6
    """A text of at most this many words is also searched for when it matches a message."""
    results = 10
    passage = 22
    lead_in = 6
    """The words of a passage from its first term on, and those before that."""
    root = 3
    suffix = 6
    message_lines = 50
    """The most lines of a message in a trace that is not Python's."""
    candidates = 32
    """Besides the wordings of which every gram is there."""
    word_literal = 12
    """A shorter literal must stand as whole words, and within `near` of its neighbour."""
    near = 400
    far = 6000
    window = 2000
    """A partial fit lies this close to the wording's anchor."""
    anchor_tries = 6
    literal_tries = 50
    gram_tries = 3
    pieces = 120
    chance = 20
    """Less than this, and less than half of a literal, may be a value's own words."""
    gap_in_text = 8
    gap_in_hole = 64
    """So many letters between two pieces cost the chain one."""
    overlap = 0.34
    """Two fits are of the same words when they share more than this of the smaller."""
    frames = 200
    line = 200
    value = 400
    matches = 8
    shapes = 6
    depth = 20
    paths = 5
    """The most shapes to read, the deepest tree, and the most paths to show that differ."""
    context = 40_000
    fingerprints = 16
    """The most frames whose lines are looked up, from the innermost on."""
    releases = 3
    """The most libraries whose releases an answer names, whether or not they ran."""
    askers = 4
    """The most libraries that an answer names as needing a missing name."""
    names = 3
    name_files = 128


_CONFIDENCE = """
              raised  named   inside  near    unknown away    others
distinctive   exact   exact   exact   exact   exact   exact   related
short         exact   exact   exact   exact   exact   related related
shared        exact   likely  exact   likely  likely  related related
slight        exact   likely  likely  likely  likely  related related
declared      exact   likely  likely  likely  related related related
anybodys      exact   likely  related related related related related
long-cut      likely  likely  likely  likely  likely  likely  related
part          likely  likely  likely  likely  likely  related related
doubtful      likely  likely  likely  likely  related related related
stray         related related related related related related related
"""
_ORIGINS, *_ROWS = (line.split() for line in _CONFIDENCE.strip().split("\n"))
CONFIDENCE = {words: dict(zip(_ORIGINS, row, strict=True)) for words, *row in _ROWS}
"""By what a fit's words prove (`judge.py`), and by where its message came from (`origin.py`)."""

LANGUAGES = {
    suffix: language
    for language, suffixes in {
        "python": "py",
        "node": "js mjs cjs jsx ts mts cts tsx vue",
        "java": "java kt scala groovy clj",
        "rust": "rs",
        "go": "go",
    }.items()
    for suffix in suffixes.split()
}
"""Whose traces a file shows in, by its suffix."""
EXTENSIONS = {"python": ["rust"], "node": ["rust"]}
"""The languages whose errors also come out of a program in another, without frames of their own."""

PYTHONS_SENTENCES = {
    "partially initialized module type object has no attribute": "AttributeError",
    "object does not support item assignment deletion": "TypeError",
    "object is not subscriptable": "TypeError",
    "object is not callable": "TypeError",
    "object is not iterable": "TypeError",
    "object of type is not JSON serializable": "TypeError",
    "object of type has no len": "TypeError",
    "object cannot be interpreted as an integer": "TypeError",
    "missing required positional arguments": "TypeError",
    "__call__() missing 1 required positional argument": "TypeError",
    "__init__() missing 1 required positional argument": "TypeError",
    "missing required keyword-only arguments": "TypeError",
    "got multiple values for argument": "TypeError",
    "got multiple values for keyword argument": "TypeError",
    "got an unexpected keyword argument": "TypeError",
    "got some positional-only arguments passed as keyword arguments": "TypeError",
    "takes from to positional arguments but were given": "TypeError",
    "takes positional argument but was given": "TypeError",
    "unsupported operand type(s) for and": "TypeError",
    "not supported between instances of and": "TypeError",
    "unsupported format string passed to __format__": "TypeError",
    "unhashable type": "TypeError",
    "cannot pickle object": "TypeError",
    "cannot assign to field": "FrozenInstanceError",
    "cannot delete field": "FrozenInstanceError",
    "cannot import name from": "ImportError",
    "no module named": "ModuleNotFoundError",
    "float division by zero": "ZeroDivisionError",
    "list index out of range": "IndexError",
    "tuple index out of range": "IndexError",
    "so cannot open shared object file: No such file or directory": "OSError",
}
"""What Python or the system says about anybody's code, without the holes, and with the class that it uses."""

PLATFORMS = ("windows", "mac", "linux")
"""Each has a pattern of its name. The first that a paste fits is its platform."""

COMMONPLACE = (
    "a an be bounds but callable expected for got implement implemented index invalid is method mode must not "
    "of out positive should subclass supported the to type unknown unreachable unsupported value yet"
)
"""A wording of only these words, such as `Expected {a}, got {b}`, is anybody's too."""

HIDDEN_ASSERTION = "no message, and the traceback hides the line that raised it"
"""This stands for the message of such an `AssertionError`, so that a guide can have it as its wording."""

CLUES = {
    "text": "the message has `{words}`",
    "frames": "the traceback goes through `{words}`",
    "function": "`{words}` was running",
    "source": "the failing line has `{words}`",
    "caller": "a line of the traceback has `{words}`",
    "whose": "the failing line is a library's",
    "whose reader": "the failing line is yours",
    "paste": "the output has `{words}`",
    "holds": "the message has `{words}`",
    "holds float": "the message has a number with a decimal point",
    "shapes": "the shapes have the form `{words}`",
    "differ": "the two differ in their {words}",
    "differ none": "one has `None` where the other has a value",
    "size": "the size is {words}",
    "variables": "the failing line's variables fit `{words}`",
    "release": "your releases meet `{words}`",
    "platform": "the paths are those of `{words}`",
    "platform mac": "the paths are those of a Mac",
    "platform linux": "the paths are those of Linux",
    "platform windows": "the paths are those of Windows",
    "left": "The other causes are ruled out.",
    "history": "The message names something that is missing.",
    "releases": "Your releases clash.",
    "alone": "This error has one known cause.",
}
"""How an answer says that a key of a solution's test fits, and why else one is put forward."""

DIFFERENCE_WORDS = {
    "shapes": "Shapes",
    "trees": "Trees",
    "memory": "Size",
    "path": "at",
    "root": "the top",
    "first": "first",
    "second": "second",
    "more": "{count} more paths differ.",
    "square": "{amount}, as for a {dtype} array of shape ({side}, {side}).",
    "values": "{amount}, or {count} million float32 values.",
}

NAME_QUESTIONS = {
    "missingAttribute": "{1}.{2}",
    "missingImport": "{2}.{1}",
    "missingModule": "{1}",
    "missingKeyword": "{1} {2}",
    "missingOption": "{1}",
    "removedName": "{1}",
    "missingMember": "{1}.{2}",
}
"""For each pattern of a missing name, how its groups make the name."""
NAME_WORDS = {"nearest": "Did you mean `{name}`?"}

RELEASE_WORDS = {
    "one": "{title} {first}",
    "series": "{title} {series}.x",
    "range": "{title} {first} to {last}",
    "any": "{title}",
    "stated": "You have {releases}",
    "traced": "This traceback is from {releases}",
    "together": ", which do not work together.",
    "requires": "{own} requires `{name}{words}`, which rules out {other}.",
    "lacks": "{own} needs `{words}`, which is missing from {other}.",
    "failed": "{own} does not work with {other}: {words} failed a first step.",
    "clash": "{own} does not work with {other}.",
    "same": "{own} must have the same version as {other}.",
    "twoPlugins": "The plugins for {titles} are installed side by side, and only one can load.",
    "oldDriver": "The plugin for {title} needs driver {needs} or later, and yours is {yours}.",
    "takesPython": "This is for Python {pythons}.",
    "unseen": "If you have a GPU plugin or more libraries, `errdex doctor` moves those too.",
    "otherPython": "No install mends this on Python {yours}. It takes Python {pythons}, or an edit.",
    "newEnvironment": "No install mends this beside your other packages. It takes a new environment, or an edit.",
    "onlyAnEdit": "No releases that can still be installed mend this. Only an edit helps.",
    "unknownAsker": "The failing line is in an installed package, whose newest release may do without the name.",
    "upgradeTheAsker": "If the failing line is in an installed package, upgrade that package.",
    "before": "{title} before {first}",
    "usedBy": "It is used by {releases}.",
    "firstToNeed": "(It is needed from {releases} on, so an older release of that helps too.)",
    "onlyAnUpgrade": "Upgrade the package of the failing line. No release that has the name can still be installed.",
    "noWayBack": "No release that has the name can still be installed, so the code that uses it has to move.",
    "forTheFirst": "The command is for the first of these causes.",
    "changed": "A hint: the failing line was changed in {title} {release}, so an upgrade may help.",
    "faults": "These releases have known bugs, which later ones have fixed:",
    "sound": "Nothing in this list is known to clash.",
}
"""The sentences of a diagnosis."""

REPLY = {
    "earlier": "This is for an earlier error.",
    "aside": "This is for a line that was only printed.",
    "ended": "Another error ended the program.",
    "tied": "Several projects have this message. If yours is {library}:",
    "likely": "This is a likely match, not a certain one.",
    "symptom": "**{title}.**",
    "cause": "**Cause.**",
    "diagnostic": "**Find the cause.**",
    "case": "**In this case.**",
    "clue": "What shows it: {clue}",
    "maybe": "This may be yours. {clue}",
    "fix": "**Fix.**",
    "likeliest": "**Likeliest fix.**",
    "depends": "**The fix depends on the cause.**",
    "marked": "(Verified.)",
    "computed": "**Computed from {library}'s releases.**",
    "releases": "**Releases.**",
    "install": "**Install.**",
    "guide": "This is from a guide.",
    "model": "This is from a model-written guide.",
    "oneRun": "Its example was run, and is verified on {library} {releases}.",
    "oneNotRun": "The fix was not run.",
    "severalRun": "The fixes that are marked were run on {library} {releases}.",
    "severalNotRun": "The fixes were not run.",
    "import": "This is imported advice, which is unchecked and was not run. More:",
    "unexplained": "This error has no guide yet. Its page shows where it is raised:",
    "more": "More:",
}
"""The sentences of an issue reply."""

FILLERS = (
    "a an and are at be by can cannot could do does doesn don error for from get getting got has have how i in "
    "inside is isn it its me my of on or s should t that the their them this to use using was what when why with won"
)
"""Typed words that count only as part of a phrase."""


def exported() -> dict[str, Any]:
    """All of the above, for the browser."""

    def numbers(group: type) -> dict[str, float]:
        return {name: value for name, value in vars(group).items() if not name.startswith("_")}

    return {
        "patterns": {name: [source, "i" * (name in _CASELESS)] for name, source in SOURCES.items()},
        "limits": numbers(Limits),
        "bounds": numbers(Bounds),
        "confidence": CONFIDENCE,
        "languages": LANGUAGES,
        "extensions": EXTENSIONS,
        "pythonsSentences": PYTHONS_SENTENCES,
        "platforms": PLATFORMS,
        "commonplace": COMMONPLACE,
        "hiddenAssertion": HIDDEN_ASSERTION,
        "clues": CLUES,
        "differenceWords": DIFFERENCE_WORDS,
        "nameQuestions": NAME_QUESTIONS,
        "nameWords": NAME_WORDS,
        "releaseWords": RELEASE_WORDS,
        "reply": REPLY,
        "fillers": FILLERS,
    }

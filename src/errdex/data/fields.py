"""The kinds of field that data files share: what each accepts, and the one form it is kept in."""

import re
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from dateutil import parser as dates
from packaging import version as versions
from packaging.requirements import InvalidRequirement, Requirement
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)
from pydantic.alias_generators import to_camel

from errdex.errors import ErrdexError

MOST_CHARACTERS = 200_000
MOST_NAME_BYTES = 200
MOST_DATE_CHARACTERS = 100


class Model(BaseModel):
    """Fields are camelCase in files and snake_case in code."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        str_max_length=MOST_CHARACTERS,
        use_attribute_docstrings=True,
    )


M = TypeVar("M", bound=BaseModel)


def validated(model: type[M], value: Any, where: str) -> M:
    """Parse a value as a `model`, or raise an error that names each bad field."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise ErrdexError(*(_problem(where, detail) for detail in error.errors())) from None


def _problem(where: str, detail: Any) -> str:
    name = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in detail["loc"])
    cause = {
        "missing": "is required",
        "extra_forbidden": "is not a known field",
        "model_type": "should be a set of fields",
        "tuple_type": "should be a list",
    }.get(detail["type"], detail["msg"].removeprefix("Value error, ").removeprefix("Input "))
    if detail["type"] not in ("missing", "extra_forbidden", "value_error"):
        cause += f", not {detail['input']!r:.60}"
    return f"{where}: {name.lstrip('.')}: {cause}" if name else f"{where}: {cause}"


def folder_name(name: str, most_bytes: int = MOST_NAME_BYTES) -> str:
    name = name.strip()
    if not name.strip("."):
        raise ValueError(f"{name!r} cannot name a folder")
    if re.search(r"[/\\\x00-\x1f\x7f]", name):
        raise ValueError(
            f"{name!r:.60} has a slash or control character, and would leave its folder"
        )
    if len(name.encode()) > most_bytes:
        raise ValueError(f"is longer than the limit of {most_bytes} bytes")
    return name


def _repo(repo: str) -> str:
    if not re.fullmatch(r"(?!\.+/)[\w.-]{1,100}/(?!\.+$)[\w.-]{1,100}", repo.strip(), re.ASCII):
        raise ValueError(f"{repo!r:.60} is not of the form owner/name")
    return repo.strip()


def web_link(url: str) -> str:
    parts = urlsplit(url := url.strip())
    if parts.scheme not in ("http", "https") or not parts.netloc or re.search(r"[\0-\x1f]", url):
        raise ValueError(f"{url!r:.60} is not an http(s) link")
    return url


def tag_name(tag: str) -> str:
    """Normalise a tag, so that case and spaces make no difference."""
    return "-".join(tag.lower().split())


def iso_date(text: str) -> str:
    """Convert any unambiguous spelling of a moment to ISO 8601 in UTC."""
    text = text.strip()
    try:
        if len(text) > MOST_DATE_CHARACTERS:
            raise ValueError
        if re.fullmatch(r"\d{10}(\d{3}|\.\d+)?", text):
            is_milliseconds = len(text) == 13 and text.isdigit()
            readings = {datetime.fromtimestamp(float(text) / 1000**is_milliseconds, UTC)}
        elif re.match(r"\d{4}-\d\d-\d\dT[\d:.]+Z$", text):
            readings = {datetime.fromisoformat(text)}
        else:
            # A date that reads the same with other defaults and another order is whole and clear.
            year_first = bool(re.match(r"\d{4}", text))
            readings = {
                dates.parse(text, default=datetime(2000, 1, 1), dayfirst=False),
                dates.parse(text, default=datetime(2004, 3, 3), dayfirst=not year_first),
            }
        moment = readings.pop()
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, ArithmeticError, OSError):
        raise ValueError(f"{text!r:.60} is not a date; write it as YYYY-MM-DD") from None
    if readings:
        raise ValueError(f"{text!r:.60} is an ambiguous date; write it as YYYY-MM-DD")
    return moment.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def _listed(value: Any) -> Any:
    """Read null as an empty list and a lone text as a list of one, and drop blank items."""
    items = [] if value is None else [value] if isinstance(value, str) else value
    if not isinstance(items, list):
        return items
    return [item for item in items if item is not None and (item != "" and not str(item).isspace())]


def _regular_expression(pattern: str) -> str:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from None
    return pattern


def _version(text: str) -> str:
    if len(text) > MOST_NAME_BYTES or not re.fullmatch(versions.VERSION_PATTERN, text, re.VERBOSE):
        raise ValueError(f"{text!r:.60} is not a version")
    return text


def _requirement(text: str) -> str:
    try:
        Requirement(text)
    except (InvalidRequirement, RecursionError):
        raise ValueError(f"{text!r:.60} is not a requirement, such as name==1.0") from None
    return text


def _bounded(text: str) -> str:
    """Accept the plain requirements that the matchers can work out."""
    clause = r"([<>]=?|[=!]=)\d+(\.\d+){0,3}"
    if not re.fullmatch(rf"[A-Za-z][\w.-]*({clause}(,{clause})*)?", plain := "".join(text.split())):
        raise ValueError(f"{text!r:.60} is not a name with plain bounds, such as name>=1.2,<2")
    return plain


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a whole number, not true or false")
    return value


Prose = Annotated[str, StringConstraints(strip_whitespace=True)]
FolderName = Annotated[str, AfterValidator(folder_name)]
Repo = Annotated[str, AfterValidator(_repo)]
Link = Annotated[str, AfterValidator(web_link)]
Tag = Annotated[str, StringConstraints(max_length=100), AfterValidator(tag_name)]
Date = Annotated[str, AfterValidator(iso_date)]
Number = Annotated[int, Field(ge=0, lt=10**9), BeforeValidator(_not_boolean)]
Version = Annotated[str, AfterValidator(_version)]
Required = Annotated[str, AfterValidator(_requirement)]
Bounded = Annotated[str, AfterValidator(_bounded)]
Pattern = Annotated[str, AfterValidator(_regular_expression)]
T = TypeVar("T")
Many = Annotated[tuple[T, ...], BeforeValidator(_listed), Field(max_length=1000)]

"""The kinds of record, and their JSON schema."""

from typing import Any

from pydantic.json_schema import models_json_schema

from errdex.data.fault import Fault
from errdex.data.record import SCHEMA_VERSION, Guide, Record
from errdex.data.symptom import Symptom


def guide_model(fields: Any) -> type[Guide]:
    """Return the kind of guide that some fields describe."""
    names = fields.keys() if isinstance(fields, dict) else ()
    if "fixedIn" in names and "solutions" not in names:
        return Fault
    return Symptom if "title" in names and "errorMessage" not in names else Guide


def record_schema() -> dict[str, Any]:
    """Return a JSON schema for editors: a record or guide, wrapped or bare, alone or in a list."""
    references, schema = models_json_schema(
        [(each, "validation") for each in (Guide, Symptom, Fault)]
    )
    defined = schema["$defs"]
    defined["Guide"].update(title="Record", description=Record.__doc__)
    for fields in (defined[model.__name__]["properties"] for model, _ in references):
        for field in fields.values():
            if field.get("type") == "array":
                field["type"] = ["array", "null"]
        fields["schemaVersion"] = {"type": ["integer", "null"], "maximum": SCHEMA_VERSION}
    record = {"anyOf": list(references.values())}
    bare = {"$ref": "#/$defs/record"}
    wrapped = {
        "type": "object",
        "required": ["record"],
        "properties": {"record": bare, "datasetVersion": {"type": ["string", "null"]}},
    }
    item = {"$ref": "#/$defs/item"}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "errdex records",
        "$defs": defined | {"record": record, "item": {"anyOf": [wrapped, bare]}},
        "anyOf": [item, {"type": "array", "items": item}],
    }

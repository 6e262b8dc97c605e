"""The JSON Schema of a spec, from the same classes that validate it, for editors to complete."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import CoreSchema

from nekan.generator.kinds import kind_named, kind_names
from nekan.generator.scenarios import bundled_scenarios
from nekan.generator.spec.fields import Settings
from nekan.generator.spec.loading import Outline, Pool

# These accept a bare value as well as a mapping.
_SHORT_FORMS = ("Variable", "OwnStep", "OwnPart", "OwnOption", "Image")
_SCALAR = ["string", "number", "boolean", "null"]


class _ForYaml(GenerateJsonSchema):
    """An editor types `10` as a number, where we read every scalar as text."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": _SCALAR}

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        found = super().tuple_schema(schema)
        if "enum" in found.get("items", {}) or "const" in found.get("items", {}):
            return {"anyOf": [found, {"type": "string"}]}
        return found

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: CoreSchema | Any) -> bool:
        return False


def spec_schema() -> str:
    kinds = {name: kind_named(name) for name in kind_names()}
    models: list[type[Settings]] = [Outline, Pool, *kinds.values()]
    refs, schema = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_ForYaml
    )
    definitions = schema["$defs"]

    def definition(model: Any) -> dict[str, Any]:
        found: dict[str, Any] = definitions[refs[model, "validation"]["$ref"].rpartition("/")[2]]
        return found

    for one in definitions.values():
        one.pop("description", None)
    for name, kind in kinds.items():
        own = definition(kind)
        own["description"] = kind.summary
        own["required"].remove("id")
        own["properties"]["kind"] = {"const": name}
        if "scenario" in own["properties"]:
            own["properties"]["scenario"].setdefault("examples", list(bundled_scenarios()))
    for name in _SHORT_FORMS:
        definitions[name]["type"] = ["object", "array", *_SCALAR]
    definitions["question"] = {
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": {"enum": list(kinds)}},
        "allOf": [
            {"if": {"properties": {"kind": {"const": name}}}, "then": refs[kind, "validation"]}
            for name, kind in kinds.items()
        ],
    }
    question = {"$ref": "#/$defs/question"}
    definition(Pool)["properties"]["pool"]["items"] = question
    definition(Outline)["properties"]["questions"]["items"] = {
        "if": {"required": ["pool"]},
        "then": refs[Pool, "validation"],
        "else": question,
    }
    head = {"$schema": GenerateJsonSchema.schema_dialect, "title": "nekan spec"}
    return json.dumps(head | refs[Outline, "validation"] | schema, ensure_ascii=False) + "\n"

"""What a new OpenAPI schema would break for a client that was written against an old one."""

FLAGS = ("anonymous", "required", "nullable")
TIGHTER = {
    **dict.fromkeys(("minimum", "minLength", "minItems"), lambda old, new: new > old),
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), lambda old, new: new < old),
    "pattern": lambda old, new: new != old,
    "enum": lambda old, new: False,  # its values are compared one by one
}


def breaking_changes(old, new):
    before, after = _places(old), _places(new)
    found = []
    for place in sorted(before.keys() | after.keys()):
        if len(place) > 1 and not (place[:-1] in before and place[:-1] in after):
            continue  # it came or went with what holds it
        changes = _changes(before.get(place), after.get(place), is_input=place[1:2] == ("input",))
        found += [f"{' '.join(place)}: {change}" for change in changes]
    return found


def _changes(was, now, is_input):
    if now is None:
        return ["removed"]
    if was is None:
        return ["newly required"] if is_input and now.get("required") else []
    gained, lost = (
        {flag for flag in FLAGS if one.get(flag) and not other.get(flag)}
        for one, other in ((now, was), (was, now))
    )
    checks = {
        f"type changed from {was.get('type')} to {now.get('type')}": was.get("type") != now.get("type"),
        "needs a token": "anonymous" in lost,
        "newly required": is_input and "required" in gained,
        "refuses null": is_input and "nullable" in lost,
        "may be missing": not is_input and "required" in lost,
        "may be null": not is_input and "nullable" in gained,
    }
    for value in was.get("enum", ()):
        checks[f"value {value!r} removed"] = value not in now.get("enum", [value])
    for limit in TIGHTER.keys() & now.keys() if is_input else ():
        checks[f"tighter {limit}"] = limit not in was or TIGHTER[limit](was[limit], now[limit])
    return [change for change, holds in checks.items() if holds]


def _places(document):
    """What is said of every route, parameter, response and field, by its path."""
    places = {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            for place, schema, required in _parts(f"{method.upper()} {path}", operation):
                for inner, facts in _fields(document, place, schema, required):
                    known = places.setdefault(inner, {})
                    values = known.get("enum", []) + facts.get("enum", [])
                    known |= facts | ({"enum": values} if values else {})
    return places


def _parts(route, operation):
    yield (route,), {"anonymous": {} in operation.get("security", [{}])}, False
    yield (route, "input"), {}, False
    for parameter in operation.get("parameters", ()):
        yield (route, "input", parameter["name"]), parameter["schema"], parameter.get("required")
    body = operation.get("requestBody", {})
    for media_type, content in body.get("content", {}).items():
        yield (route, "input", media_type), content["schema"], body.get("required")
    for status, response in operation["responses"].items():
        yield (route, status), {}, False
        for media_type, content in response.get("content", {}).items():
            yield (route, status, media_type), content["schema"], False


def _fields(document, place, schema, required):
    if "$ref" in schema:
        schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    if schema.get("readOnly") and place[1] == "input":
        return
    yield place, schema | {"required": required}
    for part in [part for key in ("allOf", "oneOf", "anyOf") for part in schema.get(key, ())]:
        yield from _fields(document, place, part, required)
    for name, field in schema.get("properties", {}).items():
        yield from _fields(document, (*place, name), field, name in schema.get("required", ()))
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield from _fields(document, (*place, "[]"), schema[key], False)

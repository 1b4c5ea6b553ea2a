import json
from pathlib import Path

CASES = Path(__file__).parent.parent / "cases"
RECORDS = sorted((CASES / "matches").glob("*.json"))


def load(path):
    return json.loads((CASES / path).read_text())

"""The JSON Schemas agree with `dedalo check`, as judged by an independent validator."""

import copy
import json
import random
import shutil

from jsonschema import Draft7Validator
from support import REPOSITORY, SAMPLE, ProgramTest

# What depends on other files, or on sums and comparisons between values, is beyond a schema.
STRUCTURAL = {"type", "missing-key", "unknown-key", "unknown-value", "range", "bad-name", "too-few", "newer-format"}
ODD_VALUES = [None, True, 0, -1, 0.5, 2, 5000, "", "#x", "Nope nope", "caja", "lamina", "dinamica", "giro", "vaiven", [], [1, 2], [1, 2, 3], {}, {"x": 1}]


def validator_for(path):
    name = {"escenas": "escena", "laminas": "lamina"}.get(path.parent.name, "juego")
    return Draft7Validator(json.loads((REPOSITORY / f"schemas/{name}.schema.json").read_text()))


def described_files(package):
    return [package / "juego.json", *sorted(package.glob("escenas/*.json")), *sorted(package.glob("laminas/*.json"))]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def mutated(document, chance):
    document = copy.deepcopy(document)
    container, key = chance.choice(list(slots(document)))
    way = chance.randrange(5)
    if way == 0:
        del container[key]
    elif way == 1 and isinstance(container, dict):
        container["zzz"] = 1
    else:
        container[key] = chance.choice(ODD_VALUES)
    return document


class Schemas(ProgramTest):
    def test_the_files_are_what_the_program_prints(self):
        for name in ("juego", "escena", "lamina", "acertijo"):
            printed = self.dedalo("schema", name).stdout
            self.assertEqual(printed, (REPOSITORY / f"schemas/{name}.schema.json").read_text(), "run `make schemas`")
            Draft7Validator.check_schema(json.loads(printed))

    def test_the_sample_and_the_templates_are_valid(self):
        for package in (SAMPLE, *(REPOSITORY / "templates").iterdir()):
            for path in described_files(package):
                self.assertEqual([error.message for error in validator_for(path).iter_errors(json.loads(path.read_text()))], [], path)

    def test_every_key_is_in_the_manual(self):
        manual = "".join(path.read_text() for path in (REPOSITORY / "docs").glob("*.md"))
        for path in (REPOSITORY / "schemas").glob("*.json"):
            for container, key in slots(json.loads(path.read_text())):
                for name in container[key] if key in ("properties", "enum") else ():
                    self.assertIn(f"`{name}`", manual)

    def test_both_judge_mutated_files_alike(self):
        chance = random.Random(1)
        files = described_files(SAMPLE)
        cases = {}
        for number in range(600):
            path = chance.choices(files, [len(file.read_text()) for file in files])[0]
            document = mutated(json.loads(path.read_text()), chance)
            shutil.copytree(SAMPLE, self.folder / str(number))
            self.write(f"{number}/{path.relative_to(SAMPLE)}", document)
            cases[str(number)] = (path, document, [])
        for item in json.loads(self.dedalo("check", "--json", *cases, status=1).stdout):
            if item["severity"] == "error":
                cases[item["file"].split("/")[0]][2].append(item)
        for path, document, errors in cases.values():
            complaints = [error.message[:200] for error in validator_for(path).iter_errors(document)]
            structural = [item for item in errors if item["code"] in STRUCTURAL and not self.lacks_from_mould(item)]
            if complaints:
                self.assertTrue(errors, complaints)
            else:
                self.assertEqual(structural, [])

    def test_both_judge_mutated_puzzles_alike(self):
        chance = random.Random(1)
        validator = Draft7Validator(json.loads((REPOSITORY / "schemas/acertijo.schema.json").read_text()))
        sample = json.loads((SAMPLE.parent / "puzzle-1.json").read_text())
        self.assertTrue(validator.is_valid(sample))
        documents = {f"{number}.json": mutated(sample, chance) for number in range(300)}
        for name, document in documents.items():
            self.write(name, document)
        found = json.loads(self.dedalo("check", "--json", *documents, status=1).stdout)
        for name, document in documents.items():
            codes = {item["code"] for item in found if item["file"] == name and item["severity"] == "error"}
            self.assertTrue(not codes & (STRUCTURAL | {"element-kind"}) if validator.is_valid(document) else codes, document)

    def lacks_from_mould(self, item):
        """What a piece or an actor takes from a mould is in another file."""
        lines = (self.folder / item["file"]).read_text().splitlines()
        rest = "\n".join(lines[item["line"] - 1:])[item["column"] - 1:]
        return item["code"] == "missing-key" and "molde" in json.JSONDecoder().raw_decode(rest)[0]

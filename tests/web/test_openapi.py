import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tensionclock.engine.catalogue import COMMANDS


@pytest.mark.slow
def test_the_document_is_valid_and_describes_what_the_box_really_sends(sim):
    _, document = sim.call("GET", "/api/openapi.json", gm=False)
    validate(document)

    def check(part, value):
        schema = part["content"]["application/json"]["schema"]
        return Draft202012Validator(schema | {"components": document["components"]}).is_valid(value)

    commands = document["paths"]["/api/commands"]["post"]
    schema = commands["requestBody"]["content"]["application/json"]["schema"]
    assert schema["discriminator"]["mapping"].keys() == COMMANDS.keys()
    assert check(commands["requestBody"], {"type": "add", "count": 60})
    assert not check(commands["requestBody"], {"type": "add", "count": 61})
    sim.next_faces(1)
    assert check(commands["responses"]["200"], sim.command("roll"))
    assert check(document["paths"]["/api/state"]["get"]["responses"]["200"], sim.get("/api/state"))
    assert all(it["summary"] for path in document["paths"].values() for it in path.values())

"""Plays the game's part of each transcript to the client. transcripts/README.md has their form."""

import asyncio
import base64
import json
import math
import re
from collections import deque

import pytest
from support import ROOT, SCHEMA, MockGame

import ciga

FOLDER = ROOT / "transcripts"


def lines(name):
    for line in re.sub(r"\n +", "", (FOLDER / name).read_text(encoding="utf-8")).split("\n"):
        if line.startswith("include "):
            yield from lines(f"parts/{line.split()[1]}.txt")
        elif line and not line.startswith("#"):
            yield from line.replace(" => ", "\n= ").split("\n")


def matches(expected, actual, variables):
    match expected, actual:
        case str(), _ if expected.startswith("$"):
            return variables.setdefault(expected, actual) == actual
        case dict(), dict():
            return all(name in actual and matches(each, actual[name], variables) for name, each in expected.items())
        case list(), list() | tuple():
            return len(expected) == len(actual) and all(map(matches, expected, actual, [variables] * len(actual)))
        case (float(), int() | float()) | (int(), float()):
            return math.isclose(expected, actual, abs_tol=1e-6)
    return expected == actual and type(expected) is type(actual)


def plain(value):
    if isinstance(value, ciga.Term):
        return {"class": value.type.name, "attributes": {name: plain(each) for name, each in value.attributes.items()}}
    if isinstance(value, ciga.Image):
        return {"width": value.width, "height": value.height, "rgb": base64.b64encode(value.rgb).decode()}
    return value


def arguments(given):
    return {
        name: ciga.Image(each["width"], each["height"], base64.b64decode(each["rgb"])) if type(each) is dict else each
        for name, each in given.get("args", {}).items()
    }


class Mind:
    """Makes a transcript's calls, one at a time."""

    def __init__(self, address):
        self.address = address
        self.link = None
        self.handles = {}
        self.busy = asyncio.Lock()

    async def call(self, verb, given):
        async with self.busy:
            try:
                return await self.result(verb, given)
            except ciga.Refused as refusal:
                return {"refused": refusal.code}
            except ValueError:
                return "invalid"

    async def result(self, verb, given):
        match verb:
            case "connect":
                self.link = await ciga.connect(self.address, **given)
            case "embody":
                self.me = await self.link.embody(given["body"])
                return self.me.type.name
            case "spawn":
                self.me = await self.link.spawn(given["class"], given["attributes"])
                return self.me.type.name
            case "bodies":
                return [{"id": offer.id, "type": offer.type, "held": offer.held} for offer in self.link.bodies]
            case "reset":
                await self.link.reset(given["seed"])
            case "close" | "closed":
                if verb == "close":
                    await self.link.close()
                return (await self.link.wait_closed()).code
            case "release":
                await self.me.release()
                return self.me.released.code
            case "next":
                return self.read(await self.me.next())
            case "sleep":
                await self.me.sleep(given["seconds"])
            case "objects" | "affording" | "remembered":
                return [each.id for each in getattr(self.me.view, verb)(*given.values())]
            case "object":
                return dict(self.me.view.object(given["id"]).attributes)
            case "slot":
                return self.me.view.object(given["id"]).slot(given["name"])
            case "subscribe":
                self.subscription = self.me.subscribe(given.pop("where"), **given)
            case "unsubscribe":
                self.subscription.close()
            case "check":
                cause = self.me.check(given["action"], arguments(given))
                return cause and cause.code
            case "act":
                self.handles[given["name"]] = self.me.act(
                    given["action"],
                    arguments(given),
                    when_busy=given.get("when_busy", "queue"),
                    after=self.handles.get(given.get("after")),
                    deadline=given.get("deadline"),
                    intent=ciga.Intent(**given["intent"]) if "intent" in given else None,
                )
            case "reply":
                self.me.act(given["action"], intent=self.messages[-1].reply(given["performative"], given["content"]))
            case "note":
                self.me.note(given["text"])
            case "abort":
                self.handles[given["name"]].abort()
            case "outcome":
                feedback = await self.handles[given["name"]]
                return {"status": feedback.status, "code": feedback.cause and feedback.cause.code}
            case "ask":
                return plain(await self.me.ask(given["query"], arguments(given)))
            case _:
                raise NotImplementedError(verb)
        return None

    def read(self, percepts):
        self.messages = percepts.messages
        return {
            "tick": percepts.view.tick,
            "new_world": percepts.is_new_world,
            "dropped": percepts.dropped_events,
            "objects": sorted(f"{each.id} {each.change}" for each in percepts.objects),
            "reports": [plain(report) for feedback in percepts.actions for report in feedback.reports],
            "events": [plain(event) | {"source": event.source} for event in percepts.events],
            "messages": [
                {"sender": each.sender, "performative": each.intent.performative, "content": plain(each.intent.content)}
                for each in percepts.messages
            ],
        }


@pytest.mark.parametrize("name", sorted(file.name for file in FOLDER.glob("*.txt")))
async def test_the_client_keeps_to_it(name):
    variables, calls = {"$schema": SCHEMA}, deque()
    async with MockGame() as game:
        mind = Mind(game.address)
        for line in lines(name):
            print(line)
            kind, _, rest = line.partition(" ")
            match kind:
                case "accept":
                    await game.accept()
                case "cut":
                    game.writer.close()
                case "!":
                    verb, _, given = rest.partition(" ")
                    calls.append(asyncio.create_task(mind.call(verb, json.loads(given))))
                case "=" | ">":
                    actual = await (calls.popleft() if kind == "=" else game.read())
                    assert matches(json.loads(rest), actual, variables), actual
                case "<":
                    message = re.sub(r'"(\$\w+)"', lambda found: json.dumps(variables[found[1]]), rest)
                    game.writer.write(message.encode() + b"\n")
                case _:
                    raise NotImplementedError(line)
        assert not calls
    if mind.link:
        await mind.link.close()

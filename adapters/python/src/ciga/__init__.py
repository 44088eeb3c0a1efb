"""Minds for CIGA games, on asyncio. `ciga.blocking` is the same for scripts, and `ciga.learning` has environments.

    async with ciga.connect("localhost:7411") as game:
        me = await game.embody("a")
        fire = await me.until(lambda view: view.nearest("Fire"))
        print(await me.act("MoveTo", destination=fire.position))

A link, its bodies and their handles belong to the event loop that connected. All else is immutable.
"""

from ._actions import ActionHandle, WhenBusy
from ._body import Body, Registration
from ._conditions import Condition
from ._errors import CigaError, LinkError, Reason, Refused, Released
from ._link import BodyOffer, CognitiveInterface, GameTime, connect
from ._percepts import ActionPercept, ActionStatus, Cause, EventPercept, Intent, MessagePercept, Percepts
from ._schema import Affordance, Attribute, Concept, Schema
from ._terms import PerceivedObject, Term
from ._values import Image, Vec3
from ._view import Change, ObjectPercept, View

__all__ = [
    "ActionHandle",
    "ActionPercept",
    "ActionStatus",
    "Affordance",
    "Attribute",
    "Body",
    "BodyOffer",
    "Cause",
    "Change",
    "CigaError",
    "CognitiveInterface",
    "Concept",
    "Condition",
    "EventPercept",
    "GameTime",
    "Image",
    "Intent",
    "LinkError",
    "MessagePercept",
    "ObjectPercept",
    "PerceivedObject",
    "Percepts",
    "Reason",
    "Refused",
    "Registration",
    "Released",
    "Schema",
    "Term",
    "Vec3",
    "View",
    "WhenBusy",
    "connect",
]

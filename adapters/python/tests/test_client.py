"""The asyncio client against a real game."""

import asyncio
import itertools
import math
import random
import ssl

import numpy as np
import pytest
from support import cutting_relay

import ciga


async def test_a_plan_runs_and_the_view_shows_its_effect(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        crate = await me.until(lambda view: view.nearest("Portable"))
        earlier = me.view
        assert "heat" not in crate
        walk = me.act("Walk", destination=np.array(crate.position, dtype=np.float32))

        assert (await me.act("PickUp", target=crate, after=walk)).succeeded

        assert (me.view.self["holds"], me.view.object("small")["heat"]) == ("small", 20)
        assert (earlier.self["holds"], earlier.self.position) == (None, (0, 0, 0))
        assert {(each.id, each.change) for each in me.poll().objects} >= {("small", "appeared")}


async def test_a_subscription_narrows_the_view_until_it_is_closed(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        await me.next()
        crates = me.subscribe("Crate and size > 1", attributes=["size"])
        await me.until(lambda view: not view.nearest("Door"))
        assert [each.id for each in me.view.objects()] == ["big", "sky"]
        assert me.view.last_seen("door").position == (-5, 0, 0)
        crates.close()
        assert (await me.until(lambda view: view.nearest("Door"))).affordances == ["Open"]


async def test_cancelling_the_wait_for_an_action_aborts_it(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        walk = me.act("Walk", destination=(1e6, 0, 0))
        waiting = asyncio.ensure_future(walk)
        await me.until(lambda view: view.self.position.x > 0)
        waiting.cancel()

        assert (await walk).cause.code == "aborted"


async def test_one_mind_asks_another_which_does_it_and_replies(either_clock):
    async def obey(me):
        async for percepts in me:
            for message in percepts.messages:
                done = await me.act(message.intent.content)
                await me.act("Say", intent=message.reply("inform", done.status))

    async with ciga.connect(either_clock) as game:
        ann, bob = await game.embody("ann"), await game.embody("bob")
        obeying = asyncio.create_task(obey(bob))
        wish = game.schema.concept("Open").term(target="door")
        ann.act("Say", intent=ciga.Intent("request", wish, receivers="bob", reply_with="q1"))
        while not (messages := (await ann.next()).messages):
            pass

        assert messages == (
            ciga.MessagePercept("bob", "Say", ciga.Intent("inform", "succeeded", receivers=["ann"], in_reply_to="q1")),
        )
        assert ann.view.object("door")["open"]
        await bob.release()
        await obeying


async def test_a_query_takes_no_tick_though_another_task_waits(lock_step):
    picture = ciga.Image(320, 240, random.Random(1).randbytes(320 * 240 * 3))
    async with ciga.connect(lock_step) as game:
        me = await game.embody("ann")
        walking = asyncio.ensure_future(me.act("Walk", destination=(9, 0, 0)))
        tick = (await me.next()).view.tick

        answers = [await me.ask("Weigh", target="big", picture=picture) for _ in range(3)]

        assert all(answer["kilos"] == 80 and answer["picture"] == picture for answer in answers)
        assert me.view.tick == tick
        assert (await me.act("Rest", seconds=2)).succeeded
        assert (await walking).succeeded


async def test_the_world_stands_while_a_woken_task_thinks_and_goes_on_when_it_ends(lock_step):
    async def think(me, other_link):
        tick = (await me.next()).view.tick
        for _ in range(20):
            with pytest.raises(ciga.Refused):
                await other_link.embody("nobody")
        return me.view.tick - tick

    async with ciga.connect(lock_step) as game, ciga.connect(lock_step) as other:
        me = await game.embody("ann")
        start = (await me.next()).view.tick

        ticks, *ends = await asyncio.gather(think(me, other), me.act("Rest", seconds=1), me.act("Say"))

        assert (ticks, [end.status for end in ends], me.view.tick - start) == (0, ["succeeded"] * 2, 10)


async def test_the_first_of_several_waits_to_end_is_heard_of_in_its_own_tick(lock_step):
    async with ciga.connect(lock_step) as game:
        me = await game.embody("ann")
        start = (await me.next()).view.tick
        long, short = (asyncio.ensure_future(me.act("Rest", seconds=seconds)) for seconds in (2, 0.3))

        await asyncio.wait([long, short], return_when=asyncio.FIRST_COMPLETED)
        await me.ask("Weigh", target="big")

        assert me.view.tick - start == 3
        me.end_turn()
        await long


async def test_one_task_steps_several_bodies(lock_step):
    async with ciga.connect(lock_step) as game:
        bodies = [await game.embody(id) for id in ("ann", "bob")]
        for body in bodies:
            body.act("Walk", destination=(0, 100, 0))

        await game.step(5)

        assert [body.view.self.position.y for body in bodies] == pytest.approx([5, 5], abs=0.01)


async def test_a_sleep_is_in_game_time(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        start = (await me.next()).view.time
        await me.sleep(1.5)
        assert me.time - start > 1.49


async def test_a_body_that_is_removed_ends_its_actions_and_its_waits(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        walk = me.act("Walk", destination=(1e6, 0, 0))
        me.act("Vanish")

        with pytest.raises(ciga.Released, match="body-removed"):
            await me.until(lambda view: view.nearest("Hot"))

        assert (await walk).cause.code == me.released.code == "body-removed"
        assert [each.id async for percepts in me for each in percepts.actions if each.status == "aborted"] == [walk.id]


async def test_a_body_that_changes_knows_what_it_can_do(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        await me.next()
        assert me.view.can("Open")
        await me.act("LoseHands")

        assert not me.view.can("Open")
        assert me.check("Open", target="door").message == "the body cannot do Open, since it has no hands"


async def test_a_spawned_body_acts_and_goes_with_its_release(real_time):
    async with ciga.connect(real_time) as game:
        me = await game.spawn("Worker", position=(1, 0, 1))
        assert (await me.act("Say")).succeeded
        await me.release()
        assert me.id not in [offer.id for offer in game.bodies]


async def test_a_mind_that_still_thinks_of_the_old_world_cannot_act_in_the_new(real_time):
    async with ciga.connect(real_time) as game, ciga.connect(real_time) as trainer:
        me = await game.embody("ann")
        await me.next()
        await trainer.reset(1)

        assert (await me.act("Say")).cause.code == "old-world"
        await me.until(lambda view: view.nearest("weather = wet"))
        assert (await me.act("Say")).succeeded


async def test_a_body_that_comes_after_its_wait_was_cancelled_is_given_back(real_time):
    async with ciga.connect(real_time) as game:
        await game.embody("bob")
        taking = asyncio.create_task(game.embody("ann"))
        await asyncio.sleep(0)
        taking.cancel()
        await game.reset(0)

        assert (await game.offered("Worker")).id == "ann"


async def test_a_test_that_raises_does_so_in_its_own_task(either_clock):
    async with ciga.connect(either_clock) as game:
        me = await game.embody("ann")
        with pytest.raises(KeyError, match=r"Crate\.heat is unknown"):
            await me.until(lambda view: view.object("big")["heat"])
        assert (await me.act("Say")).succeeded


async def test_what_the_game_could_not_take_is_rejected_and_the_link_stays(real_time):
    async with ciga.connect(real_time) as game:
        me = await game.embody("ann")
        huge = me.act("Say", intent=ciga.Intent("inform", "x" * (1 << 20)))
        unreadable = me.act("Say", intent=ciga.Intent("inform", "Hi", receivers=[7]))

        assert [(await each).cause.code for each in (huge, unreadable)] == ["too-large", "bad-message"]
        assert (await me.act("Say")).succeeded


async def test_cuts_at_any_byte_lose_and_repeat_nothing(either_clock):
    dice = random.Random(7)
    budgets = itertools.chain([12_000], iter(lambda: dice.randrange(50, 2500), None))
    async with cutting_relay(either_clock, budgets) as (address, connections), ciga.connect(address) as game:
        ann, bob = await game.embody("ann"), await game.embody("bob")
        heard = []

        async def listen():
            while len(heard) < 25:
                heard.extend(message.intent.content for message in (await bob.next()).messages)
            await bob.release()

        listening = asyncio.create_task(listen())
        for count in range(25):
            assert (await ann.act("Say", intent=ciga.Intent("inform", str(count)))).succeeded
            assert (await ann.ask("Weigh", target="small"))["kilos"] == 20
        await ann.release()
        await listening

        assert heard == [str(count) for count in range(25)]
        assert len(connections) > 8


def trusting(yards):
    return ssl.create_default_context(cafile=yards.certificate)


async def test_a_token_goes_inside_tls_and_its_limits_hold(yards):
    async with ciga.connect(yards.guarded, tls=trusting(yards), token="only-ann") as game:
        assert (await (await game.embody("ann")).act("Say")).succeeded
        for beyond in (game.embody("bob"), game.reset(1)):
            with pytest.raises(ciga.Refused, match="not-allowed"):
                await beyond


async def test_a_client_certificate_lets_a_mind_in(yards):
    context = trusting(yards)
    context.load_cert_chain(yards.certificate, yards.key)
    async with ciga.connect(yards.mutual, tls=context) as game:
        assert (await game.embody("bob")).is_active


@pytest.mark.parametrize(
    ("game", "tls", "complaint"),
    [
        ("guarded", "none", "tls-required"),
        ("guarded", "trusting", "wrong-token"),
        ("guarded", "public", "does not accept the game's certificate"),
        ("real_time", "trusting", "does not use TLS"),
        ("mutual", "trusting", "asks for a client certificate"),
    ],
)
async def test_a_wrong_setting_is_named_at_once(yards, game, tls, complaint):
    context = {"none": None, "trusting": trusting(yards), "public": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}[tls]
    with pytest.raises(ciga.CigaError, match=complaint):
        await ciga.connect(getattr(yards, game), tls=context, token="s3cret", retry_for=math.inf)

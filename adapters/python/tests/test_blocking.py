"""The blocking form, against a real game."""

import asyncio
import inspect
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import PATIENCE, ROOT

import ciga
import ciga.blocking


@pytest.mark.parametrize("name", ["CognitiveInterface", "Body", "ActionHandle", "Registration"])
def test_it_has_all_that_the_asyncio_form_has(name):
    for member, original in inspect.getmembers(getattr(ciga, name)):
        if not member.startswith("_"):
            twin = getattr(getattr(ciga.blocking, name), member, None)
            assert twin, member
            if inspect.isfunction(original):
                assert {*inspect.signature(original).parameters} == {*inspect.signature(twin).parameters} - {"timeout"}


def test_a_script_plays_and_can_still_read_once_its_link_has_closed(either_clock):
    threads = threading.active_count()
    with ciga.blocking.connect(either_clock) as game:
        me = game.embody(game.offered("Worker").id)
        me.subscribe("Crate")
        crate = me.until(lambda view: view.nearest("Portable"))
        walk = me.act("Walk", destination=crate.position)
        assert me.act("PickUp", target=crate, after=walk).wait().succeeded
        assert me.ask("Weigh", target=crate)["kilos"] == 20
        endless = me.act("Walk", destination=(1e6, 0, 0))

    assert threading.active_count() == threads
    assert me.view.self["holds"] == "small"
    assert endless.wait().status == "unknown"
    assert me.act("Say").wait().cause.code == "not-held"
    assert len(list(me)) == 1
    with pytest.raises(ciga.LinkError, match="link-closed"):
        game.embody("bob")
    game.close()


async def test_it_works_inside_a_running_loop_as_in_a_notebook(lock_step):
    assert asyncio.get_running_loop()
    with ciga.blocking.connect(lock_step) as game:
        assert game.embody("ann").act("Say").wait().succeeded


def test_a_wait_that_times_out_aborts_its_action(either_clock):
    with ciga.blocking.connect(either_clock) as game:
        walk = game.embody("ann").act("Walk", destination=(1e9, 0, 0))
        with pytest.raises(TimeoutError):
            walk.wait(timeout=0.01)
        assert walk.wait().cause.code == "aborted"


def test_ctrl_c_aborts_the_action_and_the_link_goes_on(real_time):
    def interrupt_once_it_walks(me, thread):
        me.until(lambda view: view.self.position.x > 20)
        signal.pthread_kill(thread, signal.SIGINT)

    # A shell has a job in the background ignore the signal.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ciga.blocking.connect(real_time) as game, ThreadPoolExecutor() as threads:
        me = game.embody("ann")
        walk = me.act("Walk", destination=(1e9, 0, 0))
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012
            threads.submit(interrupt_once_it_walks, me, threading.get_ident())
            walk.wait()
        assert walk.wait().cause.code == "aborted"
    signal.signal(signal.SIGINT, before)


def test_closing_from_another_thread_ends_a_wait(real_time):
    with ThreadPoolExecutor() as threads, ciga.blocking.connect(real_time) as game:
        me = game.embody("ann")
        started = threading.Event()
        waiting = threads.submit(me.until, lambda view: started.set())
        started.wait()
        game.close()
        assert waiting.exception().code == "link-closed"


def test_a_test_that_calls_the_link_is_told_so_and_does_not_hang(lock_step):
    with ciga.blocking.connect(lock_step) as game:
        me = game.embody("ann")
        with pytest.raises(RuntimeError, match="only the view"):
            me.until(lambda view: me.view)


@pytest.mark.parametrize(
    "program",
    [
        "ciga.blocking.connect(sys.argv[1]).embody('ann')",
        "async def main(): await (await ciga.connect(sys.argv[1])).embody('ann')\nasyncio.run(main())",
    ],
    ids=["blocking", "asyncio"],
)
def test_a_program_that_forgets_to_close_frees_its_body_at_once_and_needs_no_other_package(real_time, program):
    with ciga.blocking.connect(real_time) as game:
        game.embody("bob")
        environment = os.environ | {"PYTHONPATH": str(ROOT / "adapters/python/src")}
        command = [sys.executable, "-S", "-c", f"import asyncio, sys, ciga.blocking\n{program}", real_time]
        ended = subprocess.run(command, env=environment, capture_output=True, timeout=PATIENCE, check=True)

        assert ended.stderr == b""
        # The grace period would be 15 s.
        assert game.offered(timeout=12).id == "ann"

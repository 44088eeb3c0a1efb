"""The Gymnasium environment, against real games."""

import ssl
from dataclasses import replace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import ciga.blocking
from ciga.learning import Env, Task

YARD = Task(reward=lambda step: float(step.succeeded("PickUp")), objects={"Crate": 2, "Door": 1}, stride=0)


def numbers(env, seen):
    return dict(zip(env.features, seen["observation"].tolist(), strict=True))


def allowed(env, seen):
    return {name for name, bit in zip(env.choices, seen["action_mask"], strict=True) if bit}


def do(env, choice):
    return env.step(env.choices.index(choice))


@pytest.mark.filterwarnings("ignore:.*A Box observation space m..imum value is -?infinity")
@pytest.mark.parametrize("ticks", [None, 3])
def test_gymnasiums_checker_passes_with_nothing_but_a_reward(fire, ticks):
    with gymnasium.make("Ciga-v0", task=Task(reward=lambda step: -step.seconds, ticks=ticks), address=fire) as env:
        check_env(env.unwrapped)


def test_a_seed_replays_a_whole_episode_and_stays_within_the_spaces(fire):
    def episode(seed):
        env.action_space.seed(1)
        results = [env.reset(seed=seed)]
        for _ in range(15):
            results.append(env.step(env.action_space.sample(results[-1][0]["action_mask"])))
            assert results[-1][0] in env.observation_space
            assert results[-1][4]["status"] != "rejected"
        return results

    with Env(Task(reward=lambda step: -step.seconds, ticks=4), "a", fire) as env:
        first, other, again = episode(5), episode(6), episode(5)

    assert data_equivalence(first, again, exact=True)
    assert not data_equivalence(first, other)


def test_the_choices_come_from_the_ontology(lock_step):
    with Env(YARD, "ann", lock_step) as env:
        assert env.choices == (
            "nothing",
            "LoseHands()",
            "Open(target=Door)",
            *(f"PickUp(target=Crate[{place}])" for place in (0, 1)),
            *(f"Rest(seconds={seconds})" for seconds in (0.5, 1, 1.5, 2)),
            "Say()",
            "Vanish()",
            *(f"Walk(destination={slot})" for slot in ("Crate[0]", "Crate[1]", "Door")),
        )


def test_an_observation_has_what_the_body_perceives_and_the_world(lock_step):
    with Env(YARD, "bob", lock_step) as env:
        seen = numbers(env, env.reset(seed=1)[0])
        size = env.features.index("Crate[1].size")
        assert env.observation_space["observation"].low[size] == 0

    assert seen["self.position.z"] == -2
    assert [seen[f"Crate[0].position.{axis}"] for axis in "xyz"] == [3, 0, 2]
    assert (seen["Crate[0] is Portable"], seen["Crate[1] is Portable"], seen["Crate[1].size"]) == (1, 0, 2)
    assert (seen["Crate[0].heat known"], seen["Door.open known"], seen["Door.open"]) == (0, 1, 0)
    assert (seen["Sky.weather=wet"], seen["Sky.weather=dry"], seen["self.holds=none"]) == (1, 0, 1)


def test_masks_follow_affordances_and_the_body_as_it_changes(either_clock):
    with Env(replace(YARD, actions=["PickUp", "Open", "LoseHands"]), "ann", either_clock) as env:
        seen, _ = env.reset(seed=0)
        assert allowed(env, seen) == {"nothing", "LoseHands()", "PickUp(target=Crate[0])", "Open(target=Door)"}
        assert do(env, "PickUp(target=Crate[1])")[4]["cause"] == "masked"

        assert "Open(target=Door)" not in allowed(env, do(env, "Open(target=Door)")[0])
        seen, reward, *_ = do(env, "PickUp(target=Crate[0])")
        assert (reward, numbers(env, seen)["self.holds=Crate[0]"]) == (1, 1)
        assert numbers(env, seen)["self.bodyResources contains hands"] == 1

        seen, *_ = do(env, "LoseHands()")
        assert allowed(env, seen) == {"nothing", "LoseHands()"}
        assert numbers(env, seen)["self.bodyResources contains hands"] == 0
        assert np.array_equal(env.action_masks(), seen["action_mask"])


@pytest.mark.parametrize("memory", [True, False])
def test_memory_keeps_objects_and_values_until_the_next_episode(lock_step, memory):
    with Env(replace(YARD, memory=memory, objects={"Portable": 1}, actions=["Walk"]), "ann", lock_step) as env:
        env.reset(seed=0)
        do(env, "Walk(destination=Portable)")
        far_off = env.view.self.type.schema.concept("Walk").term(destination=(22, 0, 0))
        seen = numbers(env, env.step(far_off)[0])

        assert [seen[f"Portable{part}"] for part in (" present", " in view", " distance", ".heat")] == (
            [1, 0, 20, 20] if memory else [0] * 4
        )
        assert numbers(env, env.reset(seed=0)[0])["Portable.heat known"] == 0


def test_a_step_lasts_until_its_action_ends_or_its_deadline(lock_step):
    with Env(replace(YARD, deadline=1.5, max_steps=3), "ann", lock_step) as env:
        env.reset()
        assert do(env, "Rest(seconds=1)")[3:] == (False, {"ticks": 10, "status": "succeeded", "cause": ""})
        assert do(env, "nothing")[3:] == (False, {"ticks": 1, "status": "", "cause": ""})
        *_, truncated, info = do(env, "Rest(seconds=2)")
        assert (truncated, info["cause"]) == (True, "deadline")
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)


def test_with_ticks_an_action_goes_on_until_another_replaces_it(lock_step):
    with Env(replace(YARD, ticks=2), "ann", lock_step) as env:
        env.reset(seed=0)
        infos = [do(env, choice)[4] for choice in ("Rest(seconds=0.5)", "nothing", "Rest(seconds=0.5)")]
        assert [(info["ticks"], info["status"]) for info in infos] == [(2, "running"), (2, "running"), (2, "succeeded")]

        do(env, "Walk(destination=Door)")
        do(env, "Rest(seconds=2)")
        assert env.view.self.position.x == pytest.approx(-2)


def test_a_body_that_the_game_removes_ends_its_episode_and_comes_back(either_clock):
    for _ in range(2):
        with Env(YARD, "ann", either_clock) as env:
            for _ in range(2):
                assert numbers(env, env.reset(seed=0)[0])["Crate[0] distance"] == 2
                seen, _, terminated, truncated, _ = do(env, "Vanish()")
                assert (terminated, truncated, seen in env.observation_space) == (True, False, True)


def test_a_world_that_another_mind_starts_cuts_the_episode_short(lock_step):
    with Env(replace(YARD, reward=lambda step: 1), "ann", lock_step) as env, ciga.blocking.connect(lock_step) as other:
        env.reset()
        other.reset(1)
        assert do(env, "Say()")[1:4] == (0, False, True)


def test_a_game_that_gives_no_new_worlds_says_so_and_can_be_played_as_it_is(yards):
    link = {"token": "only-ann", "tls": ssl.create_default_context(cafile=yards.certificate)}
    with Env(YARD, "ann", yards.guarded, **link) as env, pytest.raises(ciga.Refused, match="new_worlds=False"):
        env.reset()
    with Env(replace(YARD, new_worlds=False), "ann", yards.guarded, **link) as env:
        env.reset()
        do(env, "Open(target=Door)")
        assert numbers(env, env.reset()[0])["Door.open"] == 1


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ({"actions": ["Wlak"]}, "did you mean 'Walk'"),
        ({"actions": ["Open"], "objects": {"Crate": 1}}, "Open has no target to choose from"),
        ({"objects": {"Crate and Door": 1}}, "no object can meet"),
        ({"objects": {"Crate": 0}}, "above zero"),
        ({"objects": 10**9}, "1024 slots"),
        ({"arguments": {"second": [1]}}, "did you mean 'seconds'"),
        ({"arguments": {"Rest.seconds": [1, 3]}}, "Rest: 'seconds' must be a finite number > 0 and <= 2, not 3"),
        ({"subscriptions": ["Crat"]}, "did you mean 'Crate'"),
        ({"ticks": 0.5}, "ticks must be a whole number"),
    ],
)
def test_a_slip_in_a_task_is_named_before_any_episode(lock_step, slip, complaint):
    with pytest.raises(ValueError, match=complaint):
        Env(replace(YARD, **slip), "ann", lock_step)


def test_an_action_outside_the_space_is_refused_and_the_episode_goes_on(lock_step):
    with Env(YARD, "ann", lock_step) as env:
        env.reset()
        with pytest.raises(ValueError, match="must be from 0 to 13, not -1"):
            env.step(-1)
        assert env.step(np.array(0))[4]["ticks"] == 1


def test_what_the_game_does_not_implement_is_no_choice(yards):
    with Env(YARD, "ann", yards.partial) as env:
        assert "Say()" in env.choices
        assert "Vanish()" not in env.choices
    with pytest.raises(ValueError, match="does not implement Vanish"):
        Env(replace(YARD, actions=["Vanish"]), "ann", yards.partial)


def test_a_reward_that_is_no_number_is_named(lock_step):
    with Env(replace(YARD, reward=lambda step: None), "ann", lock_step) as env:
        env.reset(seed=1)
        with pytest.raises(TypeError, match="reward must return a number"):
            env.step(0)


@pytest.mark.parametrize("call", ["reset", "step"])
def test_a_game_that_waits_for_another_mind_is_a_timeout_and_the_next_episode_works(lock_step, call):
    with Env(YARD, "ann", lock_step) as env:
        env.reset(seed=1)
        with ciga.blocking.connect(lock_step) as other:
            bob = other.embody("bob")
            env._episodes._timeout = 0.05
            with pytest.raises(TimeoutError, match=r"in 0\.05 s; .* another body"):
                env.reset() if call == "reset" else [env.step(0) for _ in range(3)]
            bob.release()
        env._episodes._timeout = 60
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(0)
        env.reset(seed=1)
        assert env.step(0)[4]["ticks"] == 1


def test_a_timeout_that_cannot_be_met_is_refused():
    with pytest.raises(ValueError, match="timeout must be above zero"):
        Env(YARD, timeout=0)

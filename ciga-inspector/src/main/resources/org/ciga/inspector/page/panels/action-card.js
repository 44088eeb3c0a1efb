/** @import { Session } from "../state/session.js" */
/** @import { Action, Outcome } from "../wire/messages.js" */
/** @import { Browse } from "./details.js" */
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button, chip, facts, part, quoted, statusBadge } from "../ui/parts.js";
import { capital, clock, number } from "../ui/words.js";
import { card, intentPart, valueFacts, valuesPart } from "./card.js";
import { entryLinks } from "./entry-line.js";

const LEAD_UP_SECONDS = 30;
const MOST_LEAD_UP = 4;

/**
 * An action: how it went, and what its body had just been told.
 * @param {Session} session
 * @param {Action} picked
 * @param {Browse} browse
 */
export function actionCard(session, picked, browse) {
  const { world, focus } = session;
  const action = world.actions.get(picked.seq) ?? picked;
  const { asked, started, ended, resources = [], reports = [] } = action;
  const leadUp = world.journal
    .between(asked - LEAD_UP_SECONDS, asked)
    .filter((entry) => entry.got?.includes(action.body))
    .slice(-MOST_LEAD_UP);
  const span = (/** @type {number} */ seconds) => `${number(seconds)} s`;
  const report = (/** @type {(typeof reports)[number]} */ { class: name, attributes }) =>
    h(
      "li",
      {},
      chip(name, () => browse(name)),
      valueFacts(session, name, attributes),
    );
  return card(
    "Action",
    { mark: icon("act"), title: action.action, beside: statusBadge(action.status), close: () => focus.pick(undefined) },
    h("div.part", {}, outcome(action)),
    action.intent && intentPart(action.intent),
    valuesPart(session, "Arguments", action.action, action.args),
    reports.length > 0 && part("Reports to its mind", h("ol.reports", {}, reports.map(report))),
    part("Just before, it got", leadUp.length ? entryLinks(session, leadUp) : h("p.faint", {}, "No event or message.")),
    part(
      "Course",
      facts([
        ["asked at", clock(asked, 2)],
        started !== undefined && started > asked && ["waited", span(started - asked)],
        started !== undefined && ["ran for", span(Math.max(0, (ended ?? world.time) - started))],
        ["needs", resources.length ? quoted(resources.join(", ")) : "no resource"],
        ["class", chip(action.action, () => browse(action.action))],
        ["id", quoted(action.id)],
      ]),
    ),
    session.replay &&
      h(
        "div.part",
        {},
        button([icon("eye"), "See what it saw when it decided"], () => session.playback.seekTime(asked)),
      ),
  );
}

/** An action's progress, or the cause of its end, in words. @param {Outcome} action */
export function outcome({ status, progress, cause, achieved_otherwise }) {
  const labels = [cause?.code, cause?.stage && `at the stage ${cause.stage}`].filter(Boolean).join(", ");
  return [
    status === "running" &&
      progress !== undefined &&
      h("progress", { max: 1, value: progress, "aria-label": "Progress" }),
    cause &&
      h(
        "div.cause",
        { "data-status": status },
        h("p", {}, quoted(capital(cause.message ?? ""), 1000)),
        h("p.faint", {}, quoted(labels)),
      ),
    achieved_otherwise &&
      h("div.cause", { "data-status": status }, "Achieved another way: ", quoted(achieved_otherwise, 400)),
  ];
}

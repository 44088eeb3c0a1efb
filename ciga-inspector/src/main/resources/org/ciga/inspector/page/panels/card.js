/** @import { Session } from "../state/session.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Attribute, Intent, Value, Values } from "../wire/messages.js" */
import { isPicture, picturesIn } from "../state/pictures.js";
import { h } from "../ui/dom.js";
import { facts, iconButton, part, quoted } from "../ui/parts.js";
import { picture } from "../ui/picture.js";
import { contentText, valueText } from "../ui/words.js";

/**
 * A section of the column of details.
 * @param {string} label what sort of thing it tells of
 * @param {{ mark: Child, title: string, beside: Child, close: () => unknown }} head
 * @param {...Child} content
 */
export function card(label, { mark, title, beside, close }, ...content) {
  const closer = iconButton("close", `Close ${label.toLowerCase()}`, close, { shortcut: "Esc" });
  const header = h("header", {}, mark, h("h2", {}, quoted(title, 300)), beside, h("span.spacer"), closer);
  return h("section.card", { key: label, "aria-label": label }, header, content);
}

/**
 * A value with its unit. A reference leads to its object.
 * @param {Session} session
 * @param {Attribute | undefined} attribute
 * @param {Value} value
 * @returns {Child}
 */
export function shownValue(session, attribute, value) {
  if (Array.isArray(value) && value.length === 0) return h("span.faint", {}, "empty");
  if (attribute?.type === "reference" && value !== null) {
    const link = (/** @type {Value} */ id) =>
      h(
        "button.link",
        { type: "button", onclick: () => session.focus.pick({ object: String(id) }) },
        quoted(String(id)),
      );
    return Array.isArray(value) ? value.slice(0, 50).map((id) => [link(id), " "]) : link(value);
  }
  const pictures = [value].flat().filter(isPicture);
  if (pictures.length) return pictures.slice(0, 50).map((each) => picture(each, attribute?.name ?? "image"));
  const unit = attribute && session.schema.properties.get(attribute.name)?.unit;
  return [quoted(valueText(value), 1000), unit && h("span.faint", {}, " ", quoted(unit))];
}

/**
 * The attributes of an event, or the arguments of an action.
 * @param {Session} session
 * @param {string} title
 * @param {string} className
 * @param {Values} values
 */
export function valuesPart(session, title, className, values = {}) {
  return Object.keys(values).length > 0 && part(title, valueFacts(session, className, values));
}

/** @param {Session} session @param {string} className @param {Values} values */
export function valueFacts(session, className, values = {}) {
  const attributes = session.schema.attributes(className);
  const rows = Object.entries(values).map(([name, value]) => {
    const attribute = attributes.find((each) => each.name === name);
    return /** @type {[string, Child]} */ ([name, shownValue(session, attribute, value)]);
  });
  return facts(rows);
}

/** @param {Intent} intent */
export function intentPart(intent) {
  const { performative, receivers = [], content } = intent;
  const labels = /** @type {const} */ (["conversation_id", "reply_with", "in_reply_to", "protocol"]);
  const to = receivers.length ? quoted(receivers.join(", "), 300) : "everyone";
  return h(
    "div.part",
    { key: "intent" },
    h(
      "blockquote",
      {},
      h("div.performative", {}, performative, " → ", to),
      h("div", { dir: "auto" }, quoted(contentText(intent), 4000)),
      typeof content === "object" &&
        picturesIn(content.attributes)
          .slice(0, 50)
          .map((each) => picture(each, "content")),
    ),
    facts(labels.map((name) => intent[name] !== undefined && [name.replaceAll("_", " "), quoted(intent[name])])),
  );
}

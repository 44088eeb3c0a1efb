/** @import { Action, Entry, Picture, Value, Values } from "../wire/messages.js" */

const MOST_KEPT_CHARS = 64 << 20;

/** @param {Value | undefined} value @returns {value is Picture} */
export function isPicture(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The pictures among some attributes, those in lists too. @param {Values} values */
export function picturesIn(values = {}) {
  return Object.values(values).flat().filter(isPicture);
}

/** The pictures of a log entry or an action, with those of its intent and reports. @param {Entry | Action} it */
export function picturesOf(it) {
  const content = it.intent?.content;
  const own = "action" in it ? [it.args, ...(it.reports ?? []).map((report) => report.attributes)] : [it.attributes];
  return [...own, typeof content === "object" ? content.attributes : undefined].flatMap((values) => picturesIn(values));
}

/** Lets go of the oldest pixels in the page's history, whose entries outlast them. */
export class Album {
  /** @type {Set<Picture>} */
  #kept = new Set();
  #chars = 0;

  /** @param {(Entry | Action)[]} news */
  add(news) {
    for (const picture of news.flatMap(picturesOf)) {
      this.#kept.add(picture);
      this.#chars += picture.rgb?.length ?? 0;
    }
    for (const oldest of this.#kept) {
      if (this.#chars <= MOST_KEPT_CHARS) break;
      this.#chars -= oldest.rgb?.length ?? 0;
      oldest.rgb = undefined;
      this.#kept.delete(oldest);
    }
  }
}

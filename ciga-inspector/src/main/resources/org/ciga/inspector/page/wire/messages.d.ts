// What travels between the page and the game. Empty lists and unchanged fields are left out.

export type Vector = [number, number, number];
export type Value = string | number | boolean | null | Picture | Value[];
export type Values = Record<string, Value>;

/** One with no `rgb` is the `same` as in the last view, or was left out for its size. */
export interface Picture {
  width: number;
  height: number;
  rgb?: string;
  same?: boolean;
}

export interface Term {
  class: string;
  attributes?: Values;
}

export interface Intent {
  performative: string;
  receivers?: string[];
  content?: string | Term;
  conversation_id?: string;
  reply_with?: string;
  in_reply_to?: string;
  protocol?: string;
}

export interface Attribute {
  name: string;
  type: "float" | "double" | "integer" | "boolean" | "text" | "enumeration" | "vector" | "image" | "reference";
  list?: boolean;
  minCount?: number;
  maxCount?: number;
  choices?: (string | number)[];
  min?: number;
  max?: number;
  minExclusive?: boolean;
  maxExclusive?: boolean;
  minLength?: number;
  maxLength?: number;
  referent?: string;
}

export interface Property {
  name: string;
  description?: string;
  senses?: string[];
  unit?: string;
}

export interface Concept {
  name: string;
  iri?: string;
  kind: "object" | "event" | "action" | "other";
  description?: string;
  parents?: string[];
  definition?: string;
  attributes?: Attribute[];
  affordances?: { action: string; when?: string }[];
  senses?: string[];
  salient?: boolean;
  loudness?: number;
  resources?: string[];
  keys?: string[];
  slots?: { name: string; offset: Vector; action?: string }[];
}

export interface SchemaJson {
  properties?: Property[];
  classes?: Concept[];
}

export interface Sensor {
  sense: string;
  reach?: number;
  angle?: number;
  period?: number;
}

export interface Body {
  id: string;
  class: string;
  holder?: string;
  offered?: boolean;
  sensors?: Sensor[];
  subscriptions?: string[];
}

export interface Outcome {
  id: string;
  status: "scheduled" | "running" | "succeeded" | "failed" | "aborted" | "rejected";
  progress?: number;
  cause?: { code?: string; stage?: string; message?: string };
  achieved_otherwise?: string;
}

export interface Action extends Outcome {
  seq: number;
  body: string;
  action: string;
  args?: Values;
  resources?: string[];
  intent?: Intent;
  /** The last that it has told its mind of, oldest first. */
  reports?: { class: string; attributes?: Values }[];
  asked: number;
  started?: number;
  ended?: number;
}

export interface Entry {
  seq: number;
  tick: number;
  time: number;
  kind: "event" | "act" | "message" | "mind" | "world" | "note";
  class?: string;
  source?: string;
  position?: Vector;
  attributes?: Values;
  intent?: Intent;
  interrupted?: boolean;
  got?: string[];
  text?: string;
}

export interface Percept extends Term {
  id: string;
  classes?: string[];
  affordances?: string[];
  distance?: number;
  last_seen?: number;
}

export interface Eyes {
  body: string;
  objects?: Percept[];
  remembered?: Percept[];
  omitted?: number;
}

export interface Scene {
  type: "scene";
  tick?: number;
  time?: number;
  paused?: boolean;
  world?: number;
  more?: boolean;
  reset?: boolean;
  walls?: [number, number, number, number][];
  wall_heights?: number[];
  windows?: [number, number, number, number][];
  spotlight?: string | null;
  gone?: number[];
  entities?: { n: number; id: string; class: string }[];
  places?: (number | null)[];
  bodies?: Body[];
  bodies_gone?: string[];
  actions?: Action[];
  log?: Entry[];
  counters?: Record<string, number>;
  eyes?: Eyes;
}

export interface Grant {
  type: "observing";
  scope: "world" | "bodies";
  controls?: ("pause" | "release" | "new-world")[];
  may_embody?: boolean;
}

export interface Recording {
  type: "recording";
  first_tick: number;
  last_tick: number;
  first_time: number;
  last_time: number;
  complete?: boolean;
  speed?: number;
  /** Stretches that a slow disk lost, each as the last tick before it and the first after. */
  gaps?: [number, number][];
}

export interface Because {
  type: "because";
  stage: string;
  message: string;
}

export interface Offer {
  id: string;
  class: string;
  held?: boolean;
}

export type LinkState = "connecting" | "connected" | "disconnected" | "failed";

export type Message = { ref?: number } & (
  | Scene
  | Grant
  | Recording
  | Because
  | { type: "session"; id: string; mode: "live" | "replay"; title: string }
  | { type: "status"; state: LinkState; message?: string }
  | { type: "welcome"; schema: SchemaJson; unimplemented?: string[]; bodies?: Offer[] }
  | { type: "ok" }
  | { type: "error"; code: string; message: string }
  | { type: "found"; log?: Entry[]; more?: boolean }
  | ({ type: "offered" } & Offer)
  | { type: "withdrawn"; id: string }
  | { type: "percepts"; body: string; actions?: Outcome[] }
  | { type: "released"; body: string; code: string; message?: string }
);

export type Request = { type: string } & Record<string, unknown>;

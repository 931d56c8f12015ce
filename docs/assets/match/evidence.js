// All that a solution's tests can ask about. A browser has no running program, and so no variables.

import { packageKey, satisfies } from "./compatibility.js";
import { ofMemory, ofShapes, ofTrees, sizeIn, unlike } from "./difference.js";
import { owns } from "./origin.js";
import { Bounds, P, rules } from "./rules.js";
import { fitsPattern, shapesIn } from "./shapes.js";
import { folded, hasWords } from "./text.js";
import { treesIn, waysOfDiffering } from "./trees.js";
import { said, values } from "./values.js";

/** @import {Message} from "./message.js" */

export class Evidence {
  /** @param {import("./fit.js").Fit} fit @param {Message[]} messages @param {Map<string, string[]>} releases */
  constructor(fit, messages, releases = new Map()) {
    this.fit = fit;
    this.releases = releases;
    this.pieces = said(fit);
    this.values = values(this.pieces);
    this.held = this.pieces.flatMap(([text, hole]) => (hole ? [folded(text)] : []));
    this.shapes = shapesIn(this.held.join(" "));
    this.sized = this.pieces.map(([text]) => text).join("");
    this.around = messages.filter(({ test }) => test === fit.message.test);
    this.frames = this.around.flatMap(({ frames }) => frames);
  }

  /** Undefined means that the paste cannot tell. @param {string} key @param {string} words @param {string} hole */
  answer(key, words, hole) {
    const [{ message, isWhole }, value] = [this.fit, this.values.get(hole)];
    const shapes = hole ? shapesIn(value ?? "") : this.shapes;
    switch (key) {
      case "text":
        return hasWords(message.text, words) || (isWhole ? false : undefined);
      case "holds":
        if (value === undefined) return;
        return words === "float" ? P.float.test(value) : hasWords(value, words);
      case "shapes":
        return shapes.length ? fitsPattern(words, shapes) : undefined;
      case "differ":
        return this.#ways.length ? this.#ways.includes(words) : undefined;
      case "size":
        return this.#hasSize(words);
      case "release":
        return this.#meets(words);
      case "platform":
        return this.#platform ? words === this.#platform : undefined;
      case "variables":
        return;
      case "paste":
        return hasWords(this.#context, words) || (message.frames.length ? false : undefined);
    }
    return message.frames.length ? this.#inFrames(key, words) : undefined;
  }

  /** @param {string} key @param {string} words */
  #inFrames(key, words) {
    const { failing } = this;
    if (key === "whose") return failing[failing.length - 1].isReaders === (words === "reader");
    const frames = key === "source" ? failing : this.frames;
    if (key === "frames") return frames.some((each) => each.isAt(words));
    if (key === "function") return frames.some((each) => each.function === words);
    const lines = frames.map(({ code }) => code).filter(Boolean);
    return lines.length ? lines.some((line) => hasWords(line, words)) : undefined;
  }

  get #trees() {
    return treesIn(this.fit.message.text, this.held);
  }

  get #ways() {
    const { compare } = this.fit.wording.page;
    const [left, right] = compare === "trees" ? this.#trees : [];
    if (compare === "trees") return right ? waysOfDiffering(left, right) : [];
    const [first, second] = unlike(this.shapes, compare === "broadcast")?.map(({ sizes }) => sizes) ?? [];
    if (!first) return [];
    if (`${first}` === `${second}`) return ["dtype"];
    return [first.length === second.length ? "size" : "rank"];
  }

  get difference() {
    const { compare } = this.fit.wording.page;
    if (compare === "trees") return ofTrees(this.#trees);
    if (compare === "memory") return ofMemory(this.sized);
    return compare ? ofShapes(this.shapes, compare === "broadcast") : undefined;
  }

  get failing() {
    const [{ frames }, { library }] = [this.fit.message, this.fit.wording.page];
    const outside = frames.filter((each) => !owns(library, each) && !each.isPythons);
    return [
      ...outside.filter((each) => each.isReaders).slice(-1),
      ...(outside.length ? outside : frames).slice(-1),
    ];
  }

  get #context() {
    const texts = this.around.map(({ errorClass, text }) => `${errorClass} ${text.slice(0, Bounds.far)}`);
    const frames = this.frames.map(({ installed, lines }) => `${installed} ${lines.join(" ")}`);
    const { library } = this.fit.wording.page;
    const footer = this.fit.message.signed.includes(library.number) ? library.modules : [];
    return [...footer, ...texts, ...frames].join(" ").slice(0, Bounds.context);
  }

  get #platform() {
    const text = [...this.frames.map(({ path }) => path), this.#context].join(" ");
    return rules.platforms.find((name) => P[name].test(text));
  }

  /** @param {string} bounds */
  #hasSize(bounds) {
    const found = sizeIn(this.sized);
    return (
      found && bounds.split(",").every((each) => found.size < (sizeIn(each)?.size ?? 0) === (each[0] === "<"))
    );
  }

  /** @param {string} requirement */
  #meets(requirement) {
    const ends = this.releases.get(packageKey(P.requirementName.exec(requirement)?.[0] ?? "")) ?? [];
    const met = new Set(ends.map((version) => satisfies(version, requirement)));
    return met.size === 1 ? met.has(true) : undefined;
  }
}

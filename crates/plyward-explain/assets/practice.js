// The exercise: the student's answers are held against the recorded steps, in their order.

import { add, ancestorsOf, byId, cards, childrenOf, data, parents } from "./data.js";
import { say } from "./phrases.js";

/** @typedef {import("./data.js").Step} Step */
/** @typedef {"alpha" | "beta" | "value"} Field */
/** @typedef {{card: number, control: HTMLElement, message: string, isBlank?: boolean}} Fault */

const SIGNS = /** @type {Record<string, string>} */ ({ "<=": "≤", ">=": "≥", "⩽": "≤", "⩾": "≥" });

/**
 * Splits an answer into its sign, if it has one, and one spelling of its value.
 * @param {string} text
 */
function readAnswer(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/[−–—]/g, "-").replace(/\s/g, "");
  const [, sign = "", minus, size] = plain.match(/^(<=|>=|[=≤≥⩽⩾])?(?:\+|(-))?(.*?)\*?$/) ?? [];
  const decimal = size.match(/^(?=\.?\d)0*(\d*)(?:\.(\d*?)0*)?$/);
  // Decimals stay text, since a leaf may have more digits than a float.
  const digits = decimal ? (decimal[1] || "0") + (decimal[2] ? `.${decimal[2]}` : "") : size;
  const value = /^(inf|infinity|oo)$/.test(digits) ? "∞" : digits;
  return { sign: SIGNS[sign] ?? sign, value: minus && value !== "0" ? `-${value}` : value };
}

export class Practice {
  /** @type {Partial<Record<Field, HTMLInputElement>>[]} */
  #inputs = cards.map(() => ({}));
  /** @type {HTMLButtonElement[]} */
  #scissors = [];
  #isMarked = cards.map(() => false);

  /** @param {import("./tree.js").Tree} tree */
  constructor(tree) {
    this.tree = tree;
    if (data.isWhole) this.#addControls(0);
  }

  start() {
    this.tree.isOpen.fill(true);
    this.tree.point(undefined, 0);
    this.#refresh();
    this.tree.arrange();
    this.tree.fit();
    this.tree.reveal(0);
  }

  clear() {
    this.#isMarked.fill(false);
    this.#inputs.flatMap(Object.values).forEach((input) => (input.value = ""));
    this.#refresh();
  }

  check() {
    this.#refresh();
    const fault = this.#firstFault();
    byId("verdict").textContent = fault?.message ?? say("right");
    byId("verdict").dataset.tone = !fault ? "right" : fault.isBlank ? "" : "cut";
    if (!fault) return;
    fault.control.ariaInvalid = fault.isBlank ? null : "true";
    fault.control.focus({ preventScroll: true });
    this.tree.reveal(fault.card);
  }

  /** @param {number} id */
  #addControls(id) {
    const [{ node, face }, { title }] = [this.tree.views[id], data.details[id]];
    if (id > 0) {
      const scissors = (this.#scissors[id] = add(node, "button", "scissors", "✂"));
      node.prepend(scissors);
      scissors.ariaLabel = scissors.title = say("skip", title);
      scissors.addEventListener("click", () => {
        this.#isMarked[id] = !this.#isMarked[id];
        this.#refresh();
      });
    }
    if (cards[id].kind === "leaf") return;
    const fields = /** @type {const} */ ([["α", "alpha"], ["β", "beta"], ["v", "value"]]);
    for (const [letter, field] of fields) {
      const input = add(add(face, "label", "answer", letter), "input");
      Object.assign(input, { name: field, ariaLabel: say(field, title), spellcheck: false });
      Object.assign(input, { autocomplete: "off", autocapitalize: "off" });
      input.addEventListener("keydown", ({ key }) => key === "Enter" && this.check());
      this.#inputs[id][field] = input;
    }
    childrenOf(id).forEach((child) => this.#addControls(child));
  }

  /** Shows the student's marks, and takes the last verdict away. */
  #refresh() {
    cards.forEach((_, id) => {
      const skipped = [id, ...ancestorsOf(id)].some((card) => this.#isMarked[card]);
      this.tree.views[id].mark({ skipped });
      for (const input of Object.values(this.#inputs[id])) {
        Object.assign(input, { disabled: skipped, ariaInvalid: null });
      }
      const ariaPressed = String(this.#isMarked[id]);
      if (id > 0) Object.assign(this.#scissors[id], { ariaPressed, ariaInvalid: null });
    });
    byId("verdict").textContent = say("task");
    byId("verdict").dataset.tone = "";
  }

  #firstFault() {
    for (const step of data.steps) {
      const fault = this.#faultAt(step);
      if (fault) return fault;
    }
    return undefined;
  }

  /**
   * @param {Step} step
   * @returns {Fault | undefined}
   */
  #faultAt(step) {
    switch (step.action) {
      case "enter":
        return this.#falseCut(step) ?? this.#wrong(step, "alpha") ?? this.#wrong(step, "beta");
      case "read":
        return this.#falseCut(step);
      case "cut":
        return this.#missedCut(step);
      case "return":
        return this.#wrong(step, "value");
      default:
        return undefined;
    }
  }

  /** @param {Step} step */
  #falseCut({ card, alpha, beta }) {
    if (!this.#isMarked[card]) return undefined;
    const [name, parent] = [data.details[card].title, data.details[parents[card]].title];
    const message = say("notSkipped", name, parent, alpha, beta, data.cutRule);
    return { card, control: this.#scissors[card], message };
  }

  /** @param {Step} step */
  #missedCut(step) {
    const card = childrenOf(step.card).find((id) => cards[id].isCutOff && !this.#isMarked[id]);
    if (card === undefined) return undefined;
    const message = say("missedCut", data.details[card].title, step.say);
    return { card, control: this.#scissors[card], message };
  }

  /**
   * @param {Step} step
   * @param {Field} field
   */
  #wrong(step, field) {
    const { card, signs = "=" } = step;
    const control = /** @type {HTMLInputElement} */ (this.#inputs[card][field]);
    const [what, typed] = [say(field, data.details[card].title), control.value.trim()];
    if (!typed) return { card, control, message: say("blank", what), isBlank: true };
    const [answer, right] = [readAnswer(typed), step[field] ?? ""];
    if (answer.value === readAnswer(right).value && signs.includes(answer.sign)) return undefined;
    const shown = signs[0] === "=" ? right : `${signs[0]} ${right}`;
    return { card, control, message: say("wrong", what, shown, typed, step.say) };
  }
}

// The exercise: its controls on the cards, and the verdict.

import { add, ancestorsOf, byId, cards, childrenOf, data, say } from "./data.js";
import { firstFault } from "./judge.js";

/** @typedef {import("./judge.js").Field} Field */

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
  }

  clear() {
    this.#isMarked.fill(false);
    this.#inputs.flatMap(Object.values).forEach((input) => (input.value = ""));
    this.#refresh();
  }

  check() {
    this.#refresh();
    const fault = firstFault(data, {
      typed: (card, field) => this.#inputs[card][field]?.value ?? "",
      isStruck: (card) => this.#isMarked[card],
    });
    byId("verdict").textContent = fault?.message ?? say("right");
    byId("verdict").dataset.tone = !fault ? "right" : fault.isBlank ? "" : "cut";
    if (!fault) return;
    const control =
      fault.field === "skip" ? this.#scissors[fault.card] : this.#inputs[fault.card][fault.field];
    if (!fault.isBlank) control?.setAttribute("aria-invalid", "true");
    control?.focus({ preventScroll: true });
    this.tree.reveal(fault.card);
  }

  /** @param {number} id */
  #addControls(id) {
    const [{ node, face }, { title }] = [this.tree.views[id], data.details[id]];
    if (id > 0 && data.cutRule) {
      const scissors = (this.#scissors[id] = add(node, "button", "scissors", "✂"));
      node.prepend(scissors);
      scissors.ariaLabel = scissors.title = say("skip", { name: title });
      scissors.addEventListener("click", () => {
        this.#isMarked[id] = !this.#isMarked[id];
        this.#refresh();
      });
    }
    if (cards[id].kind === "leaf") return;
    const fields = /** @type {const} */ ([["α", "alpha"], ["β", "beta"], ["v", "value"]]);
    for (const [letter, field] of cards[id].hasWindow ? fields : fields.slice(2)) {
      const input = add(add(face, "label", "answer", letter), "input");
      Object.assign(input, { name: field, ariaLabel: say(field, { name: title }) });
      Object.assign(input, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
      input.addEventListener("focus", () => this.tree.reveal(id));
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
      if (this.#scissors[id]) Object.assign(this.#scissors[id], { ariaPressed, ariaInvalid: null });
    });
    byId("verdict").textContent = say(data.cutRule ? "task" : "minimaxTask");
    byId("verdict").dataset.tone = "";
  }
}

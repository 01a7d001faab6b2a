// Holds a student's answers against the recorded steps, in their order.

import { speaker } from "./phrases.js";

/** @typedef {import("./data.js").Data} Data */
/** @typedef {import("./data.js").Step} Step */
/** @typedef {"alpha" | "beta" | "value"} Field */
/** @typedef {{typed: (card: number, field: Field) => string, isStruck: (card: number) => boolean}} Answers */
/** @typedef {{card: number, field: Field | "skip", message: string, isBlank?: boolean}} Fault */

const [AT_MOST, AT_LEAST] = ["\u2264", "\u2265"];

/**
 * A decimal or a fraction as two integers, since a leaf may have more digits than a float.
 * @param {string} text
 * @returns {bigint[] | undefined}
 */
function readRatio(text) {
  const parts = text.match(/^([+-]?(?=\.?\d)\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?(?:\/0*([1-9]\d*))?$/);
  if (!parts) return undefined;
  const [, whole, decimals = "", exponent = "0", under = "1"] = parts;
  const power = BigInt(Number(exponent) - decimals.length);
  const [over, unit] = [BigInt(whole + decimals), 10n ** (power < 0n ? -power : power)];
  return power < 0n ? [over, BigInt(under) * unit] : [over * unit, BigInt(under)];
}

/**
 * Splits an answer into its sign, if it has one, and its value.
 * @param {string} text
 */
function readAnswer(text) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s*]/g, "")
    .replace(/[\u2212\u2013\u2014]/g, "-")
    .replace("\u2044", "/")
    .replace(/<=|\u2a7d/, AT_MOST)
    .replace(/>=|\u2a7e/, AT_LEAST);
  const sign = ["=", AT_MOST, AT_LEAST].find((sign) => plain.startsWith(sign)) ?? "";
  const value = plain.slice(sign.length).replace(/^\+/, "");
  return { sign, value: value.replace(/infinity|oo|\u221e/, "inf") };
}

/**
 * @param {string} one
 * @param {string} other
 */
function isSameValue(one, other) {
  const [a, b] = [readRatio(one), readRatio(other)];
  return a && b ? a[0] * b[1] === b[0] * a[1] : one === other;
}

/**
 * @param {Data} search
 * @param {Answers} answers
 * @returns {Fault | undefined}
 */
export function firstFault({ picture: { cards }, details, steps, cutRule, phrases }, answers) {
  const words = speaker(phrases);

  /** @type {(step: Step) => Fault | undefined} */
  const falseCut = ({ card, alpha, beta }) => {
    if (!answers.isStruck(card)) return undefined;
    const above = cards.findIndex(({ children }) => children.start <= card && card < children.end);
    const before = steps.slice(0, steps.findIndex((step) => step.card === card));
    const window = before.findLast((step) => step.card === above) ?? { alpha, beta };
    const names = { name: details[card].title, parent: details[above].title };
    const message =
      cards[above].kind === "chance"
        ? words("stillCounts", names)
        : words("notSkipped", { ...names, alpha: window.alpha, beta: window.beta, rule: cutRule ?? "" });
    return { card, field: "skip", message };
  };

  /** @type {(card: number) => boolean} */
  const isStruckBelow = (card) => {
    const { start, end } = cards[card].children;
    return cards.slice(start, end).some((_, place) => answers.isStruck(start + place) || isStruckBelow(start + place));
  };

  /** @type {(step: Step) => Fault | undefined} */
  const missedCut = (step) => {
    const { start, end } = cards[step.card].children;
    const card = cards.findIndex(
      ({ isCutOff }, id) => start <= id && id < end && isCutOff && !answers.isStruck(id),
    );
    if (card < 0) return undefined;
    const id = isStruckBelow(card) ? "skipWhole" : "missedCut";
    return { card, field: "skip", message: words(id, { name: details[card].title, why: step.say }) };
  };

  /** @type {(step: Step, field: Field) => Fault | undefined} */
  const wrong = (step, field) => {
    const { card, signs = "=", say: why } = step;
    if (field !== "value" && !cards[card].hasWindow) return undefined;
    const [what, typed] = [words(field, { name: details[card].title }), answers.typed(card, field).trim()];
    if (!typed) return { card, field, message: words("blank", { what }), isBlank: true };
    const [answer, value] = [readAnswer(typed), step[field] ?? ""];
    if (isSameValue(answer.value, readAnswer(value).value) && signs.includes(answer.sign)) return undefined;
    const right = signs[0] === "=" ? value : `${signs[0]} ${value}`;
    const { start, end } = cards[card].children;
    const hasSkipped = field === "value" && cards.slice(start, end).some(({ isCutOff }) => isCutOff);
    const isOtherValue = !isSameValue(answer.value, readAnswer(value).value);
    return { card, field, message: words(hasSkipped && isOtherValue ? "wrongBound" : "wrong", { what, right, typed, why }) };
  };

  /** @type {Partial<Record<Step["action"], (step: Step) => Fault | undefined>>} */
  const checks = {
    enter: (step) => falseCut(step) ?? wrong(step, "alpha") ?? wrong(step, "beta"),
    read: falseCut,
    cut: missedCut,
    return: (step) => wrong(step, "value"),
  };
  for (const step of steps) {
    const fault = checks[step.action]?.(step);
    if (fault) return fault;
  }
  return undefined;
}

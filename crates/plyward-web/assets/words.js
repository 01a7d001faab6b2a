// The language that the page speaks.

import { CHINESE } from "./chinese.js";
import { ENGLISH } from "./english.js";

export let language = "en";
export let words = ENGLISH;

/** @param {"en" | "zh"} chosen */
export function setLanguage(chosen) {
  language = chosen;
  words = chosen === "zh" ? CHINESE : ENGLISH;
}

// The language and the theme, which the browser remembers.

import { byId } from "./dom.js";
import { language, setLanguage, words } from "./words.js";

/** Reads a preference, or sets it first. Storage may be switched off. @param {string} name @param {string} [value] */
function remembered(name, value) {
  try {
    if (value) localStorage.setItem(`plyward.1.${name}`, value);
    return localStorage.getItem(`plyward.1.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} tag */
function speak(tag) {
  setLanguage(tag.startsWith("zh") ? "zh" : "en");
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  const word = (/** @type {string | null} */ key) =>
    String(words[/** @type {keyof typeof words} */ (key)]);
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = word(element.getAttribute("data-text"));
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = word(element.getAttribute("data-label"));
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
  Object.assign(
    byId("language"),
    language === "zh"
      ? { textContent: "English", lang: "en" }
      : { textContent: "中文", lang: "zh-CN" },
  );
}

/** @param {() => void} redraw */
export function watchPreferences(redraw) {
  const { style } = document.documentElement;
  style.colorScheme = remembered("theme") ?? "";
  speak(remembered("language") ?? navigator.language);
  byId("language").addEventListener("click", () => {
    speak(language === "zh" ? "en" : "zh");
    remembered("language", language);
    redraw();
  });
  byId("theme").addEventListener("click", () => {
    const dark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
    remembered("theme", style.colorScheme);
  });
}

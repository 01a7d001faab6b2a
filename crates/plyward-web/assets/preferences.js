// The language and the theme, which the browser remembers.

import { byId } from "./dom.js";
import { loadSite } from "./site.js";
import { language, say } from "./words.js";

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
async function speak(tag) {
  await loadSite(tag.startsWith("zh") ? "zh" : "en");
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = say(String(element.getAttribute("data-text")));
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = say(String(element.getAttribute("data-label")));
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
  byId("language").lang = language === "zh" ? "en" : "zh-CN";
}

/** @param {() => void} reword @param {(message: string) => void} fail */
export async function watchPreferences(reword, fail) {
  const { style } = document.documentElement;
  style.colorScheme = remembered("theme") ?? "";
  await speak(remembered("language") ?? navigator.language);
  byId("language").addEventListener("click", async () => {
    try {
      // Kept before the words arrive, so that a reload meanwhile does not undo the choice.
      remembered("language", byId("language").lang);
      await speak(byId("language").lang);
      reword();
    } catch (error) {
      fail(/** @type {Error} */ (error).message);
    }
  });
  byId("theme").addEventListener("click", () => {
    const dark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
    remembered("theme", style.colorScheme);
  });
}

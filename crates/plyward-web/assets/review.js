// The list of moves, and the review that marks those that gave something away.

import { allowed } from "./analysis.js";
import { Task, ask } from "./api.js";
import { drawAdvice } from "./board.js";
import { byId, field, make, refill } from "./dom.js";
import { pieceOf, playerName } from "./games.js";
import { judge } from "./judge.js";
import { describe } from "./values.js";
import { words } from "./words.js";

/** @import { GameRecord, Player } from "./api.js" */
/** @import { Table } from "./games.js" */
/** @import { Judgement } from "./judge.js" */

const SECONDS_A_MOVE = 1;
/** @type {Record<string, string | undefined>} */
const MARKS = { result: "??", margin: "?", doubt: "?!" };

export class Review {
  #task = new Task();
  #running = false;
  #ply = 0;
  /** @type {GameRecord} */
  #record;
  /** @type {Table} */
  #table;
  /** By the number of the move, from 0. @type {Map<number, Judgement>} */
  #judgements = new Map();

  /** Keeps what `earlier` found about the moves that both games share. @param {GameRecord} record @param {Table} table @param {Review} [earlier] */
  constructor(record, table, earlier) {
    this.#record = record;
    this.#table = table;
    if (!earlier) return;
    earlier.#task.cancel();
    for (const [index, judgement] of earlier.#judgements) {
      const samePosition =
        record.positions[index]?.position === earlier.#record.positions[index].position;
      const same =
        record.game === earlier.#record.game &&
        samePosition &&
        record.played[index] === judgement.played.move;
      if (same) this.#judgements.set(index, judgement);
    }
  }

  get running() {
    return this.#running;
  }

  stop() {
    this.#task.cancel();
    this.#running = false;
  }

  /**
   * Works back from the end, so that each proof helps with the move before it.
   * @param {(ply: number) => object} question @param {() => void} done @param {(message: string) => void} fail
   */
  start(question, done, fail) {
    const work = async (/** @type {AbortSignal} */ signal) => {
      const time = await allowed(SECONDS_A_MOVE, signal);
      for (const [index, move] of [...this.#record.played.entries()].reverse()) {
        const report = await ask("analyze", { ...question(index), time }, signal);
        this.#judgements.set(index, judge(report, move, this.#table.doubt));
        this.draw(this.#ply);
      }
      this.#running = false;
      done();
    };
    this.#judgements.clear();
    this.#running = true;
    this.#task.run(work, (message) => {
      this.#running = false;
      this.draw(this.#ply);
      fail(message);
    });
  }

  /** @param {number} ply How many moves are on the board. */
  draw(ply) {
    this.#ply = ply;
    const { played } = this.#record;
    const faults = [...this.#judgements]
      .filter(([, { grade }]) => MARKS[grade])
      .sort(([a], [b]) => a - b);
    const list = byId("moves");
    refill(
      list,
      played.map((move, index) => make("li", {}, this.#chip(move, index))),
    );
    const current = /** @type {HTMLElement | undefined} */ (list.children[ply - 1]);
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
    refill(
      byId("findings"),
      faults.map(([index, fault]) => make("li", {}, this.#finding(index, fault))),
    );
    const here = faults.find(([index]) => index === ply)?.[1];
    drawAdvice(here?.played.move, here?.better.move);
    byId("review").textContent = this.#running ? words.stop : words.review;
    field("review").disabled = played.length === 0;
    byId("review-summary").textContent = this.#summary(faults.length);
  }

  /** @param {number} faults */
  #summary(faults) {
    const [judged, total] = [this.#judgements.size, this.#record.played.length];
    if (total === 0) return words.noMoves;
    if (this.#running) return words.reviewing(judged, total);
    const open = [...this.#judgements.values()].filter(
      ({ grade }) => grade === "unproven" || grade === "doubt",
    );
    return judged === 0 ? "" : words.reviewed(judged, faults, open.length);
  }

  /** @param {number} index */
  #mover(index) {
    return /** @type {Player} */ (this.#record.positions[index].to_move);
  }

  /** @param {string} move @param {number} index */
  #chip(move, index) {
    const grade = this.#judgements.get(index)?.grade ?? "";
    const mover = this.#mover(index);
    const label = `${index + 1}. ${playerName(this.#table, mover)} ${move}${MARKS[grade] ? words.comma + words.faulted : ""}`;
    return make(
      "button",
      {
        class: `chip ${grade}`,
        "data-ply": index + 1,
        "aria-current": String(index + 1 === this.#ply),
        "aria-label": label,
      },
      make("small", {}, String(index + 1)),
      make("span", { class: `piece ${pieceOf(this.#table, mover)}` }),
      move + (MARKS[grade] ?? ""),
    );
  }

  /** @param {number} index @param {Judgement} judgement */
  #finding(index, { grade, played, better }) {
    const mover = this.#mover(index);
    const [was, couldBe] = [played, better].map((value) => describe(value, mover, this.#table));
    const badge = (/** @type {typeof was} */ { kind, short, long }) =>
      make("span", { class: `badge ${kind}`, role: "img", "aria-label": long, title: long }, short);
    const lost =
      couldBe.kind === "win"
        ? words.gaveWin
        : couldBe.kind === "draw"
          ? words.gaveDraw
          : words.gaveResult;
    const slip = this.#table.byMargin
      ? words.gaveMargin
      : couldBe.kind === "win"
        ? words.winsLater
        : words.losesSooner;
    return make(
      "button",
      { class: `finding ${grade}`, "data-ply": index, "aria-current": String(index === this.#ply) },
      make(
        "span",
        {},
        make(
          "b",
          {},
          `${index + 1}. ${playerName(this.#table, mover)} ${played.move}${MARKS[grade]}`,
        ),
        " ",
        grade === "result" ? lost : grade === "margin" ? slip : words.doubtful,
      ),
      badge(was),
      make("span", { class: "note" }, `${words.better} `, make("b", {}, better.move)),
      badge(couldBe),
    );
  }
}

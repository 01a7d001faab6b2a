// Pans and zooms the tree, by mouse, finger or key.

const MIN_ZOOM = 0.08;
const MAX_ZOOM = 3;
/** A fitted tree is never blown up past this. */
const MAX_FIT = 1.3;
/** Below this the cards cannot be read. */
const READABLE = 0.7;
const BORDER = 28;
/** A press that moves less than this many pixels is a click. */
const CLICK_SLACK = 5;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  /** @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} world
   */
  constructor(stage, world) {
    this.stage = stage;
    this.world = world;
    stage.addEventListener("pointerdown", ({ pointerId, x, y, button }) => {
      if (button === 0) this.#pointers.set(pointerId, { x, y });
    });
    stage.addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    stage.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.world.style.transform = `translate(${this.x}px, ${this.y}px) scale(${this.zoom})`;
  }

  /**
   * Zooms about a point of the stage.
   * @param {number} factor
   */
  scale(factor, x = this.stage.clientWidth / 2, y = this.stage.clientHeight / 2) {
    const before = this.zoom;
    this.zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, before * factor));
    const change = 1 - this.zoom / before;
    this.pan((x - this.x) * change, (y - this.y) * change);
  }

  /** @param {Box} box */
  fit(box) {
    const { clientWidth: width, clientHeight: height } = this.stage;
    const zoom = Math.min((width - BORDER) / box.width, (height - BORDER) / box.height, MAX_FIT);
    this.zoom = Math.max(MIN_ZOOM, zoom);
    this.x = width / 2 - (box.x + box.width / 2) * this.zoom;
    this.y = height / 2 - (box.y + box.height / 2) * this.zoom;
    this.pan(0, 0);
  }

  /**
   * Moves no more than it takes to have the box in sight and large enough to read.
   * @param {Box} box
   */
  reveal(box) {
    if (this.zoom < READABLE) {
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      this.scale(READABLE / this.zoom, this.x + x * this.zoom, this.y + y * this.zoom);
    }
    /** @type {(start: number, size: number, room: number) => number} */
    const shift = (start, size, room) =>
      Math.max(BORDER - start, Math.min(0, room - BORDER - start - size * this.zoom));
    this.pan(
      shift(this.x + box.x * this.zoom, box.width, this.stage.clientWidth),
      shift(this.y + box.y * this.zoom, box.height, this.stage.clientHeight),
    );
  }

  /** @param {PointerEvent} event */
  #drag({ pointerId, x, y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    if (!this.stage.hasPointerCapture(pointerId)) {
      if (Math.hypot(x - last.x, y - last.y) < CLICK_SLACK) return;
      this.stage.setPointerCapture(pointerId);
    }
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(pointerId, { x, y });
    if (!other) return this.pan(x - last.x, y - last.y);
    const { left, top } = this.stage.getBoundingClientRect();
    const before = Math.max(1, Math.hypot(last.x - other.x, last.y - other.y));
    this.scale(Math.hypot(x - other.x, y - other.y) / before, other.x - left, other.y - top);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const { left, top } = this.stage.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.scale(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), event.x - left, event.y - top);
  }
}

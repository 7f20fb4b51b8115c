// Draws the board from stamps, and turns the hand into taps and drags.
/* exported Board */

const CELL = 100;
/** In pixels. A press that moves less is a tap. */
const DRAG_THRESHOLD = 8;
const SLIDE_MS = 180;

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function svgElement(name, attributes) {
  const element = document.createElementNS(byId("picture").namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, String(value));
  }
  return /** @type {SVGElement} */ (element);
}

class Board {
  /**
   * @param {PieceName[]} names
   * @param {BoardListener} listener
   */
  constructor(names, listener) {
    this.names = names;
    this.listener = listener;
    /** @type {BoardData} */
    this.data = { files: [], ranks: 0, flipped: false, stamp: 0, viewBox: "" };
    /** @type {HTMLElement[]} By square, as are the next two. */
    this.buttons = [];
    /** @type {number[]} */
    this.pieces = [];
    /** @type {Map<number, SVGElement>} */
    this.artwork = new Map();
    /** @type {{ from: number, x: number, y: number, hasMoved: boolean } | null} */
    this.drag = null;
    this.ignoresClick = false;
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", () => this.putBack());
    // Otherwise a quick drag counts as a flick, and the next tap only stops that.
    byId("squares").addEventListener("touchmove", (event) => {
      if (this.drag) {
        event.preventDefault();
      }
    });
  }

  /**
   * @param {BoardData} data
   * @returns {void}
   */
  setUp(data) {
    this.data = data;
    this.pieces = [];
    this.drag = null;
    const files = data.files.length;
    const [left, top, width, height] = data.viewBox.split(" ").map(Number);
    byId("picture").setAttribute("viewBox", data.viewBox);
    byId("board").style.width = `${100 * Math.min(1, width / height)}%`;
    const grid = byId("squares");
    grid.style.left = `${(-100 * left) / width}%`;
    grid.style.top = `${(-100 * top) / height}%`;
    grid.style.width = `${(100 * files * CELL) / width}%`;
    grid.style.height = `${(100 * data.ranks * CELL) / height}%`;
    grid.style.gridTemplateColumns = `repeat(${files}, 1fr)`;
    grid.textContent = "";
    this.buttons = [];
    for (let square = 0; square < files * data.ranks; square += 1) {
      const { x, y } = this.corner(square);
      const button = document.createElement("button");
      button.style.gridArea = `${y / CELL + 1} / ${x / CELL + 1}`;
      button.dataset.square = data.files[square % files] + String(Math.floor(square / files) + 1);
      button.onpointerdown = (event) => this.press(square, event);
      button.onclick = (event) => this.click(square, event);
      this.buttons.push(button);
      grid.append(button);
    }
  }

  /**
   * @param {number} square
   * @returns {{ x: number, y: number }}
   */
  corner(square) {
    const { files, ranks, flipped } = this.data;
    const file = square % files.length;
    const rank = Math.floor(square / files.length);
    if (flipped) {
      return { x: (files.length - 1 - file) * CELL, y: rank * CELL };
    }
    return { x: file * CELL, y: (ranks - 1 - rank) * CELL };
  }

  /**
   * @param {number[]} pieces
   * @param {Mark[]} marks
   * @param {number[]} movable A piece on each square from which one can be dragged.
   * @returns {void}
   */
  draw(pieces, marks, movable) {
    const picture = byId("picture");
    picture.textContent = "";
    picture.append(svgElement("use", { href: `#s${this.data.stamp}` }));
    this.stamp(marks, "under");
    picture.append(svgElement("g", { id: "hand" }));
    this.artwork.clear();
    for (const [square, piece] of pieces.entries()) {
      const { id, name } = this.names[piece];
      const button = this.buttons[square];
      button.setAttribute("aria-label", `${button.dataset.square} ${name}`.trim());
      button.className = movable[square] ? "movable" : "";
      if (piece) {
        const artwork = svgElement("use", { href: `#${id}`, ...this.corner(square) });
        picture.append(artwork);
        this.artwork.set(square, artwork);
        this.slide(artwork, square, pieces);
      }
    }
    this.stamp(marks, "over");
    this.pieces = [...pieces];
  }

  /**
   * @param {Mark[]} marks
   * @param {string} layer
   * @returns {void}
   */
  stamp(marks, layer) {
    for (const [stamp, square] of marks) {
      if (byId(`s${stamp}`).classList.contains(layer)) {
        byId("picture").append(svgElement("use", { href: `#s${stamp}`, ...this.corner(square) }));
      }
    }
  }

  /**
   * A piece that is new on a square comes from where one like it has gone.
   * @param {SVGElement} artwork
   * @param {number} square
   * @param {number[]} pieces
   * @returns {void}
   */
  slide(artwork, square, pieces) {
    const piece = pieces[square];
    const from = this.pieces.findIndex((old, at) => old === piece && pieces[at] !== piece);
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (from >= 0 && this.pieces[square] !== piece && !isCalm) {
      const dx = this.corner(from).x - this.corner(square).x;
      const dy = this.corner(from).y - this.corner(square).y;
      artwork.animate({ transform: [`translate(${dx}px, ${dy}px)`, "none"] }, SLIDE_MS);
    }
  }

  /**
   * @param {number | null} picked
   * @param {number[]} landings
   * @returns {void}
   */
  showHand(picked, landings) {
    const hand = byId("hand");
    hand.textContent = "";
    if (picked === null) {
      return;
    }
    const size = { width: CELL, height: CELL };
    hand.append(svgElement("rect", { class: "picked", ...size, ...this.corner(picked) }));
    for (const square of landings) {
      const { x, y } = this.corner(square);
      const look = this.pieces[square] ? { class: "landing takes", r: 45 } : { class: "landing", r: 12 };
      hand.append(svgElement("circle", { cx: x + CELL / 2, cy: y + CELL / 2, ...look }));
    }
  }

  /**
   * @param {number} square
   * @param {PointerEvent} event
   * @returns {void}
   */
  press(square, event) {
    this.putBack();
    if (event.button !== 0) {
      return;
    }
    this.ignoresClick = !this.listener.onPress(square);
    if (!this.ignoresClick && this.buttons[square].className === "movable") {
      this.drag = { from: square, x: event.clientX, y: event.clientY, hasMoved: false };
    }
  }

  /**
   * @param {number} square
   * @param {MouseEvent} event
   * @returns {void}
   */
  click(square, event) {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard ? this.listener.onPress(square) : !this.ignoresClick) {
      this.listener.onTap(square);
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  move(event) {
    const drag = this.drag;
    const artwork = drag && this.artwork.get(drag.from);
    if (!drag || !artwork) {
      return;
    }
    const distance = Math.hypot(event.clientX - drag.x, event.clientY - drag.y);
    if (!drag.hasMoved && distance > DRAG_THRESHOLD) {
      drag.hasMoved = true;
      byId("picture").append(artwork);
      this.listener.onLift(drag.from);
    }
    if (drag.hasMoved) {
      const grid = byId("squares").getBoundingClientRect();
      const scale = (this.data.files.length * CELL) / grid.width;
      artwork.setAttribute("x", String((event.clientX - grid.left) * scale - CELL / 2));
      artwork.setAttribute("y", String((event.clientY - grid.top) * scale - CELL / 2));
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {void}
   */
  release(event) {
    const drag = this.drag;
    this.putBack();
    if (!drag || !drag.hasMoved) {
      return;
    }
    this.ignoresClick = true;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const to = this.buttons.findIndex((button) => button === under);
    if (to === drag.from) {
      this.listener.onTap(to);
    } else if (to >= 0) {
      // It is there already, so it does not slide.
      this.pieces[to] = this.pieces[drag.from];
      this.pieces[drag.from] = 0;
      this.listener.onDrag(drag.from, to);
    }
  }

  /** @returns {void} */
  putBack() {
    const artwork = this.drag && this.artwork.get(this.drag.from);
    if (this.drag && artwork) {
      const { x, y } = this.corner(this.drag.from);
      artwork.setAttribute("x", String(x));
      artwork.setAttribute("y", String(y));
    }
    this.drag = null;
  }
}

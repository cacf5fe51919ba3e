// The board that the page shows while the game loads. It knows only that discs stack and that the
// colours alternate, so it takes a few discs at most, and keeps them for the game.

/* global layOutBoard, tryStorage */
/* exported LoaderBoard */

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const ROWS = [1, 2, 3, 4, 5, 6];
/** Session storage keeps the discs over a reload, until the game has them. */
const DISCS_KEY = `connect-four/early-discs${location.pathname}`;
const DISCS_VERSION = 1;
const FADE_MS = 250;

class LoaderBoard {
  /**
   * @param {Look} look
   * @param {Record<string, string>} words
   * @param {number} limit how many discs the board takes; with none, it is dimmed
   */
  constructor(look, words, limit) {
    this.look = look;
    this.words = words;
    this.limit = limit;
    this.element = /** @type {HTMLElement} */ (document.getElementById("early"));
    /** @type {number[]} the column of each disc that is shown */
    this.shown = [];
    /** @type {number[]} the column of each disc that the game has yet to take */
    this.untaken = [];
    this.isGameTaking = false;
    /** These two times are on the scale of an event's `timeStamp`. */
    this.closedAt = limit > 0 ? Infinity : -Infinity;
    this.leftAt = Infinity;
    this.onDrop = () => {};
    this.lengths = layOutBoard(look);

    this.build();
    this.place();
    addEventListener("resize", () => this.element.isConnected && this.place());
    this.restore();
    this.describe();
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.element.querySelector(selector));
  }

  /** @type {(id: string, values: Record<string, string | number>) => string} */
  say(id, values) {
    return this.words[id].replace(/\{ \$(\w+) \}/g, (_, name) => String(values[name]));
  }

  build() {
    const holes = ROWS.flatMap((row) => COLUMNS.map((column) => [column - 0.5, row - 0.5]));
    this.part(".holes").innerHTML = holes
      .map(([x, y]) => `<use href="#hole" x="${x}" y="${y}"/>`)
      .join("");
    this.holes = holes.map(([x, y]) => `M${x} ${y - 0.405}a.405.405 0 1 0 .001 0z`).join("");
    const cells = COLUMNS.map((column) => `<div role="gridcell" data-column="${column}"></div>`);
    this.part("[role=grid]").innerHTML = `<div role="row">${cells.join("")}</div>`.repeat(6);
    this.part("[role=grid]").setAttribute("aria-label", this.words.board);
    this.part(".drops").innerHTML = COLUMNS.map(
      (column) => `<button data-column="${column}"><svg><use href="#arrow"/></svg></button>`,
    ).join("");
    for (const column of COLUMNS) {
      const name = this.say("drop", { column });
      this.part(`button[data-column="${column}"]`).setAttribute("aria-label", name);
    }
    this.element.classList.toggle("dimmed", this.limit === 0);
    this.part("[role=grid]").setAttribute("aria-busy", String(this.limit === 0));
    this.element.hidden = false;
  }

  place() {
    this.lengths = layOutBoard(this.look);
    for (const [name, length] of Object.entries(this.lengths)) {
      this.element.style.setProperty(`--${name}`, `${length}px`);
    }
    const rim = this.lengths.rim / this.lengths.cell;
    const bend = (/** @type {number} */ x, /** @type {number} */ y) =>
      `A${rim + 0.2} ${rim + 0.2} 0 0 1 ${x} ${y}`;
    const edge = [
      `M${-rim} .2${bend(0.2, -rim)}H6.8${bend(7 + rim, 0.2)}`,
      `V5.8${bend(6.8, 6 + rim)}H.2${bend(-rim, 5.8)}z`,
    ].join("");
    this.part(".plastic").setAttribute("d", edge + this.holes);
    // The title has one line, so a narrow header draws only the game's local name.
    const [heading, title] = [this.part("h1"), this.look.title || this.words.title];
    heading.textContent = title;
    if (title.includes(" · ") && heading.scrollWidth > heading.clientWidth) {
      heading.textContent = title.slice(title.lastIndexOf(" · ") + 3);
    }
  }

  restore() {
    const kept = tryStorage(() => JSON.parse(sessionStorage.getItem(DISCS_KEY) || "null"));
    const isReadable = kept && kept.version === DISCS_VERSION && Array.isArray(kept.columns);
    for (const column of isReadable ? kept.columns.slice(0, this.limit) : []) {
      if (!COLUMNS.includes(column)) break;
      this.untaken.push(column);
      this.addDisc(column);
    }
  }

  /**
   * Returns the column whose button or holes lie at this point of the viewport, if any do.
   * @param {number} x
   * @param {number} y
   */
  columnAt(x, y) {
    const { cell, rim, "grid-left": left, "grid-top": top, "drop-top": dropTop } = this.lengths;
    const isOnBoard =
      x >= left - rim && x <= left + 7 * cell + rim && y >= dropTop && y <= top + 6 * cell + rim;
    return isOnBoard ? Math.max(1, Math.min(7, Math.ceil((x - left) / cell))) : undefined;
  }

  /**
   * Takes a disc if the board looked open when the player acted, which may be a while ago.
   * @param {number} column
   * @param {number} timeStamp
   */
  drop(column, timeStamp) {
    if (timeStamp >= this.closedAt) return;
    this.untaken.push(column);
    if (!this.isGameTaking) {
      const kept = JSON.stringify({ version: DISCS_VERSION, columns: this.untaken });
      tryStorage(() => sessionStorage.setItem(DISCS_KEY, kept));
    }
    if (this.shown.length < this.limit && this.leftAt === Infinity) {
      const { disc, row, colour } = this.addDisc(column);
      if (!this.look.isStill) this.letFall(disc, row);
      this.describe();
      const news = this.say("disc", { disc: this.words[colour], column, row });
      this.part("[aria-live]").textContent = news;
    }
    this.onDrop();
  }

  /** @param {number} column */
  addDisc(column) {
    const row = ROWS.length - this.shown.filter((other) => other === column).length;
    const colour = this.shown.length % 2 ? "yellow" : "red";
    if (this.shown.push(column) === this.limit) this.closedAt = new Event("").timeStamp;
    const disc = document.createElement("div");
    disc.innerHTML = `<svg><use href="#${colour}"/></svg>`;
    this.part(".discs").append(disc);
    for (const element of [disc, this.part(".halo")]) {
      element.style.cssText = `--column: ${column - 1}; --row: ${row - 1}`;
    }
    this.part(`[role=row]:nth-child(${row}) [data-column="${column}"]`).dataset.disc = colour;
    return { disc, row, colour };
  }

  /**
   * Drops a disc as `src/table/flight.rs` does. The browser moves it without the main thread, which
   * the game's start holds up.
   * @param {HTMLElement} disc
   * @param {number} row
   */
  letFall(disc, row) {
    const [height, bounce] = [row + 0.05, 0.21];
    const [fall, whole] = [1000 * Math.sqrt((2 * height) / 62), 1 + 2 * bounce];
    const [faster, slower] = ["cubic-bezier(.33,0,.67,.33)", "cubic-bezier(.33,.67,.67,1)"];
    const steps = [
      { transform: `translateY(${-100 * height}%)`, easing: faster },
      { transform: "none", easing: slower, offset: 1 / whole },
      { transform: `translateY(${-100 * height * bounce ** 2}%)`, easing: faster },
      { transform: "none" },
    ];
    disc.animate(steps, fall * whole);
    this.part(".halo").animate({ opacity: [0, 0] }, fall);
  }

  describe() {
    const colour = this.shown.length % 2 ? "yellow" : "red";
    this.part("[role=status] use").setAttribute("href", `#${colour}`);
    this.part("[role=status] span").textContent =
      this.limit > 0 ? this.words[`turn-${colour}`] : this.part("#loading").textContent;
    this.element.querySelectorAll("[role=gridcell]").forEach((cell, index) => {
      const disc = this.words[cell.getAttribute("data-disc") || "empty"];
      const name = this.say("cell", {
        row: ROWS[Math.floor(index / 7)],
        column: (index % 7) + 1,
        disc,
      });
      if (cell.getAttribute("aria-label") !== name) cell.setAttribute("aria-label", name);
    });
    // The `disabled` attribute would take the focus away, which is to pass on to the game's button.
    for (const button of this.element.querySelectorAll("button")) {
      if (this.shown.length < this.limit) continue;
      if (button === document.activeElement) button.setAttribute("aria-disabled", "true");
      else button.disabled = true;
    }
  }

  /** Hands the game the discs that it has not had yet. The game saves them from now on. */
  takeDrops() {
    if (!this.isGameTaking) tryStorage(() => sessionStorage.removeItem(DISCS_KEY));
    this.isGameTaking = true;
    return this.untaken.splice(0);
  }

  /** Returns a promise of the discs' coming to rest, or undefined if they are at rest. */
  movement() {
    const moving = this.part(".discs").getAnimations({ subtree: true });
    return moving.length > 0 ? Promise.allSettled(moving.map((one) => one.finished)) : undefined;
  }

  /** Fades into the game. From this moment the board is only a picture. */
  leave() {
    this.leftAt = new Event("").timeStamp;
    this.element.inert = true;
    this.element.setAttribute("aria-hidden", "true");
    this.part("[role=grid]").remove();
    this.part("[role=status]").removeAttribute("role");
    this.element.querySelectorAll("button").forEach((one) => one.removeAttribute("aria-label"));
    // The loader is hidden while the game plays, so the picture moves out of it.
    document.body.append(this.element);
    const fade = this.element.animate({ opacity: [1, 0] }, { duration: FADE_MS, fill: "forwards" });
    fade.onfinish = () => this.element.remove();
  }
}

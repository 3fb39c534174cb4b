import { LogRows, type Row } from "./log-rows";

const ROW_HEIGHT = 20;
const SPARE_ROWS = 20;
/** Browsers cut off taller elements, so a longer log scrolls faster than its rows. */
const TALLEST = 8_000_000;
const COLOUR_CODES = /\u001b\[[\d;]*[A-Za-z]/g;

/** Draws only the rows in view of a log of any length. Its Java side is `LogViewer`. */
class LogViewer extends HTMLElement {
  static observedAttributes = ["edition", "rows", "follow", "needle"];

  declare $server: { fetchRows(first: number, count: number): Promise<string> };

  #rows = this.#freshRows();
  #revealed = -1;
  #top = 0;
  #frame = 0;
  readonly #drawn = new Map<number, HTMLElement>();
  readonly #sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  readonly #window = Object.assign(document.createElement("div"), { className: "window" });
  readonly #resizes = new ResizeObserver(() => this.#settle());

  connectedCallback(): void {
    this.tabIndex = 0;
    this.role = "group";
    this.ariaLabel = "Log";
    this.#sheet.append(this.#window);
    this.replaceChildren(this.#sheet);
    this.onscroll = () => this.#scrolled();
    this.#resizes.observe(this);
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) {
      return;
    }
    if (name === "edition") {
      this.#rows = this.#freshRows();
      this.#revealed = -1;
    }
    if (name === "edition" || name === "needle") {
      this.#drawn.clear();
      this.#window.replaceChildren();
    }
    this.#settle();
  }

  reveal(row: number): void {
    this.#revealed = row;
    const centred = row * ROW_HEIGHT - this.clientHeight / 2;
    this.#top = Math.round(centred / this.#speed());
    this.#settle();
  }

  get #count(): number {
    return Number(this.getAttribute("rows"));
  }

  #freshRows(): LogRows {
    return new LogRows(
      async (first, count) => JSON.parse(await this.$server.fetchRows(first, count)) as Row[],
      () => this.#redraw(),
    );
  }

  /** How many pixels of log pass for one pixel of scrolling. */
  #speed(): number {
    const height = this.#count * ROW_HEIGHT;
    return height <= TALLEST ? 1 : (height - this.clientHeight) / (TALLEST - this.clientHeight);
  }

  /** Puts the scroll position where it belongs: at the end while following, or else where the user left it. */
  #settle(): void {
    this.#sheet.style.height = `${Math.min(this.#count * ROW_HEIGHT, TALLEST)}px`;
    if (this.clientHeight > 0) {
      this.scrollTop = this.hasAttribute("follow") ? this.scrollHeight : this.#top;
      this.#top = this.scrollTop;
      this.#redraw();
    }
  }

  #scrolled(): void {
    if (this.clientHeight > 0 && Math.abs(this.scrollTop - this.#top) >= 1) {
      this.#top = this.scrollTop;
      const atEnd = this.scrollTop + this.clientHeight >= this.scrollHeight - ROW_HEIGHT;
      if (atEnd !== this.hasAttribute("follow")) {
        this.toggleAttribute("follow", atEnd);
        this.dispatchEvent(new CustomEvent("end-changed", { detail: atEnd }));
      }
    }
    this.#redraw();
  }

  #redraw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  /** Rows that stay in view keep their elements, and so any text that is selected in them. */
  #draw(): void {
    const offset = this.scrollTop * this.#speed();
    const first = Math.max(0, Math.floor(offset / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.#count, Math.ceil((offset + this.clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
    this.#window.style.top = `${this.scrollTop - offset + first * ROW_HEIGHT}px`;
    this.style.setProperty("--digits", String(String(this.#count).length + 1));
    for (const [index, line] of this.#drawn) {
      if (index < first || index >= end || (!line.hasChildNodes() && this.#rows.at(index))) {
        line.remove();
        this.#drawn.delete(index);
      }
    }
    let next: HTMLElement | null = null;
    for (let index = end - 1; index >= first; index--) {
      const line: HTMLElement = this.#drawn.get(index) ?? this.#window.insertBefore(this.#line(index), next);
      line.classList.toggle("revealed", index === this.#revealed);
      this.#drawn.set(index, line);
      if (!this.#rows.at(index)) {
        void this.#rows.want(index);
      }
      next = line;
    }
  }

  #line(index: number): HTMLElement {
    const line = document.createElement("div");
    const row = this.#rows.at(index);
    if (row) {
      line.className = row.level;
      line.dataset.number = row.number === 0 ? "" : String(row.number);
      line.append("", ...this.#highlighted(row.text.replace(COLOUR_CODES, "")));
    }
    return line;
  }

  #highlighted(text: string): (string | HTMLElement)[] {
    const needle = this.getAttribute("needle");
    if (!needle) {
      return [text];
    }
    const literal = needle.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
    return text
      .split(new RegExp(`(${literal})`, "iu"))
      .map((part, at) => (at % 2 === 0 ? part : Object.assign(document.createElement("mark"), { textContent: part })));
  }
}

customElements.define("log-viewer", LogViewer);

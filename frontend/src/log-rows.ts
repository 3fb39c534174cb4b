export interface Row {
  number: number;
  text: string;
  level: "" | "warning" | "error";
}

const BLOCK = 200;
const MOST_BLOCKS = 50;

/** The rows of one log that were fetched lately, in blocks. */
export class LogRows {
  readonly #blocks = new Map<number, Row[]>();
  #fetching = false;

  constructor(
    private readonly fetch: (first: number, count: number) => Promise<Row[]>,
    private readonly arrived: () => void,
  ) {}

  at(index: number): Row | undefined {
    return this.#blocks.get(Math.floor(index / BLOCK))?.[index % BLOCK];
  }

  /** One request at a time, so that dragging through a long log asks only for where it comes to rest. */
  async want(index: number): Promise<void> {
    if (this.#fetching) {
      return;
    }
    const block = Math.floor(index / BLOCK);
    const known = this.#blocks.get(block) ?? [];
    this.#fetching = true;
    try {
      const more = await this.fetch(block * BLOCK + known.length, BLOCK - known.length);
      this.#blocks.delete(block);
      this.#blocks.set(block, known.concat(more));
      [...this.#blocks.keys()].slice(0, -MOST_BLOCKS).forEach((oldest) => this.#blocks.delete(oldest));
      if (more.length > 0) {
        setTimeout(this.arrived);
      }
    } finally {
      this.#fetching = false;
    }
  }
}

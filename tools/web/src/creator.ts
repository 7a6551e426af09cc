// What the visitor has made, and its history. A look is kept as its saved text, and the panels follow that.
import type { Art } from './art';
import type { Locks, Look } from './celdye';

/** The look lasts only for the call. */
type Listener = (look: Look) => void;

export class Creator {
  /** The body is locked at first, since a set may have few clothes or none for some of its bodies. */
  readonly locks: Locks = { slots: new Set(), ramps: new Set(), body: true };

  private readonly history: string[];
  private now = 0;
  private gesture?: object;
  private readonly chosenListeners: Listener[] = [];
  private readonly drawableListeners: Listener[] = [];

  constructor(
    readonly art: Art,
    start: string,
  ) {
    this.history = [start];
  }

  get text(): string {
    return this.history[this.now] ?? '';
  }
  get canUndo(): boolean {
    return this.now > 0;
  }
  get canRedo(): boolean {
    return this.now + 1 < this.history.length;
  }

  /** Hears of each change at once. */
  whenChosen(listener: Listener): void {
    this.chosenListeners.push(listener);
  }
  /** Hears of a change once its pixels are there, unless another has overtaken it. */
  whenDrawable(listener: Listener): void {
    this.drawableListeners.push(listener);
  }

  /** Changes that follow one another with the same `gesture` are undone together. */
  change(edit: (look: Look) => void, gesture?: object): void {
    using look = this.art.restore(this.text);
    edit(look);
    this.set(look.save(), gesture);
  }

  set(text: string, gesture?: object): void {
    if (text !== this.text) {
      if (!gesture || gesture !== this.gesture) ++this.now;
      this.gesture = gesture;
      this.history.splice(this.now, Infinity, text);
    }
    void this.announce();
  }

  /** The look is complete in the clip, unless what is locked rules that out. */
  roll(clip: string): void {
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    this.change((look) => {
      try {
        look.roll(seed, this.locks, [clip]);
      } catch {
        look.roll(seed, this.locks, []);
      }
    });
  }

  /** -1 undoes, and 1 redoes. */
  step(by: -1 | 1): void {
    if (by < 0 ? !this.canUndo : !this.canRedo) return;
    this.now += by;
    this.gesture = undefined;
    void this.announce();
  }

  async announce(): Promise<void> {
    const text = this.text;
    using chosen = this.art.restore(text);
    for (const listener of this.chosenListeners) listener(chosen);
    using drawable = await this.art.drawable(text);
    if (text === this.text) for (const listener of this.drawableListeners) listener(drawable);
  }
}

import type { Look } from './celdye';
import type { Creator } from './creator';
import { element } from './dom';

interface Thumbnail {
  slot: string;
  item: string;
  /** The look whose colours it shows, or is about to. */
  look?: string;
}

/** So that a ring does not look as large as a cloak. */
const leastSide = 26;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Pictures of items in the look's colours. Only those in view are fetched and drawn. */
export class Thumbnails {
  private readonly all = new Map<Element, Thumbnail>();
  private readonly inView = new Set<Element>();
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? 'add' : 'delete'](target);
    this.refresh();
  });
  private queue: Promise<unknown> = Promise.resolve();
  private started = false;

  constructor(private readonly creator: Creator) {
    creator.whenDrawable(() => {
      this.started = true; // The character comes first.
      this.refresh();
    });
  }

  clear(): void {
    this.observer.disconnect();
    this.all.clear();
    this.inView.clear();
  }

  make(slot: string, item: string): HTMLCanvasElement {
    const canvas = element('canvas', { width: leastSide, height: leastSide, ariaHidden: 'true' });
    this.all.set(canvas, { slot, item });
    this.observer.observe(canvas);
    return canvas;
  }

  private refresh(): void {
    for (const canvas of this.started ? this.inView : []) {
      const thumbnail = this.all.get(canvas);
      if (!thumbnail || thumbnail.look === this.creator.text) continue;
      thumbnail.look = this.creator.text;
      this.paint(canvas as HTMLCanvasElement, thumbnail, thumbnail.look).catch((error: unknown) => {
        thumbnail.look = undefined;
        reportError(error);
      });
    }
  }

  /** Each step takes a task of its own, so that the stage goes on playing. */
  private turn(): Promise<unknown> {
    return (this.queue = this.queue.then(nextTask));
  }

  private async icon({ slot, item }: Thumbnail, text: string, body?: string): Promise<ReturnType<Look['icon']>> {
    using trying = this.creator.art.restore(text);
    if (body !== undefined) trying.setBody(body);
    trying.preview(slot, item);
    using look = await this.creator.art.drawable(trying.save());
    return look.icon(slot, item);
  }

  private async paint(canvas: HTMLCanvasElement, thumbnail: Thumbnail, text: string): Promise<void> {
    const isStale = () => thumbnail.look !== text || !this.all.has(canvas);
    await this.turn();
    if (isStale()) return;
    // An item with no art for this body is shown on the first that has some.
    let icon = await this.icon(thumbnail, text);
    for (const body of this.creator.art.bodies)
      if (icon.data.length === 0 && !isStale()) icon = await this.icon(thumbnail, text, body);
    if (isStale()) return;

    const { width, height, data } = icon;
    [canvas.width, canvas.height] = [Math.max(width, leastSide), Math.max(height, leastSide)];
    if (data.length === 0) return;
    const [left, top] = [(canvas.width - width) >> 1, (canvas.height - height) >> 1];
    canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), left, top);
  }
}

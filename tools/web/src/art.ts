// The published art: its names at once, and each item's pixels when they are first wanted.
import { unzlibSync } from 'fflate';
import { Asset, Look, type Clip } from './celdye';
import type { Bytes } from './native';

/** What `celdye publish` writes to site.json. */
interface Site {
  title: string;
  outline: string;
  pieces: string[];
}

export interface Slot {
  name: string;
  items: string[];
}

export interface Ramp {
  name: string;
  colors: string[];
  swatches: { name: string; colors: string[] }[];
}

/** Pieces that arrive this close together are added at once, since each addition copies the asset. */
const gatherMilliseconds = 30;

async function download(path: string, cache: RequestCache = 'default'): Promise<Response> {
  const response = await fetch(path, { cache });
  if (!response.ok) throw new Error(`${path} could not be loaded (${String(response.status)})`);
  return response;
}

async function downloadPart(path: string): Promise<Bytes> {
  return unzlibSync(new Uint8Array(await (await download(path)).arrayBuffer()));
}

export class Art {
  readonly title: string;
  readonly bodies: string[];
  readonly looks: string[];
  readonly slots: Slot[];
  readonly ramps: Ramp[];
  readonly clips: Clip[];

  private readonly pieces = new Map<number, Promise<void>>();
  private batch?: { pieces: Bytes[]; added: Promise<void> };

  private constructor(
    private readonly site: Site,
    private asset: Asset,
  ) {
    this.title = site.title;
    this.bodies = asset.names('bodies');
    this.looks = asset.names('looks');
    this.slots = asset.names('slots').map((name, slot) => ({ name, items: asset.names('items', slot) }));
    this.ramps = asset.names('ramps').map((name, ramp) => ({
      name,
      colors: asset.colors(name, null),
      swatches: asset.names('swatches', ramp).map((swatch) => ({ name: swatch, colors: asset.colors(name, swatch) })),
    }));
    this.clips = asset.names('clips').map((name) => asset.clip(name));
  }

  /** It downloads while the runtime starts. */
  static async open(runtime: Promise<void>): Promise<Art> {
    const site = (await (await download('site.json', 'no-cache')).json()) as Site;
    const [outline] = await Promise.all([downloadPart(site.outline), runtime]);
    return new Art(site, Asset.load(outline));
  }

  named(name: string): Look {
    return Look.named(this.asset, name);
  }

  /** A saved look, to change or to ask about. Its items may not have their pixels yet. */
  restore(text: string): Look {
    return Look.restore(this.asset, text);
  }

  /** The same, once it can be drawn. */
  async drawable(text: string): Promise<Look> {
    using outline = this.restore(text);
    await Promise.all(outline.pieces().map((piece) => this.load(piece)));
    return this.restore(text);
  }

  private load(piece: number): Promise<void> {
    let loading = this.pieces.get(piece);
    if (!loading) {
      loading = downloadPart(this.site.pieces[piece] ?? '').then((bytes) => this.add(bytes));
      this.pieces.set(piece, loading);
      loading.catch(() => this.pieces.delete(piece)); // So that it is tried again.
    }
    return loading;
  }

  private add(piece: Bytes): Promise<void> {
    if (!this.batch) {
      const pieces: Bytes[] = [];
      const added = new Promise((resolve) => setTimeout(resolve, gatherMilliseconds)).then(() => {
        this.batch = undefined;
        const fuller = this.asset.withPieces(pieces);
        this.asset[Symbol.dispose]();
        this.asset = fuller;
      });
      this.batch = { pieces, added };
    }
    this.batch.pieces.push(piece);
    return this.batch.added;
  }
}

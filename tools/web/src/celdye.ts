// The handles of celdye.h as classes. Each must be disposed of, as `using` does.
import { ask, call, invoke, nameAt, result, type Bytes, type Picture, type Result } from './native';

const lists = { bodies: 0, slots: 1, items: 2, ramps: 3, swatches: 4, clips: 5, looks: 6 };

export interface Clip {
  name: string;
  move: string;
  /** In eighths of a turn clockwise from right, or -1. */
  direction: number;
  frames: number;
  repeat: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A ramp in one slot, or everywhere. */
export interface DyeTarget {
  slot: string | null;
  ramp: string;
}

export interface Locks {
  slots: Set<string>;
  ramps: Set<string>;
  body: boolean;
}

const hexColors = (rgba: Bytes): string[] =>
  [...rgba]
    .map((it) => it.toString(16).padStart(2, '0'))
    .join('')
    .match(/.{8}/g)
    ?.map((it) => `#${it}`) ?? [];

const boxIn = (it: Result): Box => ({
  x: it.float(),
  y: it.at(4).float(),
  width: it.at(8).float(),
  height: it.at(12).float(),
});

abstract class Handle {
  protected constructor(
    readonly handle: number,
    private readonly destroy: string,
  ) {}

  [Symbol.dispose](): void {
    invoke(this.destroy, this.handle);
  }
}

export class Asset extends Handle {
  private constructor(handle: number) {
    super(handle, 'celdye_asset_destroy');
  }

  static load(pack: Bytes): Asset {
    return new Asset(ask('celdye_asset_load', pack, pack.length).int());
  }

  withPieces(pieces: Bytes[]): Asset {
    const fields = pieces.flatMap((piece) => [piece, piece.length]);
    return new Asset(ask('celdye_asset_add_pieces', this.handle, fields, pieces.length).int());
  }

  names(list: keyof typeof lists, owner = 0): string[] {
    const names: string[] = [];
    for (;;) {
      const name = nameAt(invoke('celdye_asset_name', this.handle, lists[list], owner, names.length));
      if (name === null) return names;
      names.push(name);
    }
  }

  colors(ramp: string, swatch: string | null): string[] {
    return hexColors(ask('celdye_asset_colors', this.handle, ramp, swatch).bytes());
  }

  clip(name: string): Clip {
    const it = ask('celdye_asset_clip', this.handle, name);
    return {
      name,
      move: it.name() ?? name,
      direction: it.at(4).int(),
      frames: it.at(8).int(),
      repeat: it.at(12).int(),
    };
  }
}

export class Look extends Handle {
  private constructor(
    handle: number,
    /** A line for each thing that was saved and that the art no longer has. */
    readonly warnings = '',
  ) {
    super(handle, 'celdye_look_destroy');
  }

  static named(asset: Asset, name = 'default'): Look {
    return new Look(ask('celdye_look_create', asset.handle, name).int());
  }

  static restore(asset: Asset, text: string): Look {
    const [look, warnings] = [result(), result().at(4)];
    call('celdye_look_restore', asset.handle, text, look.pointer, warnings.pointer);
    return new Look(look.int(), warnings.text());
  }

  copy(): Look {
    return new Look(ask('celdye_look_copy', this.handle).int());
  }
  save(): string {
    return ask('celdye_look_save', this.handle).text();
  }

  setBody(body: string): void {
    call('celdye_look_set_body', this.handle, body);
  }
  wear(slot: string, item: string | null): void {
    call('celdye_look_wear', this.handle, slot, item);
  }
  preview(slot: string, item: string): void {
    call('celdye_look_preview', this.handle, slot, item);
  }
  dye({ slot, ramp }: DyeTarget, swatch: string | null): void {
    call('celdye_look_dye', this.handle, slot, ramp, swatch);
  }
  /** Takes `#rrggbb`. */
  shade({ slot, ramp }: DyeTarget, color: string): void {
    const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
    call('celdye_look_shade', this.handle, slot, ramp, Uint8Array.of(...channels, 255));
  }
  roll(seed: bigint, { slots, ramps, body }: Locks, clips: string[]): void {
    call('celdye_look_roll', this.handle, seed, [[...slots, null], [...ramps, null], [...clips, null], Number(body)]);
  }

  body(): string | null {
    return ask('celdye_look_body', this.handle).name();
  }
  worn(slot: string): string | null {
    return ask('celdye_look_worn', this.handle, slot).name();
  }
  swatch({ slot, ramp }: DyeTarget): string | null {
    return ask('celdye_look_swatch', this.handle, slot, ramp).name();
  }
  colors({ slot, ramp }: DyeTarget): string[] {
    return hexColors(ask('celdye_look_colors', this.handle, slot, ramp).bytes());
  }
  canWear(slot: string, item: string): boolean {
    return ask('celdye_look_can_wear', this.handle, slot, item).flag();
  }
  canPlay(clip: string): boolean {
    return ask('celdye_look_can_play', this.handle, clip).flag();
  }
  ramps(slot: string | null): number[] {
    return ask('celdye_look_ramps', this.handle, slot).indices();
  }
  pieces(): number[] {
    return ask('celdye_look_pieces', this.handle).indices();
  }
  icon(slot: string, item: string): Picture {
    return ask('celdye_look_icon', this.handle, slot, item).picture();
  }

  /** These two are in module/exports.cpp. */
  sheet(imageName: string): { picture: Picture; json: Bytes } {
    const [picture, json] = [result(), result().at(12)];
    call('celdye_page_sheet', this.handle, imageName, picture.pointer, json.pointer);
    return { picture: picture.picture(), json: json.bytes() };
  }
  credits(): string {
    return ask('celdye_page_credits', this.handle).text();
  }
}

export class Character extends Handle {
  constructor(look: Look) {
    super(ask('celdye_character_create', look.handle).int(), 'celdye_character_destroy');
  }

  setLook(look: Look): void {
    call('celdye_character_set_look', this.handle, look.handle);
  }
  play(clip: string, loop: boolean): void {
    const restart = 1 << 8;
    call('celdye_character_play', this.handle, clip, [null, null, 0, 0, 0, Number(loop) | restart]);
  }
  update(seconds: number): void {
    call('celdye_character_update', this.handle, seconds);
  }
  moment(): { frameSeconds: number; canvas: Box; bounds: Box; frame: number } {
    const it = ask('celdye_character_moment', this.handle);
    return { frameSeconds: it.double(), canvas: boxIn(it.at(8)), bounds: boxIn(it.at(24)), frame: it.at(40).int() };
  }
  render(scale: number): Picture {
    return ask('celdye_character_render', this.handle, scale).picture();
  }
}

/** A renderer on a canvas, with its scene. The canvas's half is in module/stage.cpp. */
export class Screen extends Handle {
  private readonly scene: number;

  constructor(private readonly canvas: HTMLCanvasElement) {
    super(ask('celdye_page_open_canvas', `#${canvas.id}`).int(), 'celdye_gl_destroy');
    this.scene = ask('celdye_scene_create', this.handle, 0).int();
  }

  draw(character: Character, { x, y, width, height }: Box): void {
    invoke('celdye_page_clear_canvas', this.canvas.width, this.canvas.height);
    call('celdye_scene_clear', this.scene);
    call('celdye_scene_add', this.scene, character.handle, 0, 0, null);
    call('celdye_gl_draw', this.handle, this.scene, new Uint8Array(Float32Array.of(x, y, width, height).buffer));
  }

  override [Symbol.dispose](): void {
    invoke('celdye_scene_destroy', this.scene);
    super[Symbol.dispose]();
  }
}

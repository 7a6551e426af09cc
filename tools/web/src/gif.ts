import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { Character, type Clip, type Look } from './celdye';
import type { Bytes, Picture } from './native';

/** Entry 0 is transparent. */
const mostColors = 255;
const leastAlpha = 128;
/** Browsers show a shorter frame for 100 ms. */
const leastMilliseconds = 20;

/** Colours are exact unless there are too many. */
function indexed({ data }: Picture): { indices: Uint8Array; palette: number[][] } {
  const pixels = Array.from(new Uint32Array(data.buffer), (abgr) => (abgr >>> 24 < leastAlpha ? -1 : abgr & 0xffffff));
  const channels = (bgr: number) => [bgr & 0xff, (bgr >> 8) & 0xff, bgr >> 16];
  const used = [...new Set(pixels)].filter((bgr) => bgr >= 0);
  const colors = used.length <= mostColors ? used.map(channels) : quantize(data, mostColors);
  const entries = new Map(used.map((bgr) => [bgr, 1 + nearestColorIndex(colors, channels(bgr))]));
  return { indices: Uint8Array.from(pixels, (bgr) => entries.get(bgr) ?? 0), palette: [[0, 0, 0], ...colors] };
}

/** One cycle of an endless clip, or all of a counted one. */
export function gifOf(look: Look, clip: Clip, scale: number): Bytes {
  using character = new Character(look);
  character.play(clip.name, false);
  const gif = GIFEncoder();
  for (let i = 0; i < clip.frames * Math.max(clip.repeat, 1); ++i) {
    const picture = character.render(scale);
    const { indices, palette } = indexed(picture);
    const { frameSeconds } = character.moment();
    const delay = Math.max(1000 * frameSeconds, leastMilliseconds);
    gif.writeFrame(indices, picture.width, picture.height, {
      palette,
      delay,
      repeat: clip.repeat === 0 ? 0 : -1,
      transparent: true,
    });
    character.update(frameSeconds);
  }
  gif.finish();
  return gif.bytes();
}

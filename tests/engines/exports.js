// Exports the sample hero with the built command, and has the command draw what each clip should look like.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'celdye-engines-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const scratch = (name) => join(folder, name);
export const readJson = (name) => JSON.parse(readFileSync(scratch(name), 'utf8'));
export const celdye = (...words) =>
  execFileSync(process.env.CELDYE ?? fromRoot('build/bin/celdye'), words, { cwd: folder, encoding: 'utf8' });

/** The hero as the mage, whose hat masks his hair, with a tag of each kind added to his own. */
export function heroInput() {
  const hero = JSON.parse(readFileSync(fromRoot('samples/hero/hero.json'), 'utf8'));
  const { from, to } = hero.meta.frameTags.find((tag) => tag.name === 'attack_down');
  for (const direction of ['reverse', 'pingpong', 'pingpong_reverse']) {
    hero.meta.frameTags.push({ name: direction, from, to, direction });
  }
  hero.meta.frameTags.push({ name: 'three_passes', from, to, direction: 'pingpong', repeat: '3' });
  writeFileSync(scratch('hero.json'), JSON.stringify(hero));
  for (const name of ['hero.png', 'wardrobe.json']) {
    writeFileSync(scratch(name), readFileSync(fromRoot(`samples/hero/${name}`)));
  }
  return ['wardrobe.json', '--look', 'mage'];
}

/** RGBA bytes of an area of an image or a canvas. */
export function pixelsOf(image, { x, y, width, height }) {
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, -x, -y);
  return Buffer.from(context.getImageData(0, 0, width, height).data);
}

/** Each clip's name, pivot and size, and one cycle of its frames with their pixels and durations. */
export async function expectedClips(input, only = () => true) {
  const info = JSON.parse(celdye('info', input[0], '--json'));
  const clips = [];
  for (const clip of info.clips.filter(only)) {
    celdye('render', ...input, '--clip', clip.name, '-o', 'strip.png');
    const strip = await loadImage(readFileSync(scratch('strip.png')));
    const size = { width: strip.width / clip.frames.length, height: strip.height };
    const frames = clip.durations.map((duration, i) => ({
      duration,
      pixels: pixelsOf(strip, { x: i * size.width, y: 0, ...size }),
    }));
    clips.push({ name: clip.name, loops: clip.loops, pivot: clip.pivot, frames, size });
  }
  assert.ok(clips.length > 0);
  return clips;
}

export function assertSameFrames(played, clip) {
  assert.deepEqual(played.map((frame) => frame.duration), clip.frames.map((frame) => frame.duration), clip.name);
  played.forEach((frame, i) => assert.ok(frame.pixels.equals(clip.frames[i].pixels), `${clip.name}, frame ${i}`));
}

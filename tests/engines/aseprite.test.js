import Aseprite from 'ase-parser';
import { createCanvas } from '@napi-rs/canvas';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { celdye, expectedClips, heroInput, pixelsOf, scratch } from './exports.js';

function parse(file) {
  const sprite = new Aseprite(readFileSync(scratch(file)), file);
  sprite.parse();
  assert.equal(sprite.fileSize, readFileSync(scratch(file)).length);
  return sprite;
}

/** Stacks a frame's visible cels by layer plus z-index, as the specification says. */
function draw(sprite, frame) {
  const canvas = createCanvas(sprite.width, sprite.height);
  const context = canvas.getContext('2d');
  const cels = frame.cels.filter((cel) => sprite.layers[cel.layerIndex].flags.visible);
  cels.sort((a, b) => a.layerIndex + a.zIndex - (b.layerIndex + b.zIndex) || a.zIndex - b.zIndex);
  for (const cel of cels) {
    const piece = createCanvas(cel.w, cel.h);
    const pixels = piece.getContext('2d').createImageData(cel.w, cel.h);
    pixels.data.set(cel.rawCelData);
    piece.getContext('2d').putImageData(pixels, 0, 0);
    context.globalAlpha = cel.opacity / 255;
    context.drawImage(piece, cel.xpos, cel.ypos);
  }
  return pixelsOf(canvas, { x: 0, y: 0, width: sprite.width, height: sprite.height });
}

/** The frame numbers of one cycle of a tag. */
function cycleOf({ from, to, animDirection, repeat }) {
  const pass = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  if (animDirection.endsWith('Reverse')) pass.reverse();
  if (!animDirection.startsWith('Ping-pong')) return pass;
  const cycle = [...pass];
  for (let i = 1; i < (repeat || 2); ++i) cycle.push(...pass.reverse().slice(1));
  return repeat ? cycle : cycle.slice(0, -1);
}

/** A canvas stores premultiplied colours, so it rounds otherwise where translucent pixels overlap. */
function largestDifference(a, b) {
  const premultiplied = (pixels, i) => (i % 4 === 3 ? pixels[i] : (pixels[i] * pixels[i | 3]) / 255);
  assert.equal(a.length, b.length);
  return a.reduce((most, _, i) => Math.max(most, Math.abs(premultiplied(a, i) - premultiplied(b, i))), 0);
}

const input = heroInput();

test('ase-parser reads a sprite as celdye draws the look', async () => {
  celdye('export', ...input, '-o', 'mage.aseprite');
  const sprite = parse('mage.aseprite');
  const clips = await expectedClips(input);
  assert.deepEqual(sprite.tags.map((tag) => tag.name).sort(), clips.map((clip) => clip.name).sort());
  for (const clip of clips) {
    const frames = cycleOf(sprite.tags.find((tag) => tag.name === clip.name)).map((i) => sprite.frames[i]);
    assert.deepEqual(frames.map((frame) => frame.frameDuration), clip.frames.map((frame) => frame.duration));
    frames.forEach((frame, i) => {
      assert.ok(largestDifference(draw(sprite, frame), clip.frames[i].pixels) < 2, `${clip.name}, frame ${i}`);
    });
  }

  const hat = sprite.layers.findIndex((layer) => layer.name === 'hat');
  assert.deepEqual(
    sprite.layers.slice(hat, hat + 2).map(({ name, type, layerChildLevel }) => [name, type, layerChildLevel]),
    [['hat', 1, 0], ['wizard', 0, 1]],
  );
  assert.deepEqual(sprite.slices[0].keys[0], { frameNumber: 0, x: 17, y: 14, width: 14, height: 29, pivot: { x: 7, y: 28 } });
  assert.deepEqual(sprite.palette.colors[23], { red: 0x7c, green: 0x4c, blue: 0xbc, alpha: 255, name: 'none' });
});

test('ase-parser passes over the seal of a random look', () => {
  celdye('export', ...input, '--random', '1', '-o', 'npc.aseprite');
  assert.ok(parse('npc_1.aseprite').frames.every((frame) => frame.cels.length > 0));
});

import { loadImage } from '@napi-rs/canvas';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertSameFrames, celdye, expectedClips, heroInput, pixelsOf, readJson, scratch } from './exports.js';

globalThis.navigator ??= { userAgent: '' };
const { AnimatedSprite, Spritesheet, Texture, TextureSource } = await import('pixi.js');

test('Pixi plays every clip as celdye does, standing on its pivot', async () => {
  const input = heroInput();
  celdye('export', ...input, '-o', 'mage.json');
  const data = readJson('mage.json');
  const image = await loadImage(readFileSync(scratch(data.meta.image)));
  const source = new TextureSource({ width: image.width, height: image.height });
  const sheet = new Spritesheet(new Texture({ source }), data);
  await sheet.parse();

  for (const clip of await expectedClips(input)) {
    assert.equal(sheet.animations[clip.name].length, clip.frames.length);
    // As docs/exporting.md has it.
    const frames = sheet.data.animations[clip.name].map((frame) => ({
      texture: sheet.textures[frame],
      time: sheet.data.frames[frame].duration,
    }));
    const sprite = new AnimatedSprite(frames, false);
    const played = frames.map(({ time }, i) => {
      sprite.gotoAndStop(i);
      return { duration: time, pixels: pixelsOf(image, sprite.texture.frame) };
    });
    assertSameFrames(played, clip);
    assert.deepEqual([sprite.anchor.x * sprite.width, sprite.anchor.y * sprite.height], clip.pivot);
  }
});

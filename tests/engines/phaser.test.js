import { Image, createCanvas, loadImage } from '@napi-rs/canvas';
import { JSDOM } from 'jsdom';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { assertSameFrames, celdye, expectedClips, heroInput, pixelsOf, readJson, scratch } from './exports.js';

/** What Phaser looks for in a browser. It runs headless, but still probes a canvas as it starts. */
function pretendToBeABrowser() {
  const { window } = new JSDOM('<body></body>', { pretendToBeVisual: true });
  window.HTMLCanvasElement.prototype.getContext = (kind) => (kind === '2d' ? createCanvas(4, 4).getContext(kind) : null);
  window.focus = () => {};
  const { document, navigator, screen, Element, HTMLCanvasElement, HTMLVideoElement } = window;
  const browser = { window, self: window, document, navigator, screen, Image, Element, HTMLCanvasElement, HTMLVideoElement };
  for (const [name, value] of Object.entries(browser)) Object.defineProperty(globalThis, name, { value, configurable: true });
  return window;
}

function startScene(Phaser) {
  return new Promise((resolve) => {
    const scene = {
      create() {
        this.game.loop.stop();
        resolve(this);
      },
    };
    new Phaser.Game({ type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, scene });
  });
}

/** Does what `load.aseprite` does with the two files once they have arrived, and then makes the animations. */
async function spriteOf(scene, file) {
  const json = readJson(file);
  scene.textures.addAtlas(file, await loadImage(readFileSync(scratch(file.replace(/json$/, 'png')))), json);
  scene.cache.json.add(file, json);
  const sprite = scene.add.sprite(0, 0, file);
  scene.anims.createFromAseprite(file, undefined, sprite);
  return sprite;
}

/** Steps through one cycle a millisecond at a time, and returns what showed and for how long. */
function playCycle(sprite, clip) {
  sprite.play({ key: clip.name, repeat: -1 });
  const played = [];
  let shown;
  const length = clip.frames.reduce((sum, frame) => sum + frame.duration, 0);
  for (let time = 0; time < length; ++time) {
    if (sprite.anims.currentFrame !== shown) {
      shown = sprite.anims.currentFrame;
      const { cutX: x, cutY: y, width, height, source } = sprite.frame;
      played.push({ duration: 0, pixels: pixelsOf(source.image, { x, y, width, height }) });
    }
    ++played.at(-1).duration;
    sprite.anims.update(time, 1);
  }
  return played;
}

const input = heroInput();
celdye('export', ...input, '-o', 'mage.json');
celdye('export', ...input, '--split', '-o', 'split');
const clips = await expectedClips(input);
const [staff] = await expectedClips([...input, '--layer', 'held/staff'], (clip) => clip.name === 'attack_left');

for (const name of ['phaser3', 'phaser4']) {
  test(`${name} plays every clip as celdye does, standing on its pivot`, async (context) => {
    const window = pretendToBeABrowser();
    context.after(() => window.close());
    const scene = await startScene(createRequire(import.meta.url)(`./node_modules/${name}/dist/phaser.js`));

    const mage = await spriteOf(scene, 'mage.json');
    for (const clip of clips) {
      assertSameFrames(playCycle(mage, clip), clip);
      assert.deepEqual([mage.displayOriginX, mage.displayOriginY], clip.pivot);
    }
    assertSameFrames(playCycle(await spriteOf(scene, 'split/held/staff/attack_left.json'), staff), staff);
  });
}

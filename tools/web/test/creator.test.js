import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { celdye, download, Host, sample } from './site.js';

const host = new Host();
const wardrobe = sample('hero/wardrobe.json');
let hero;
let folk;

before(async () => {
  await host.start();
  hero = host.publish('hero', wardrobe);
  folk = host.publish('folk', sample('folk/wardrobe.json'));
});
afterEach(() => Promise.all(host.browser.contexts().map((context) => context.close())));
after(() => host.stop());

const radio = (page, group, name) =>
  page.getByRole('radiogroup', { name: group, exact: true }).getByRole('radio', { name, exact: true });
const savedLook = async (page) => (await download(page, 'Saved look')).toString();
const scratch = (name) => join(host.folder, name);

/** Each opaque colour, as `rrggbb`. */
function colorsIn(png) {
  const { data, channels } = decode(png);
  const colors = new Set();
  for (let i = 0; i < data.length; i += channels)
    if (channels === 3 || data[i + 3] === 255) colors.add(Buffer.from(data.subarray(i, i + 3)).toString('hex'));
  return colors;
}

function rendered(input, ...flags) {
  celdye('render', input, '-o', scratch('rendered.png'), ...flags);
  return readFileSync(scratch('rendered.png'));
}

async function until(what, holds) {
  for (const deadline = Date.now() + 60_000; !(await holds());) assert.ok(Date.now() < deadline, what);
}

async function dressAsKnight(page) {
  await radio(page, 'Slot', 'hat').check();
  await radio(page, 'hat item', 'helmet').check();
  await radio(page, 'Slot', 'top').check();
  await radio(page, 'cloth colour', 'crimson').check();
}
const knightFlags = ['--wear', 'hat=helmet', '--dye', 'cloth=crimson'];

test('a link restores a dressed and dyed hero, whose sheet is the one that the command exports', async () => {
  const first = await host.visit(hero);
  await dressAsKnight(first.page);
  const { page, requests } = await host.visit(await first.page.getByLabel('Link to this look').inputValue());

  const files = unzipSync(await download(page, 'Sheet and JSON'));
  celdye('export', wardrobe, ...knightFlags, '-o', scratch('character.json'));
  // The command may index its PNG, so both go through it once more.
  writeFileSync(scratch('downloaded.png'), files['character.png']);
  assert.deepEqual(rendered(scratch('downloaded.png')), rendered(scratch('character.png')));
  const exported = JSON.parse(readFileSync(scratch('character.json'), 'utf8'));
  delete exported.meta.seal;
  assert.deepEqual(JSON.parse(strFromU8(files['character.json'])), exported);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(hero)),
    [],
  );
});

test('the stage shows the colours that the command draws', async () => {
  const { page } = await host.visit(hero);
  await dressAsKnight(page);
  celdye('render', wardrobe, ...knightFlags, '--clip', 'walk_down', '--frame', '0', '-o', scratch('frame.png'));
  const frame = decode(readFileSync(scratch('frame.png')));
  const wanted = frame.palette
    ? frame.palette.filter((it) => (it[3] ?? 255) === 255).map((it) => Buffer.from(it.slice(0, 3)).toString('hex'))
    : [...colorsIn(readFileSync(scratch('frame.png')))];
  assert.ok(wanted.includes('d03c44'));
  await until('every colour shows', async () => {
    const shown = colorsIn(await page.getByRole('img', { name: 'Your character' }).screenshot());
    return wanted.every((color) => shown.has(color)) && !shown.has('3c80d4');
  });
});

test('the GIF has the frames of the one that the command renders', async () => {
  const { page } = await host.visit(hero);
  await page.getByLabel('Clip').selectOption('attack');
  await radio(page, 'Direction', 'Left').check();
  writeFileSync(scratch('downloaded.gif'), await download(page, 'GIF'));
  celdye('render', wardrobe, '--clip', 'attack_left', '-o', scratch('own.gif'));
  assert.deepEqual(rendered(scratch('downloaded.gif')), rendered(scratch('own.gif')));
});

test('a damaged link gives the default look and a message', async () => {
  const { page } = await host.visit(hero);
  const standard = await savedLook(page);
  await dressAsKnight(page);
  const link = await page.getByLabel('Link to this look').inputValue();
  const flipped = link.slice(0, -20) + (link.at(-20) === 'A' ? 'B' : 'A') + link.slice(-19);
  for (const damaged of [link.slice(0, -3), flipped, `${hero}#look=%%%`, `${hero}#look=${'A'.repeat(9000)}`]) {
    const visitor = await host.visit(damaged);
    assert.match(await visitor.page.getByRole('status').textContent(), /damaged/);
    assert.equal(await savedLook(visitor.page), standard);
  }
});

test('a link to what the art lacks keeps the rest, and says what is gone', async () => {
  const { page } = await host.visit(folk);
  await page.getByLabel('Start from a look').selectOption('chief');
  const visitor = await host.visit((await page.getByLabel('Link to this look').inputValue()).replace(folk, hero));
  assert.match(await visitor.page.getByRole('status').textContent(), /lizard/);
  assert.match(await savedLook(visitor.page), /wear "top" "silk"/);
});

test('a roll keeps what is locked, and undo goes back', async () => {
  const { page } = await host.visit(folk);
  await radio(page, 'Body type', 'lizard').check();
  await dressAsKnight(page);
  const dressed = await savedLook(page);
  assert.ok(await page.getByLabel('Lock body type').isChecked());
  for (const name of ['Lock top', 'Lock cloth colour']) await page.getByLabel(name).check();
  for (let roll = 0; roll < 5; ++roll) {
    await page.getByRole('button', { name: 'Roll' }).click();
    const rolled = await savedLook(page);
    assert.notEqual(rolled, dressed);
    assert.match(rolled, /body "lizard".*wear "top" "leather".*dye "" "cloth" "crimson"/s);
    await page.getByRole('button', { name: 'Undo' }).click();
  }
  assert.equal(await savedLook(page), dressed);
});

test('on a phone, the keyboard alone finds an item, and only pixels in view are fetched', async () => {
  const { page, requests } = await host.visit(hero, { viewport: { width: 360, height: 640 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const unlabelled = (controls) => controls.filter((it) => !(it.ariaLabel || it.textContent)).length;
  assert.equal(await page.locator('input, select, button').evaluateAll(unlabelled), 0);

  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const tabTo = (label) =>
    until(`Tab reaches ${label}`, async () => (await focused()) === label || void (await page.keyboard.press('Tab')));
  await tabTo('Search all items');
  await page.keyboard.type('WIZ');
  await tabTo('None');
  await page.keyboard.press('ArrowRight');
  assert.match(await savedLook(page), /wear "hat" "wizard"/);

  const { pieces } = JSON.parse(readFileSync(scratch('hero/site.json'), 'utf8'));
  assert.ok(pieces.some((piece) => !requests.includes(hero + piece)));
});

test('names and credits stay text, and gaps in a look are listed', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  cpSync(sample('folk/crown.png'), scratch('crown.png'));
  const sources = [
    { layer: 'body', files: 'crown.png', clip: 'walk' },
    { layer: 'body', files: 'crown.png', clip: 'swim' },
    { layer: `hat/${markup}`, files: 'crown.png', clip: 'walk' },
  ];
  writeFileSync(scratch('odd.json'), JSON.stringify({ sources, credits: [{ authors: [markup] }] }));
  const { page } = await host.visit(host.publish('odd', scratch('odd.json'), '--title', markup));
  await radio(page, 'hat item', markup).check();

  assert.equal(await page.title(), markup);
  assert.equal(await page.locator('img').count(), 0);
  assert.ok((await download(page, 'Credits')).includes(`By: ${markup}`));
  assert.equal(await page.locator('#gaps').textContent(), 'Not complete in: swim.');
});

test('the runtime is at most 400 KB compressed', () => {
  const sizes = ['celdye.wasm', 'creator.js'].map((name) => gzipSync(readFileSync(scratch(`hero/${name}`))).length);
  assert.ok(sizes[0] + sizes[1] <= 400_000, `${sizes.join(' + ')} bytes`);
});

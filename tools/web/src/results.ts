// What a visitor takes away: a link, files and the credits.
import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import type { Look } from './celdye';
import type { Creator } from './creator';
import { byId, element, say } from './dom';
import { gifOf } from './gif';
import { fragmentOf } from './link';
import type { Player } from './player';

/** Safari refuses more than 100 changes of the address in half a minute. */
const addressDelay = 350;

/** The PNG is not made by a canvas, which would change translucent colours. */
function sheetArchive(look: Look): Uint8Array<ArrayBuffer> {
  const { picture, json } = look.sheet('character.png');
  return zipSync({
    'character.png': [encode(picture), { level: 0 }],
    'character.json': json,
    'character.look': strToU8(look.save()),
    'CREDITS.txt': strToU8(look.credits()),
  });
}

function addDownloads(creator: Creator, player: Player): void {
  const offer = (text: string, name: string, make: (look: Look) => BlobPart) => {
    const download = async () => {
      using look = await creator.art.drawable(creator.text);
      const href = URL.createObjectURL(new Blob([make(look)]));
      element('a', { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    byId('downloads', HTMLElement).append(element('button', { type: 'button', onclick: download }, text));
  };
  offer('Sheet and JSON', 'character.zip', sheetArchive);
  offer('GIF', 'character.gif', (look) => gifOf(look, player.clip, 1));
  offer('Saved look', 'character.look', (look) => look.save());
  offer('Credits', 'CREDITS.txt', (look) => look.credits());
}

function addLink(creator: Creator): void {
  const field = byId('link', HTMLInputElement);
  let timer = 0;
  creator.whenChosen(() => {
    field.value = new URL(fragmentOf(creator.text), location.href).href;
    clearTimeout(timer);
    if (creator.canUndo || creator.canRedo)
      timer = window.setTimeout(() => history.replaceState(null, '', field.value), addressDelay);
  });
  field.onfocus = () => field.select();
  byId('copy', HTMLButtonElement).onclick = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      say('The link is copied.');
    } catch {
      // A page in a frame, or without HTTPS, has no clipboard.
      field.focus();
      say('Copy the selected link.');
    }
  };
}

export function showResults(creator: Creator, player: Player): void {
  addLink(creator);
  addDownloads(creator, player);
  creator.whenChosen((look) => (byId('credits', HTMLElement).textContent = look.credits()));
}

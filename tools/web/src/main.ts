import { Art } from './art';
import { Creator } from './creator';
import { byId, describe, say } from './dom';
import { lookIn } from './link';
import { startRuntime } from './native';
import { Player } from './player';
import { showResults } from './results';
import { Wardrobe } from './wardrobe';

/** The look that the address names, and what to tell the visitor about it. */
async function linkedLook(art: Art): Promise<{ text: string; message: string }> {
  using standard = art.named('default');
  try {
    using look = art.restore((await lookIn(location.hash)) ?? standard.save());
    const [warning] = look.warnings.split('\n');
    return { text: look.save(), message: warning ? `Part of this link is not in the art, so ${warning}` : '' };
  } catch {
    return { text: standard.save(), message: 'This link is damaged, so here is the default look.' };
  }
}

function addHistory(creator: Creator): void {
  const [undo, redo] = [byId('undo', HTMLButtonElement), byId('redo', HTMLButtonElement)];
  undo.onclick = () => creator.step(-1);
  redo.onclick = () => creator.step(1);
  // A button that is really disabled would drop the focus.
  creator.whenChosen(() => {
    undo.ariaDisabled = String(!creator.canUndo);
    redo.ariaDisabled = String(!creator.canRedo);
  });
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof HTMLInputElement && event.target.type === 'search';
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    creator.step(key === 'y' || event.shiftKey ? 1 : -1);
  });
}

async function start(): Promise<void> {
  const art = await Art.open(startRuntime());
  document.title = byId('title', HTMLElement).textContent = art.title;
  const { text, message } = await linkedLook(art);
  const creator = new Creator(art, text);
  const player = new Player(creator);
  byId('roll', HTMLButtonElement).onclick = () => creator.roll(player.clip.name);
  showResults(creator, player);
  new Wardrobe(creator);
  addHistory(creator);
  window.onhashchange = async () => {
    const linked = await linkedLook(art);
    creator.set(linked.text);
    say(linked.message);
  };

  byId('creator', HTMLElement).hidden = false;
  await creator.announce();
  say(message);
}

addEventListener('error', (event) => say(`Something went wrong: ${describe(event.error)}`));
addEventListener('unhandledrejection', (event) => say(`Something went wrong: ${describe(event.reason)}`));
start().catch((error: unknown) => say(`The creator could not start: ${describe(error)}`, true));

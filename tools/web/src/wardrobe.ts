// Bodies, slots, items and dyes.
import type { Slot } from './art';
import type { Look } from './celdye';
import type { Creator } from './creator';
import { byId, checkbox, Choices, element, heading, lock } from './dom';
import { DyeRow } from './dyes';
import { Thumbnails } from './thumbnails';

const folded = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The items of one slot that are listed. */
class Shelf {
  readonly node: HTMLElement;

  private readonly choices: Choices<string | null>;
  private readonly tiles = new Map<string, HTMLElement>();

  constructor(
    creator: Creator,
    thumbnails: Thumbnails,
    private readonly slot: string,
    items: string[],
  ) {
    this.choices = Choices.labelled(`${slot} item`, 'tiles', (item) => creator.change((look) => look.wear(slot, item)));
    this.choices.add(null, 'None', element('canvas', { ariaHidden: 'true' }), 'None');
    for (const item of items) this.tiles.set(item, this.choices.add(item, item, thumbnails.make(slot, item), item));
    this.node = element('div', {}, heading([slot], lock(slot, creator.locks.slots)), this.choices.container);
  }

  show(look: Look): void {
    this.choices.show(look.worn(this.slot));
    for (const [item, tile] of this.tiles) {
      const fits = look.canWear(this.slot, item);
      tile.classList.toggle('unfit', !fits);
      tile.title = fits ? item : `${item} does not fit this body or outfit`;
      tile.querySelector('input')?.setAttribute('aria-description', fits ? '' : 'Does not fit this body or outfit');
    }
  }
}

export class Wardrobe {
  private readonly search = byId('search', HTMLInputElement);
  private readonly thumbnails: Thumbnails;
  private readonly tabs: Choices<Slot | null>;
  /** Null is the tab of all colours. */
  private slot: Slot | null;
  private shelves: Shelf[] = [];
  private dyes: DyeRow[] = [];
  private dyesListed = '';

  constructor(private readonly creator: Creator) {
    const { slots, ramps } = creator.art;
    this.thumbnails = new Thumbnails(creator);
    this.slot = slots.find(({ items }) => items.length > 2) ?? slots[0] ?? null;
    this.tabs = new Choices(byId('slots', HTMLElement), (slot) => {
      this.slot = slot;
      this.search.value = '';
      this.browse();
    });
    for (const slot of slots) this.tabs.add(slot, slot.name, slot.name);
    if (ramps.length > 0) this.tabs.add(null, 'All colours', 'All colours');
    this.search.oninput = () => this.browse();

    this.addBodies();
    this.addLooks();
    this.listItems();
    creator.whenChosen((look) => {
      for (const part of [...this.shelves, ...this.dyes]) part.show(look);
    });
    creator.whenDrawable((look) => this.listDyes(look));
  }

  private addBodies(): void {
    const { creator } = this;
    if (creator.art.bodies.length < 2) return;
    const bodies = Choices.labelled<string | null>('Body type', '', (body) =>
      creator.change((look) => look.setBody(body ?? '')),
    );
    for (const body of creator.art.bodies) bodies.add(body, body, body);
    const padlock = checkbox('Lock', 'Lock body type', creator.locks.body, (on) => (creator.locks.body = on));
    byId('bodies', HTMLElement).append(heading(['Body type'], padlock), bodies.container);
    creator.whenChosen((look) => bodies.show(look.body()));
  }

  private addLooks(): void {
    const { creator } = this;
    const select = byId('looks', HTMLSelectElement);
    const names = ['default', ...creator.art.looks.filter((name) => name !== 'default')];
    const texts = names.map((name) => {
      using look = creator.art.named(name);
      return look.save();
    });
    select.append(...names.map((name) => new Option(name)), element('option', { disabled: true }, 'your own look'));
    select.onchange = () => creator.set(texts[select.selectedIndex] ?? creator.text);
    creator.whenChosen(() => {
      if (texts[select.selectedIndex] !== creator.text)
        select.selectedIndex = [...texts, creator.text].indexOf(creator.text);
    });
  }

  private browse(): void {
    this.listItems();
    void this.creator.announce();
  }

  private listItems(): void {
    const words = folded(this.search.value).split(/\s+/).filter(Boolean);
    const searching = words.length > 0;
    const slots = this.creator.art.slots.filter((slot) => searching || slot === this.slot);
    this.thumbnails.clear();
    this.shelves = slots.flatMap(({ name, items }) => {
      const found = items.filter((item) => words.every((word) => folded(`${name} ${item}`).includes(word)));
      return found.length > 0 ? [new Shelf(this.creator, this.thumbnails, name, found)] : [];
    });
    const nothing = searching && this.shelves.length === 0 ? [element('p', {}, 'No item has that in its name.')] : [];
    byId('items', HTMLElement).replaceChildren(...this.shelves.map(({ node }) => node), ...nothing);
    byId('dyes', HTMLElement).hidden = searching;
    this.tabs.show(searching ? undefined : this.slot);
  }

  /** Rows are kept while the ramps stay the same, so that the focus stays in them. */
  private listDyes(look: Look): void {
    const slot = this.slot?.name ?? null;
    const ramps = look.ramps(slot);
    if (this.dyesListed === JSON.stringify([slot, ramps])) return;
    this.dyesListed = JSON.stringify([slot, ramps]);
    this.dyes = this.creator.art.ramps
      .filter((_, i) => ramps.includes(i))
      .map((ramp) => new DyeRow(this.creator, ramp, slot, look));
    for (const row of this.dyes) row.show(look);
    byId('dyes', HTMLElement).replaceChildren(...this.dyes.map(({ node }) => node));
  }
}

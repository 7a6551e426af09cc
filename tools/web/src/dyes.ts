import type { Ramp } from './art';
import type { DyeTarget, Look } from './celdye';
import type { Creator } from './creator';
import { checkbox, Choices, element, heading, lock } from './dom';

function strip(colors: string[]): HTMLElement {
  const band = (color: string, i: number) => `${color} 0 ${String((100 * (i + 1)) / colors.length)}%`;
  const span = element('span');
  span.style.background = `linear-gradient(90deg, ${colors.map(band).join()})`;
  return span;
}

/** One ramp's swatches and its colour picker. Under a slot, they can dye that slot alone. */
export class DyeRow {
  readonly node: HTMLElement;

  private readonly swatches: Choices<string | null>;
  private readonly choice = element('small');
  private readonly picker: HTMLInputElement;
  private onlyHere: boolean;

  constructor(
    private readonly creator: Creator,
    private readonly ramp: Ramp,
    private readonly slot: string | null,
    look: Look,
  ) {
    const { name } = ramp;
    this.onlyHere = look.colors({ slot, ramp: name }).join() !== look.colors({ slot: null, ramp: name }).join();
    this.swatches = Choices.labelled(`${name} colour`, 'swatches', (swatch) =>
      this.dye((it, on) => it.dye(on, swatch)),
    );
    this.swatches.add(null, 'As drawn', strip(ramp.colors));
    for (const swatch of ramp.swatches)
      if (swatch.colors.length > 0) this.swatches.add(swatch.name, swatch.name, strip(swatch.colors));

    let drag = {};
    this.picker = element('input', { type: 'color', ariaLabel: `Any colour for ${name}`, title: 'Any colour' });
    this.picker.oninput = () => this.dye((it, on) => it.shade(on, this.picker.value), drag);
    this.picker.onchange = () => (drag = {});

    const controls = [lock(name, creator.locks.ramps, `${name} colour`)];
    if (slot !== null) {
      const text = `Only in ${slot}`;
      controls.unshift(checkbox(text, `${text}: ${name} colour`, this.onlyHere, (on) => (this.onlyHere = on)));
    }
    const anyColor = element('label', {}, 'Any colour ', this.picker);
    anyColor.className = 'row';
    this.node = element(
      'div',
      {},
      heading([`${name} colour `, this.choice], ...controls),
      this.swatches.container,
      anyColor,
    );
  }

  show(look: Look): void {
    const target = { slot: this.slot, ramp: this.ramp.name };
    const colors = look.colors(target);
    const swatch =
      colors.join() === this.ramp.colors.join() && !this.isOffered(look.swatch(target))
        ? null
        : (look.swatch(target) ?? undefined);
    this.swatches.show(swatch);
    this.choice.textContent = swatch === null ? 'as drawn' : (swatch ?? 'custom');
    if (document.activeElement !== this.picker)
      this.picker.value = colors[colors.length >> 1]?.slice(0, 7) ?? '#000000';
  }

  private isOffered(swatch: string | null): boolean {
    return this.ramp.swatches.some(({ name, colors }) => name === swatch && colors.length > 0);
  }

  private dye(apply: (look: Look, target: DyeTarget) => void, gesture?: object): void {
    const here = { slot: this.slot, ramp: this.ramp.name };
    this.creator.change((look) => {
      look.dye(here, null); // The slot's own dye would hide one for everywhere.
      apply(look, this.onlyHere ? here : { ...here, slot: null });
    }, gesture);
  }
}

// The few kinds of control that the page is made of. Names from the art only ever become text nodes and properties.

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

let messageTimer = 0;

/** Shows a message, and has a screen reader say it. One that `stays` waits for the next. */
export function say(text: string, stays = false): void {
  byId('message', HTMLElement).textContent = text;
  clearTimeout(messageTimer);
  if (!stays && text) messageTimer = window.setTimeout(say, 3000 + 60 * text.length, '');
}

export const describe = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function checkbox(text: string, name: string, checked: boolean, set: (on: boolean) => void): HTMLLabelElement {
  const input = element('input', { type: 'checkbox', checked, ariaLabel: name });
  input.onchange = () => set(input.checked);
  return element('label', {}, input, ` ${text}`);
}

/** The padlock of a slot or a ramp. */
export function lock(name: string, locked: Set<string>, kind = name): HTMLLabelElement {
  return checkbox('Lock', `Lock ${kind}`, locked.has(name), (on) => (on ? locked.add(name) : locked.delete(name)));
}

export function heading(title: (Node | string)[], ...controls: Node[]): HTMLElement {
  return element('div', { className: 'heading' }, element('h2', {}, ...title), ...controls);
}

let groups = 0;

/** Radio buttons, which the arrow keys walk through. */
export class Choices<Value> {
  private readonly group = `choices${String(++groups)}`;
  private readonly inputs = new Map<Value, HTMLInputElement>();

  constructor(
    readonly container: HTMLElement,
    private readonly choose: (value: Value) => void,
  ) {}

  static labelled<Value>(name: string, style: string, choose: (value: Value) => void): Choices<Value> {
    return new Choices(element('div', { className: `choices ${style}`, role: 'radiogroup', ariaLabel: name }), choose);
  }

  add(value: Value, name: string, ...content: (Node | string)[]): HTMLLabelElement {
    const input = element('input', { type: 'radio', name: this.group, ariaLabel: name });
    input.onchange = () => this.choose(value);
    this.inputs.set(value, input);
    return this.container.appendChild(element('label', { title: name }, ...content, input));
  }

  /** A value that is not among them leaves none chosen. */
  show(value: Value | undefined): void {
    for (const [own, input] of this.inputs) input.checked = own === value;
  }
}

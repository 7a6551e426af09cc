import { Character, Screen, type Box, type Clip, type Look } from './celdye';

/** A clip's canvas has room for the largest item of all. This is as much about its middle as the look needs. */
function focusOf(look: Look, clip: Clip): Box {
  using character = new Character(look);
  character.play(clip.name, true);
  const { canvas } = character.moment();
  const [x, y] = [canvas.x + canvas.width / 2, canvas.y + canvas.height / 2];
  let reach = 1;
  for (let i = 0; i < clip.frames; ++i) {
    const { bounds, frameSeconds } = character.moment();
    if (bounds.width > 0)
      reach = Math.max(reach, x - bounds.x, bounds.x + bounds.width - x, y - bounds.y, bounds.y + bounds.height - y);
    character.update(frameSeconds);
  }
  // It grows in steps, so that most changes of clothes keep the zoom.
  const side = Math.max(Math.ceil(reach / 16) * 32, Math.min(canvas.width, canvas.height, 64));
  const [width, height] = [Math.min(side, canvas.width), Math.min(side, canvas.height)];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Shows a character on a canvas, as large as fits in whole pixels of the display. */
export class Stage {
  /** Nothing while the browser has taken the context away. */
  private screen?: Screen;
  private shown = '';
  private focus: Box = { x: 0, y: 0, width: 1, height: 1 };

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.screen = new Screen(canvas);
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // This asks for it back.
      this.screen?.[Symbol.dispose]();
      this.screen = undefined;
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.screen = new Screen(canvas);
      this.shown = '';
    });
  }

  /** Call it when the look or the clip changes. */
  frame(look: Look, clip: Clip): void {
    this.focus = focusOf(look, clip);
    this.shown = '';
  }

  /** It costs nothing while the frame and the size stay the same. */
  draw(character: Character): void {
    const { canvas, focus } = this;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    const state = [character.moment().frame, width, height].join();
    if (!this.screen || state === this.shown || width * height === 0) return;
    this.shown = state;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const fit = Math.min(width / focus.width, height / focus.height);
    const zoom = fit >= 1 ? Math.floor(fit) : fit;
    const left = Math.round((focus.x + focus.width / 2) * zoom - width / 2);
    const top = Math.round((focus.y + focus.height / 2) * zoom - height / 2);
    this.screen.draw(character, { x: left / zoom, y: top / zoom, width: width / zoom, height: height / zoom });
  }
}

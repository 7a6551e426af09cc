// The clip that plays, its direction, and the clips that the look is not complete in.
import { Character, type Clip, type Look } from './celdye';
import type { Creator } from './creator';
import { byId, Choices } from './dom';
import { Stage } from './stage';

const directions = ['Right', 'Down right', 'Down', 'Down left', 'Left', 'Up left', 'Up', 'Up right'];
const arrows = '→↘↓↙←↖↑↗';
const down = directions.indexOf('Down');
/** A tab that was hidden does not catch up. */
const longestStep = 0.1;

export class Player {
  clip: Clip;

  private readonly moves = new Map<string, Clip[]>();
  private readonly select = byId('move', HTMLSelectElement);
  private readonly stage = new Stage(byId('stage', HTMLCanvasElement));
  private look?: Look;
  private character?: Character;
  private playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;

  constructor(creator: Creator) {
    const { clips } = creator.art;
    for (const clip of clips) this.moves.set(clip.move, [...(this.moves.get(clip.move) ?? []), clip]);
    const walks = clips.filter(({ move }) => move.toLowerCase() === 'walk');
    this.clip = facing(walks.length > 0 ? walks : clips, down);

    this.select.append(...[...this.moves.keys()].map((move) => new Option(move, move)));
    this.select.value = this.clip.move;
    this.select.onchange = () => this.chooseMove();
    this.chooseMove();

    const pause = byId('pause', HTMLButtonElement);
    const label = () => (pause.textContent = this.playing ? 'Pause' : 'Play');
    pause.onclick = () => {
      this.playing = !this.playing;
      label();
    };
    label();

    creator.whenChosen((look) => this.markGaps(look));
    creator.whenDrawable((look) => this.dress(look));
  }

  private chooseMove(): void {
    const clips = this.moves.get(this.select.value) ?? [];
    const buttons = new Choices<Clip>(byId('directions', HTMLElement), (clip) => this.play(clip));
    buttons.container.replaceChildren();
    for (const clip of clips) buttons.add(clip, directions[clip.direction] ?? clip.name, arrows[clip.direction] ?? '•');
    this.play(facing(clips, this.clip.direction));
    buttons.show(this.clip);
  }

  private play(clip: Clip): void {
    this.clip = clip;
    this.character?.play(clip.name, true);
    if (this.look) this.stage.frame(this.look, clip);
  }

  private markGaps(look: Look): void {
    const gaps = [...this.moves]
      .filter(([, clips]) => !clips.every(({ name }) => look.canPlay(name)))
      .map(([move]) => move);
    for (const option of this.select.options)
      option.text = option.value + (gaps.includes(option.value) ? ' (not complete)' : '');
    byId('gaps', HTMLElement).textContent = gaps.length > 0 ? `Not complete in: ${gaps.join(', ')}.` : '';
  }

  private dress(look: Look): void {
    this.look?.[Symbol.dispose]();
    this.look = look.copy();
    this.stage.frame(look, this.clip);
    if (this.character) return this.character.setLook(look);
    const character = (this.character = new Character(look));
    this.play(this.clip);
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      if (this.playing) character.update(Math.min((now - before) / 1000, longestStep));
      before = now;
      this.stage.draw(character);
      requestAnimationFrame(tick);
    };
    tick();
  }
}

/** There is always a clip, since every asset and every move has one. */
function facing(clips: Clip[], direction: number): Clip {
  const clip = clips.find((it) => it.direction === direction) ?? clips.find((it) => it.direction === down) ?? clips[0];
  if (!clip) throw new Error('the art has no clips');
  return clip;
}

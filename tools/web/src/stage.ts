import type { Character } from './celdye';

export class Stage {
  constructor(private readonly canvas: HTMLCanvasElement) {}
  invalidate(): void {}
  draw(character: Character): void {
    const { width, height, data } = character.render(4);
    [this.canvas.width, this.canvas.height] = [this.canvas.clientWidth, this.canvas.clientHeight];
    this.canvas
      .getContext('2d')
      ?.putImageData(
        new ImageData(data, width, height),
        (this.canvas.width - width) >> 1,
        (this.canvas.height - height) >> 1,
      );
  }
}

/** What Emscripten makes of `module/`. */
declare module 'celdye-module' {
  export interface Module {
    readonly HEAPU8: Uint8Array<ArrayBuffer>;
    readonly [name: `_${string}`]: (...args: (number | bigint)[]) => number;
    UTF8ToString(address: number): string;
  }
  export default function createModule(): Promise<Module>;
}

declare module 'gifenc' {
  type Palette = number[][];
  interface FrameOptions {
    palette: Palette;
    delay: number;
    repeat: number;
    transparent: boolean;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, most: number): Palette;
  export function nearestColorIndex(palette: Palette, color: number[]): number;
}

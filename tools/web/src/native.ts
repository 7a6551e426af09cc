// Calls into celdye.h: how arguments and results cross into WebAssembly's memory and back.
import createModule, { type Module } from 'celdye-module';

export type Bytes = Uint8Array<ArrayBuffer>;
/** Text and bytes are passed by address, as is a list of those, and null is NULL. */
export type Argument = number | bigint | string | null | Uint8Array | Words;
/** An array or a struct of 32-bit fields. */
export type Words = readonly Argument[];

/** Larger than any struct that a function fills in. */
const resultSize = 64;

// What esbuild turns `using` into looks for this, in browsers that lack the real one.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for('Symbol.dispose');

let module: Module;

export async function startRuntime(): Promise<void> {
  module = await createModule();
}

const exported = (name: string) => module[`_${name}`] as Module[`_${string}`];
const memory = () => new DataView(module.HEAPU8.buffer);

function pass(argument: Argument, allocated: number[]): number | bigint {
  if (argument === null) return 0;
  if (typeof argument === 'string') return pass(new TextEncoder().encode(`${argument}\0`), allocated);
  if (typeof argument !== 'object') return argument;
  if (!(argument instanceof Uint8Array))
    return pass(new Uint8Array(Uint32Array.from(argument, (it) => Number(pass(it, allocated))).buffer), allocated);
  const address = exported('malloc')(argument.length + 1);
  if (address === 0) throw new Error('there is not enough memory');
  allocated.push(address);
  module.HEAPU8.set(argument, address);
  return address;
}

/** Calls a function that returns no status. */
export function invoke(name: string, ...args: Argument[]): number {
  const allocated: number[] = [];
  try {
    return exported(name)(...args.map((it) => pass(it, allocated)));
  } finally {
    for (const address of allocated) exported('celdye_free')(address);
  }
}

/** Calls a function, and throws its error. */
export function call(name: string, ...args: Argument[]): void {
  if (invoke(name, ...args) !== 0) throw new Error(module.UTF8ToString(invoke('celdye_last_error')));
}

/** Reads what a function wrote to its last argument, or to one of several that lie side by side. */
export class Result {
  constructor(private readonly address: number) {}

  /** The next fields, as a result of their own. */
  at(offset: number): Result {
    return new Result(this.address + offset);
  }
  get pointer(): number {
    return this.address;
  }
  int(): number {
    return memory().getInt32(this.address, true);
  }
  float(): number {
    return memory().getFloat32(this.address, true);
  }
  double(): number {
    return memory().getFloat64(this.address, true);
  }
  flag(): boolean {
    return memory().getUint8(this.address) !== 0;
  }
  name(): string | null {
    return nameAt(this.int());
  }

  /** These four also free what they read. */
  bytes(size = this.at(4).int()): Bytes {
    const bytes = module.HEAPU8.slice(this.int(), this.int() + size);
    invoke('celdye_free', this.int());
    return bytes;
  }
  text(): string {
    return new TextDecoder().decode(this.bytes());
  }
  indices(): number[] {
    return [...new Uint32Array(this.bytes(4 * this.at(4).int()).buffer)];
  }
  picture(): Picture {
    const [width, height] = [this.at(4).int(), this.at(8).int()];
    return { width, height, data: new Uint8ClampedArray(this.bytes(4 * width * height).buffer) };
  }
}

/** Straight RGBA. Unlike `ImageData`, it can be empty. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export const nameAt = (address: number): string | null => (address === 0 ? null : module.UTF8ToString(address));

let resultAddress = 0;

/** The place for results. Read each before the next call. */
export function result(): Result {
  resultAddress ||= exported('malloc')(resultSize);
  return new Result(resultAddress);
}

/** Calls a function whose last argument is its result. */
export function ask(name: string, ...args: Argument[]): Result {
  call(name, ...args, result().pointer);
  return result();
}

// A saved look in the address's fragment, which no server sees. It holds names, so it outlives changes to the art.
import { strFromU8, strToU8, zlibSync } from 'fflate';

const prefix = '#look=';
const longestFragment = 8192;
const longestLook = 65536;

export function fragmentOf(look: string): string {
  const base64 = btoa(strFromU8(zlibSync(strToU8(look)), true));
  return prefix + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Nothing if the fragment holds no look. Throws if it is damaged. */
export async function lookIn(fragment: string): Promise<string | undefined> {
  if (!fragment.startsWith(prefix)) return undefined;
  if (fragment.length > longestFragment) throw new Error('the link is too long');
  const bytes = strToU8(atob(fragment.slice(prefix.length).replaceAll('-', '+').replaceAll('_', '/')), true);
  // Unlike fflate, the browser checks the stream's checksum.
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).text();
  if (text.length > longestLook) throw new Error('the link is too long');
  return text;
}

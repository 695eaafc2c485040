// A ZIP archive without compression, which photos would not gain from. See PKWARE's APPNOTE.TXT, section 4.3.

const [MAX_16, MAX_32] = [0xffff, 0xffffffff]; // a field at its maximum says that the ZIP64 one has the value
const [VERSION, ZIP64_VERSION] = [20, 45];
const UNIX = 3 << 8; // the system that made it; for MS-DOS, Info-ZIP's unzip garbles UTF-8 names
const FILE_MODE = 0o100644 * 2 ** 16;
const UTF8_NAMES = 1 << 11;

/** Little-endian integers, from pairs of a width in bytes and a value. */
function pack(...fields) {
  const bytesOf = ([width, value]) => Array.from({ length: width }, (_, index) => (value / 256 ** index) % 256);
  return Uint8Array.from(fields.flatMap(bytesOf));
}

function dosTimestamp(date) {
  const time = (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1);
  const day = ((date.getFullYear() - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return day * 2 ** 16 + time;
}

/** The records that close an archive, whose directory of `size` bytes starts at `offset`. */
function ending(count, size, offset) {
  const shortCount = [2, Math.min(count, MAX_16)];
  const end = pack([4, 0x06054b50], [4, 0], shortCount, shortCount, [4, size], [4, Math.min(offset, MAX_32)], [2, 0]);
  if (count < MAX_16 && offset < MAX_32) return [end];
  const version = [2, ZIP64_VERSION];
  const end64 = pack([4, 0x06064b50], [8, 44], version, version, [8, 0], [8, count], [8, count], [8, size], [8, offset]);
  const locator = pack([4, 0x07064b50], [4, 0], [8, offset + size], [4, 1]);
  return [end64, locator, end];
}

/** Return a Blob that holds each `{ path, blob, crc32 }` of `files`, without copying them. Each is under 4 GiB. */
export function zip(files) {
  const [entries, directory, timestamp] = [[], [], dosTimestamp(new Date())];
  let offset = 0;
  for (const { path, blob, crc32 } of files) {
    const name = new TextEncoder().encode(path);
    const needsZip64 = offset >= MAX_32;
    const version = needsZip64 ? ZIP64_VERSION : VERSION;
    const sizes = [[4, blob.size], [4, blob.size], [2, name.length]];
    const description = [[2, version], [2, UTF8_NAMES], [2, 0], [4, timestamp], [4, crc32], ...sizes];
    const header = pack([4, 0x04034b50], ...description, [2, 0]);
    entries.push(header, name, blob);

    const extra = needsZip64 ? pack([2, 1], [2, 8], [8, offset]) : pack();
    const place = [[2, extra.length], [6, 0], [4, FILE_MODE], [4, Math.min(offset, MAX_32)]];
    directory.push(pack([4, 0x02014b50], [2, UNIX | version], ...description, ...place), name, extra);
    offset += header.length + name.length + blob.size;
  }
  const size = directory.reduce((sum, bytes) => sum + bytes.length, 0);
  return new Blob([...entries, ...directory, ...ending(files.length, size, offset)], { type: "application/zip" });
}

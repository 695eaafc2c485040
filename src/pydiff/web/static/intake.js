// What is chosen, pasted or dropped, as a list of `{ file, folder }`. `folder` is empty, or a path that ends in "/".

import { info } from "./connection.js";
import { warn } from "./notices.js";

const endsIn = (suffixes, file) => suffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));
const isPhoto = (file) => endsIn(info.suffixes, file);
const isVideo = (file) => endsIn(info.video_suffixes, file);

/** The server would refuse them too, but only after a long upload. */
function withoutVideos(found) {
  for (const { file } of found) {
    if (isVideo(file)) warn(`${file.name}: videos are enhanced on the command line, with \`pydiff enhance\``);
  }
  return found.filter(({ file }) => !isVideo(file));
}

/** The visible entries of a folder, in the order of their names. */
async function entriesOf(directory) {
  const [reader, entries] = [directory.createReader(), []];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) break;
    entries.push(...batch.filter(({ name }) => !name.startsWith(".")));
  }
  return entries.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** The photos and videos at or below `entry`, which lies in `folder`. */
async function search(entry, folder) {
  const path = folder + entry.name;
  try {
    if (entry.isDirectory) {
      const children = await entriesOf(entry);
      return (await Promise.all(children.map((child) => search(child, `${path}/`)))).flat();
    }
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return isPhoto(file) || isVideo(file) ? [{ file, folder }] : [];
  } catch (error) {
    warn(`${path}: cannot be read (${error.message})`);
    return [];
  }
}

async function searchFolder(directory) {
  const found = await search(directory, "");
  if (!found.length) warn(`${directory.name}: this folder holds no photos`);
  return found;
}

export const fromFiles = (files) => withoutVideos([...files].map((file) => ({ file, folder: "" })));

/** Call it during the drop or paste event, after which the browser empties `transfer`. */
export async function fromTransfer(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  const searches = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? searchFolder(entry) : { file: item.getAsFile(), folder: "" };
  });
  return withoutVideos((await Promise.all(searches)).flat());
}

// The files of a drop, with those inside its folders.

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>} Each is named by its path within the drop.
 */
async function filesAt(entry) {
  if (entry.isFile) {
    // A file that cannot be opened comes as an empty one, so that it is reported and the others are read.
    /** @type {Blob} */
    const file = await new Promise((give) =>
      /** @type {FileSystemFileEntry} */ (entry).file(give, () => give(new Blob())),
    );
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} It gives a batch at a time, and then an empty one. */
  const nextBatch = () => new Promise((...settle) => reader.readEntries(...settle));
  const inside = [];
  for (let batch; (batch = await nextBatch()).length;) inside.push(...batch);
  const shown = inside
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(shown.map(filesAt))).flat();
}

/**
 * Call it during the drop event, after which the browser hides what was dropped.
 * @param {DataTransfer} transfer
 */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesAt(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(items)).flat();
}

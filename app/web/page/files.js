// Hands the engine the files that are dropped on the page, or chosen.
/* global byId, send, closeDialog */
"use strict";

const mostMebibytes = 64;

// The browser turns it upright. It is made no larger than the stage, as the desktop program does.
async function decodedImage(file) {
  const image = await createImageBitmap(file);
  const sides = [image.width, image.height];
  const scale = Math.min(1, 1920 / Math.max(...sides), 1080 / Math.min(...sides));
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return { width, height, url: canvas.toDataURL(file.type) };
}

// The engine tells of an image that cannot be read, if a deck turns out to name it.
async function descriptionOf(file) {
  const isImage = ["image/png", "image/jpeg"].includes(file.type);
  return { name: file.name, image: isImage ? await decodedImage(file).catch(() => undefined) : undefined };
}

async function openFiles(all) {
  closeDialog();
  // A deck's sounds may come along with its folder. The page plays none.
  const files = all.length > 1 ? all.filter(({ type }) => !/^(audio|video)\//.test(type)) : all;
  if (files.reduce((sum, { size }) => sum + size, 0) > mostMebibytes * 2 ** 20) {
    return send({ do: "refuse", text: `That is past the limit of ${mostMebibytes} MiB for what is opened together` });
  }
  try {
    const contents = await Promise.all(files.map((file) => file.arrayBuffer()));
    send({ do: "files", files: await Promise.all(files.map(descriptionOf)) }, contents);
  } catch (error) {
    send({ do: "refuse", text: `That could not be read (${error.name}). If it is a folder, open the files in it` });
  }
}

addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
});

byId("open").onclick = () => byId("chooser").click();
byId("chooser").onchange = ({ target }) => {
  // Emptied, so that the same file can be chosen again.
  if (target.files.length > 0) openFiles([...target.files]).then(() => { target.value = ""; });
};

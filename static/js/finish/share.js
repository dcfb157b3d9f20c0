// Hands the picture of the finish to the device's share sheet, or else saves it.

import { gettext } from "../i18n.js";
import { toast } from "../table/shell.js";
import { drawPicture } from "./picture.js";

/** @import {Results, Story} from "./results.js" */

const TIME_TO_SAVE = 60000;

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE);
  toast(gettext("Look for the picture in your downloads."));
}

/** @param {Results} results @param {Story} story */
export async function sharePicture(results, story) {
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => drawPicture(results, story).toBlob(resolve));
  if (!picture) return toast(gettext("This browser could not make the picture."), "refusal");
  const file = new File([picture], "baccarat.png", { type: picture.type });
  // There is no share sheet over plain http, and some take only text.
  if (!navigator.canShare?.({ files: [file] })) return download(file);
  await navigator.share({ files: [file] }).catch((error) => {
    const thoughtBetter = error.name === "AbortError";
    if (!thoughtBetter) download(file);
  });
}

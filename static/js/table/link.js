// The table's link, code and QR code, which follow the table when its link is replaced.

import { find, setText } from "../dom.js";

/**
 * Shows the code and QR code inside `root`, and returns the link.
 * @param {HTMLElement} root
 * @param {string} code
 */
export function showLink(root, code) {
  const qr = find(root, ".qr", HTMLImageElement);
  // The server knows which address friends can reach; this page's own may be only loopback.
  const link = new URL(`/t/${code}/`, qr.dataset.link);
  const source = `${link.pathname}qr.svg`;
  if (qr.getAttribute("src") !== source) qr.src = source;
  setText(find(root, ".code"), code.replace(/(...)(?=.)/g, "$1-"));
  return link.href;
}

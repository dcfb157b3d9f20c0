/**
 * The first element under `root` that matches, which must exist and be of that type.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} [type] HTMLElement unless given.
 * @returns {T}
 */
export function find(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * Every HTML element under `root` that matches.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function findAll(root, selector) {
  return [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * A copy of the first element in `<template id="…">`.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type] HTMLElement unless given.
 * @returns {T}
 */
export function clone(id, type) {
  const { content } = find(document, `#${id}`, HTMLTemplateElement);
  return find(document.importNode(content, true), "*", type);
}

/**
 * Leaves equal text alone, which spares a layout and keeps a live region from repeating itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets an attribute if it differs. False and null remove it.
 * @param {Element} element
 * @param {string} name
 * @param {string | boolean | null} value
 */
export function setAttribute(element, name, value) {
  if (typeof value !== "string") element.toggleAttribute(name, value === true);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

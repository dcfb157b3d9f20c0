/** The server counts a form that is sent twice once. Coming back to the page makes it a new form. */
export function stampForms() {
  addEventListener("pageshow", () => {
    for (const field of document.querySelectorAll("[name=shown]")) {
      field.setAttribute("value", String(Date.now()));
    }
  });
}

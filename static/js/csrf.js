/** The header that Django asks of a POST made by a script. */
export const csrfHeader = () => ({
  "X-CSRFToken": /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "",
});

/** What a list asks for before any paging or search, and so what its page preloads. */
export const FIRST_PAGE = { limit: 50, cursor: "0" };
export const FIRST_PEOPLE = { ...FIRST_PAGE, q: "" };

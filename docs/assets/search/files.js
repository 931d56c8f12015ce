// The files of `search/`. Each is fetched once, or again after a failure.

import { held } from "../match/lists.js";

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** @type {import("../match/index.js").Load} */
export const searchFile = (name) =>
  held(files, name, async () => {
    try {
      return await (await fetch(new URL(`../../search/${name}`, import.meta.url))).json();
    } catch (error) {
      files.delete(name);
      throw error;
    }
  });

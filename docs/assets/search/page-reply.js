// The issue reply that an error's page copies: the one that the command gives for the same paste.

import { answerOf } from "../match/answer.js";
import { adviceFile } from "../match/content.js";
import { NO_PASTE } from "../match/hit.js";
import { reply } from "../match/reply.js";
import { useRules } from "../match/rules.js";
import { searchFile } from "./files.js";

/** @param {string} id @param {string} link */
export async function pageReply(id, link, own = NO_PASTE) {
  const start = await searchFile("start.json");
  useRules(start.rules);
  return reply(answerOf(own, (await searchFile(adviceFile(id, start.adviceFiles)))[id]), link);
}

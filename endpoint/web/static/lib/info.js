// What the served build holds, fetched once for the whole page.
import { get } from "./api.js";

export const info = await get("info");

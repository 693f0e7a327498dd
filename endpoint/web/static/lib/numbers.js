const format = (options) => new Intl.NumberFormat("en", options).format;

export const number = format({});
export const decimal = format({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

/** Rounding never turns "unlikely" into 0% or "almost sure" into 100%. */
export function percent(share) {
  if (share > 0 && share < 0.005) return "<1%";
  if (share < 1 && share >= 0.995) return ">99%";
  return `${Math.round(100 * share)}%`;
}

export function size(bytes) {
  const step = Math.min(Math.floor(Math.log10(bytes || 1) / 3), 4);
  return `${number(Number((bytes / 1000 ** step).toFixed(1)))} ${["B", "kB", "MB", "GB", "TB"][step]}`;
}

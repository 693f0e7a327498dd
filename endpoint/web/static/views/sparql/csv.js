// Results for a spreadsheet. SPARQL's own CSV has no place for language tags, so each gets a column here.

/** A spreadsheet would take text that starts with one of these signs for a formula. */
const asText = (value) => (/^[=+\-@\t\r]/.test(value) && Number.isNaN(Number(value)) ? `'${value}` : value);

const line = (cells) => cells.map((cell = "") => `"${asText(cell).replaceAll('"', '""')}"`).join(",") + "\r\n";

export function csv(variables, rows) {
  const columns = variables.flatMap((name) => [
    [name, (row) => row[name]?.value],
    ...(rows.some((row) => row[name]?.["xml:lang"]) ? [[`${name}_lang`, (row) => row[name]?.["xml:lang"]]] : []),
  ]);
  return [columns.map(([title]) => title), ...rows.map((row) => columns.map(([, cell]) => cell(row)))].map(line).join("");
}

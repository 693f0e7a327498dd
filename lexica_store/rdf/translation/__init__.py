"""From a query's algebra to SQL over the columns, with the meaning that Oxigraph gives it.

`values`, `numbers`, `strings` and `expressions` make the SQL of a term; `scans`, `relations`, `joins`, `patterns` and
`solutions` that of a table; `results` spells the answer. What could differ raises Untranslatable, or, where only the
data can show it, makes DuckDB fail. Oxigraph then answers.
"""

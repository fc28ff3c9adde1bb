"""Reads the random tables that GMs already have, and writes them out again.

`reading` is the pipeline:

1. One reader in `formats` turns the file into `Page`s: numbered lines, and the `Draft`s made from
   them. Rows of cells are read by `cells.grid`, lines without cells by `lines`, and the words of
   one cell or line by `text`. A reader in doubt asks `choices`, which the GM can overrule.
2. `linking` names the drafts, and turns the references between them into `[[links]]`.
3. `drafts.finish` checks each one and makes it a table.
4. `pages` lists every line that no draft has used, so that a reader cannot lose one in silence.

The running box imports only `choices`, `pages`, `escaping` and `export`, so they must not import a
parser.
"""

"""Reads the random tables that GMs already have, and writes them out again.

`reading` is the pipeline: bytes -> text -> one reader -> drafts -> checked tables. The readers are
`foundry`, `roll20`, `markdown`, `sheets` and `lists`. Each returns `Draft`s, and those that find
rows of cells leave it to `grid` to work out what the cells mean.

The running box imports only `escaping` and `export`, so they must not import a parser.
"""

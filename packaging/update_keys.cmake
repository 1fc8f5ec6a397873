# Run by the target `keys`: puts TABLE in place of the table of keys in the page MANUAL.
file(READ "${MANUAL}" page)
file(READ "${TABLE}" table)
string(REGEX MATCH "\\| For \\| Key \\| Does \\|\n(\\|[^\n]*\n)*" old "${page}")
string(REPLACE "${old}" "${table}" page "${page}")
file(WRITE "${MANUAL}" "${page}")

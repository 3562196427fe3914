# These rules are checked by looking up the names of procedures.yaml in a native library.

- id: inventory.procedure-exported
  section: 2.6.4
  statement: >-
    Every C procedure of the standard is a function that the library exports, but for the few that
    may be macros.

- id: inventory.profiling-twin-exported
  section: 15.2.1
  statement: Every C procedure that the library exports is also exported with the prefix PMPI_.

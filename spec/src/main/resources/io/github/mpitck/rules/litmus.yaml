# Whole programs, judged by the model of docs/litmus.md. CONTRIBUTING.md describes the fields.

- id: litmus.matching-in-model
  section: "3.5"
  statement: A program of sends, receives, probes and completions ends in one of the ways that the rules of order and progress together allow.
- id: litmus.barrier-waits-for-all
  section: "6.3"
  statement: A program with a barrier ends as if no rank left it before all had entered it.
- id: litmus.receive-cancel-in-model
  section: 3.8.4
  statement: A program that cancels receives ends as if each was either cancelled or matched, at some moment before it was completed.
- id: litmus.send-cancel-in-model
  section: 3.8.4
  deprecated: "4.0"
  statement: A program that cancels sends ends as if each was either cancelled or delivered, and could be completed without a receive.

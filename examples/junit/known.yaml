- test: matching/probe-overwrites-a-stale-cancelled-flag
  rule: matching.probe-status-not-cancelled
  outcome: fail
  reason: A probe leaves the cancelled flag as it was.

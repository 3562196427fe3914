- id: relay.forwarded-intact
  section: 3.2.4
  statement: A buffer that a receive has filled can be sent on at once, and arrives as it was first sent.

# Questions about request extensions, which are not in the standard. docs/clarifying.md describes the fields.

- id: template-or-instance
  title: Is a meta request a template or an instance, and is a template worth having?
  sections: ["13.2"]
  problem: >-
    The draft for MPI-2 used one word for a set of callbacks and for an operation that uses them.
    The standard kept only instances, each of which is given all its callbacks. MPICH added classes,
    which are templates.
  experiment: Polled requests are started directly and allocated from a class, and have to behave alike. It needs --extensions.
  rules:
    - xrequest.class-shares-callbacks
    - xrequest.polled-freed-on-completion
    - xrequest.class-outlives-requests
    - xrequest.template-is-no-request
  readings:
    - says: Instances are enough, since a template saves only a few arguments.
    - says: A template is an object of its own, from which instances are made.
      change: In 13.2, add a handle for a set of callbacks, and a procedure that starts a request from it.
      holds: [xrequest.class-shares-callbacks, xrequest.class-outlives-requests]
      addition: true
  users: A template lets a library see that several requests are of one kind, and so wait for them together.

- id: state-of-persistent-instances
  title: Does each persistent instance of a meta request have its own state?
  sections: ["3.9", "13.2"]
  problem: >-
    If the state belonged to the template, two instances that are active together would overwrite
    each other. The standard has no persistent generalized requests to go by.
  experiment: >-
    Instances of one template are started, marked and completed in turns. Only the reference has
    meta requests, so this shows that the reading can be built, and not what libraries do.
  rules: [xrequest.instances-have-own-state, xrequest.persistent-becomes-inactive]
  readings:
    - says: The callbacks are shared, and the state is given for each instance.
      change: In 13.2, add persistent generalized requests that take their state when they are initialized.
      holds: [xrequest.instances-have-own-state]
      addition: true
    - says: The state belongs to the template, which has one active instance at a time.
      change: In 13.2, add persistent generalized requests, each with callbacks of its own.
      addition: true
  users: With shared state, a program needs a template for each operation that may be in flight.

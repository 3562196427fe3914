package io.github.mpitck.reference.binding;

/** Chapter 5. */
interface DatatypeCalls extends Calls {}

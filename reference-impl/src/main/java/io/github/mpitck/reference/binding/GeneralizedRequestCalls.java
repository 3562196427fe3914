package io.github.mpitck.reference.binding;

/** Section 13.2. */
interface GeneralizedRequestCalls extends Calls {}

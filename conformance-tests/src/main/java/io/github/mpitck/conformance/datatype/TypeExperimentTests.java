package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.KEY_MIX_UP_DETECTED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.LOCAL_CALLS_NEED_NO_COMMIT;
import static io.github.mpitck.harness.test.Expect.errorOf;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.IntRef;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Op;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.OutOfScope;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.Since;
import java.lang.foreign.MemorySegment;

/** What a library makes of a type that is not committed, and of a key for the wrong object. */
final class TypeExperimentTests {
  private static final int TAG = 7;
  private static final int ROOM = 64;

  /** Procedures that take a datatype and communicate nothing. */
  enum LocalCall {
    TYPE_SIZE,
    GET_COUNT,
    @Since("2.0")
    SET_ELEMENTS,
    @Since("2.0")
    PACK_EXTERNAL_SIZE,
    SEND_INIT,
    @Since("2.2")
    REDUCE_LOCAL
  }

  /** Procedures that take a key for communicators. */
  enum KeyCall {
    SET_ATTR,
    GET_ATTR
  }

  @MpiTest(rules = LOCAL_CALLS_NEED_NO_COMMIT, erroneous = true)
  void localCallBeforeTheCommit(Rank me, Mpi mpi, LocalCall call) {
    Datatype type = new Types(me).owned(mpi.typeVector(2, 1, 2, Datatype.INT));
    Runnable use =
        switch (call) {
          case TYPE_SIZE -> () -> mpi.typeSize(type);
          case GET_COUNT -> {
            Status status = me.receive(0, Mpi.PROC_NULL, TAG).run().status();
            yield () -> mpi.getCount(status, type);
          }
          case SET_ELEMENTS -> () -> mpi.statusSetElements(me.status(), type, 2);
          case PACK_EXTERNAL_SIZE -> () -> mpi.packExternalSize(Mpi.EXTERNAL32, 1, type);
          case SEND_INIT ->
              () ->
                  me.send(1, ROOM, me.rank(), TAG)
                      .typed(1, type)
                      .as(Mode.STANDARD, Form.PERSISTENT)
                      .create();
          case REDUCE_LOCAL -> {
            // The predefined operations take no derived type.
            Op op = OutOfScope.call(() -> mpi.opCreate((_, _, _, _) -> {}, true));
            me.afterTest(() -> mpi.opFree(op));
            yield () ->
                OutOfScope.call(
                    () -> {
                      mpi.reduceLocal(me.poisoned(ROOM), me.poisoned(ROOM), 1, type, op);
                      return op;
                    });
          }
        };
    me.observe(
        LOCAL_CALLS_NEED_NO_COMMIT, () -> errorOf(use).map(ErrorClass::cName).orElse("accepted"));
  }

  @MpiTest(rules = KEY_MIX_UP_DETECTED, erroneous = true)
  void keyOfDatatypesIsUsedOnACommunicator(Rank me, Mpi mpi, KeyCall call) {
    int success = mpi.codeOf(ErrorClass.SUCCESS);
    var key = new IntRef();
    key.set(
        OutOfScope.call(
            () ->
                mpi.typeCreateKeyval(
                    (_, _, _, _, _, _) -> success, (_, _, _, _) -> success, MemorySegment.NULL)));
    me.afterTest(() -> mpi.typeFreeKeyval(key));
    Runnable use =
        switch (call) {
          case SET_ATTR -> () -> mpi.commSetAttr(me.comm(), key.get(), MemorySegment.NULL);
          case GET_ATTR -> () -> mpi.commGetAttr(me.comm(), key.get(), new PointerRef());
        };
    me.observe(KEY_MIX_UP_DETECTED, () -> errorOf(use).isPresent() ? "raised" : "not raised");
  }
}

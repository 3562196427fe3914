package io.github.mpitck.conformance.datatype;

import static io.github.mpitck.conformance.datatype.DatatypeRules.PACK_OVERFLOW_DETECTED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNCOMMITTED_DETECTED;
import static io.github.mpitck.conformance.datatype.DatatypeRules.UNCOMMITTED_ERROR_CLASS;
import static io.github.mpitck.conformance.datatype.Samples.HOLED;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.value;
import static io.github.mpitck.model.BasicType.INT;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.harness.test.MpiTest;
import io.github.mpitck.harness.test.Rank;
import java.util.Optional;

/** Erroneous programs, which a library need not notice. */
final class MisuseTests {
  /** Where the uncommitted type goes. */
  enum Use {
    SEND,
    RECEIVE,
    PACK,
    UNPACK
  }

  @MpiTest(
      rules = {UNCOMMITTED_ERROR_CLASS, UNCOMMITTED_DETECTED},
      erroneous = true)
  void typeThatWasNotCommitted(Rank me, Use use) {
    var has = new Has(me);
    Datatype type = has.types().build(HOLED);
    Region holed = Region.filled(me, HOLED, 1);
    Region flat = holed.flat(me);
    Unit unit = Unit.forBytes(me, Binding.PLAIN, flat.footprint().dataBytes());
    Runnable call =
        switch (use) {
          case SEND -> () -> has.transfer(holed, type, flat, Datatype.INT);
          case RECEIVE -> () -> has.transfer(flat, Datatype.INT, holed, type);
          case PACK -> () -> unit.pack(holed.buf(), 1, type);
          case UNPACK -> () -> unit.pack(has.types(), flat).rewind().unpack(holed.buf(), 1, type);
        };
    Optional<ErrorClass> error = errorOf(call);
    me.observe(UNCOMMITTED_DETECTED, () -> error.isPresent() ? "raised" : "not raised");
    error.ifPresent(
        found -> me.check(UNCOMMITTED_ERROR_CLASS, found::cName, value("class", "MPI_ERR_TYPE")));
  }

  /** The memory is larger than the library is told, so one that overruns harms nothing. */
  @MpiTest(rules = PACK_OVERFLOW_DETECTED, erroneous = true)
  void packingBufferThatIsTooSmall(Rank me) {
    Region source = Region.filled(me, INT, 4);
    Unit unit = Unit.forBytes(me, Binding.PLAIN, source.footprint().dataBytes()).endingAt(8);
    me.observe(
        PACK_OVERFLOW_DETECTED,
        () ->
            errorOf(() -> unit.pack(new Types(me), source)).isPresent() ? "raised" : "not raised");
  }
}

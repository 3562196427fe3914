package io.github.mpitck.mpj;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.LongRef;
import io.github.mpitck.api.UnsupportedException;
import java.util.Arrays;
import java.util.List;

/** Datatypes. MPJ counts in array elements where C counts in bytes. */
interface DatatypeCalls extends Calls {
  @Override
  default Datatype typeContiguous(int count, Datatype oldtype) {
    MpjType old = typeOf(oldtype);
    return derive("Contiguous", old.element(), count, old.object());
  }

  @Override
  default Datatype typeVector(int count, int blocklength, int stride, Datatype oldtype) {
    MpjType old = typeOf(oldtype);
    return derive("Vector", old.element(), count, blocklength, stride, old.object());
  }

  @Override
  default Datatype typeCreateHvector(int count, int blocklength, long stride, Datatype oldtype) {
    MpjType old = typeOf(oldtype);
    return derive(
        "Hvector", old.element(), count, blocklength, old.element().countIn(stride), old.object());
  }

  @Override
  default Datatype typeIndexed(
      int count, int[] blocklengths, int[] displacements, Datatype oldtype) {
    MpjType old = typeOf(oldtype);
    return derive(
        "Indexed",
        old.element(),
        Arrays.copyOf(blocklengths, count),
        Arrays.copyOf(displacements, count),
        old.object());
  }

  @Override
  default Datatype typeCreateHindexed(
      int count, int[] blocklengths, long[] displacements, Datatype oldtype) {
    MpjType old = typeOf(oldtype);
    return derive(
        "Hindexed",
        old.element(),
        Arrays.copyOf(blocklengths, count),
        indices(old.element(), count, displacements),
        old.object());
  }

  @Override
  default Datatype typeCreateStruct(
      int count, int[] blocklengths, long[] displacements, Datatype[] types) {
    List<MpjType> members = Arrays.stream(types, 0, count).map(this::typeOf).toList();
    List<Element> elements = members.stream().map(MpjType::element).distinct().toList();
    if (elements.size() != 1) {
      throw new UnsupportedException("datatypes that are not of one basic type");
    }
    return derive(
        "Struct",
        elements.getFirst(),
        Arrays.copyOf(blocklengths, count),
        indices(elements.getFirst(), count, displacements),
        mpj().array("Datatype", members.stream().map(MpjType::object).toList()));
  }

  @Override
  default void typeCommit(Datatype datatype) {
    mpj().call(typeOf(datatype).object(), "Commit");
  }

  @Override
  default void typeFree(Datatype datatype) {
    mpj().call(typeOf(datatype).object(), "free");
    datatype.assign(Datatype.NULL);
  }

  @Override
  default int typeSize(Datatype datatype) {
    long size = typeOf(datatype).inBytes(mpj(), "Size");
    if (size != (int) size) {
      throw new UnsupportedException("sizes in bytes");
    }
    return (int) size;
  }

  @Override
  default void typeGetExtent(Datatype datatype, LongRef lb, LongRef extent) {
    lb.set(typeOf(datatype).inBytes(mpj(), "Lb"));
    extent.set(typeOf(datatype).inBytes(mpj(), "Extent"));
  }

  @Override
  default int packSize(int incount, Datatype datatype, Comm comm) {
    return (int) mpj().ask(commOf(comm), "Pack_size", incount, typeOf(datatype).object());
  }

  private Datatype derive(String name, Element element, Object... arguments) {
    return Calls.holding(
        new Datatype(), new MpjType(mpj().ask(mpj().type("Datatype"), name, arguments), element));
  }

  private static int[] indices(Element element, int count, long[] displacements) {
    return Arrays.stream(displacements, 0, count).mapToInt(element::countIn).toArray();
  }
}

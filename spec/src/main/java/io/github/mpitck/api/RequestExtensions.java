package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import java.lang.foreign.MemorySegment;

/** Two more kinds of request that the user carries out. Neither is in the standard. */
public interface RequestExtensions {
  /**
   * {@code MPIX_Grequest_start} (proposal D): starts a generalized request that needs no helper
   * thread: the waits and tests on it advance the operation through {@code pollFn} and {@code
   * waitFn}, which call {@code MPI_Grequest_complete}.
   */
  @C(value = "MPIX_Grequest_start", section = "D")
  default Request grequestStart(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      GrequestPollFunction pollFn,
      GrequestWaitFunction waitFn,
      MemorySegment extraState) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Grequest_class_create} (proposal D): gives the callbacks a number, an {@code
   * MPIX_Grequest_class}, that lasts until finalization.
   */
  @C(value = "MPIX_Grequest_class_create", section = "D")
  default int grequestClassCreate(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      GrequestPollFunction pollFn,
      GrequestWaitFunction waitFn) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Grequest_class_allocate} (proposal D): starts a request with the callbacks of a
   * class.
   */
  @C(value = "MPIX_Grequest_class_allocate", section = "D")
  default Request grequestClassAllocate(int greqClass, MemorySegment extraState) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Meta_request_create} (proposal E): makes a template: the callbacks that its
   * instances share.
   */
  @C(value = "MPIX_Meta_request_create", section = "E")
  default MetaTemplate metaRequestCreate(
      MetaStartFunction startFn,
      MetaCompleteFunction completeFn,
      GrequestCancelFunction cancelFn,
      GrequestFreeFunction freeFn) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Meta_request_start} (proposal E): makes an instance and activates it. If {@code
   * start_fn} fails, there is no instance.
   */
  @C(value = "MPIX_Meta_request_start", section = "E")
  default Request metaRequestStart(MetaTemplate meta, MemorySegment state) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Meta_request_init} (proposal E): makes an inactive persistent instance, which
   * {@code MPI_Start} activates.
   */
  @C(value = "MPIX_Meta_request_init", section = "E")
  default Request metaRequestInit(MetaTemplate meta, MemorySegment state) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Meta_request_set_handler} (proposal E): sets an instance's one handler. If the
   * instance is active and marked, it runs at once.
   */
  @C(value = "MPIX_Meta_request_set_handler", section = "E")
  default void metaRequestSetHandler(Request request, MetaHandlerFunction handlerFn) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPIX_Meta_request_mark_complete} (proposal E): ends an activation: runs {@code
   * complete_fn}, then the handler. Any thread may call it.
   */
  @C(value = "MPIX_Meta_request_mark_complete", section = "E")
  default void metaRequestMarkComplete(Request request) {
    throw new UnsupportedException();
  }

  /** {@code MPIX_Meta_request_free} (proposal E): frees a template. Its instances go on working. */
  @C(value = "MPIX_Meta_request_free", section = "E")
  default void metaRequestFree(@InOut MetaTemplate meta) {
    throw new UnsupportedException();
  }
}

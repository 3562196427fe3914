package io.github.mpitck.reference.binding;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.MetaCompleteFunction;
import io.github.mpitck.api.MetaHandlerFunction;
import io.github.mpitck.api.MetaStartFunction;
import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Request;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.GeneralizedOperation;
import io.github.mpitck.reference.request.MetaInstance;
import java.lang.foreign.MemorySegment;

/** Meta requests: templates, and instances whose activations are generalized operations. */
interface MetaRequestCalls extends GeneralizedRequestCalls {
  @Override
  default MetaTemplate metaRequestCreate(
      MetaStartFunction startFn,
      MetaCompleteFunction completeFn,
      GrequestCancelFunction cancelFn,
      GrequestFreeFunction freeFn) {
    return rank()
        .call(
            () ->
                handles()
                    .create(
                        new MetaTemplate(),
                        new MetaInstance.Template(startFn, completeFn, cancelFn, freeFn)));
  }

  @Override
  default void metaRequestFree(MetaTemplate meta) {
    rank()
        .run(
            () -> {
              template(meta);
              handles().free(meta);
            });
  }

  @Override
  default Request metaRequestInit(MetaTemplate meta, MemorySegment state) {
    return rank().call(() -> instantiate(meta, state, /* persistent= */ true));
  }

  @Override
  default Request metaRequestStart(MetaTemplate meta, MemorySegment state) {
    return rank()
        .call(
            () -> {
              Request handle = instantiate(meta, state, /* persistent= */ false);
              beginActivation(handle);
              return handle;
            });
  }

  @Override
  default void metaRequestSetHandler(Request handle, MetaHandlerFunction handlerFn) {
    rank().run(() -> instance(handle).setHandler(handlerFn, request(handle).generalized()));
  }

  @Override
  default void metaRequestMarkComplete(Request handle) {
    rank()
        .run(
            () -> {
              MetaInstance instance = instance(handle);
              GeneralizedOperation activation = request(handle).generalized();
              if (activation == null) {
                throw new MpiError(
                    ErrorClass.ERR_REQUEST, "the meta request is inactive: call MPI_Start first");
              }
              completeGeneralized(
                  activation,
                  handle,
                  () -> {
                    engine().admitThreads(-1);
                    instance.conclude(activation);
                  });
            });
  }

  /** Runs {@code start_fn} for an instance that has just become active. A failure undoes that. */
  default void beginActivation(Request variable) {
    Request handle = GeneralizedRequestCalls.copyOf(variable);
    RequestObject request = request(handle);
    GeneralizedOperation activation = requireNonNull(request.generalized());
    // Any thread may mark it, so until then no wait is a deadlock.
    engine().admitThreads(1);
    try {
      instance(handle).start(GeneralizedRequestCalls.copyOf(handle));
    } catch (RuntimeException e) {
      if (!activation.isDeclared()) {
        engine().admitThreads(-1);
      }
      request.deactivate();
      if (!request.isPersistent()) {
        handles().free(handle);
      }
      throw e;
    }
  }

  private Request instantiate(MetaTemplate meta, MemorySegment state, boolean persistent) {
    var instance = new MetaInstance(template(meta), state, ReferenceStatus.STORE);
    return handles().create(new Request(), RequestObject.meta(rank().self, instance, persistent));
  }

  private MetaInstance.Template template(MetaTemplate meta) {
    return handles().resolve(meta, MetaInstance.Template.class, ErrorClass.ERR_ARG);
  }

  private MetaInstance instance(Request handle) {
    MetaInstance instance = request(handle).meta();
    if (instance == null) {
      throw new MpiError(
          ErrorClass.ERR_REQUEST, "the request is not an instance of a meta request");
    }
    return instance;
  }
}

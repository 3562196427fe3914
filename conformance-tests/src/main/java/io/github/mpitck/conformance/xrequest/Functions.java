package io.github.mpitck.conformance.xrequest;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.GrequestCancelFunction;
import io.github.mpitck.api.GrequestFreeFunction;
import io.github.mpitck.api.GrequestPollFunction;
import io.github.mpitck.api.GrequestQueryFunction;
import io.github.mpitck.api.GrequestWaitFunction;
import io.github.mpitck.api.MetaTemplate;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.harness.test.Answer;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.variant.RequestCall;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One set of callbacks, which finds its tasks by their states as a C program would. Given a state
 * that is not one of its own, a callback fails.
 */
final class Functions {
  /** The two ways to start a polled request. */
  enum Origin {
    START,
    CLASS
  }

  /** The arguments of one call of {@code wait_fn}, with tasks by their numbers. */
  record Waited(int count, List<Integer> tasks, double timeout) {}

  final List<Waited> waits = new CopyOnWriteArrayList<>();
  final GrequestQueryFunction query = (state, status) -> run(Callback.QUERY, state, status);
  final GrequestFreeFunction free = state -> run(Callback.FREE, state, Status.IGNORE);
  final GrequestCancelFunction cancel = this::cancel;
  final GrequestPollFunction poll = (state, status) -> run(Callback.POLL, state, status);
  final GrequestWaitFunction await = this::await;

  private final Rank me;
  private final Mpi mpi;
  private final List<Task> tasks = new CopyOnWriteArrayList<>();
  private @Nullable Integer requestClass;
  private @Nullable MetaTemplate template;

  Functions(Rank me) {
    this.me = me;
    mpi = me.mpi();
  }

  /** Callbacks for a test that needs a call, which ends here if the library lacks that. */
  static Functions requiring(Rank me, RequestCall call) {
    Answer.require(me, call);
    return new Functions(me);
  }

  /** The variables of some tasks, as a list for a wait or test. */
  static List<Request> requests(List<Task> tasks) {
    return tasks.stream().map(task -> task.request).toList();
  }

  /** A task with no request yet. They are numbered from 1. */
  Task task() {
    tasks.add(new Task(me, tasks.size() + 1));
    return tasks.getLast();
  }

  /** Starts a polled request, which never ends by itself. The test's end disposes of it. */
  Task polled(Origin origin) {
    Task task = task();
    task.startedAs(
        origin == Origin.START
            ? mpi.grequestStart(query, free, cancel, poll, await, task.state)
            : mpi.grequestClassAllocate(requestClass(), task.state));
    me.afterTest(
        () -> {
          // A faulty library may have released it, and left the variable.
          if (task.count(Callback.FREE) == 0) {
            task.declare().free();
          }
        });
    return task;
  }

  /** The template of these callbacks. The test's end frees it, unless the test has. */
  MetaTemplate template() {
    if (template == null) {
      MetaTemplate made =
          mpi.metaRequestCreate(
              this::start, (state, status) -> run(Callback.COMPLETE, state, status), cancel, free);
      me.afterTest(
          () -> {
            if (!made.isNull()) {
              mpi.metaRequestFree(made);
            }
          });
      template = made;
    }
    return template;
  }

  /** Makes an inactive persistent instance. The test's end frees it, unless the test has. */
  Task init(Task task) {
    task.startedAs(mpi.metaRequestInit(template(), task.state));
    me.afterTest(task::free);
    return task;
  }

  /** Makes an instance for a task, and activates it. */
  Task activate(Task task, boolean persistent) {
    if (persistent) {
      mpi.start(init(task).request);
    } else {
      task.request.assign(mpi.metaRequestStart(template(), task.state));
    }
    return task;
  }

  /** An active instance for a new task. */
  Task active(boolean persistent) {
    return activate(task(), persistent);
  }

  /** Sets the handler of a task's instance. */
  Task handled(Task task) {
    mpi.metaRequestSetHandler(task.handle, (state, status) -> run(Callback.HANDLER, state, status));
    return task;
  }

  private int requestClass() {
    if (requestClass == null) {
      requestClass = mpi.grequestClassCreate(query, free, cancel, poll, await);
    }
    return requestClass;
  }

  private int start(MemorySegment state, Request request) {
    find(state).ifPresent(task -> task.handle.assign(request));
    return run(Callback.START, state, Status.IGNORE);
  }

  private int cancel(MemorySegment state, boolean complete) {
    find(state).ifPresent(task -> task.flags.add(complete));
    return run(Callback.CANCEL, state, Status.IGNORE);
  }

  private int await(int count, MemorySegment[] states, double timeout, Status status) {
    List<Integer> numbers =
        Stream.of(states).map(state -> find(state).map(tasks::indexOf).orElse(-1) + 1).toList();
    waits.add(new Waited(count, numbers, timeout));
    int code = mpi.codeOf(ErrorClass.SUCCESS);
    for (int i = 0; i < count && code == mpi.codeOf(ErrorClass.SUCCESS); i++) {
      code = run(Callback.WAIT, states[i], status);
    }
    return code;
  }

  private int run(Callback callback, MemorySegment state, Status status) {
    return find(state)
        .map(task -> task.run(callback, status))
        .orElseGet(() -> mpi.codeOf(ErrorClass.ERR_OTHER));
  }

  private Optional<Task> find(MemorySegment state) {
    return tasks.stream().filter(task -> task.state.address() == state.address()).findFirst();
  }
}

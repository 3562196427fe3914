package org.example.mpi.mailbox;

import io.github.mpitck.api.Mpi;
import io.github.mpitck.spi.Adapter;
import io.github.mpitck.spi.ThreadAdapter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the kit loads: it makes the ranks of a world. */
@Adapter(apiVersion = Adapter.API_VERSION)
public final class MailboxAdapter implements ThreadAdapter {
  @Override
  public List<Mpi> newWorld(int ranks, long seed) {
    List<Mailbox> mailboxes = Stream.generate(Mailbox::new).limit(ranks).toList();
    return IntStream.range(0, ranks)
        .<Mpi>mapToObj(rank -> new MailboxMpi(rank, mailboxes))
        .toList();
  }
}

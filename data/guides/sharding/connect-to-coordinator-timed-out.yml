id: "f00b5d3304e8"
repo: jax-ml/jax
slug: connect-to-coordinator-timed-out
writtenBy: model
errorMessage: "Connect() timed out after {time} with {count} attempts."
errorClass: JaxRuntimeError
needs: several hosts
symptoms:
  - multi-node job gives up waiting at startup
  - workers cannot reach the coordinator
  - jax.distributed.initialize hangs and then fails
documentation: >-
  A process gave up joining a distributed job. Joining succeeds only when the coordinator can be
  reached and every process has arrived. This wording comes from older releases of `jaxlib`.
triggerScenarios: >-
  Process 0 has not started or has crashed. The coordinator's address is one that the other hosts
  cannot reach, or a firewall or proxy is in the way. Fewer processes were launched than
  `num_processes`.
solutions:
  - >-
    Give all processes the same `coordinator_address`, with a host name of process 0 that the others
    can resolve and a port that is open between them.
  - >-
    Read the log of process 0, and check that all `num_processes` processes start at about the same
    time.
  - >-
    Unset `http_proxy` and `https_proxy` for the job.
references:
  - https://github.com/alpa-projects/alpa/issues/826
tags: [distributed]
backgroundTag: multi-process-setup

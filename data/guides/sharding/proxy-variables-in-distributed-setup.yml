id: "227e4c3d4b3a"
repo: jax-ml/jax
slug: proxy-variables-in-distributed-setup
writtenBy: model
errorMessage: "JAX detected proxy variable(s) in the environment as distributed setup: {vars}On some systems, this may cause a hang of distributed.initialize and you may need to unset these ENV variable(s)"
severity: warning
needs: several hosts
documentation: >-
  The processes of a job talk to process 0 over gRPC, which honours HTTP proxy settings. A proxy
  usually cannot reach the cluster's own nodes, so the connection would wait until it times out. JAX
  lists every environment variable with `_proxy` in its name, whether or not it does any harm.
triggerScenarios: >-
  A company or cluster login profile sets `http_proxy` and `https_proxy` for downloads, and the job
  inherits them.
solutions:
  - >-
    If `jax.distributed.initialize` hangs, unset the listed variables in the job script before
    starting Python. Fetch any data that needs the proxy beforehand.
  - >-
    To keep the proxy, add the coordinator's host to `no_proxy` on every node. The warning still
    appears.
  - >-
    If start-up completes, ignore the message. It does not explain errors that come later.
references:
  - https://github.com/jax-ml/jax/issues/22995
tags: [distributed]
backgroundTag: multi-process-setup

id: could-not-find-slicebuilder-port
repo: jax-ml/jax
slug: could-not-find-slicebuilder-port
writtenBy: model
errorMessage: "Could not set metric server port: {status} Could not find SliceBuilder port {port} in any of the {count} ports provided in `tpu_process_addresses`"
severity: warning
needs: a TPU
routine: true
documentation: >-
  libtpu could not work out a port for the server that publishes its usage metrics. The line is
  logged at start-up, for PyTorch/XLA as well as for JAX, and programs have been reported to run on
  after it.
solutions:
  - >-
    See whether `jax.devices()` lists the TPU's cores, and ignore the line if it does. If your
    program stopped, the reason is in a later message.
references:
  - https://github.com/pytorch/xla/issues/6274
  - https://github.com/Lightning-AI/pytorch-lightning/issues/20244
tags: [tpu]
backgroundTag: invalid-configuration
